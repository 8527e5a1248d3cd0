//! Sinkhorn scaling: from each cell's leaning towards each digit, to how much each house must
//! favour each digit for all its cells together to hold that digit once.
//!
//! Floating point only chooses prices here; it proves nothing. It uses `+ * /` on four lanes in a
//! fixed order, which every machine rounds alike.

use fearless_simd::{f32x4, i32x4, prelude::*};

use super::nine::Nine;

pub type Shares<S> = Nine<f32x4<S>>;

/// Keeps the factor of a digit that no cell wants finite.
const FLOOR: f32 = 1e-5;
/// Stepping almost twice as far as the plain correction converges several times faster.
const OVERSHOOT: f32 = 0.9;
/// The first corrections are large, and overshooting those does harm.
const PLAIN_PASSES: usize = 2;

/// Scales `shares` in turn along the bands and down the stacks.
/// Returns the total factor for each house, by [`crate::House::id`].
#[inline(always)]
pub fn balance<S: Simd>(simd: S, shares: &mut [Shares<S>; 81], passes: usize) -> [Shares<S>; 27] {
    let one = Nine([f32x4::splat(simd, 1.0); 3]);
    let mut totals = [one; 27];
    // The factors that a pass finds for its triads are applied as the next reads the cells.
    let (mut owed, mut found) = (&mut [[one; 3]; 9], &mut [[one; 3]; 9]);
    for pass in 0..passes {
        let by_rows = pass % 2 == 0;
        let (along, across) = if by_rows { (1, 9) } else { (9, 1) };
        let overshoot = if pass < PLAIN_PASSES { 0.0 } else { OVERSHOOT };
        for (group, triads) in found.as_chunks_mut::<3>().0.iter_mut().enumerate() {
            for (line, sums) in triads.iter_mut().enumerate() {
                let mut cell = (group * 3 + line) * across;
                for (sum, owed) in sums.iter_mut().zip(owed.as_chunks::<3>().0) {
                    let first = rescale(&mut shares[cell], owed[0][group]);
                    let second = rescale(&mut shares[cell + along], owed[1][group]);
                    *sum = first + second + rescale(&mut shares[cell + 2 * along], owed[2][group]);
                    cell += 3 * along;
                }
            }

            // A line and a box meet in a triad, so nine sums settle both.
            let (mut lines, mut boxes) = ([one; 3], [one; 3]);
            for (factor, [a, b, c]) in lines.iter_mut().zip(&*triads) {
                *factor = correction(*a + *b + *c);
            }
            for (block, factor) in boxes.iter_mut().enumerate() {
                let [a, b, c] = [triads[0][block], triads[1][block], triads[2][block]];
                *factor =
                    stretch(correction(a * lines[0] + b * lines[1] + c * lines[2]), overshoot);
            }
            for third in 0..3 {
                let line_factor = stretch(lines[third], overshoot);
                triads[third] =
                    [line_factor * boxes[0], line_factor * boxes[1], line_factor * boxes[2]];
                let (line, block) = if by_rows {
                    (group * 3 + third, 18 + group * 3 + third)
                } else {
                    (9 + group * 3 + third, 18 + third * 3 + group)
                };
                totals[line] = totals[line] * line_factor;
                totals[block] = totals[block] * boxes[third];
            }
        }
        std::mem::swap(&mut owed, &mut found);
    }
    totals
}

/// Applies `factor` to a cell, and brings its shares back to a sum of one.
#[inline(always)]
fn rescale<S: Simd>(shares: &mut Shares<S>, factor: Shares<S>) -> Shares<S> {
    *shares = normalised(*shares * factor);
    *shares
}

/// The same proportions, with a sum of one.
#[inline(always)]
pub fn normalised<S: Simd>(shares: Shares<S>) -> Shares<S> {
    let sums = shares.fold(
        #[inline(always)]
        |a, b| a + b,
    );
    let sums = sums + sums.rotate_elements_left::<2>();
    shares * Nine([(sums + sums.rotate_elements_left::<1>()).recip(); 3])
}

#[inline(always)]
fn correction<S: Simd>(sums: Shares<S>) -> Shares<S> {
    sums.map(
        #[inline(always)]
        |sum| (sum + FLOOR).recip(),
    )
}

#[inline(always)]
fn stretch<S: Simd>(factors: Shares<S>, overshoot: f32) -> Shares<S> {
    factors.map(
        #[inline(always)]
        |factor| {
            // Positive floats order as their bits do, and integer limits are far cheaper in wasm.
            let extra: i32x4<S> = (factor * overshoot + (1.0 - overshoot)).bitcast();
            let extra = extra.max(0.66_f32.to_bits() as i32).min(1.5_f32.to_bits() as i32);
            factor * extra.bitcast::<f32x4<S>>()
        },
    )
}
