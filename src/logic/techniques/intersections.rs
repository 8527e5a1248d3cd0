//! Pointing and claiming: all of one house's places for a digit lie in a second house.

use super::{Sink, chosen, common_houses, lies_in};
use crate::grid::{Digit, House, HouseKind};
use crate::logic::{Deduction, Position, Technique};

pub fn find(position: &Position, technique: Technique, sink: &mut Sink) -> Option<()> {
    let from_box = technique == Technique::Pointing;
    for base in House::all().filter(|house| (house.kind() == HouseKind::Box) == from_box) {
        for digit in Digit::all() {
            let places = position.places(base, digit);
            if !(2..=3).contains(&places.count_ones()) {
                continue;
            }
            let cells: Vec<_> = chosen(base.cells(), places).collect();
            let Some(cover) = common_houses(&cells).find(|&house| house != base) else { continue };
            let eliminations =
                position.marks(digit.into(), &|cell| lies_in(cell, cover) && !lies_in(cell, base));
            let (houses, digits) = (vec![base, cover], vec![digit]);
            sink(Deduction { technique, cells, houses, digits, placement: None, eliminations })?;
        }
    }
    Some(())
}
