//! `bullseye score`

use bullseye_sudoku::Goal;
use bullseye_sudoku::text::Layout;
use serde_json::json;

use crate::failure::Failure;
use crate::input::Files;
use crate::pipeline::Output;

#[derive(clap::Args)]
pub struct Score {
    /// Find the lowest score instead
    #[arg(long)]
    min: bool,
    /// Also write a grid that reaches the score
    #[arg(long)]
    grid: bool,
    /// How to write that grid
    #[arg(long, default_value_t, requires = "grid", conflicts_with = "json")]
    layout: Layout,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    files: Files,
}

impl Score {
    pub fn run(&self) -> Result<(), Failure> {
        let goal = if self.min { Goal::Min } else { Goal::Max };
        let between = if self.layout == Layout::Line { ' ' } else { '\n' };
        self.output.answer_grids(&self.files, 16, |solver, grids, lines| {
            for grid in grids {
                let best = solver.best(grid, goal);
                let score = best.map_or(-1, |best| i32::from(best.score));
                lines.push(match best.map(|best| best.grid) {
                    solution if self.output.json => {
                        json!({ "grid": grid, "score": score, "solution": solution }).to_string()
                    }
                    Some(solution) if self.grid => {
                        format!("{score}{between}{}", solution.to_text(self.layout))
                    }
                    _ => score.to_string(),
                });
            }
        })
    }
}
