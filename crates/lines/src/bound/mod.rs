//! Easier games, whose results limit those of the real one.

mod bills;
mod hoarder;
mod stacks;
mod waste;

pub use bills::Bills;
pub use hoarder::could_get_home;
pub use stacks::Stacks;
pub use waste::{sure_draws, talon_moves};
