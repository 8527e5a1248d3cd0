//! What can be wrong with a text, and where.

use std::fmt;

use super::{MAX_LINE_BYTES, MAX_TEXT_BYTES};

/// Why a text could not be read.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "serde", serde(tag = "code", content = "found", rename_all = "kebab-case"))]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub enum Cause {
    /// A grid on one line has this many cells instead of 81.
    CellCount(usize),
    /// A row has this many cells instead of nine.
    RowLength(usize),
    /// A grid has this many rows instead of nine.
    RowCount(usize),
    /// This character is neither a digit, a blank nor a separator.
    StrayCharacter(char),
    /// This stands where one cell should.
    BadValue(String),
    /// A spreadsheet turned the puzzle into a number such as `4.3E+78`.
    RoundedNumber,
    /// Empty rows could belong to the grid or lie around it.
    AmbiguousRows,
    /// Several lines look like the rows of a grid, but none can be read as one.
    UnreadableRows,
    /// The text holds zero bytes, as binary files do.
    NotText,
    /// A line is longer than [`MAX_LINE_BYTES`].
    LineTooLong,
    /// The text is longer than [`MAX_TEXT_BYTES`].
    TextTooLarge,
    /// The text holds no grid.
    NoGrid,
    /// The text holds this many grids where one was expected.
    SeveralGrids(usize),
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::CellCount(found) => write!(f, "a grid has 81 cells, but this line has {found}"),
            Self::RowLength(found) => write!(f, "a row has 9 cells, but this one has {found}"),
            Self::RowCount(found) => {
                write!(f, "a grid has 9 rows, but the one that starts here has {found}")
            }
            Self::StrayCharacter(found) => {
                write!(f, "the character '{found}' is neither a digit nor a blank")
            }
            Self::BadValue(found) => {
                write!(f, "the value {found} is not a digit from 1 to 9 or a blank")
            }
            Self::RoundedNumber => f.write_str(
                "a spreadsheet turned the puzzle into a rounded number, so its digits are lost; \
                 use the original file, or import the column as text",
            ),
            Self::AmbiguousRows => f.write_str(
                "it is unclear which empty rows belong to the grid that starts here; \
                 write its blanks as 0, or remove the empty rows around it",
            ),
            Self::UnreadableRows => f.write_str(
                "the lines from here on look like a grid, but are no rows of nine cells; \
                 remove any labels, and write each blank as 0 or a dot",
            ),
            Self::NotText => {
                f.write_str("this is not plain text: it holds zero bytes; save it as UTF-8")
            }
            Self::LineTooLong => {
                write!(f, "the line is longer than the limit of {} MiB", MAX_LINE_BYTES >> 20)
            }
            Self::TextTooLarge => {
                write!(f, "the text is larger than the limit of {} MiB", MAX_TEXT_BYTES >> 20)
            }
            Self::NoGrid => {
                f.write_str("found no grid: expected 81 cells on a line, or 9 rows of 9")
            }
            Self::SeveralGrids(found) => write!(f, "expected one grid, but the text holds {found}"),
        }
    }
}

impl Cause {
    pub(super) fn at(self, line: usize, column: usize) -> ReadError {
        ReadError { line, column, cause: self }
    }
}

/// A fault in a text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    /// The line, from 1.
    pub line: usize,
    /// The character in that line, from 1.
    pub column: usize,
    /// What is wrong there.
    pub cause: Cause,
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}: {}", self.line, self.column, self.cause)
    }
}

impl std::error::Error for ReadError {}
