//! Naked and hidden pairs, triples and quads.

use super::{Sink, chosen, common_houses, lies_in, locked_sets};
use crate::grid::{Digit, Digits, House};
use crate::logic::{Deduction, Position, Technique};

/// Cells that use up as many digits: no other cell of a house that holds them all has those.
pub fn naked(position: &Position, technique: Technique, size: u32, sink: &mut Sink) -> Option<()> {
    House::all().try_for_each(|house| {
        let options = house.cells().map(|cell| position.candidates(cell).bits());
        locked_sets(options, size, &mut |members, digits| {
            let cells: Vec<_> = chosen(house.cells(), members).collect();
            let mut houses: Vec<_> = common_houses(&cells).collect();
            let eliminations = position.marks(Digits(digits), &|cell| {
                !cells.contains(&cell) && houses.iter().any(|&house| lies_in(cell, house))
            });
            houses.retain(|&house| eliminations.iter().any(|struck| lies_in(struck.cell, house)));
            let digits = Digits(digits).iter().collect();
            sink(Deduction { technique, cells, houses, digits, placement: None, eliminations })
        })
    })
}

/// Digits that use up as many cells: those cells have no other candidates.
pub fn hidden(position: &Position, technique: Technique, size: u32, sink: &mut Sink) -> Option<()> {
    House::all().try_for_each(|house| {
        let options = std::array::from_fn(|index| position.places(house, Digit(index as u8 + 1)));
        locked_sets(options, size, &mut |digits, members| {
            let cells: Vec<_> = chosen(house.cells(), members).collect();
            let eliminations =
                position.marks(Digits::ALL - Digits(digits), &|cell| cells.contains(&cell));
            let digits = Digits(digits).iter().collect();
            sink(Deduction {
                technique,
                cells,
                houses: vec![house],
                digits,
                placement: None,
                eliminations,
            })
        })
    })
}
