//! Short, shortest and best-scoring lines of Klondike play.

mod bits;
mod layout;
mod line;
mod optimizer;
mod position;
mod spell;
mod talon;
mod tidy;

pub use line::{Goal, Line, Progress, Stop};
pub use optimizer::Optimizer;
pub use tidy::tidy;
