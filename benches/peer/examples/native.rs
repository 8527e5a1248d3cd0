//! The native half of the benchmark.
//!
//! `native shuffle FILE SEED COUNT` prints COUNT of a file's puzzles, each in a random guise.
//! `native time FILE` prints, as JSON, the microseconds a puzzle for the peer and each SIMD level.
//! `native first FILE` prints our microseconds a puzzle to the first solution, as the command needs.

use std::time::Instant;

use bullseye_sudoku::{Grid, Solver, text};
use sudoku::Sudoku;

const ROUNDS: usize = 5;

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let read = |path| text::parse(std::fs::read(path).unwrap()).unwrap();
    match &arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["shuffle", path, seed, count] => {
            shuffle(&read(path), seed.parse().unwrap(), count.parse().unwrap())
        }
        ["time", path] => time(&read(path)),
        ["first", path] => first(&read(path)),
        _ => panic!("usage: native shuffle FILE SEED COUNT | time FILE | first FILE"),
    }
}

/// Spreads the sample evenly over the file, and repeats a short file.
fn shuffle(puzzles: &[Grid], seed: u64, count: usize) {
    let guise =
        |index: usize| puzzles[index * puzzles.len() / count].shuffled(seed << 32 | index as u64);
    print!("{}", (0..count).map(|index| format!("{}\n", guise(index))).collect::<String>());
}

fn first(puzzles: &[Grid]) {
    let once = |_| {
        let start = Instant::now();
        // In portions, so that the time is the engine's and not that of fresh memory.
        for portion in puzzles.chunks(1000) {
            std::hint::black_box(Solver::new().solve_all(portion, 1));
        }
        start.elapsed().as_secs_f64() * 1e6 / puzzles.len() as f64
    };
    println!("{}", (0..4 * ROUNDS).map(once).fold(f64::INFINITY, f64::min));
}

fn time(puzzles: &[Grid]) {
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
            let tallies = solver.solve_all(puzzles, 2);
            record(index + 2, start);
            assert!(tallies.iter().map(|tally| &tally.count).eq(&counts));
        }
    }

    let names = ["peer", "single"].into_iter().chain(solvers.iter().map(Solver::simd_level));
    let fields: Vec<_> =
        names.zip(best).map(|(name, micros)| format!("\"{name}\":{micros}")).collect();
    println!("{{{}}}", fields.join(","));
}
