//! How hard a puzzle is for a person.

use super::deduction::Technique;
use super::position::Position;
use crate::grid::Grid;
use crate::named::named_enum;

named_enum! {
    /// A level of difficulty, by the hardest technique needed.
    pub enum Difficulty {
        /// Hidden singles are enough.
        Easy = "easy",
        /// Needs naked singles.
        Medium = "medium",
        /// Needs pointing, claiming, pairs or triples.
        Hard = "hard",
        /// Needs fish, wings or quads.
        Expert = "expert",
        /// Needs more than these techniques.
        Extreme = "extreme",
    }
}

impl Technique {
    /// The level of a puzzle that needs this technique and no harder one.
    pub fn difficulty(self) -> Difficulty {
        match self {
            Self::HiddenSingle => Difficulty::Easy,
            Self::NakedSingle => Difficulty::Medium,
            _ if self < Self::XWing => Difficulty::Hard,
            _ => Difficulty::Expert,
        }
    }
}

/// What it takes to solve a puzzle, always using the easiest technique that applies.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Rating {
    /// The level.
    pub difficulty: Difficulty,
    /// The techniques used, easiest first.
    pub techniques: Vec<Technique>,
}

impl Grid {
    /// The puzzle's rating, or `None` unless it has exactly one solution.
    ///
    /// ```
    /// use bullseye_sudoku::{Grid, logic::Difficulty};
    ///
    /// let puzzle: Grid =
    ///     "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..".parse()?;
    /// assert_eq!(puzzle.rate().unwrap().difficulty, Difficulty::Extreme);
    /// assert_eq!(Grid::EMPTY.rate(), None);
    /// # Ok::<(), bullseye_sudoku::text::ReadError>(())
    /// ```
    pub fn rate(&self) -> Option<Rating> {
        (self.count_solutions(2) == 1).then(|| Rating::of_proper(self))
    }
}

impl Rating {
    /// Rates a puzzle that is known to have exactly one solution.
    pub(crate) fn of_proper(puzzle: &Grid) -> Self {
        let mut position = Position::new(puzzle);
        let mut used = 0_u32;
        while position.grid().clue_count() < 81
            && let Some(deduction) = position.easiest()
        {
            used |= 1 << deduction.technique as u32;
            position.apply(&deduction);
        }
        let techniques: Vec<_> =
            Technique::ALL.iter().copied().filter(|&one| used >> one as u32 & 1 == 1).collect();
        let difficulty = match techniques.last() {
            _ if position.grid().clue_count() < 81 => Difficulty::Extreme,
            hardest => hardest.map_or(Difficulty::Easy, |technique| technique.difficulty()),
        };
        Self { difficulty, techniques }
    }
}
