//! `bullseye generate`

use std::fs;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use bullseye_sudoku::Grid;
use bullseye_sudoku::generate::{Exercise, MAX_EXERCISE_CLUES, Puzzle, Recipe};
use bullseye_sudoku::logic::Difficulty;
use bullseye_sudoku::text::Layout;
use serde_json::json;

use crate::failure::Failure;
use crate::pipeline::Output;
use crate::progress::Progress;

const BATCH_SIZE: u64 = 32;

#[derive(clap::Args)]
pub struct Generate {
    /// How many to make
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u64,
    /// The level of the puzzles [default: any]
    #[arg(long)]
    difficulty: Option<Difficulty>,
    /// Lay the clues out so that they look the same upside down
    #[arg(long)]
    symmetric: bool,
    /// Make target exercises with this many clues, instead of puzzles with one solution
    #[arg(long, value_name = "N", conflicts_with_all = ["difficulty", "symmetric"],
        value_parser = clap::value_parser!(u8).range(..=MAX_EXERCISE_CLUES as i64))]
    clues: Option<u8>,
    /// The seed of the first grid; the next has one more [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Write numbered .in and .ans files for a judge into this folder
    #[arg(long, value_name = "DIR", conflicts_with_all = ["json", "layout"])]
    out: Option<PathBuf>,
    /// How to write a grid
    #[arg(long, default_value_t, conflicts_with = "json")]
    layout: Layout,
    #[command(flatten)]
    output: Output,
}

/// A grid with its answer, and the score if it is a target exercise.
struct Made {
    grid: Grid,
    solution: Grid,
    score: Option<u16>,
}

impl Generate {
    pub fn run(&self) -> Result<(), Failure> {
        // Small enough for a JavaScript number, so that `generate({ seed })` can repeat it.
        let first_seed = self.seed.unwrap_or_else(|| RandomState::new().hash_one(()) >> 12);
        if let Some(folder) = &self.out {
            return self.write_tests(folder, first_seed);
        }
        let progress = Progress::new(true);
        progress.expect(self.count);
        let mut starts = (0..self.count).step_by(BATCH_SIZE as usize);
        self.output.run(&progress, || Ok(starts.next()), |start, lines| {
            for number in start..self.count.min(start.saturating_add(BATCH_SIZE)) {
                let seed = first_seed.wrapping_add(number);
                let Made { grid, solution, score } = self.make(seed);
                lines.push(match (self.output.json, score) {
                    (true, Some(score)) => json!({ "grid": grid, "solution": solution, "score": score, "seed": seed }).to_string(),
                    (true, None) => json!({ "grid": grid, "solution": solution, "seed": seed }).to_string(),
                    _ if self.layout == Layout::Line => grid.to_string(),
                    _ => grid.to_text(self.layout) + "\n",
                });
            }
        })
    }

    fn make(&self, seed: u64) -> Made {
        if let Some(clues) = self.clues {
            let Exercise { grid, best } =
                Exercise::generate(clues.into(), seed).expect("the option's range allows it");
            return Made { grid, solution: best.grid, score: Some(best.score) };
        }
        let recipe = Recipe { difficulty: self.difficulty, symmetric: self.symmetric };
        let Puzzle { grid, solution } = Puzzle::generate(recipe, seed);
        Made { grid, solution, score: None }
    }

    fn write_tests(&self, folder: &Path, first_seed: u64) -> Result<(), Failure> {
        let width = self.count.to_string().len().max(2);
        let paths =
            |number: u64| ["in", "ans"].map(|kind| folder.join(format!("{number:0width$}.{kind}")));
        if let Some(taken) = (1..=self.count).flat_map(paths).find(|path| path.exists()) {
            return Err(Failure::Input(format!(
                "{} exists already; nothing was written",
                taken.display()
            )));
        }
        let naming = |path: &Path, error: io::Error| {
            io::Error::other(format!("{}: {error}", path.display()))
        };
        fs::create_dir_all(folder).map_err(|error| naming(folder, error))?;
        for number in 1..=self.count {
            let texts = match self.make(first_seed.wrapping_add(number - 1)) {
                Made { grid, score: Some(score), .. } => {
                    [grid.to_text(Layout::Rows), score.to_string()]
                }
                Made { grid, solution, .. } => [format!("{grid}\nend"), solution.to_string()],
            };
            for (path, text) in paths(number).iter().zip(texts) {
                let written =
                    fs::File::create_new(path).and_then(|mut file| writeln!(file, "{text}"));
                written.map_err(|error| naming(path, error))?;
            }
        }
        Ok(())
    }
}
