//! The symmetries that keep a puzzle's logic: the same puzzle in another dress.

use super::Grid;
use crate::random::Random;

impl Grid {
    /// An equivalent puzzle, chosen by `seed`: digits relabelled, bands, stacks and the lines
    /// within them reordered, and perhaps transposed. It has as many solutions, but other scores.
    ///
    /// ```
    /// # use bullseye_sudoku::Grid;
    /// let puzzle: Grid = format!("123{:.<78}", "").parse()?;
    /// assert_eq!(puzzle.shuffled(1).clue_count(), 3);
    /// assert_ne!(puzzle.shuffled(1), puzzle.shuffled(2));
    /// # Ok::<(), bullseye_sudoku::text::ReadError>(())
    /// ```
    #[must_use]
    pub fn shuffled(&self, seed: u64) -> Self {
        let random = &mut Random::new(seed);
        let (rows, columns) = (line_order(random), line_order(random));
        let labels = random.permutation::<9>();
        let (down, across) = if random.below(2) == 0 { (9, 1) } else { (1, 9) };
        Self(std::array::from_fn(|index| {
            match self.0[rows[index / 9] * down + columns[index % 9] * across] {
                0 => 0,
                value => labels[usize::from(value) - 1] as u8 + 1,
            }
        }))
    }
}

/// An order of nine lines that keeps each three together.
fn line_order(random: &mut Random) -> [usize; 9] {
    let groups = random.permutation::<3>().map(|group| (group, random.permutation::<3>()));
    std::array::from_fn(|line| {
        let (group, within) = groups[line / 3];
        group * 3 + within[line % 3]
    })
}
