//! Telling what a line is, or a bracketed part of one, when it has no run of 81 cells.

use std::ops::Range;

use super::error::Cause;
use super::one_line::{Fault, is_attempt, is_rule};
use super::symbols::{draws_rules, is_cell, is_delimiter, is_separator, stretches, trimmed, value};

/// Fewer cells than this are a count or a number for a puzzle, not an attempt at a row.
const SHORTEST_ROW: usize = 5;
/// With this many cells, a piece is nearer to a grid than to a row.
const SHORTEST_GRID: usize = 45;

/// The blank symbol of an empty spreadsheet field.
pub const EMPTY_FIELD: u8 = b',';

pub enum Piece {
    /// Nothing, or a drawn line.
    Gap,
    /// Words, a date or a small number. Inside a grid it would have this fault.
    Title(Option<Fault>),
    /// A number that counts the grids if grids follow, and is a short row otherwise.
    Count(Fault),
    /// Nine or 81 cells.
    Cells(Cells),
}

#[derive(Default)]
pub struct Cells {
    pub values: Vec<u8>,
    /// The first symbol that was written for a blank.
    pub blank: Option<u8>,
    /// The first cell that lists several digits, as the fault it is if the grid also has blanks.
    pub marks: Option<Fault>,
    /// How many fields there were, if any was empty.
    pub fields: Option<usize>,
}

pub fn classify(piece: &[u8]) -> Result<Piece, Fault> {
    let words: Vec<_> = stretches(piece, |byte| !is_separator(byte)).collect();
    if is_date(trimmed(piece)) {
        return Ok(Piece::Title(None));
    }
    if let Some(cells) = from_fields(piece)? {
        return Ok(Piece::Cells(cells));
    }
    if let Some(cells) = from_words(piece, &words)? {
        return Ok(Piece::Cells(cells));
    }
    if is_border(piece) {
        return Ok(Piece::Gap);
    }
    diagnose(piece, &words)
}

/// Cells between commas, semicolons or tabs, where an empty field is a blank.
fn from_fields(piece: &[u8]) -> Result<Option<Cells>, Fault> {
    let Some(&delimiter) = piece.iter().find(|&&byte| is_delimiter(byte)) else { return Ok(None) };
    let mut start = 0;
    let mut fields: Vec<(usize, &[u8])> = Vec::new();
    for field in piece.split(|&byte| byte == delimiter) {
        let indent = field.iter().take_while(|&&byte| is_separator(byte)).count();
        fields.push((start + indent, trimmed(field)));
        start += field.len() + 1;
    }
    if fields.len() < SHORTEST_ROW {
        return Ok(None);
    }
    for (_, content) in &mut fields {
        *content = as_programs_write(content);
    }

    let is_filled = |(_, content): &(usize, &[u8])| !content.is_empty();
    let filled = fields.iter().filter(|field| is_filled(field)).count();
    let used = fields.iter().rposition(is_filled).map_or(0, |last| last + 1);
    let gapless = filled == used - fields.iter().position(is_filled).unwrap_or(0);
    let is_stray = |(_, content): &&(usize, &[u8])| !content.iter().all(|&byte| is_cell(byte));
    if let Some(&(index, content)) = fields.iter().find(is_stray) {
        // Among digits, a word or two is a bad cell; among more words, digits belong to a title.
        let strays = fields.iter().filter(is_stray).count();
        let is_data = matches!(fields.len(), 9 | 81)
            && strays <= 2
            && (filled > 2 * strays || content.len() == 1);
        let cause = if content.len() == 1 {
            Cause::StrayCharacter(content[0].into())
        } else {
            bad_value(content)
        };
        return if is_data { Err((cause, index)) } else { Ok(None) };
    }
    if gapless && (matches!(filled, 9 | 81) || fields.iter().any(|(_, content)| content.len() > 2))
    {
        return Ok(None);
    }

    let size = if fields.len() >= SHORTEST_GRID && filled > 0 { 81 } else { 9 };
    // Only rows may be padded: theirs can be checked against each other.
    if fields.len() < size || used > size || fields.len() > 81 {
        return if filled == 0 { Ok(None) } else { Err((wrong_length(fields.len()), 0)) };
    }
    let mut cells = from_cells(fields[..size].iter().copied())?;
    cells.fields = Some(fields.len());
    Ok(Some(cells))
}

