//! Many puzzles, one to a lane.
//!
//! A lane follows its puzzle alone from start to end, so no answer depends on the vector width
//! or on the puzzles beside it.

use std::ops::ControlFlow;

use fearless_simd::{dispatch, prelude::*};

use super::dock::MAX_LANES;
use super::lanes::{self, Work};
use super::node::{Node, Stack};
use super::{Solver, Tally, patience};
use crate::grid::Grid;

#[derive(Default)]
struct Lane {
    puzzle: usize,
    deferred: Stack,
    guesses_left: u64,
}

struct Batch<'a> {
    puzzles: &'a [Grid],
    started: usize,
    limit: u64,
    tallies: Vec<Tally>,
    lanes: [Lane; MAX_LANES],
    /// The puzzles that outlasted their lane's patience.
    stubborn: Vec<usize>,
    guesses: u64,
}

impl Work for Batch<'_> {
    #[inline(always)]
    fn take<S: Simd>(&mut self, simd: S, lane: usize) -> Option<&Node> {
        let lane = &mut self.lanes[lane];
        if lane.deferred.height == 0 {
            let puzzle = self.puzzles.get(self.started)?;
            (lane.puzzle, lane.guesses_left) = (self.started, patience(puzzle));
            lane.deferred.push().load(simd, puzzle);
            self.started += 1;
        }
        lane.deferred.pop()
    }

    #[inline(always)]
    fn defer(&mut self, lane: usize) -> Option<&mut Node> {
        let lane = &mut self.lanes[lane];
        self.guesses += 1;
        lane.guesses_left -= 1;
        if lane.guesses_left == 0 {
            lane.deferred.height = 0;
            self.stubborn.push(lane.puzzle);
            return None;
        }
        Some(lane.deferred.push())
    }

    #[inline(always)]
    fn found<S: Simd>(&mut self, simd: S, lane: usize, node: &Node) -> ControlFlow<()> {
        let lane = &mut self.lanes[lane];
        let tally = &mut self.tallies[lane.puzzle];
        tally.add(
            #[inline(always)]
            || node.grid(simd),
        );
        if tally.count == self.limit {
            lane.deferred.height = 0;
        }
        ControlFlow::Continue(())
    }
}

impl Solver {
    /// Solves many puzzles at the full width of the CPU, counting each one's solutions up to
    /// `limit`. Several times faster than a call for each.
    ///
    /// ```
    /// use bullseye_sudoku::{Grid, Solver};
    ///
    /// let impossible: Grid = format!("{:.<81}", "11").parse()?;
    /// let tallies = Solver::new().solve_all(&[Grid::EMPTY, impossible], 2);
    /// assert_eq!((tallies[0].count, tallies[1].solution), (2, None));
    /// # Ok::<(), bullseye_sudoku::text::ReadError>(())
    /// ```
    pub fn solve_all(&mut self, puzzles: &[Grid], limit: u64) -> Vec<Tally> {
        if limit == 0 {
            return vec![Tally::NONE; puzzles.len()];
        }
        let mut batch = Batch {
            puzzles,
            limit,
            started: 0,
            tallies: vec![Tally::NONE; puzzles.len()],
            lanes: Default::default(),
            stubborn: Vec::new(),
            guesses: 0,
        };
        dispatch!(self.level, simd => run_widest(simd, &mut batch));
        self.guesses += batch.guesses;
        for index in batch.stubborn {
            batch.tallies[index] = self.tally(&puzzles[index], limit);
        }
        batch.tallies
    }
}

#[inline(always)]
fn run_widest<S: Simd>(simd: S, batch: &mut Batch) {
    lanes::run::<S, S::u16s>(simd, batch);
}
