//! The searches for each technique's pattern.

mod fish;
mod intersections;
mod singles;
mod subsets;
mod wings;

use super::deduction::{Deduction, Technique};
use super::position::Position;
use crate::grid::{Cell, House};

/// Takes each deduction found, and returns `None` to stop the search.
pub type Sink<'a> = dyn FnMut(Deduction) -> Option<()> + 'a;

/// Returns `None` if the sink stopped it.
pub fn search(position: &Position, technique: Technique, sink: &mut Sink) -> Option<()> {
    use Technique::*;
    // A pattern that changes nothing is no deduction.
    let sink: &mut Sink = &mut |found| {
        if found.placement.is_none() && found.eliminations.is_empty() {
            Some(())
        } else {
            sink(found)
        }
    };
    match technique {
        HiddenSingle => singles::hidden(position, sink),
        NakedSingle => singles::naked(position, sink),
        Pointing | Claiming => intersections::find(position, technique, sink),
        NakedPair => subsets::naked(position, technique, 2, sink),
        NakedTriple => subsets::naked(position, technique, 3, sink),
        NakedQuad => subsets::naked(position, technique, 4, sink),
        HiddenPair => subsets::hidden(position, technique, 2, sink),
        HiddenTriple => subsets::hidden(position, technique, 3, sink),
        HiddenQuad => subsets::hidden(position, technique, 4, sink),
        XWing => fish::find(position, technique, 2, sink),
        Swordfish => fish::find(position, technique, 3, sink),
        Jellyfish => fish::find(position, technique, 4, sink),
        XyWing => wings::find(position, technique, 2, sink),
        XyzWing => wings::find(position, technique, 3, sink),
    }
}

/// The idea behind subsets and fish: `size` of nine things that have only `size` options between
/// them use those options up. Visits each such choice, as the things' bits and the options' bits.
fn locked_sets(
    options: [u16; 9],
    size: u32,
    visit: &mut dyn FnMut(u16, u16) -> Option<()>,
) -> Option<()> {
    let fits = |thing: &usize| (1..=size).contains(&options[*thing].count_ones());
    let eligible: u16 = (0..9).filter(fits).map(|thing| 1 << thing).sum();
    let mut things = eligible;
    while things != 0 {
        if things.count_ones() == size {
            let used = chosen(options, things).fold(0, |union, options| union | options);
            if used.count_ones() == size {
                visit(things, used)?;
            }
        }
        things = (things - 1) & eligible;
    }
    Some(())
}

/// The items whose bits are set.
fn chosen<T>(items: impl IntoIterator<Item = T>, bits: u16) -> impl Iterator<Item = T> {
    items
        .into_iter()
        .enumerate()
        .filter(move |(index, _)| bits >> index & 1 == 1)
        .map(|(_, item)| item)
}

fn lies_in(cell: Cell, house: House) -> bool {
    cell.houses().contains(&house)
}

/// The houses that hold all of `cells`, of which there is at least one.
fn common_houses(cells: &[Cell]) -> impl Iterator<Item = House> {
    cells[0].houses().into_iter().filter(|&house| cells.iter().all(|&cell| lies_in(cell, house)))
}
