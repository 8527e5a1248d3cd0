//! Reading, writing and inspecting grids.

use wasm_bindgen::prelude::*;

use super::convert::Result;
use crate::text::{self, Cause, MAX_TEXT_BYTES, ReadError};
use crate::{Cell, Digits, Grid, House};

/// Refuses an oversized text before it is copied in.
#[wasm_bindgen(js_name = checkTextSize)]
pub fn check_text_size(length: usize) -> Result<()> {
    let too_large = ReadError { line: 1, column: 1, cause: Cause::TextTooLarge };
    if length > MAX_TEXT_BYTES { Err(too_large.into()) } else { Ok(()) }
}

/// The values of every grid in UTF-8 text, end to end.
#[wasm_bindgen]
pub fn parse(text: &[u8]) -> Result<Vec<u8>> {
    Ok(text::parse(text)?.iter().map(|grid| grid.0).collect::<Vec<_>>().into_flattened())
}

#[wasm_bindgen(js_name = parseOne)]
pub fn parse_one(text: &str) -> Result<Vec<u8>> {
    Ok(text.parse::<Grid>()?.values().into())
}

#[wasm_bindgen]
pub fn format(values: &[u8], layout: &str) -> Result<String> {
    Ok(Grid::try_from(values)?.to_text(layout.parse()?))
}

#[wasm_bindgen]
pub fn conflicts(puzzle: &str) -> Result<Vec<u8>> {
    Ok(puzzle.parse::<Grid>()?.conflicts().iter().map(|cell| cell.0).collect())
}

#[wasm_bindgen]
pub fn candidates(puzzle: &str) -> Result<Vec<u16>> {
    Ok(puzzle.parse::<Grid>()?.candidates().map(Digits::bits).into())
}

#[wasm_bindgen(js_name = ringScores)]
pub fn ring_scores(puzzle: &str) -> Result<Vec<u16>> {
    Ok(puzzle.parse::<Grid>()?.ring_scores().into())
}

#[wasm_bindgen]
pub fn weights() -> Vec<u8> {
    Cell::all().map(Cell::weight).collect()
}

#[wasm_bindgen]
pub fn bonuses() -> Vec<u8> {
    Cell::all().map(Cell::bonus).collect()
}

#[wasm_bindgen(js_name = houseCells)]
pub fn house_cells(kind: &str, index: usize) -> Result<Vec<u8>> {
    let house = House::of_kind(kind.parse()?).nth(index);
    Ok(house.map_or(Vec::new(), |house| house.cells().map(|cell| cell.0).into()))
}
