//! The reader's course through a text: lines, comments, sections and the end.

use super::MAX_LINE_BYTES;
use super::error::{Cause, ReadError};
use super::one_line::{Fault, grids_in};
use super::piece::{Piece, classify};
use super::rows::Rows;
use super::skipped::Skipped;
use super::symbols::{
    is_bracket, is_separator, original, plain_grid, simplify, stretches, trimmed,
};
use crate::grid::Grid;

#[derive(Clone, Copy, Default, PartialEq)]
enum Section {
    #[default]
    None,
    Puzzle,
    /// A section after `[Puzzle]` holds a player's progress, not another grid.
    Other,
}

/// Reads grids from UTF-8 that arrives in pieces of any size, each as soon as it is complete.
///
/// ```
/// use bullseye_sudoku::text::Reader;
///
/// let (mut reader, mut grids) = (Reader::new(), Vec::new());
/// for _ in 0..9 {
///     reader.feed(b"0 0 0 0 0 0 0 0 0\n", &mut grids)?;
/// }
/// reader.finish(&mut grids)?;
/// assert_eq!(grids.len(), 1);
/// # Ok::<(), bullseye_sudoku::text::ReadError>(())
/// ```
#[derive(Default)]
pub struct Reader {
    /// The start of a line whose end has not arrived.
    partial: Vec<u8>,
    after_carriage_return: bool,
    line: usize,
    rows: Rows,
    skipped: Skipped,
    section: Section,
    /// The values of a list that is written one to a line, as JSON is when indented.
    list: Option<Vec<u8>>,
    /// What a lone number is, unless grids follow it.
    doubtful_count: Option<ReadError>,
    found_grid: bool,
    found_words: bool,
    ended: bool,
}

impl Reader {
    /// A reader at the start of a text.
    pub fn new() -> Self {
        Self::default()
    }

    /// Whether a line `end` has been read. Everything after it is ignored.
    pub fn has_ended(&self) -> bool {
        self.ended
    }

    /// Reads more text, adding the grids that it completes. The grids before a fault are added too.
    pub fn feed(&mut self, mut text: &[u8], grids: &mut Vec<Grid>) -> Result<(), ReadError> {
        while !text.is_empty() && !self.ended {
            if std::mem::take(&mut self.after_carriage_return) && text[0] == b'\n' {
                text = &text[1..];
                continue;
            }
            let plain = text.split_first_chunk().filter(|(_, rest)| {
                self.partial.is_empty() && matches!(rest.first(), Some(b'\n' | b'\r'))
            });
            let (grid, end) = match plain.and_then(|(line, _)| plain_grid(line)) {
                Some(grid) => (Some(grid), Some(81)),
                None => (
                    None,
                    text.iter()
                        .take(MAX_LINE_BYTES + 1)
                        .position(|byte| matches!(byte, b'\n' | b'\r')),
                ),
            };
            if self.partial.len() + end.unwrap_or(text.len()) > MAX_LINE_BYTES {
                return Err(Cause::LineTooLong.at(self.line + 1, 1));
            }
            let Some(end) = end else {
                self.partial.extend_from_slice(text);
                break;
            };
            self.line += 1;
            match grid {
                Some(grid) if self.section != Section::Other => self.whole_grids(&[grid], grids)?,
                _ => {
                    let mut line = std::mem::take(&mut self.partial);
                    line.extend_from_slice(&text[..end]);
                    self.read_line(&line, grids)?;
                    line.clear();
                    self.partial = line;
                }
            }
            self.after_carriage_return = text[end] == b'\r';
            text = &text[end + 1..];
        }
        Ok(())
    }

    /// Ends the text. It is a fault if a grid is incomplete, or if there were words but no grid.
    pub fn finish(mut self, grids: &mut Vec<Grid>) -> Result<(), ReadError> {
        let before = grids.len();
        if !self.partial.is_empty() {
            self.feed(b"\n", grids)?;
        }
        self.end_list(grids)?;
        self.rows.close(grids)?;
        match self.doubtful_count {
            Some(error) => Err(error),
            None if self.found_words && !self.found_grid && grids.len() == before => {
                Err(Cause::NoGrid.at(1, 1))
            }
            None => Ok(()),
        }
    }

    fn read_line(&mut self, raw: &[u8], grids: &mut Vec<Grid>) -> Result<(), ReadError> {
        let before = grids.len();
        let read = self.read_simplified(&simplify(raw), grids);
        self.found_grid |= grids.len() > before;
        read.map_err(|mut error| {
            if let Cause::StrayCharacter(character) = &mut error.cause
                && !character.is_ascii()
            {
                *character = original(raw, error.column - 1);
            }
            error
        })
    }

