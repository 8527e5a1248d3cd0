//! Choosing the cell to guess in, by ranking the two-candidate cells of a box.
//!
//! A guess is worth most when both of its outcomes tell the rules something new. So a pair ranks
//! higher when neither digit is already locked into one line of the box, and when the box has
//! more pairs for the guess to set off.

use fearless_simd::prelude::*;

use super::rules::{Masks, in_several, triads};

/// A rank is `merit << MERIT_SHIFT | cell`, so that a maximum carries its cell along.
const MERIT_SHIFT: u32 = 7;
const UNLOCKED_MERIT: u16 = 3;

/// How far each cell of a box lies from its corner, in reading order.
pub const OFFSETS: [usize; 9] = [0, 1, 2, 9, 10, 11, 18, 19, 20];

/// The rank of the best pair in a box whose first cell is `corner`; zero if it has no pair.
#[inline(always)]
pub fn best_pair<S: Simd, V: Masks<S>>(cells: [V; 9], corner: V) -> V {
    let lines = triads(cells);
    let unlocked = in_several(lines.rows) & in_several(lines.columns);
    let zero = V::splat(corner.token(), 0);
    let (mut best, mut pairs) = (zero, zero);
    for (cell, offset) in cells.into_iter().zip(OFFSETS) {
        let is_pair = cell.is_pair();
        let merit = V::ones_where((cell & unlocked).simd_eq(cell)) & UNLOCKED_MERIT << MERIT_SHIFT;
        best = best.max(is_pair & (merit | offset as u16));
        pairs -= is_pair;
    }
    pairs.simd_eq(0).select(zero, best + corner + (pairs << MERIT_SHIFT))
}

/// The cell of a rank, in reading order.
#[inline(always)]
pub fn cell_of(rank: u16) -> Option<usize> {
    (rank != 0).then_some(usize::from(rank % (1 << MERIT_SHIFT)))
}
