//! XY-wing and XYZ-wing: three cells with three digits, one of which they must hold.

use super::Sink;
use crate::grid::Cell;
use crate::logic::{Deduction, Position, Technique};

/// `pivot_size` is 2 for the XY-wing, and 3 for the XYZ-wing, whose pivot may also be `z`.
pub fn find(
    position: &Position,
    technique: Technique,
    pivot_size: usize,
    sink: &mut Sink,
) -> Option<()> {
    let of_size = |size| Cell::all().filter(move |&cell| position.candidates(cell).len() == size);
    for pivot in of_size(pivot_size) {
        let own = position.candidates(pivot);
        let pincers: Vec<_> = of_size(2).filter(|&cell| cell.sees(pivot)).collect();
        for (index, &first) in pincers.iter().enumerate() {
            for &second in &pincers[index + 1..] {
                let (a, b) = (position.candidates(first), position.candidates(second));
                let Some(shared) = (a & b).only() else { continue };
                let others = (a | b) - shared.into();
                if own - shared.into() != others {
                    continue;
                }
                let cells = vec![pivot, first, second];
                let holders = if own.contains(shared) { &cells[..] } else { &cells[1..] };
                let eliminations = position
                    .marks(shared.into(), &|cell| holders.iter().all(|holder| holder.sees(cell)));
                let digits = others.iter().chain([shared]).collect();
                sink(Deduction {
                    technique,
                    cells,
                    houses: Vec::new(),
                    digits,
                    placement: None,
                    eliminations,
                })?;
            }
        }
    }
    Some(())
}
