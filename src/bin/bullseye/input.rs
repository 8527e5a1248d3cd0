//! The grids in the named files or on standard input, as they arrive.

use std::collections::VecDeque;
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use bullseye_sudoku::Grid;
use bullseye_sudoku::text::Reader;
use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::failure::Failure;
use crate::pipeline::BATCH_SIZE;

/// A batch of plain lines, so that the thread which parses a grid also has it in cache to solve.
const BLOCK_BYTES: usize = BATCH_SIZE * 82;

#[derive(clap::Args)]
pub struct Files {
    /// Files to read; standard input if there are none, or for "-"
    #[arg(value_name = "FILE")]
    paths: Vec<PathBuf>,
}

impl Files {
    pub fn is_typed(&self) -> bool {
        self.paths.is_empty() && io::stdin().is_terminal()
    }

    pub fn grids(&self) -> Grids {
        let standard_input = [PathBuf::from("-")];
        let paths = if self.paths.is_empty() { &standard_input } else { &self.paths[..] };
        Grids {
            paths: paths.iter().cloned().collect(),
            source: None,
            block: vec![0; BLOCK_BYTES],
            ready: Vec::new(),
            taken: 0,
            fault: None,
            total_bytes: paths.iter().map(|path| size(path)).sum(),
            bytes_read: 0,
            grids_read: 0,
        }
    }
}

struct Source {
    name: String,
    text: Box<dyn Read + Send>,
    reader: Reader,
}

pub struct Grids {
    paths: VecDeque<PathBuf>,
    source: Option<Source>,
    block: Vec<u8>,
    ready: Vec<Grid>,
    taken: usize,
    /// Held back until the grids before it have been handed out.
    fault: Option<String>,
    total_bytes: Option<u64>,
    bytes_read: u64,
    grids_read: u64,
}

impl Grids {
    /// Up to `most` grids. It waits for input only when it has none, and ends with `None`.
    pub fn next_batch(&mut self, most: usize) -> Result<Option<Vec<Grid>>, Failure> {
        while self.taken == self.ready.len() {
            if let Some(message) = self.fault.take() {
                return Err(Failure::Input(message));
            }
            if self.source.is_none() && self.paths.is_empty() {
                return Ok(None);
            }
            self.ready.clear();
            self.taken = 0;
            self.fault = self.read_block().err();
            self.grids_read += self.ready.len() as u64;
        }
        // Even parts, so that the last batch of a block does not leave lanes idle.
        let left = self.ready.len() - self.taken;
        let batch = self.ready[self.taken..][..left.div_ceil(left.div_ceil(most))].to_vec();
        self.taken += batch.len();
        Ok(Some(batch))
    }

    /// About how many grids there are in all, if the input's size is known.
    pub fn estimate(&self) -> Option<u64> {
        self.grids_read.saturating_mul(self.total_bytes?).checked_div(self.bytes_read)
    }

    fn read_block(&mut self) -> Result<(), String> {
        let Some(mut source) = self.source.take() else {
            self.source = self.paths.pop_front().map(open).transpose()?;
            return Ok(());
        };
        let name = &source.name;
        let length =
            source.text.read(&mut self.block).map_err(|error| format!("{name}: {error}"))?;
        self.bytes_read += length as u64;
        let fed = source.reader.feed(&self.block[..length], &mut self.ready);
        fed.map_err(|error| format!("{name}: {error}"))?;
        if length == 0 || source.reader.has_ended() {
            return source
                .reader
                .finish(&mut self.ready)
                .map_err(|error| format!("{name}: {error}"));
        }
        self.source = Some(source);
        Ok(())
    }
}

fn size(path: &Path) -> Option<u64> {
    let path = if path.as_os_str() == "-" { Path::new("/dev/stdin") } else { path };
    path.metadata().ok().filter(|file| file.is_file()).map(|file| file.len())
}

fn open(path: PathBuf) -> Result<Source, String> {
    let (name, bytes): (String, Box<dyn Read + Send>) = if path.as_os_str() == "-" {
        ("standard input".into(), Box::new(io::stdin()))
    } else {
        let name = path.display().to_string();
        let advice =
            if name.parse::<Grid>().is_ok() { "; give a grid on standard input" } else { "" };
        let file = File::open(&path).map_err(|error| format!("{name}: {error}{advice}"))?;
        (name, Box::new(file))
    };
    let text = Box::new(DecodeReaderBytesBuilder::new().utf8_passthru(true).build(bytes));
    Ok(Source { name, text, reader: Reader::new() })
}
