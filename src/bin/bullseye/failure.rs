//! The ways a command ends early.

use std::io;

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
    /// Ends the process, whatever its other threads are waiting for.
    pub fn exit(self) -> ! {
        let status = match self {
            // Whoever reads the answers has had enough of them, as `head` does.
            Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => 0,
            Self::Output(error) => {
                eprintln!("bullseye: cannot write: {error}");
                1
            }
            Self::Input(message) => {
                eprintln!("bullseye: {message}");
                2
            }
        };
        std::process::exit(status)
    }
}
