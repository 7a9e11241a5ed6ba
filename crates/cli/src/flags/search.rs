//! The flags that `solve`, `rate` and `export` all take.

use anyhow::{Result, ensure};
use winnable_solver::Shortcut;

use super::{LimitFlags, RuleFlags, ScoringFlags, values};
use crate::batch::task::{Named, Purpose, SolutionKind, Task};
use crate::input::{DealArgs, Deals};

#[derive(Clone, Debug, clap::Args)]
pub struct SearchFlags {
    #[command(flatten)]
    pub rules: RuleFlags,

    #[command(flatten)]
    pub scoring: ScoringFlags,

    #[command(flatten)]
    pub limits: LimitFlags,

    /// Turn one of the solver's shortcuts off, to cross-check its verdicts; may be repeated
    #[arg(long, value_name = "SHORTCUT", value_delimiter = ',', help_heading = "Advanced")]
    #[arg(value_parser = values::one_of(&Shortcut::ALL), hide_short_help = true)]
    without: Vec<Shortcut>,
}

impl SearchFlags {
    pub fn open(&self, deals: &DealArgs) -> Result<Deals> {
        deals.open(&self.rules)
    }

    pub fn task(&self, purpose: Purpose, solution: SolutionKind) -> Result<Task> {
        let scored = self.scoring.scoring.is_some() || self.scoring.seconds.is_some();
        ensure!(
            !scored || solution.has_lines(),
            "there is no line to score: add --solution, or drop --scoring and --seconds"
        );
        let without = self.without.iter().copied().map(Named).collect();
        Ok(Task { purpose, solution, scoring: self.scoring, without })
    }
}
