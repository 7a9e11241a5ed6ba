//! What a run asks about each deal, with every default settled.

use winnable_players::{Grade, Player};
use winnable_state::{Rules, Scoring};

use super::{ListFormat, RowStyle};
use crate::error::ensure;
use crate::{Result, SolutionKind, SolveOptions};

#[derive(Clone, Debug)]
pub struct Task {
    pub purpose: Purpose,
    pub options: SolveOptions,
}

#[derive(Clone, Debug)]
pub enum Purpose {
    Rate { player: Option<Player> },
    Export(Selection),
    Solve(RowStyle),
}

/// Which deals an export keeps, and how it writes them.
#[derive(Clone, Debug)]
pub struct Selection {
    pub unwinnable: bool,
    /// With none, deals are not graded at all.
    pub grades: Vec<Grade>,
    pub format: ListFormat,
    /// Whether numbered deals have their cards written too.
    pub cards: bool,
}

impl Task {
    pub fn new(purpose: Purpose, options: &SolveOptions) -> Self {
        let solution = options.solution.or(Some(SolutionKind::None));
        Self { purpose, options: SolveOptions { solution, ..options.clone() } }
    }

    /// Refuses what does not go together.
    pub fn check(&self, rules: Rules) -> Result<()> {
        self.options.check(rules)?;
        ensure!(
            self.options.notation.is_none() || matches!(self.purpose, Purpose::Solve(_)),
            "only `solve` writes moves in another notation: drop --notation"
        );
        let Some(selection) = self.selection().filter(|_| self.solution().has_lines()) else {
            return Ok(());
        };
        ensure!(
            selection.format != ListFormat::List,
            "a plain list has no room for solutions: add --format csv, jsonl or json"
        );
        ensure!(
            !selection.unwinnable || self.seeks_payout(rules),
            "an unwinnable deal has no solution: drop --solution, or ask for the most cards home \
             with --vegas --solution best-score"
        );
        Ok(())
    }

    pub fn solution(&self) -> SolutionKind {
        self.options.kind()
    }

    pub fn scoring(&self, rules: Rules) -> Option<Scoring> {
        self.options.score.under(rules).ok()
    }

    /// Whether every deal has a line, won or lost: the one that pays most under Vegas scoring.
    pub fn seeks_payout(&self, rules: Rules) -> bool {
        self.solution() == SolutionKind::BestScore && self.scoring(rules) == Some(Scoring::Vegas)
    }

    pub const fn player(&self) -> Option<Player> {
        match self.purpose {
            Purpose::Rate { player } => player,
            _ => None,
        }
    }

    pub const fn selection(&self) -> Option<&Selection> {
        match &self.purpose {
            Purpose::Export(selection) => Some(selection),
            _ => None,
        }
    }
}
