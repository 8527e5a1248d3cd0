//! Counting the solutions of one puzzle, with whichever search suits how it behaves.

use std::ops::ControlFlow;

use fearless_simd::{dispatch, prelude::*, u16x8};

use super::board::Board;
use super::lanes::{self, Work};
use super::node::{Node, Stack};
use super::search::{AnySolution, Event, Search};
use super::{FEWEST_CLUES, Solver, Tally, patience};
use crate::grid::Grid;

/// Most puzzles are done within this many guesses, before eight lanes could all be put to work.
const SCOUT_GUESSES: u64 = 12;
/// For sparse grids, and after the lanes have thrashed: there, learning from failure pays.
const LONG_SCOUT_GUESSES: u64 = 2048;

enum Phase {
    /// One search that learns, while the puzzle may be easy or has proved stubborn.
    Scout {
        guesses_left: u64,
    },
    /// Eight lanes share the scout's frontier, until they go too long without a solution.
    Crew {
        frontier: Stack,
        guesses_left: u64,
    },
    Done,
}

/// A count of solutions that can be paused, for progress and cancellation.
///
/// ```
/// use bullseye_sudoku::{Counter, Grid, Solver};
///
/// let mut solver = Solver::new();
/// let mut counter = Counter::new(&Grid::EMPTY, 50_000);
/// while !counter.advance(&mut solver, 10_000) {
///     println!("at least {}", counter.tally().count);
/// }
/// assert_eq!(counter.tally().count, 50_000);
/// ```
pub struct Counter {
    puzzle: Grid,
    limit: u64,
    search: Search,
    guide: AnySolution,
    phase: Phase,
    tally: Tally,
}

impl Counter {
    /// Prepares to count up to `limit` solutions.
    pub fn new(puzzle: &Grid, limit: u64) -> Self {
        let sparse = puzzle.clue_count() < FEWEST_CLUES;
        let guesses_left = if sparse { LONG_SCOUT_GUESSES } else { SCOUT_GUESSES };
        Self {
            puzzle: *puzzle,
            limit,
            search: Search::new(&Board::new(puzzle)),
            guide: AnySolution { wary: false },
            phase: Phase::Scout { guesses_left },
            tally: Tally::NONE,
        }
    }

    /// What has been found so far.
    pub fn tally(&self) -> Tally {
        self.tally
    }

    /// Searches on for about `guesses` guesses. Returns whether the count is final.
    pub fn advance(&mut self, solver: &mut Solver, guesses: u64) -> bool {
        let pause_at = solver.guesses.saturating_add(guesses.max(1));
        while self.tally.count < self.limit {
            let start = solver.guesses;
            match &mut self.phase {
                Phase::Done => break,
                _ if start >= pause_at => return false,
                Phase::Scout { guesses_left: 0 } => {
                    let (frontier, guesses_left) = (self.search.frontier(), patience(&self.puzzle));
                    self.phase = Phase::Crew { frontier, guesses_left };
                }
                Phase::Scout { guesses_left } => {
                    let event = self.search.next(
                        solver,
                        &mut self.guide,
                        pause_at.min(start + *guesses_left),
                    );
                    *guesses_left -= solver.guesses - start;
                    self.record(solver, event);
                }
                Phase::Crew { frontier, guesses_left: 0 } => {
                    // Without a solution to count twice, the search may as well start at the root.
                    if self.tally.count == 0 && !self.guide.wary {
                        self.search.reset(&Board::new(&self.puzzle));
                    } else {
                        self.search.take_over(frontier);
                    }
                    self.guide.wary = true;
                    self.phase = Phase::Scout { guesses_left: LONG_SCOUT_GUESSES };
                }
                Phase::Crew { frontier, guesses_left } => {
                    let mut crew = Crew {
                        frontier,
                        tally: &mut self.tally,
                        limit: self.limit,
                        guesses: start,
                        pause_at,
                        patience: patience(&self.puzzle),
                        give_up_at: start + *guesses_left,
                    };
                    // Eight lanes at every level, so that every machine finds the same solution.
                    dispatch!(solver.level, simd => lanes::run::<_, u16x8<_>>(simd, &mut crew));
                    solver.guesses = crew.guesses;
                    *guesses_left = crew.give_up_at.saturating_sub(crew.guesses);
                    if frontier.height == 0 {
                        self.phase = Phase::Done;
                    }
                }
            }
        }
        true
    }

    fn record(&mut self, solver: &Solver, event: Event) {
        match event {
            Event::Solution => self.tally.add(|| self.search.solution(solver)),
            Event::Exhausted => self.phase = Phase::Done,
            Event::Paused => {}
        }
    }
}

/// Lanes that take their nodes from one stack.
struct Crew<'a> {
    frontier: &'a mut Stack,
    tally: &'a mut Tally,
    limit: u64,
    guesses: u64,
    pause_at: u64,
    patience: u64,
    give_up_at: u64,
}

impl Work for Crew<'_> {
    #[inline(always)]
    fn take<S: Simd>(&mut self, _: S, _lane: usize) -> Option<&Node> {
        self.frontier.pop()
    }

    #[inline(always)]
    fn defer(&mut self, _lane: usize) -> Option<&mut Node> {
        self.guesses += 1;
        Some(self.frontier.push())
    }

    #[inline(always)]
    fn found<S: Simd>(&mut self, simd: S, _lane: usize, node: &Node) -> ControlFlow<()> {
        self.tally.add(
            #[inline(always)]
            || node.grid(simd),
        );
        self.give_up_at = self.guesses + self.patience;
        if self.tally.count < self.limit {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    }

    #[inline(always)]
    fn pause(&mut self) -> Option<&mut Stack> {
        (self.guesses >= self.pause_at.min(self.give_up_at)).then_some(self.frontier)
    }
}
