//! The peer in wasm, with the same calls and the same kind of glue as the engine.
#![cfg(target_arch = "wasm32")]

use sudoku::{Sudoku, Symmetry};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = Math)]
    fn random() -> f64;
}

getrandom::register_custom_getrandom!(seed);

fn seed(bytes: &mut [u8]) -> Result<(), getrandom::Error> {
    bytes.fill_with(|| (random() * 256.0) as u8);
    Ok(())
}

fn read(line: &str) -> Sudoku {
    Sudoku::from_str_line(line).expect("the benchmark writes plain lines")
}

#[wasm_bindgen]
pub fn solve(puzzle: &str) -> Option<String> {
    read(puzzle).some_solution().map(|solution| String::from(&*solution.to_str_line()))
}

#[wasm_bindgen(js_name = countSolutions)]
pub fn count_solutions(puzzle: &str, limit: usize) -> usize {
    read(puzzle).solutions_count_up_to(limit)
}

/// Fills `counts`, and returns a line for each puzzle: its solution if it has one.
#[wasm_bindgen(js_name = solveAll)]
pub fn solve_all(text: &[u8], counts: &mut [u8]) -> String {
    let mut lines = Vec::with_capacity(counts.len() * 81);
    let mut found = [[0; 81]; 2];
    for (line, count) in std::str::from_utf8(text).unwrap().lines().zip(counts) {
        *count = read(line).solutions_up_to_buffer(&mut found, 2) as u8;
        lines.extend_from_slice(&found[0].map(|digit| b'0' + digit));
    }
    String::from_utf8(lines).unwrap()
}

#[wasm_bindgen]
pub fn generate() -> String {
    String::from(&*Sudoku::generate_with_symmetry(Symmetry::None).to_str_line())
}
