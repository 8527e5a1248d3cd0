//! `bullseye solve`

use bullseye_sudoku::text::Layout;
use serde_json::json;

use crate::failure::Failure;
use crate::input::Files;
use crate::pipeline::{BATCH_SIZE, Output};

#[derive(clap::Args)]
pub struct Solve {
    /// How to write a solution
    #[arg(long, default_value_t, conflicts_with = "json")]
    layout: Layout,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    files: Files,
}

impl Solve {
    pub fn run(&self) -> Result<(), Failure> {
        self.output.answer_grids(&self.files, BATCH_SIZE, |solver, grids, lines| {
            for (grid, tally) in grids.iter().zip(&solver.solve_all(grids, 1)) {
                match &tally.solution {
                    solution if self.output.json => {
                        lines.push(json!({ "grid": grid, "solution": solution }).to_string())
                    }
                    None => lines.push("no solution"),
                    Some(solution) if self.layout == Layout::Line => lines.push(solution.to_line()),
                    Some(solution) => lines.push(solution.to_text(self.layout) + "\n"),
                }
            }
        })
    }
}