    fn read_simplified(&mut self, line: &[u8], grids: &mut Vec<Grid>) -> Result<(), ReadError> {
        if let Some(index) = line.iter().position(|&byte| byte == 0) {
            return Err(self.locate((Cause::NotText, index), 0));
        }
        let content = trimmed(line);
        if let [b'[', name @ .., b']'] = line.trim_ascii()
            && name.first().is_some_and(u8::is_ascii_alphabetic)
            && name.iter().all(|&byte| byte.is_ascii_alphanumeric() || byte == b' ')
        {
            if name
                .iter()
                .filter(|byte| byte.is_ascii_alphabetic())
                .map(u8::to_ascii_lowercase)
                .eq(*b"puzzle")
            {
                self.section = Section::Puzzle;
            } else if self.section == Section::Puzzle {
                self.section = Section::Other;
            }
        }
        if self.section == Section::Other {
            return Ok(());
        }
        // Indented and quoted, the word is a value in JSON.
        if content.eq_ignore_ascii_case(b"end") && !(line[0] == b' ' && line.contains(&b'"')) {
            self.ended = true;
            return self.rows.close(grids);
        }
        // "#12" numbers a puzzle; any other "#" comments it out.
        let is_comment = match content.strip_prefix(b"#") {
            Some(rest) => {
                let digits = rest.iter().take_while(|byte| byte.is_ascii_digit()).count();
                !((1..9).contains(&digits)
                    && rest.get(digits).is_none_or(|&byte| is_separator(byte)))
            }
            None => line.trim_ascii().starts_with(b"//"),
        };
        if is_comment {
            return self.rows.gap(grids);
        }

        // In "Puzzle #7 …" the sign starts no remark.
        let mut found = grids_in(without_remark(line)).map_err(|fault| self.locate(fault, 0))?;
        if found.is_empty() && without_remark(line).len() < line.len() {
            found = grids_in(line).map_err(|fault| self.locate(fault, 0))?;
        }
        if !found.is_empty() {
            return self.whole_grids(&found, grids);
        }
        if let Some(list) = &mut self.list
            && (content.len() <= 2 || content == b"null")
            && !line.iter().any(|&byte| is_bracket(byte))
            && !line.trim_ascii().is_empty()
        {
            list.extend_from_slice(content);
            list.push(b',');
            return if list.len() > MAX_LINE_BYTES {
                Err(Cause::LineTooLong.at(self.line, 1))
            } else {
                Ok(())
            };
        }
        self.end_list(grids)?;
        self.read_pieces(without_remark(line), grids)?;
        self.list = line.trim_ascii().ends_with(b"[").then(Vec::new);
        Ok(())
    }

    /// Brackets divide a line as line ends do, so that nested lists read as rows.
    fn read_pieces(&mut self, line: &[u8], grids: &mut Vec<Grid>) -> Result<(), ReadError> {
        if !line.iter().any(|&byte| is_bracket(byte)) {
            return self.read_piece(line, 0, grids);
        }
        for piece in stretches(line, |byte| !is_bracket(byte)) {
            // The comma between two lists is no gap.
            if line[piece.clone()].trim_ascii().len() > 1 {
                self.read_piece(&line[piece.clone()], piece.start, grids)?;
            }
        }
        Ok(())
    }

    fn read_piece(
        &mut self,
        piece: &[u8],
        offset: usize,
        grids: &mut Vec<Grid>,
    ) -> Result<(), ReadError> {
        match classify(piece).map_err(|fault| self.locate(fault, offset))? {
            Piece::Gap => self.rows.gap(grids),
            Piece::Title(Some(fault)) | Piece::Count(fault) if self.rows.is_open() => {
                Err(self.locate(fault, offset))
            }
            Piece::Count(fault) if self.found_grid || self.doubtful_count.is_some() => {
                Err(self.locate(fault, offset))
            }
            Piece::Count(fault) => {
                self.doubtful_count = Some(self.locate(fault, offset));
                Ok(())
            }
            Piece::Title(_) => {
                self.found_words = true;
                self.rows.close(grids)?;
                let unread = self.skipped.note(piece, self.line);
                unread.map_or(Ok(()), |line| Err(Cause::UnreadableRows.at(line, 1)))
            }
            Piece::Cells(mut cells) => match Grid::try_from(&cells.values[..]) {
                Ok(grid) => self.whole_grids(&[grid], grids),
                Err(_) => {
                    if let Some(error) = self.doubtful_count.take().filter(could_be_short_row) {
                        return Err(error);
                    }
                    if let Some((_, index)) = &mut cells.marks {
                        *index += offset;
                    }
                    self.skipped.reset();
                    self.rows.push(cells, self.line, grids)
                }
            },
        }
    }

    fn end_list(&mut self, grids: &mut Vec<Grid>) -> Result<(), ReadError> {
        match self.list.take().as_deref() {
            Some([values @ .., b',']) => self.read_piece(values, 0, grids),
            _ => Ok(()),
        }
    }

    #[inline]
    fn whole_grids(&mut self, found: &[Grid], grids: &mut Vec<Grid>) -> Result<(), ReadError> {
        if !self.rows.is_empty() {
            self.rows.close(grids)?;
        }
        (self.found_grid, self.doubtful_count) = (true, None);
        self.skipped.reset();
        grids.extend_from_slice(found);
        Ok(())
    }

    fn locate(&self, (cause, index): Fault, offset: usize) -> ReadError {
        cause.at(self.line, offset + index + 1)
    }
}

/// Above rows, a million is likelier a row that lost a cell or two than a count.
fn could_be_short_row(error: &ReadError) -> bool {
    matches!(error.cause, Cause::RowLength(7..))
}

/// A line up to a remark that follows its cells.
fn without_remark(line: &[u8]) -> &[u8] {
    let starts_remark =
        |window: &[u8]| matches!(window, [b' ' | b'\t', b'#', _] | [b' ' | b'\t', b'/', b'/']);
    &line[..line.windows(3).position(starts_remark).unwrap_or(line.len())]
}
