//! The ways a command ends early.

use std::io;
use std::process::ExitCode;

pub enum Failure {
    /// Unreadable input or a bad request, with the message.
    Input(String),
    Output(io::Error),
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

impl Failure {
    pub fn report(self) -> ExitCode {
        match self {
            // Whoever reads the answers has had enough of them, as `head` does.
            Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
            Self::Output(error) => {
                eprintln!("bullseye: cannot write: {error}");
                ExitCode::FAILURE
            }
            Self::Input(message) => {
                eprintln!("bullseye: {message}");
                ExitCode::from(2)
            }
        }
    }
}
