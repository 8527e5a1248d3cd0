//! Reading grids as people save and type them, and writing them. `docs/formats.md` has the rules.

mod error;
mod one_line;
mod piece;
mod reader;
mod rows;
mod skipped;
mod symbols;
mod write;

use std::str::FromStr;

pub use error::{Cause, ReadError};
pub use reader::Reader;
pub use write::Layout;

use crate::grid::Grid;

/// The longest line: enough for a collection of 10,000 grids in one line of JSON.
pub const MAX_LINE_BYTES: usize = 4 << 20;
/// The longest text for [`parse`]: about 800,000 grids. A [`Reader`] has no such limit.
pub const MAX_TEXT_BYTES: usize = 64 << 20;

/// Every grid in a text.
///
/// ```
/// use bullseye_sudoku::text::{Cause, parse};
///
/// let text = format!("My puzzles\n1,{0:.<81}\n2,{0:.<80}", "53..7");
/// let error = parse(&text).unwrap_err();
/// assert_eq!((error.line, error.cause), (3, Cause::CellCount(80)));
/// ```
pub fn parse(text: impl AsRef<[u8]>) -> Result<Vec<Grid>, ReadError> {
    let text = text.as_ref();
    if text.len() > MAX_TEXT_BYTES {
        return Err(Cause::TextTooLarge.at(1, 1));
    }
    let (mut reader, mut grids) = (Reader::new(), Vec::with_capacity(text.len() / 82 + 1));
    reader.feed(text, &mut grids)?;
    reader.finish(&mut grids)?;
    Ok(grids)
}

/// Reads a text that holds exactly one grid.
impl FromStr for Grid {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        if let Some(grid) = text.as_bytes().try_into().ok().and_then(symbols::plain_grid) {
            return Ok(grid);
        }
        match parse(text)?[..] {
            [grid] => Ok(grid),
            [] => Err(Cause::NoGrid.at(1, 1)),
            ref several => Err(Cause::SeveralGrids(several.len()).at(1, 1)),
        }
    }
}
