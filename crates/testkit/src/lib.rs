//! Random positions and an unpruned search, for the tests of the other crates.
//!
//! Everything here stands on the plain rules model alone.

mod random;
mod scale;
mod table;
mod unpruned;

pub use random::Random;
pub use scale::scaled;
pub use table::rows_by_rules;
pub use unpruned::{position_key, unpruned_winnable};
