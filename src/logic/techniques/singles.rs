//! A digit with one place, and a cell with one candidate.

use super::{Sink, chosen};
use crate::grid::{Cell, Digit, Digits, House};
use crate::logic::{Candidate, Deduction, Position, Technique};

pub fn hidden(position: &Position, sink: &mut Sink) -> Option<()> {
    for house in House::all() {
        let (mut once, mut twice) = (Digits::NONE, Digits::NONE);
        for candidates in house.cells().map(|cell| position.candidates(cell)) {
            (once, twice) = (once | candidates, twice | once & candidates);
        }
        for digit in (once - twice).iter() {
            for cell in chosen(house.cells(), position.places(house, digit)) {
                sink(placing(Technique::HiddenSingle, cell, digit, vec![house]))?;
            }
        }
    }
    Some(())
}

pub fn naked(position: &Position, sink: &mut Sink) -> Option<()> {
    for cell in Cell::all() {
        if let Some(digit) = position.candidates(cell).only() {
            sink(placing(Technique::NakedSingle, cell, digit, cell.houses().into()))?;
        }
    }
    Some(())
}

fn placing(technique: Technique, cell: Cell, digit: Digit, houses: Vec<House>) -> Deduction {
    let placement = Some(Candidate { cell, digit });
    Deduction {
        technique,
        cells: vec![cell],
        houses,
        digits: vec![digit],
        placement,
        eliminations: Vec::new(),
    }
}
