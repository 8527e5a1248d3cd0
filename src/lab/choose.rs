//! A student's bookkeeping, a mask for each row, column and box, and the choices made from it.

use super::step::{Reason, Step};
use super::{Setup, Strategy};
use crate::grid::{Cell, Digit, Digits, FreeDigits, Grid, House, HouseKind};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Masks {
    pub grid: Grid,
    pub free: FreeDigits,
    /// Bit `i` is set if `order[i]` is blank.
    blanks: u128,
    /// The cells in the order that the strategy scans them.
    order: [Cell; 81],
    places: [u8; 81],
    pub rows: [u8; 9],
    pub score: u16,
}

impl Masks {
    pub fn new(grid: &Grid, strategy: Strategy) -> Self {
        let blanks_in =
            |row: usize| grid.0[row * 9..][..9].iter().filter(|&&value| value == 0).count();
        let key = |row| (if strategy == Strategy::FullestRow { blanks_in(row) } else { 0 }, row);
        let (mut rows, mut order, mut places, mut blanks) = ([0; 9], [Cell(0); 81], [0; 81], 0);
        for cell in Cell::all() {
            let rank = (0..9).filter(|&other| key(other) < key(cell.row())).count();
            let place = rank * 9 + cell.column();
            (rows[rank], order[place], places[cell.index()]) =
                (cell.row() as u8, cell, place as u8);
            blanks |= u128::from(grid.get(cell).is_none()) << place;
        }
        Self {
            grid: *grid,
            free: FreeDigits::new(grid),
            blanks,
            order,
            places,
            rows,
            score: grid.score(),
        }
    }

    pub fn is_full(&self) -> bool {
        self.blanks == 0
    }

    /// Writes `digit` into a blank `cell`, or takes it out again.
    pub fn toggle(&mut self, cell: Cell, digit: Digit) {
        self.free.toggle(cell, digit);
        self.blanks ^= 1 << self.places[cell.index()];
        self.grid.0[cell.index()] ^= digit.get();
        let points = u16::from(cell.weight() * digit.get());
        self.score =
            if self.grid.get(cell).is_some() { self.score + points } else { self.score - points };
    }

    #[inline]
    fn blank_cells(&self) -> impl Iterator<Item = Cell> {
        let mut rest = self.blanks;
        std::iter::from_fn(move || {
            let cell = self.order.get(rest.trailing_zeros() as usize).copied();
            rest &= rest.wrapping_sub(1);
            cell
        })
    }

    /// The score if every blank got its highest candidate.
    pub fn ceiling(&self) -> u16 {
        let highest = |cell| (u16::BITS - self.free.fitting(cell).0.leading_zeros()) as u16;
        self.score
            + self.blank_cells().map(|cell| u16::from(cell.weight()) * highest(cell)).sum::<u16>()
    }

    /// The next cell to fill in a grid that is not full, or the dead end that it shows.
    pub fn choose(&self, setup: Setup) -> Step {
        let scanned = if setup.strategy == Strategy::FewestCandidates { 81 } else { 1 };
        let (mut cell, mut fewest) = (Cell(0), usize::MAX);
        for blank in self.blank_cells().take(scanned) {
            let count = self.free.fitting(blank).len();
            if count == 0 {
                return Step::DeadEnd { cell: blank };
            }
            if count < fewest {
                (cell, fewest) = (blank, count);
            }
        }
        let hidden = (setup.hidden_singles && fewest > 1).then(|| self.hidden_single()).flatten();
        hidden.unwrap_or(Step::Choose {
            cell,
            candidates: self.free.fitting(cell),
            reason: Reason::Strategy,
        })
    }

    /// In the first row, column or box that has one, the lowest digit with at most one place.
    fn hidden_single(&self) -> Option<Step> {
        let kinds = [HouseKind::Row, HouseKind::Column, HouseKind::Box];
        House::of_kinds(kinds).find_map(|house| {
            let mut blanks =
                house.cells().into_iter().filter(|&cell| self.grid.get(cell).is_none());
            let (mut once, mut twice) = (Digits::NONE, Digits::NONE);
            for candidates in blanks.clone().map(|cell| self.free.fitting(cell)) {
                (once, twice) = (once | candidates, twice | once & candidates);
            }
            let digit = (self.free.within(house) - twice).lowest()?;
            Some(match blanks.find(|&cell| self.free.fitting(cell).contains(digit)) {
                Some(cell) => Step::Choose {
                    cell,
                    candidates: digit.into(),
                    reason: Reason::HiddenSingle(house),
                },
                None => Step::NoPlace { house, digit },
            })
        })
    }
}
