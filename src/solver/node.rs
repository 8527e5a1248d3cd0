//! One point of a search, as the lanes exchange it.

use fearless_simd::{prelude::*, u8x16, u16x8};

use crate::grid::{Digits, Grid};

/// Cells are moved eight at a time, so the 81 are padded to whole tiles.
pub const TILES: usize = 11;

/// The candidate mask of each cell, in reading order.
#[derive(Clone, Copy)]
#[repr(align(16))]
pub struct Node(pub [u16; TILES * 8]);

/// The mask of each value of a [`Grid`]: its digit's bit, or all nine for a blank.
pub const MASK_OF_VALUE: [u16; 16] = {
    let mut masks = [Digits::ALL.0; 16];
    let mut value = 1;
    while value <= 9 {
        masks[value] = 1 << (value - 1);
        value += 1;
    }
    masks
};

impl Node {
    pub const BLANK: Self = Self([0; TILES * 8]);

    #[inline(always)]
    pub fn from_grid<S: Simd>(simd: S, grid: &Grid) -> Self {
        let low = u8x16::load_array(simd, const { mask_bytes(0) });
        let high = u8x16::load_array(simd, const { mask_bytes(1) });
        let mut node = Self::BLANK;
        for (values, masks) in grid.0.chunks_exact(16).zip(node.0.chunks_exact_mut(16)) {
            let values = u8x16::from_slice(simd, values);
            let (first, second) = low.swizzle_dyn(values).interleave(high.swizzle_dyn(values));
            first.bitcast::<u16x8<S>>().store_slice(&mut masks[..8]);
            second.bitcast::<u16x8<S>>().store_slice(&mut masks[8..]);
        }
        node.0[80] = MASK_OF_VALUE[usize::from(grid.0[80])];
        node
    }

    /// The grid of a node whose cells are all decided.
    #[inline(always)]
    pub fn to_grid<S: Simd>(self, simd: S) -> Grid {
        let mut grid = Grid::EMPTY;
        for (values, masks) in grid.0.chunks_exact_mut(16).zip(self.0.chunks_exact(16)) {
            // A digit is one more than the number of bits below its own, and those fit a byte.
            let first = u16x8::from_slice(simd, &masks[..8]) - 1;
            let second = u16x8::from_slice(simd, &masks[8..]) - 1;
            (first.narrow(second).count_ones() + 1).store_slice(values);
        }
        grid.0[80] = self.0[80].trailing_zeros() as u8 + 1;
        grid
    }

    /// The first undecided cell with the fewest candidates.
    pub fn tightest_cell(&self) -> Option<usize> {
        let count = |&cell: &usize| self.0[cell].count_ones();
        (0..81).filter(|cell| count(cell) > 1).min_by_key(count)
    }
}

const fn mask_bytes(which: usize) -> [u8; 16] {
    let mut bytes = [0; 16];
    let mut value = 0;
    while value < 16 {
        bytes[value] = MASK_OF_VALUE[value].to_le_bytes()[which];
        value += 1;
    }
    bytes
}
