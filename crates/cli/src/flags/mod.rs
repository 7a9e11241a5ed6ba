//! Groups of flags that several commands share.

mod limits;
mod rules;
mod run;
mod scoring;
mod search;
pub mod values;

pub use limits::LimitFlags;
pub use rules::RuleFlags;
pub use run::{RunFlags, check_apart};
pub use scoring::ScoringFlags;
pub use search::SearchFlags;
