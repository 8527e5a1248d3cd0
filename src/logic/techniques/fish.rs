//! X-wing, swordfish and jellyfish: lines whose places for a digit use up as many crossing lines.

use super::{Sink, chosen, lies_in, locked_sets};
use crate::grid::HouseKind::{Column, Row};
use crate::grid::{Cell, Digit, House};
use crate::logic::{Deduction, Position, Technique};

pub fn find(position: &Position, technique: Technique, size: u32, sink: &mut Sink) -> Option<()> {
    for (base_kind, cover_kind) in [(Row, Column), (Column, Row)] {
        for digit in Digit::all() {
            let mut options = [0; 9];
            for line in House::of_kind(base_kind) {
                options[line.index()] = position.places(line, digit);
            }
            locked_sets(options, size, &mut |bases, covers| {
                let mut houses: Vec<_> = chosen(House::of_kind(base_kind), bases).collect();
                houses.extend(chosen(House::of_kind(cover_kind), covers));
                let (bases, covers) = houses.split_at(size as usize);
                let within =
                    |cell: Cell, lines: &[House]| lines.iter().any(|&line| lies_in(cell, line));
                let pattern = position.marks(digit.into(), &|cell| within(cell, bases));
                let cells = pattern.iter().map(|mark| mark.cell).collect();
                let eliminations = position
                    .marks(digit.into(), &|cell| within(cell, covers) && !within(cell, bases));
                sink(Deduction {
                    technique,
                    cells,
                    houses,
                    digits: vec![digit],
                    placement: None,
                    eliminations,
                })
            })?;
        }
    }
    Some(())
}
