//! Gathering rows into grids, without ever borrowing a row from the next grid.

use super::error::{Cause, ReadError};
use super::piece::{Cells, EMPTY_FIELD};
use super::symbols::draws_rules;
use crate::grid::Grid;

/// Rows held back while their reading is in doubt are settled at about this many.
const MOST_HELD: usize = 9000;

struct Row {
    cells: Cells,
    line: usize,
    /// Whether a blank line, a border or a comment came just before.
    after_gap: bool,
}

impl Row {
    /// A row such as `---------` or `,,,,,,,,` may be an empty row, or may lie between rows.
    fn filler(&self) -> Option<u8> {
        let empty = self.cells.marks.is_none() && self.cells.values.iter().all(|&value| value == 0);
        self.cells.blank.filter(|&blank| empty && (draws_rules(blank) || blank == EMPTY_FIELD))
    }
}

/// The rows since the last grid.
#[derive(Default)]
pub struct Rows {
    held: Vec<Row>,
    /// How many of them are certainly rows.
    firm: usize,
    /// How those write a blank.
    blank: Option<u8>,
    gap: bool,
}

impl Rows {
    pub fn is_empty(&self) -> bool {
        self.held.is_empty()
    }

    /// Whether a grid has been started and not completed.
    pub fn is_open(&self) -> bool {
        !self.firm.is_multiple_of(9) && !self.held.len().is_multiple_of(9)
    }

    pub fn push(
        &mut self,
        cells: Cells,
        line: usize,
        grids: &mut Vec<Grid>,
    ) -> Result<(), ReadError> {
        let row = Row { cells, line, after_gap: std::mem::take(&mut self.gap) };
        if self.held.len() == 9 && !self.in_doubt() && row.filler().is_none() {
            // Nine rows with a gap in an odd place, and more rows straight after them.
            let before_gap = self.held.iter().rposition(|row| row.after_gap).unwrap_or(9);
            return Err(Cause::RowCount(before_gap).at(self.held[0].line, 1));
        }
        match (row.filler(), self.blank) {
            (Some(filler), Some(blank)) if filler != blank => return self.gap(grids),
            (Some(_), _) => {}
            (None, _) => {
                self.firm += 1;
                if self.blank.is_none() && row.cells.blank.is_some() {
                    self.blank = row.cells.blank;
                    return self.reconsider(row, grids);
                }
            }
        }
        self.held.push(row);
        let ready = self.held.len() == 9 && !self.in_doubt() && self.gaps_are_regular();
        if ready
            || self.held.len() >= MOST_HELD && self.firm.is_multiple_of(9)
            || self.held.len() >= 2 * MOST_HELD
        {
            self.close(grids)
        } else {
            Ok(())
        }
    }

    /// Takes the held rows again, now that `row` shows how this grid writes a blank.
    fn reconsider(&mut self, row: Row, grids: &mut Vec<Grid>) -> Result<(), ReadError> {
        let blank = self.blank;
        for row in std::mem::take(self).held.into_iter().chain([row]) {
            self.blank = blank;
            self.gap |= row.after_gap;
            self.push(row.cells, row.line, grids)?;
        }
        Ok(())
    }

    pub fn gap(&mut self, grids: &mut Vec<Grid>) -> Result<(), ReadError> {
        if self.held.len() == 9 || self.firm == 9 {
            self.close(grids)?;
        }
        self.gap = true;
        Ok(())
    }

    /// Settles the held rows, since no more can follow.
    pub fn close(&mut self, grids: &mut Vec<Grid>) -> Result<(), ReadError> {
        let Self { held, firm, .. } = std::mem::take(self);
        let is_firm = |row: &&Row| row.filler().is_none();
        let mut seen = 0;
        let fillers_divide = held.iter().all(|row| {
            seen += usize::from(is_firm(&row));
            is_firm(&row) || seen % 3 == 0
        });
        let rows: Vec<&Row> = if firm % 9 == 0 && fillers_divide && (firm > 0 || held.len() != 9) {
            held.iter().filter(is_firm).collect()
        } else {
            let holds_all = |window: &&[Row]| window.iter().filter(is_firm).count() == firm;
            let mut windows = held.windows(9).filter(holds_all);
            match (windows.next(), windows.next()) {
                (Some(only), None) => only.iter().collect(),
                _ if held.len() < 9 => return Err(Cause::RowCount(held.len()).at(held[0].line, 1)),
                _ => return Err(Cause::AmbiguousRows.at(held[0].line, 1)),
            }
        };
        for nine in rows.chunks(9) {
            grids.push(assemble(nine)?);
        }
        Ok(())
    }

    /// Dashes are a row in a grid that writes its blanks so. Empty fields prove nothing, since a
    /// spreadsheet writes the lines around a grid the same way.
    fn in_doubt(&self) -> bool {
        self.firm < self.held.len() && self.blank.is_none_or(|blank| blank == EMPTY_FIELD)
    }

    /// Gaps nowhere, between the bands, or between all rows.
    fn gaps_are_regular(&self) -> bool {
        let gaps =
            self.held.iter().enumerate().map(|(index, row)| u16::from(row.after_gap) << index);
        matches!(gaps.sum::<u16>() & !1, 0 | 0o110 | 0o776)
    }
}

fn assemble(rows: &[&Row]) -> Result<Grid, ReadError> {
    let has_blanks = rows.iter().any(|row| row.cells.blank.is_some());
    let widths = || rows.iter().filter_map(|row| row.cells.fields);
    let indented =
        rows.iter().all(|row| row.cells.values[0] == 0 && row.cells.blank == Some(EMPTY_FIELD));
    let mut grid = Grid::EMPTY;
    for (row, values) in rows.iter().zip(grid.0.chunks_mut(9)) {
        // Pencil marks leave no cell blank, so among blanks "12" is a bad value.
        if let Some((cause, index)) = row.cells.marks.clone().filter(|_| has_blanks) {
            return Err(cause.at(row.line, index + 1));
        }
        // Padding is the same on every row; one longer row has a delimiter too many.
        // And if the first column is empty too, the padding could be on either side.
        if let Some(fields) =
            row.cells.fields.filter(|&own| widths().any(|other| other < own) || own > 9 && indented)
        {
            return Err(Cause::RowLength(fields).at(row.line, 1));
        }
        values.copy_from_slice(&row.cells.values);
    }
    Ok(grid)
}
