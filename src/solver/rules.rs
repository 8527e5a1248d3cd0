//! The propagation rules, written once: for one box, at any vector width.
//!
//! Each lane of a vector is a candidate mask, and lanes never mix here, so a caller may fill them
//! with different searches or with different boxes of one search.

use fearless_simd::prelude::*;

/// A vector of candidate masks.
pub trait Masks<S: Simd>: SimdInt<S, Element = u16> {
    /// All ones in the lanes where `condition` holds, and zero in the others.
    fn ones_where(condition: Self::Mask) -> Self;

    /// The candidate of a cell that has just one, and nothing for other cells.
    #[inline(always)]
    fn single(self) -> Self {
        // The left side is twice the lowest bit less one, which any higher bit outweighs.
        (self ^ (self - 1)).saturating_sub(self - 1)
    }

    /// All ones where there are exactly two candidates.
    #[inline(always)]
    fn is_pair(self) -> Self {
        let rest = self & (self - 1);
        // The test of `single`, but signed, so that an empty rest fails it.
        Self::ones_where((rest ^ (rest - 1)).cast_signed().simd_gt((rest - 1).cast_signed()))
    }
}

impl<S: Simd, V> Masks<S> for V
where
    V: SimdInt<S, Element = u16, Mask: SimdMask<S, Ints = <V as SimdInt<S>>::Signed>>,
{
    #[inline(always)]
    fn ones_where(condition: Self::Mask) -> Self {
        condition.to_vector().bitcast()
    }
}

/// The candidates in each triad of a box: the three cells that it shares with a row or column.
#[derive(Clone, Copy)]
pub struct Triads<V> {
    pub rows: [V; 3],
    pub columns: [V; 3],
}

#[inline(always)]
pub fn triads<S: Simd, V: Masks<S>>([a, b, c, d, e, f, g, h, i]: [V; 9]) -> Triads<V> {
    Triads { rows: [a | b | c, d | e | f, g | h | i], columns: [a | d | g, b | e | h, c | f | i] }
}

/// What each triad of a box may keep, given the parallel triads of the two boxes in line with it.
///
/// A digit in one line of this box must take the other two lines in those boxes, one way round or
/// the other. That covers row and column elimination and both kinds of locked candidates.
#[inline(always)]
pub fn support<S: Simd, V: Masks<S>>(a: [V; 3], b: [V; 3]) -> [V; 3] {
    [a[1] & b[2] | a[2] & b[1], a[2] & b[0] | a[0] & b[2], a[0] & b[1] | a[1] & b[0]]
}

/// Narrows a box to its support, then applies hidden and naked singles.
/// Returns the digits that were found placed.
#[inline(always)]
pub fn narrow<S: Simd, V: Masks<S>>(cells: &mut [V; 9], support: Triads<V>) -> V {
    for (index, cell) in cells.iter_mut().enumerate() {
        *cell &= support.rows[index / 3] & support.columns[index % 3];
    }

    // A digit in only one row triad and one column triad has only one cell.
    let Triads { rows, columns } = triads(*cells);
    let present = rows[0] | rows[1] | rows[2];
    let confined = present ^ (in_several(rows) | in_several(columns));
    let mut placed = V::splat(present.token(), 0);
    let mut placed_sum = placed;
    let mut singles = *cells;
    for (cell, single) in cells.iter_mut().zip(&mut singles) {
        let hidden = *cell & confined;
        *cell = hidden | *cell & V::ones_where(hidden.simd_eq(0));
        *single = cell.single();
        placed |= *single;
        placed_sum += *single;
    }

    // A digit placed twice makes the sum carry. The box then loses all its other candidates.
    let unplaced = (present ^ placed) & V::ones_where(placed_sum.simd_eq(placed));
    for (cell, single) in cells.iter_mut().zip(singles) {
        *cell = *cell & unplaced | single;
    }
    placed
}

/// The digits that are in at least two of three triads.
#[inline(always)]
pub fn in_several<S: Simd, V: Masks<S>>([a, b, c]: [V; 3]) -> V {
    a & b | (a | b) & c
}
