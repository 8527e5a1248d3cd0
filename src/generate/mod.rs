//! New puzzles and target exercises. The same seed gives the same grid on every platform.

mod dig;
mod exercise;

pub use exercise::{Exercise, MAX_EXERCISE_CLUES, TooManyClues};

use crate::grid::{Digit, Grid, House, HouseKind};
use crate::logic::{Difficulty, Rating};
use crate::random::Random;
use crate::solver::Solver;

/// What kind of puzzle to make.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Recipe {
    /// The level; any, if `None`.
    pub difficulty: Option<Difficulty>,
    /// Whether the pattern of clues looks the same upside down.
    pub symmetric: bool,
}

/// A puzzle with exactly one solution, and no clue (or symmetric pair of clues) to spare.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Puzzle {
    /// The clues.
    pub grid: Grid,
    /// The solution.
    pub solution: Grid,
}

impl Puzzle {
    /// The puzzle for a recipe and a seed.
    ///
    /// ```
    /// use bullseye_sudoku::generate::{Puzzle, Recipe};
    /// use bullseye_sudoku::logic::Difficulty;
    ///
    /// let puzzle = Puzzle::generate(Recipe { difficulty: Some(Difficulty::Hard), symmetric: true }, 7);
    /// assert_eq!(puzzle.grid.rate().unwrap().difficulty, Difficulty::Hard);
    /// ```
    pub fn generate(recipe: Recipe, seed: u64) -> Self {
        let (solver, random) = (&mut Solver::new(), &mut Random::new(seed));
        loop {
            let solution = full_grid(solver, random);
            let grid = dig::minimal(solver, &solution, random.permutation(), recipe.symmetric);
            if recipe.difficulty.is_none_or(|wanted| Rating::of_proper(&grid).difficulty == wanted)
            {
                return Self { grid, solution };
            }
        }
    }
}

/// Fills the three boxes of a diagonal, which do not constrain each other, and solves the rest.
fn full_grid(solver: &mut Solver, random: &mut Random) -> Grid {
    loop {
        let mut grid = Grid::EMPTY;
        for house in House::of_kind(HouseKind::Box).step_by(4) {
            for (cell, index) in house.cells().into_iter().zip(random.permutation::<9>()) {
                grid.set(cell, Digit::new(index as u8 + 1));
            }
        }
        // The solver tries low digits first; shuffling hides where.
        if let Some(full) = solver.solve(&grid) {
            return full.shuffled(random.next());
        }
    }
}
