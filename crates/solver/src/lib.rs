//! Decides whether a Klondike position can be won.

mod budget;
mod verdict;

pub use budget::{Budget, CancelToken, Limit, Meter};
pub use verdict::{Outcome, Solution, Verdict};
