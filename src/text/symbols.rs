//! What each character means to the reader.

use std::borrow::Cow;
use std::ops::Range;

use fearless_simd::{Level, dispatch, prelude::*, u8x16};

use crate::grid::{Grid, VECTOR_STARTS};

/// Stands for any character that has no ASCII equivalent, such as a Chinese one.
const FOREIGN: u8 = 0x80;
/// Stands for a character that takes no room, such as a byte-order mark.
const INVISIBLE: u8 = 0x81;

/// A line with one byte for each visible character, look-alikes replaced by their ASCII.
pub fn simplify(line: &[u8]) -> Cow<'_, [u8]> {
    if line.is_ascii() {
        return Cow::Borrowed(line);
    }
    String::from_utf8_lossy(line).chars().map(ascii_for).filter(|&byte| byte != INVISIBLE).collect()
}

/// The character behind byte `index` of [`simplify`].
pub fn original(line: &[u8], index: usize) -> char {
    let text = String::from_utf8_lossy(line);
    text.chars().filter(|&c| ascii_for(c) != INVISIBLE).nth(index).unwrap_or(' ')
}

fn ascii_for(character: char) -> u8 {
    match character {
        '\0'..='\x7f' => character as u8,
        '！'..='～' => (character as u32 - '！' as u32) as u8 + b'!',
        '。' | '·' | '•' | '・' | '□' => b'.',
        '‐'..='―' | '−' => b'-',
        '×' => b'x',
        '、' => b',',
        '‘'..='‟' => b'"',
        '【' => b'[',
        '】' => b']',
        '│' | '┃' | '║' | '¦' => b'|',
        '─'..='╿' => b'+',
        '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' => INVISIBLE,
        _ if character.is_whitespace() => b' ',
        _ => FOREIGN,
    }
}

pub fn is_blank(byte: u8) -> bool {
    matches!(byte, b'.' | b'0' | b'-' | b'_' | b'*' | b'x' | b'X' | b'?')
}

pub fn is_cell(byte: u8) -> bool {
    byte.is_ascii_digit() || is_blank(byte)
}

/// The value of a cell character: its digit, or 0 for a blank.
pub fn value(byte: u8) -> u8 {
    if byte.is_ascii_digit() { byte - b'0' } else { 0 }
}

/// What spreadsheets put between fields. Two in a row enclose an empty cell.
pub fn is_delimiter(byte: u8) -> bool {
    matches!(byte, b',' | b';' | b'\t')
}

pub fn is_bracket(byte: u8) -> bool {
    matches!(byte, b'[' | b']' | b'{' | b'}')
}

pub fn is_separator(byte: u8) -> bool {
    is_delimiter(byte)
        || is_bracket(byte)
        || matches!(
            byte,
            b' ' | b'|'
                | b'!'
                | b'"'
                | b'\''
                | b'`'
                | b':'
                | b'/'
                | b'('
                | b')'
                | 0x0b
                | 0x0c
                | 0x1a
        )
}

/// The blanks that also draw lines.
pub fn draws_rules(byte: u8) -> bool {
    matches!(byte, b'-' | b'_' | b'*')
}

/// The longest stretches of `line` whose bytes all pass `belongs`.
pub fn stretches(
    line: &[u8],
    belongs: impl Fn(u8) -> bool + Clone,
) -> impl Iterator<Item = Range<usize>> + Clone {
    let mut end = 0;
    std::iter::from_fn(move || {
        let start = end + line[end..].iter().position(|&byte| belongs(byte))?;
        end = start + line[start..].iter().take_while(|&&byte| belongs(byte)).count();
        Some(start..end)
    })
}

/// `line` without the separators at either end.
pub fn trimmed(line: &[u8]) -> &[u8] {
    let start = line.iter().position(|&byte| !is_separator(byte)).unwrap_or(line.len());
    let end = line.iter().rposition(|&byte| !is_separator(byte)).map_or(start, |last| last + 1);
    &line[start..end]
}

/// The grid in 81 digits and dots.
#[inline]
pub fn plain_grid(line: &[u8; 81]) -> Option<Grid> {
    let mut grid = Grid::EMPTY;
    let plain = dispatch!(Level::baseline(), simd => {
        let mut largest = u8x16::splat(simd, 0);
        for start in VECTOR_STARTS {
            let bytes = u8x16::from_slice(simd, &line[start..start + 16]);
            let values = bytes.simd_eq(b'.').select(u8x16::splat(simd, 0), bytes - b'0');
            values.store_slice(&mut grid.0[start..start + 16]);
            largest = largest.max(values);
        }
        largest.simd_le(9).all_true()
    });
    plain.then_some(grid)
}
