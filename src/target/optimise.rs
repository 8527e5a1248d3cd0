//! Branch and bound for the highest score.
//!
//! The search asks for a grid that reaches the bound, then for a little less, and so on. Aiming
//! high prunes far more than improving on a poor grid does.

use super::bound::{Bound, COLDEST, POINT, Refinement};
use super::regions::{Question, Regions};
use super::score::Best;
use crate::grid::{Cell, Digit, Digits, Grid};
use crate::solver::Solver;
use crate::solver::board::{Board, State};
use crate::solver::search::{Branch, Event, Guide, Search};

const ROOT_COLDNESS: std::ops::RangeInclusive<u32> = 1..=COLDEST;
const ROOT_PASSES: usize = 10;
const NODE_REFINEMENTS: [Refinement; 2] =
    [Refinement { coldness: 4, passes: 8 }, Refinement { coldness: COLDEST, passes: 16 }];
/// Most grids are settled within this many guesses by the root's bound alone.
const GUESSES_BEFORE_REFINING: u64 = 48;
/// Far deeper than searches go; it keeps the drift of the gains inside their integers.
const MAX_REFINED_DEPTH: usize = 256;
/// After this many targets have failed, the bound is loose and the steps down grow.
const SINGLE_STEPS: u16 = 2;
const BONUS_CELL_WEIGHT: f32 = 8.0;

pub fn highest(solver: &mut Solver, puzzle: &Grid) -> Option<Best> {
    let tally = solver.tally(puzzle, 2);
    let mut best = Best::of(tally.solution?);
    if tally.count == 1 {
        return Some(best);
    }

    let mut board = Board::new(puzzle);
    board.propagate(solver.level, Cell(0));
    let mut bound = Bound::new();
    for coldness in ROOT_COLDNESS {
        bound.refine(solver.level, &board, Refinement { coldness, passes: ROOT_PASSES });
    }
    let mut ceiling = (bound.prune(solver.level, &mut board, 0).slack / POINT) as u16;

    let refine_from = solver.guesses + GUESSES_BEFORE_REFINING;
    let mut aim = Aim { target: 0, root: bound, path: Vec::new(), regions: None, refine_from };
    let mut search = Search::new(&board);
    for cell in Cell::all().filter(|cell| cell.bonus() > 0) {
        search.weights[cell.index()] = BONUS_CELL_WEIGHT;
    }
    let mut failures = 0_u16;
    while best.score < ceiling {
        aim.target = (ceiling - failures.saturating_sub(SINGLE_STEPS)).max(best.score + 1);
        search.reset(&board);
        while aim.target <= ceiling
            && let Event::Solution = search.next(solver, &mut aim, u64::MAX)
        {
            let grid = search.solution(solver);
            // Propagation can complete a grid before the bound has seen it.
            if grid.score() >= aim.target {
                best = Best::of(grid);
                aim.target = best.score + 1;
            }
        }
        ceiling = aim.target - 1;
        failures += 1;
    }
    Some(best)
}

/// Guides a search to grids that score `target` or more.
struct Aim {
    target: u16,
    root: Bound,
    /// The refined branches above the current one, shallowest first.
    path: Vec<Ancestor>,
    /// Built when refining begins.
    regions: Option<Regions>,
    refine_from: u64,
}

struct Ancestor {
    depth: usize,
    bound: Bound,
    asked: Option<Question>,
}

impl Aim {
    fn bound(&self) -> &Bound {
        self.path.last().map_or(&self.root, |ancestor| &ancestor.bound)
    }

    fn refine(&mut self, solver: &Solver, branch: &mut Branch) -> State {
        let mut bound = self.bound().clone();
        for refinement in NODE_REFINEMENTS {
            bound.refine(solver.level, &branch.board, refinement);
            let state = settle(&bound, self.target, solver, &mut branch.board);
            if state != State::Stalled {
                return state;
            }
        }
        self.path.push(Ancestor { depth: branch.depth, bound, asked: None });
        State::Stalled
    }
}

impl Guide for Aim {
    const FIRST_RESTART: u32 = 512;

    fn narrow(&mut self, solver: &Solver, branch: &mut Branch) -> State {
        while self.path.last().is_some_and(|ancestor| ancestor.depth >= branch.depth) {
            self.path.pop();
        }
        let mut state = branch.board.propagate(solver.level, branch.guessed);
        if state == State::Stalled {
            state = settle(self.bound(), self.target, solver, &mut branch.board);
        }
        if state == State::Stalled
            && solver.guesses >= self.refine_from
            && self.path.len() < MAX_REFINED_DEPTH
        {
            state = self.refine(solver, branch);
        }
        if state == State::Dead
            && let Some(regions) = &mut self.regions
            && let Some(question) = self.path.last().and_then(|parent| parent.asked)
        {
            regions.blame(question);
        }
        state
    }

    fn split(&mut self, solver: &Solver, board: &Board) -> Option<(Cell, [Board; 2])> {
        let current = self.path.last_mut()?;
        let regions = self.regions.get_or_insert_with(Regions::new);
        current.asked = regions.most_doubtful(solver.level, &current.bound, board);
        Some(regions.answers(current.asked?, board))
    }

    fn trusts_weights(&self, _depth: usize) -> bool {
        true
    }

    fn prefer(&self, cell: Cell, candidates: Digits) -> Option<Digit> {
        candidates.iter().max_by_key(|&digit| self.bound().gain(cell, digit))
    }
}

/// Alternates pruning and propagation on a stalled board until neither has more to say.
fn settle(bound: &Bound, target: u16, solver: &Solver, board: &mut Board) -> State {
    loop {
        let pruning = bound.prune(solver.level, board, target);
        match pruning.narrowed.map(|cell| board.propagate(solver.level, cell)) {
            None if pruning.slack < 0 => return State::Dead,
            None => return State::Stalled,
            Some(State::Stalled) => {}
            Some(end) => return end,
        }
    }
}
