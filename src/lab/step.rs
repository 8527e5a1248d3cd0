//! The things that a search does.

use crate::grid::{Cell, Digit, Digits, House};

/// Why a cell was chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "kebab-case"))]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub enum Reason {
    /// It is next by the strategy.
    Strategy,
    /// It is the only place for a digit in this house.
    HiddenSingle(House),
}

/// One step of a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize),
    serde(tag = "kind", rename_all = "kebab-case")
)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub enum Step {
    /// Nothing has happened yet.
    Start,
    /// A cell is picked.
    Choose {
        /// The cell.
        cell: Cell,
        /// The digits to try in it.
        candidates: Digits,
        /// Why this one.
        reason: Reason,
    },
    /// A digit is written into a blank cell.
    Place {
        /// The cell.
        cell: Cell,
        /// The lowest digit of `untried`.
        digit: Digit,
        /// What was left to try, this digit included.
        untried: Digits,
    },
    /// A digit is taken back, and its three bits restored.
    Undo {
        /// The cell.
        cell: Cell,
        /// The digit.
        digit: Digit,
    },
    /// The next cell has no candidate.
    DeadEnd {
        /// That cell.
        cell: Cell,
    },
    /// A house has no place for a digit that it lacks: a dead end that hidden singles reveal.
    NoPlace {
        /// The house.
        house: House,
        /// The digit.
        digit: Digit,
    },
    /// No completion from here can beat the best score.
    Prune {
        /// The most that one could score.
        ceiling: u16,
    },
    /// The grid is full.
    Solution {
        /// Its score.
        score: u16,
        /// Whether that beats every earlier one.
        improved: bool,
    },
    /// Two clues conflict, so there is nothing to search.
    Conflict,
    /// The search is over.
    Done,
}
