//! `bullseye hint` and `bullseye rate`

use bullseye_sudoku::logic::{self, Candidate, Deduction, Progress};
use serde_json::json;

use crate::failure::Failure;
use crate::input::Files;
use crate::pipeline::Output;

#[derive(clap::Args)]
pub struct Hint {
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    files: Files,
}

impl Hint {
    pub fn run(&self) -> Result<(), Failure> {
        self.output.answer_grids(&self.files, 64, |_, grids, lines| {
            for grid in grids {
                lines.push(match grid.hint(&Progress::default()) {
                    hint if self.output.json => json!({ "grid": grid, "hint": hint }).to_string(),
                    logic::Hint::Deduction { deduction } => describe(&deduction),
                    logic::Hint::Stuck { reveal: Candidate { cell, digit }, forced } => {
                        let verb = if forced { "is" } else { "could be" };
                        format!("no technique applies; {cell} {verb} {digit}")
                    }
                    logic::Hint::Solved => "solved".into(),
                    logic::Hint::NoSolution | logic::Hint::Mistake { .. } => "no solution".into(),
                });
            }
        })
    }
}

/// As forums write it: `pointing 5 in box 1, row 2 (r2c1, r2c3): r2c7<>5`.
fn describe(deduction: &Deduction) -> String {
    let Deduction { technique, cells, houses, digits, placement, eliminations } = deduction;
    let placed = placement.iter().map(|Candidate { cell, digit }| format!("{cell}={digit}"));
    let struck = eliminations.iter().map(|Candidate { cell, digit }| format!("{cell}<>{digit}"));
    let within = if houses.is_empty() { String::new() } else { format!(" in {}", list(houses)) };
    format!(
        "{technique} {}{within} ({}): {}",
        list(digits),
        list(cells),
        list(placed.chain(struck))
    )
}

fn list(items: impl IntoIterator<Item: ToString>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(", ")
}

#[derive(clap::Args)]
pub struct Rate {
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    files: Files,
}

impl Rate {
    pub fn run(&self) -> Result<(), Failure> {
        self.output.answer_grids(&self.files, 64, |solver, grids, lines| {
            for grid in grids {
                lines.push(match grid.rate() {
                    rating if self.output.json => {
                        json!({ "grid": grid, "rating": rating }).to_string()
                    }
                    Some(rating) if rating.techniques.is_empty() => rating.difficulty.to_string(),
                    Some(rating) => format!("{} ({})", rating.difficulty, list(rating.techniques)),
                    None if solver.solve(grid).is_some() => "several solutions".into(),
                    None => "no solution".into(),
                });
            }
        })
    }
}
