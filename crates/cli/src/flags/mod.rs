//! Groups of flags that several commands share.

mod limits;
mod rules;
mod scoring;
pub mod values;

pub use limits::LimitFlags;
pub use rules::RuleFlags;
pub use scoring::ScoringFlags;
