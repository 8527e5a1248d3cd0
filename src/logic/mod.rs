//! Solving as a person does: hints with reasons, and ratings.

mod deduction;
mod hint;
mod position;
mod rating;
mod techniques;

pub use deduction::{Candidate, Deduction, Technique};
pub use hint::{Hint, Progress};
pub use position::Position;
pub use rating::{Difficulty, Rating};
