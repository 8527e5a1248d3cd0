//! The digits that each house lacks: a mask for each row, column and box.

use super::{Cell, Digit, Digits, Grid, House};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FreeDigits([Digits; 27]);

impl FreeDigits {
    pub fn new(grid: &Grid) -> Self {
        let mut free = [Digits::ALL; 27];
        for (cell, digit) in grid.clues() {
            for house in cell.houses() {
                free[house.id()] = free[house.id()] - digit.into();
            }
        }
        Self(free)
    }

    pub fn within(&self, house: House) -> Digits {
        self.0[house.id()]
    }

    /// The masks of the cell's row, column and box.
    #[inline(always)]
    pub fn around(&self, cell: Cell) -> [Digits; 3] {
        let [row, column, block] = cell.houses();
        [self.within(row), self.within(column), self.within(block)]
    }

    /// The digits that would fit `cell`, if it is blank.
    #[inline(always)]
    pub fn fitting(&self, cell: Cell) -> Digits {
        let [row, column, block] = self.around(cell);
        row & column & block
    }

    /// Takes `digit` for `cell`, or gives it back.
    pub fn toggle(&mut self, cell: Cell, digit: Digit) {
        for house in cell.houses() {
            self.0[house.id()].0 ^= digit.bit();
        }
    }
}
