//! Easier games, whose results limit those of the real one.

mod reach;
mod stacks;
mod waste;

pub use reach::could_get_home;
pub use stacks::Stacks;
pub use waste::talon_moves;
