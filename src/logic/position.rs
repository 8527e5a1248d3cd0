//! A grid with its pencil marks.

use super::deduction::{Candidate, Deduction, Technique};
use super::techniques;
use crate::grid::{Cell, Digit, Digits, Grid, House};

/// A grid, and the candidates that reasoning has left in each blank cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    grid: Grid,
    candidates: [Digits; 81],
}

impl Position {
    /// The grid with every candidate that its digits allow.
    pub fn new(grid: &Grid) -> Self {
        Self { grid: *grid, candidates: grid.candidates() }
    }

    /// The digits placed so far.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The candidates of `cell`; none if it is filled.
    pub fn candidates(&self, cell: Cell) -> Digits {
        self.candidates[cell.index()]
    }

    /// Strikes one candidate.
    pub fn eliminate(&mut self, Candidate { cell, digit }: Candidate) {
        self.candidates[cell.index()] = self.candidates(cell) - digit.into();
    }

    /// Makes a deduction's placement and eliminations.
    pub fn apply(&mut self, deduction: &Deduction) {
        if let Some(Candidate { cell, digit }) = deduction.placement {
            self.grid.set(cell, Some(digit));
            self.candidates[cell.index()] = Digits::NONE;
            for house in cell.houses() {
                house.cells().iter().for_each(|&cell| self.eliminate(Candidate { cell, digit }));
            }
        }
        deduction.eliminations.iter().for_each(|&candidate| self.eliminate(candidate));
    }

    /// Every deduction that `technique` makes here.
    pub fn deductions(&self, technique: Technique) -> Vec<Deduction> {
        let mut found = Vec::new();
        techniques::search(self, technique, &mut |deduction| {
            found.push(deduction);
            Some(())
        });
        found
    }

    /// A deduction by the easiest technique that makes one.
    pub fn easiest(&self) -> Option<Deduction> {
        let mut first = None;
        Technique::ALL.iter().try_for_each(|&technique| {
            techniques::search(self, technique, &mut |deduction| {
                first = Some(deduction);
                None
            })
        });
        first
    }

    /// Bit `i` is set if the house's cell `i` has `digit` as a candidate.
    pub(super) fn places(&self, house: House, digit: Digit) -> u16 {
        let cells = house.cells().into_iter().enumerate();
        cells.map(|(index, cell)| u16::from(self.candidates(cell).contains(digit)) << index).sum()
    }

    /// The candidates among `digits` in the cells that pass `affected`.
    pub(super) fn marks(&self, digits: Digits, affected: &dyn Fn(Cell) -> bool) -> Vec<Candidate> {
        let mut marks = Vec::new();
        for cell in Cell::all() {
            let present = self.candidates(cell) & digits;
            if !present.is_empty() && affected(cell) {
                marks.extend(present.iter().map(|digit| Candidate { cell, digit }));
            }
        }
        marks
    }
}
