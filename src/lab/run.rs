//! Recursive backtracking, turned inside out so that it can stop after any step.

use super::choose::Masks;
use super::step::Step;
use super::{Setup, Task};
use crate::grid::{Cell, Digit, Digits, Grid};

/// What a search has done so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "camelCase"))]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Counters {
    /// Steps of every kind.
    pub steps: u64,
    /// Digits written into blank cells.
    pub placements: u64,
    /// Times that a cell had no candidate, or a digit no place.
    pub dead_ends: u64,
    /// Times that the bound turned the search back.
    pub prunes: u64,
    /// Full grids reached.
    pub solutions: u64,
    /// The highest score among them.
    pub best: Option<u16>,
}

/// The counters of a run, with its answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "camelCase"))]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Summary {
    /// The work done.
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub counters: Counters,
    /// The first solution, or for the score the first with the best score.
    pub grid: Option<Grid>,
    /// Whether the search is over. If not, every counter is "at least".
    pub finished: bool,
}

/// One call of the recursive function.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Frame {
    /// The cell that it fills.
    pub cell: Cell,
    /// All the digits that it tries.
    pub candidates: Digits,
    /// Those it has not come to.
    pub untried: Digits,
    /// Those that have led to a solution.
    pub fruitful: Digits,
    /// The one in the cell now.
    pub digit: Option<Digit>,
}

/// A search in progress: an iterator over its steps.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Run {
    pub(super) setup: Setup,
    pub(super) masks: Masks,
    pub(super) stack: Vec<Frame>,
    pub(super) last: Step,
    counters: Counters,
    answer: Option<Grid>,
}

impl Run {
    /// A search that has not yet taken a step.
    pub fn new(puzzle: &Grid, setup: Setup) -> Self {
        let masks = Masks::new(puzzle, setup.strategy);
        Self {
            setup,
            masks,
            stack: Vec::new(),
            last: Step::Start,
            counters: Counters::default(),
            answer: None,
        }
    }

    /// The work done so far.
    pub fn counters(&self) -> Counters {
        self.counters
    }

    /// Whether the last step has been taken.
    pub fn is_finished(&self) -> bool {
        self.last == Step::Done
    }

    /// The work done so far, with the answer so far.
    pub fn summary(&self) -> Summary {
        Summary { counters: self.counters, grid: self.answer, finished: self.is_finished() }
    }

    /// The steps that are left, as far as they go without exceeding `placements` in all.
    pub fn up_to(&mut self, placements: u64) -> impl Iterator<Item = Step> {
        std::iter::from_fn(move || {
            let at_limit = self.counters.placements >= placements && self.is_about_to_place();
            if at_limit { None } else { self.next() }
        })
    }

    fn is_about_to_place(&self) -> bool {
        self.stack.last().is_some_and(|frame| frame.digit.is_none() && !frame.untried.is_empty())
    }

    /// The top of the recursive function.
    fn enter(&mut self) -> Step {
        if self.masks.is_full() {
            return self.reach_solution();
        }
        if self.setup.bound
            && self.setup.task == Task::Score
            && let Some(best) = self.counters.best
            && let ceiling = self.masks.ceiling()
            && ceiling <= best
        {
            self.counters.prunes += 1;
            return Step::Prune { ceiling };
        }
        let step = self.masks.choose(self.setup);
        if let Step::Choose { cell, candidates, .. } = step {
            self.stack.push(Frame {
                cell,
                candidates,
                untried: candidates,
                fruitful: Digits::NONE,
                digit: None,
            });
        } else {
            self.counters.dead_ends += 1;
        }
        step
    }

    fn reach_solution(&mut self) -> Step {
        let score = self.masks.score;
        let improved = self.counters.best < Some(score);
        self.counters.solutions += 1;
        if improved {
            (self.counters.best, self.answer) = (Some(score), Some(self.masks.grid));
        }
        for frame in &mut self.stack {
            frame.fruitful = frame.fruitful | frame.digit.into_iter().collect();
        }
        Step::Solution { score, improved }
    }

    /// The loop over a cell's digits: takes back the current one, tries the next, or returns.
    fn resume(&mut self) -> Step {
        while let Some(frame) = self.stack.last_mut() {
            let (cell, untried) = (frame.cell, frame.untried);
            if let Some(digit) = frame.digit.take() {
                self.masks.toggle(cell, digit);
                return Step::Undo { cell, digit };
            }
            if let Some(digit) = untried.lowest() {
                (frame.digit, frame.untried) = (Some(digit), untried - digit.into());
                self.masks.toggle(cell, digit);
                self.counters.placements += 1;
                return Step::Place { cell, digit, untried };
            }
            self.stack.pop();
        }
        Step::Done
    }
}

impl Iterator for Run {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        self.last = match self.last {
            Step::Done => return None,
            Step::Start if !self.masks.grid.conflicts().is_empty() => Step::Conflict,
            Step::Start | Step::Place { .. } => self.enter(),
            Step::Solution { .. } if self.setup.task == Task::Solve => Step::Done,
            _ => self.resume(),
        };
        self.counters.steps += 1;
        Some(self.last)
    }
}
