//! `bullseye trace`

use std::io::{self, BufWriter, Write};

use bullseye_sudoku::lab::{Run, Setup, Strategy, Task};
use serde_json::json;

use crate::failure::Failure;
use crate::input::Files;
use crate::pipeline::Output;

#[derive(clap::Args)]
pub struct Trace {
    /// How to pick the next cell
    #[arg(long, default_value_t)]
    strategy: Strategy,
    /// What to find
    #[arg(long, default_value_t)]
    task: Task,
    /// Look for hidden singles before guessing
    #[arg(long)]
    hidden_singles: bool,
    /// For the score: prune with the highest candidate of each blank
    #[arg(long)]
    bound: bool,
    /// Write only the counters, one object for each grid
    #[arg(long)]
    summary: bool,
    /// Stop after this many placements [default: no limit]
    #[arg(long, value_name = "N")]
    limit: Option<u64>,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    files: Files,
}

impl Trace {
    pub fn run(&self) -> Result<(), Failure> {
        let Self { strategy, task, hidden_singles, bound, .. } = *self;
        let setup = Setup { strategy, task, hidden_singles, bound };
        let limit = self.limit.unwrap_or(u64::MAX);
        if self.summary {
            return self.output.answer_grids(&self.files, 1, |_, grids, lines| {
                for grid in grids {
                    let mut run = Run::new(grid, setup);
                    run.up_to(limit).for_each(drop);
                    lines.push(json!(run.summary()).to_string());
                }
            });
        }

        // A run can have billions of steps, so they are streamed rather than batched.
        let (mut grids, mut out) = (self.files.grids(), BufWriter::new(io::stdout().lock()));
        while let Some(batch) = grids.next_batch(1)? {
            for step in Run::new(&batch[0], setup).up_to(limit) {
                serde_json::to_writer(&mut out, &step).map_err(io::Error::from)?;
                out.write_all(b"\n")?;
            }
            out.flush()?;
        }
        Ok(())
    }
}
