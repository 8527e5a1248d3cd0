//! Tests of the crate and the command, in one binary so that they link once.

#[cfg(feature = "cli")]
mod command;
mod generate;
mod lab;
mod logic;
mod oracle;
mod solver;
mod support;
mod target;
mod text;
