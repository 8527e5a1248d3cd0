//! Which digits each cell holds in some solution.

use super::Solver;
use super::board::{Board, State};
use crate::grid::{Cell, Digits, Grid};

impl Solver {
    /// See [`Grid::possibilities`].
    pub fn possibilities(&mut self, puzzle: &Grid) -> [Digits; 81] {
        let mut witnessed = [Digits::NONE; 81];
        let witness = |witnessed: &mut [Digits; 81], solution: Grid| {
            for (cell, digit) in solution.clues() {
                witnessed[cell.index()] = witnessed[cell.index()] | digit.into();
            }
        };
        let tally = self.tally(puzzle, 2);
        if let Some(solution) = tally.solution {
            witness(&mut witnessed, solution);
        }
        let mut board = Board::new(puzzle);
        if tally.count < 2 || board.propagate(self.level, Cell(0)) != State::Stalled {
            return witnessed;
        }

        // One solution vouches for 81 candidates, so few of them need a search of their own.
        for cell in Cell::all() {
            for digit in (board.get(cell) - witnessed[cell.index()]).iter() {
                if let Some(solution) = self.solve(&puzzle.with(cell, Some(digit))) {
                    witness(&mut witnessed, solution);
                }
            }
        }
        witnessed
    }
}