/// A cell as JSON and data frames write it: `null` for a blank, `5.0` for a 5.
fn as_programs_write(cell: &[u8]) -> &[u8] {
    match cell {
        b"null" | b"None" => &[],
        [b'0'..=b'9', b'.'] | [b'0'..=b'9', b'.', b'0'] => &cell[..1],
        _ => cell,
    }
}

fn bad_value(text: &[u8]) -> Cause {
    Cause::BadValue(String::from_utf8_lossy(&text[..text.len().min(12)]).into())
}

/// Cells in even groups, or nine lists of pencil marks.
fn from_words(piece: &[u8], words: &[Range<usize>]) -> Result<Option<Cells>, Fault> {
    let is_label = |word: &&Range<usize>| {
        word.len() > 1 && !piece[(*word).clone()].iter().all(|&b| is_cell(b))
    };
    let before = words.iter().take_while(is_label).count();
    let after = words[before..].iter().rev().take_while(is_label).count();
    let labelled = before + after > 0;
    let words = &words[before..words.len() - after];
    let texts = || words.iter().map(|word| (word.start, &piece[word.clone()]));
    if !texts().all(|(_, text)| text.iter().all(|&byte| is_cell(byte))) {
        return Ok(None);
    }

    let total: usize = words.iter().map(Range::len).sum();
    let even = words.iter().all(|word| word.len() == words[0].len());
    // Nine full lists of marks look like a grid of nine equal rows, which no puzzle is.
    let all_marks = || texts().all(|(_, text)| text == b"123456789");
    if even && (total == 9 && !labelled || total == 81 && !all_marks()) {
        let each = words.iter().flat_map(Range::clone).map(|index| (index, &piece[index..=index]));
        return from_cells(each).map(Some);
    }
    if matches!(words.len(), 9 | 81)
        && !labelled
        && words.iter().all(|word| word.len() <= 9)
        && !is_border(piece)
    {
        return from_cells(texts().map(|(index, text)| (index, as_programs_write(text)))).map(Some);
    }
    Ok(None)
}

fn from_cells<'a>(texts: impl Iterator<Item = (usize, &'a [u8])>) -> Result<Cells, Fault> {
    let mut cells = Cells::default();
    for (index, text) in texts {
        let symbol = *text.first().unwrap_or(&EMPTY_FIELD);
        cells.values.push(if text.len() == 1 { value(symbol) } else { 0 });
        if text.len() > 1 {
            let fault = (bad_value(text), index);
            let is_new_digit =
                |(at, &byte): (usize, &u8)| value(byte) != 0 && !text[..at].contains(&byte);
            if !text.iter().enumerate().all(is_new_digit) {
                return Err(fault);
            }
            cells.marks.get_or_insert(fault);
        } else if value(symbol) == 0 {
            cells.blank.get_or_insert(symbol);
        }
    }
    match cells.marks.clone() {
        Some(fault) if cells.blank.is_some() => Err(fault),
        _ => Ok(cells),
    }
}

/// Nothing but strokes and corners.
fn is_border(piece: &[u8]) -> bool {
    let is_stroke = |byte| draws_rules(byte) || matches!(byte, b'+' | b'=' | b'~');
    let strokes = piece.iter().filter(|&&byte| is_stroke(byte)).count();
    let dots = piece.iter().filter(|&&byte| byte == b'.').count();
    let separators = piece.iter().filter(|&&byte| is_separator(byte)).count();
    strokes + dots + separators == piece.len() && strokes >= dots
}

