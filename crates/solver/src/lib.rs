//! Decides whether a Klondike position can be won.

mod budget;
mod expand;
mod ladder;
mod order;
mod search;
mod settle;
mod shortcut;
mod solver;
mod step;
mod table;
mod verdict;
#[doc(hidden)]
pub mod x;

pub use budget::{Budget, CancelToken, Limit, Meter};
pub use shortcut::{ParseShortcutError, Shortcut};
pub use solver::Solver;
pub use verdict::{Decision, Outcome, Solution, Verdict};
