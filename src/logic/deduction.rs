//! Deductions as data, and the techniques that make them.

use crate::grid::{Cell, Digit, House};
use crate::named::named_enum;

named_enum! {
    /// The techniques, easiest first.
    pub enum Technique {
        /// A digit has one place in a house.
        HiddenSingle = "hidden-single",
        /// A cell has one candidate.
        NakedSingle = "naked-single",
        /// A box's places for a digit lie in one line, so the rest of the line loses it.
        Pointing = "pointing",
        /// A line's places for a digit lie in one box, so the rest of the box loses it.
        Claiming = "claiming",
        /// Two cells of a house have two candidates between them.
        NakedPair = "naked-pair",
        /// Two digits have two places in a house between them.
        HiddenPair = "hidden-pair",
        /// Three cells of a house have three candidates between them.
        NakedTriple = "naked-triple",
        /// Three digits have three places in a house between them.
        HiddenTriple = "hidden-triple",
        /// In two lines, a digit's places lie in the same two crossing lines.
        XWing = "x-wing",
        /// A cell with `xy` sees cells with `xz` and `yz`, so one of those is `z`.
        XyWing = "xy-wing",
        /// In three lines, a digit's places lie in the same three crossing lines.
        Swordfish = "swordfish",
        /// A cell with `xyz` sees cells with `xz` and `yz`, so one of the three is `z`.
        XyzWing = "xyz-wing",
        /// Four cells of a house have four candidates between them.
        NakedQuad = "naked-quad",
        /// In four lines, a digit's places lie in the same four crossing lines.
        Jellyfish = "jellyfish",
        /// Four digits have four places in a house between them.
        HiddenQuad = "hidden-quad",
    }
}

/// A digit in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Candidate {
    /// The cell.
    pub cell: Cell,
    /// The digit.
    pub digit: Digit,
}

/// One step of reasoning. It holds in every solution, however many there are.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Deduction {
    /// The kind of reasoning.
    pub technique: Technique,
    /// The cells of the pattern. A wing's pivot is first.
    pub cells: Vec<Cell>,
    /// The houses that confine the pattern, then those that it clears.
    pub houses: Vec<House>,
    /// The digits of the pattern, ascending; a wing has the one that it removes last.
    pub digits: Vec<Digit>,
    /// The digit that it places.
    pub placement: Option<Candidate>,
    /// The candidates that it removes.
    pub eliminations: Vec<Candidate>,
}
