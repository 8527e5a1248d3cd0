//! `peer FILE` times the native batch at each SIMD level beside the peer, and prints JSON.

use std::time::Instant;

use bullseye_sudoku::{Solver, text};
use sudoku::Sudoku;

const ROUNDS: usize = 5;

fn main() {
    let path = std::env::args().nth(1).expect("usage: peer FILE");
    let puzzles = text::parse(std::fs::read(path).unwrap()).unwrap();
    let theirs: Vec<_> =
        puzzles.iter().map(|grid| Sudoku::from_bytes(*grid.values()).unwrap()).collect();
    let mut solvers = Solver::at_every_level();

    let mut best = vec![f64::INFINITY; solvers.len() + 2];
    let mut record = |contestant: usize, start: Instant| {
        best[contestant] =
            best[contestant].min(start.elapsed().as_secs_f64() * 1e6 / puzzles.len() as f64);
    };
    for _ in 0..ROUNDS {
        let start = Instant::now();
        let counts: Vec<_> =
            theirs.iter().map(|puzzle| puzzle.solutions_count_up_to(2) as u64).collect();
        record(0, start);
        let start = Instant::now();
        let singly: Vec<_> = puzzles.iter().map(|puzzle| puzzle.count_solutions(2)).collect();
        record(1, start);
        assert_eq!(singly, counts);
        for (index, solver) in solvers.iter_mut().enumerate() {
            let start = Instant::now();
            let tallies = solver.solve_all(&puzzles, 2);
            record(index + 2, start);
            assert!(tallies.iter().map(|tally| &tally.count).eq(&counts));
        }
    }

    let names = ["peer", "single"].into_iter().chain(solvers.iter().map(Solver::simd_level));
    let fields: Vec<_> =
        names.zip(best).map(|(name, micros)| format!("\"{name}\":{micros}")).collect();
    println!("{{{}}}", fields.join(","));
}