/// `2024-01-15` or `15.01.2024`, with or without a time.
fn is_date(text: &[u8]) -> bool {
    let shaped = |marks: [usize; 2]| {
        let fits = |(at, byte): (usize, &u8)| {
            if marks.contains(&at) {
                b"-./".contains(byte) && *byte == text[marks[0]]
            } else {
                byte.is_ascii_digit()
            }
        };
        text[..10].iter().enumerate().all(fits)
    };
    matches!(text.len(), 10..=19)
        && text.get(10).is_none_or(|&byte| byte == b' ')
        && (shaped([4, 7]) || shaped([2, 5]))
}

/// Decides whether a piece that is no row or grid is a title or a damaged one.
fn diagnose(piece: &[u8], words: &[Range<usize>]) -> Result<Piece, Fault> {
    let is_stray = |&index: &usize| !is_cell(piece[index]);
    let strays = |word: &Range<usize>| word.clone().filter(is_stray).count();
    let all_strays: usize = words.iter().map(strays).sum();
    // A grid with an unknown blank is one long word with one odd character.
    for word in words.iter().filter(|word| word.len().abs_diff(81) <= 1) {
        if let Some(first) = word.clone().find(is_stray)
            && word.clone().filter(is_stray).all(|index| piece[index] == piece[first])
            && piece[word.clone()].iter().any(u8::is_ascii_digit)
            && piece[first].is_ascii()
        {
            return Err((Cause::StrayCharacter(piece[first].into()), first));
        }
    }
    // Data is what is left without labels and without the lines drawn around a title.
    let is_data = |word: &&Range<usize>| {
        let is_label = strays(word) * 3 > word.len() && word.len() > 1
            || word.len() < 8 && word.len() > 3 && strays(word) > 0;
        !(is_label || all_strays > 1 && is_rule(&piece[(*word).clone()]))
    };
    let data = || words.iter().filter(is_data).flat_map(Range::clone);
    let size = data().count();
    let stray = data().find(is_stray);
    let cells = size - data().filter(is_stray).count();

    let longest = words.iter().filter(is_data).max_by_key(|word| word.len());
    let fault = match (stray, longest) {
        (_, Some(word)) if word.len() >= SHORTEST_GRID => match word.clone().find(is_stray) {
            Some(index) => (Cause::StrayCharacter(piece[index].into()), index),
            None => (Cause::CellCount(word.len()), word.start),
        },
        (Some(index), _) => (Cause::StrayCharacter(piece[index].into()), index),
        (None, _) => uneven(piece, words, size),
    };

    let has_attempt = stretches(piece, is_cell).any(|run| is_attempt(&piece[run]));
    let near_grid = has_attempt || cells >= SHORTEST_GRID && cells > 2 * all_strays;
    let near_row = matches!((cells, all_strays), (8 | 9, 1) | (7, 2)) && stray.is_some();
    let is_number = words.len() == 1
        && size <= 8
        && matches!(trimmed(piece), [b'1'..=b'9', rest @ ..] if rest.iter().all(u8::is_ascii_digit));
    if is_number && size >= SHORTEST_ROW {
        Ok(Piece::Count(fault))
    } else if near_grid || near_row || all_strays == 0 && size >= SHORTEST_ROW {
        Err(fault)
    } else {
        Ok(Piece::Title((cells > 2 + 2 * all_strays).then_some(fault)))
    }
}

/// The fault of plain cells that make neither a row nor a grid.
fn uneven(piece: &[u8], words: &[Range<usize>], size: usize) -> Fault {
    let start = words.first().map_or(0, |word| word.start);
    let singles = words.iter().filter(|word| word.len() == 1).count();
    match words.iter().find(|word| word.len() > 1) {
        // Among single cells, a longer number is one value, not several cells.
        Some(word) if singles * 2 > words.len() || matches!(size, 9 | 81) => {
            (bad_value(&piece[word.clone()]), word.start)
        }
        _ => (wrong_length(size), start),
    }
}

fn wrong_length(cells: usize) -> Cause {
    if cells >= SHORTEST_GRID / 2 { Cause::CellCount(cells) } else { Cause::RowLength(cells) }
}
