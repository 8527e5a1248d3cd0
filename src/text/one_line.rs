//! Grids written as 81 cells in a run, among whatever else the line holds.

use std::ops::Range;

use super::error::Cause;
use super::symbols::{draws_rules, is_cell, stretches, value};
use crate::grid::Grid;

/// A run of cells this long is no number in a label: it is meant as a grid.
const SHORTEST_ATTEMPT: usize = 24;

/// A cause, and the index in the line that it points at.
pub type Fault = (Cause, usize);

/// The grids on a line, less the solutions that stand beside their puzzles.
pub fn grids_in(line: &[u8]) -> Result<Vec<Grid>, Fault> {
    let mut grids: Vec<Grid> = Vec::new();
    let mut previous = None;
    let mut first_start = line.len();
    let mut misfit = None;
    for run in stretches(line, is_cell) {
        if run.len() != 81 {
            misfit = misfit.or(is_attempt(&line[run.clone()]).then_some(run));
            continue;
        }
        if let Some(index) = touching_letter(line, &run) {
            return Err((Cause::StrayCharacter(char::from(line[index])), index));
        }
        first_start = first_start.min(run.start);
        let grid = Grid(std::array::from_fn(|cell| value(line[run.start + cell])));
        // Each puzzle has at most one solution column, so a match ends the pairing.
        match previous.take() {
            Some(puzzle) if completes(&grid, &puzzle) => {}
            Some(solution) if completes(&solution, &grid) => {
                grids.pop();
                grids.push(grid);
            }
            _ => {
                grids.push(grid);
                previous = Some(grid);
            }
        }
    }
    if let Some(index) = rounded_number(&line[..first_start]) {
        return Err((Cause::RoundedNumber, index));
    }
    match misfit {
        Some(run) if !grids.is_empty() => Err((Cause::CellCount(run.len()), run.start)),
        _ => Ok(grids),
    }
}

/// Whether a run of cells is too long for a label and too varied for a drawn line.
pub fn is_attempt(run: &[u8]) -> bool {
    run.len() >= SHORTEST_ATTEMPT && !is_rule(run)
}

pub fn is_rule(run: &[u8]) -> bool {
    run.len() > 1 && draws_rules(run[0]) && run.iter().all(|&byte| byte == run[0])
}

fn touching_letter(line: &[u8], run: &Range<usize>) -> Option<usize> {
    let is_letter = |&index: &usize| line.get(index).is_some_and(u8::is_ascii_alphabetic);
    [run.start.wrapping_sub(1), run.end].into_iter().find(is_letter)
}

fn completes(solution: &Grid, puzzle: &Grid) -> bool {
    let agrees = |(&full, &clue): (&u8, &u8)| (full != 0) & ((clue == 0) | (clue == full));
    solution.0.iter().zip(&puzzle.0).map(agrees).fold(true, |all, one| all & one)
}

/// Where a number such as `4.3E+78` starts.
fn rounded_number(line: &[u8]) -> Option<usize> {
    let is_exponent = |window: &[u8]| {
        matches!(window, [b'0'..=b'9', b'E' | b'e', b'+', b'2'..=b'8', b'0'..=b'9'])
    };
    let last_digit = line.windows(5).position(is_exponent)?;
    let mantissa =
        line[..last_digit].iter().rev().take_while(|&&b| b.is_ascii_digit() || b == b'.');
    Some(last_digit - mantissa.count())
}
