//! Easier games, whose results limit those of the real one.

mod hoarder;
mod stacks;
mod waste;

pub use hoarder::could_get_home;
pub use stacks::Stacks;
pub use waste::talon_moves;
