//! Watching the lines that are skipped as titles, in case together they are a grid.
//!
//! Rows with labels or with unknown blanks each pass for a title. But titles differ in their
//! letters, while such rows repeat the same few among their digits.

use super::symbols::{is_cell, is_separator};

const FEWEST_ROWS: usize = 5;
const FEWEST_DIGITS: usize = 12;
const MOST_LETTERS: u32 = 4;

/// The latest run of skipped lines that look alike.
#[derive(Default)]
pub struct Skipped {
    first_line: usize,
    rows: usize,
    digits: usize,
    /// A bit for each ASCII character among them that is no part of a grid.
    letters: u128,
}

impl Skipped {
    /// Notes a skipped piece. Returns the first line of the run if it has come to look like a grid.
    pub fn note(&mut self, piece: &[u8], line: usize) -> Option<usize> {
        let strays = || piece.iter().filter(|&&byte| !is_cell(byte) && !is_separator(byte));
        // Other scripts all look alike here, so more than a word of them counts as prose.
        let is_prose = strays().filter(|byte| !byte.is_ascii()).count() > MOST_LETTERS as usize;
        let letters =
            strays().fold(if is_prose { !0 } else { 0 }, |set, byte| set | 1 << (byte & 127));
        if self.rows == 0 || (self.letters | letters).count_ones() > MOST_LETTERS {
            *self = Self { first_line: line, ..Self::default() };
        }
        self.rows += 1;
        self.digits += piece.iter().filter(|byte| byte.is_ascii_digit()).count();
        self.letters |= letters;
        (self.rows >= FEWEST_ROWS && self.digits >= FEWEST_DIGITS).then_some(self.first_line)
    }

    pub fn reset(&mut self) {
        self.rows = 0;
    }
}
