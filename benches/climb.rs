//! Looks for the grids that cost the engine most, by hill-climbing on its number of guesses.
//!
//! `cargo bench --bench climb -- solve|score|proper [SEED] [CLIMBS]` prints the top of each climb.
//! `proper` keeps to puzzles with one solution, and so makes hard puzzles for the benchmark.

use bullseye_sudoku::generate::{Puzzle, Recipe};
use bullseye_sudoku::{Cell, Digit, Goal, Grid, Solver};

/// The guesses that a grid costs; `None` if it is off limits.
type Cost = fn(&Grid) -> Option<u64>;

fn solving(grid: &Grid) -> Option<u64> {
    let mut solver = Solver::new();
    // Any sparse grid takes some fifty guesses to fill, a plateau that leads nowhere.
    let refuted = solver.tally(grid, 2).count == 0;
    Some(solver.guesses() + if refuted { 60 } else { 0 })
}

fn scoring(grid: &Grid) -> Option<u64> {
    let mut solver = Solver::new();
    solver.best(grid, Goal::Max).map(|_| solver.guesses())
}

/// Over several guises, so that the puzzle is hard in itself and not for one order of guessing.
fn proper(grid: &Grid) -> Option<u64> {
    (grid.count_solutions(2) == 1)
        .then(|| (0..6).filter_map(|seed| solving(&grid.shuffled(seed))).sum::<u64>() / 6)
}

/// A linear congruential generator is random enough to walk with.
fn below(state: &mut u64, bound: usize) -> usize {
    *state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
    (*state >> 33) as usize % bound
}

/// Removes, adds or moves a clue or two.
fn mutated(mut grid: Grid, state: &mut u64) -> Grid {
    for _ in 0..=below(state, 2) {
        let index = below(state, 2 * grid.clue_count().max(1));
        let clue = grid.clues().nth(index);
        if let Some((cell, _)) = clue {
            grid.set(cell, None);
        }
        if below(state, 3) > 0 {
            grid.set(Cell::new(below(state, 81)).unwrap(), Digit::new(1 + below(state, 9) as u8));
        }
    }
    grid
}

fn climb(cost: Cost, steps: usize, mut state: u64) -> (u64, Grid) {
    let mut grid = Puzzle::generate(Recipe::default(), state).grid;
    let density = 2 + below(&mut state, 9);
    let thinned = Cell::all()
        .filter(|_| below(&mut state, 10) >= density)
        .fold(grid, |grid, cell| grid.with(cell, None));
    if cost(&thinned).is_some() {
        grid = thinned;
    }
    let mut height = cost(&grid).unwrap_or(0);
    let mut top = (height, grid);
    for _ in 0..steps {
        let next = mutated(grid, &mut state);
        // Small steps down let the walk leave a foothill.
        if let Some(reached) = cost(&next).filter(|&reached| reached * 100 >= height * 97) {
            (height, grid) = (reached, next);
            top = top.max((height, grid));
        }
    }
    top
}

fn main() {
    let arguments: Vec<_> =
        std::env::args().skip(1).filter(|argument| argument != "--bench").collect();
    let (cost, steps): (Cost, _) = match arguments.first().map(String::as_str) {
        Some("solve") => (solving, 100_000),
        Some("score") => (scoring, 4000),
        Some("proper") => (proper, 300_000),
        _ => {
            return eprintln!(
                "usage: cargo bench --bench climb -- solve|score|proper [SEED] [CLIMBS]"
            );
        }
    };
    let number =
        |index: usize, default| arguments.get(index).map_or(default, |text| text.parse().unwrap());
    for seed in (number(1, 0)..).take(number(2, 10) as usize) {
        let (guesses, grid) = climb(cost, steps, seed);
        println!("{grid}\t{guesses}");
    }
}
