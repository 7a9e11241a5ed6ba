//! The flags that `solve`, `rate` and `export` all take.

use winnable::batch::Batch;
use winnable::solver::Shortcut;
use winnable::{Deals, SolutionKind, SolveOptions};

use super::{LimitFlags, RuleFlags, ScoringFlags, values};
use crate::input::DealArgs;
use crate::{gauge, interrupt, progress};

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
    #[arg(value_parser = values::named::<Shortcut>(), hide_short_help = true)]
    without: Vec<Shortcut>,
}

impl SearchFlags {
    pub fn open(&self, deals: &DealArgs) -> anyhow::Result<Deals> {
        deals.open(&self.rules, self.limits.quiet)
    }

    pub fn options(&self, solution: Option<SolutionKind>) -> SolveOptions {
        let mut options = SolveOptions::default();
        options.solution = solution;
        options.score = self.scoring.options();
        options.without.clone_from(&self.without);
        options
    }

    /// A batch that a signal stops, and that shows its progress on a terminal.
    pub fn batch(&self, deals: Deals) -> Batch<'static> {
        let batch = Batch::new(deals).limits(self.limits.limits()).threads(self.limits.threads);
        let batch = batch.cancel(interrupt::token());
        match progress::is_possible(self.limits.quiet) {
            true => batch.on_progress(gauge::listener()),
            false => batch,
        }
    }
}
