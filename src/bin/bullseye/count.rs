//! `bullseye count`

use serde_json::json;

use crate::failure::Failure;
use crate::input::Files;
use crate::pipeline::{BATCH_SIZE, Output};

#[derive(clap::Args)]
pub struct Count {
    /// Stop counting at this many solutions
    #[arg(long, value_name = "N", default_value_t = 2, value_parser = clap::value_parser!(u64).range(1..))]
    limit: u64,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    files: Files,
}

impl Count {
    pub fn run(&self) -> Result<(), Failure> {
        // Long counts go in small batches, so that a few grids still use every core.
        let batch_size = ((1 << 16) / self.limit).clamp(1, BATCH_SIZE as u64) as usize;
        self.output.answer_grids(&self.files, batch_size, |solver, grids, lines| {
            for (grid, tally) in grids.iter().zip(solver.solve_all(grids, self.limit)) {
                lines.push(if self.output.json {
                    json!({ "grid": grid, "count": tally.count, "limit": self.limit }).to_string()
                } else {
                    tally.count.to_string()
                });
            }
        })
    }
}
