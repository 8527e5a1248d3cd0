//! The pigeonhole test: can a house give each of its cells a different candidate?
//!
//! The rules miss it when, say, three digits have only two cells left, and search can then take
//! very long to stumble on those cells.

use super::board::Board;
use super::node::Node;
use crate::grid::{Digit, Digits, House};

pub fn every_house_fits(board: &Board) -> bool {
    let mut node = Node::BLANK;
    board.write(&mut node);
    House::all().all(|house| {
        let mut seating = Seating { holders: [Digits::NONE; 9], free: Digits::ALL };
        house
            .cells()
            .iter()
            .all(|cell| seating.seat(Digits(node.0[cell.index()]), &mut Digits::default()))
    })
}

struct Seating {
    /// For each digit that is not free, the candidates of the cell that has it.
    holders: [Digits; 9],
    free: Digits,
}

impl Seating {
    /// Finds a digit for a cell, moving other cells to other digits if need be.
    #[inline(always)]
    fn seat(&mut self, candidates: Digits, asked: &mut Digits) -> bool {
        let vacant = (candidates & self.free).lowest();
        let Some(digit) = vacant.or_else(|| self.evict(candidates, asked)) else { return false };
        self.holders[digit.index()] = candidates;
        self.free = self.free - digit.into();
        true
    }

    fn evict(&mut self, candidates: Digits, asked: &mut Digits) -> Option<Digit> {
        let wanted = candidates - *asked;
        *asked = *asked | wanted;
        wanted.iter().find(|digit| self.seat(self.holders[digit.index()], asked))
    }
}
