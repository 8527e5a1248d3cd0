//! Everything there is to show about one moment of a search.

use super::run::{Counters, Frame, Run};
use super::step::Step;
use crate::grid::{Digits, Grid};

/// A search just after one of its steps.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "camelCase"))]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct View {
    /// That step.
    pub step: Step,
    /// The work done, that step included.
    pub counters: Counters,
    /// The clues and the digits placed.
    pub grid: Grid,
    /// The open calls, outermost first.
    pub stack: Vec<Frame>,
    /// The candidates of every cell; none for a filled one.
    pub candidates: Vec<Digits>,
    /// The free digits in the row, column and box of the step's cell, if it has one.
    pub masks: Option<[Digits; 3]>,
    /// The rows in the order that the strategy scans them.
    pub row_order: [u8; 9],
}

impl Run {
    /// The search as it stands.
    pub fn view(&self) -> View {
        let cell = match self.last {
            Step::Choose { cell, .. }
            | Step::Place { cell, .. }
            | Step::Undo { cell, .. }
            | Step::DeadEnd { cell } => Some(cell),
            _ => None,
        };
        View {
            step: self.last,
            counters: self.counters(),
            grid: self.masks.grid,
            stack: self.stack.clone(),
            candidates: self.masks.grid.candidates().into(),
            masks: cell.map(|cell| self.masks.free.around(cell)),
            row_order: self.masks.rows,
        }
    }
}
