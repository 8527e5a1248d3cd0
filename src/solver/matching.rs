//! The pigeonhole test: can a house give each of its cells a different candidate?
//!
//! The rules miss it when, say, three digits have only two cells left, and search can then take
//! very long to stumble on those cells.

use super::board::Board;
use crate::grid::{Digit, Digits, House};

pub fn every_house_fits(board: &Board) -> bool {
    House::all().all(|house| {
        let mut matching = Matching {
            candidates: house.cells().map(|cell| board.get(cell)),
            holders: [0; 9],
            free: Digits::ALL,
        };
        (0..9).all(|cell| matching.seat(cell, &mut Digits::default()))
    })
}

struct Matching {
    candidates: [Digits; 9],
    /// For each digit that is not free, the cell that has it.
    holders: [usize; 9],
    free: Digits,
}

impl Matching {
    /// Finds `cell` a digit, moving other cells to other digits if need be.
    fn seat(&mut self, cell: usize, asked: &mut Digits) -> bool {
        let digit =
            (self.candidates[cell] & self.free).lowest().or_else(|| self.evict(cell, asked));
        digit.is_some_and(|digit| {
            self.holders[digit.index()] = cell;
            self.free = self.free - digit.into();
            true
        })
    }

    fn evict(&mut self, cell: usize, asked: &mut Digits) -> Option<Digit> {
        let wanted = self.candidates[cell] - *asked;
        *asked = *asked | wanted;
        wanted.iter().find(|digit| self.seat(self.holders[digit.index()], asked))
    }
}
