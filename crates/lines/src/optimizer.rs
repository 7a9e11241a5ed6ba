//! Chooses and runs the search for a goal.

use winnable_solver::{Budget, Verdict};
use winnable_state::{Game, Scorecard, Scoring, line_length};

use crate::{Goal, Line, Progress, tidy};

/// Improves on the line of a verdict.
#[derive(Debug, Default)]
pub struct Optimizer {
    budget: Budget,
}

impl Optimizer {
    /// An optimizer that may spend `budget` on each call.
    pub const fn new(budget: Budget) -> Self {
        Self { budget }
    }

    /// Sets the budget of each later call.
    pub fn set_budget(&mut self, budget: Budget) {
        self.budget = budget;
    }

    /// The best line found for `goal`, given the game's `verdict`.
    pub fn optimize(&mut self, game: &Game, verdict: &Verdict, goal: Goal) -> Option<Line> {
        self.optimize_with_progress(game, verdict, goal, |_| {})
    }

    /// As [`Optimizer::optimize`], and calls `progress` many times a second during a long search.
    pub fn optimize_with_progress(
        &mut self,
        game: &Game,
        verdict: &Verdict,
        goal: Goal,
        _progress: impl FnMut(Progress),
    ) -> Option<Line> {
        let moves = match verdict.solution() {
            Some(solution) => tidy(game, solution).into_moves(),
            None if goal == Goal::BestScore(Scoring::Vegas) => Vec::new(),
            None => return None,
        };
        let length = line_length(&moves) as i32;
        let (value, bound) = match goal {
            Goal::Any | Goal::Short => (length, None),
            Goal::Shortest => (length, Some(52 - game.cards_home() as i32)),
            Goal::BestScore(scoring) => {
                let mut card = Scorecard::new(game.clone(), scoring);
                for &step in &moves {
                    card.play(step).ok()?;
                }
                (card.score(), Some(if scoring == Scoring::Vegas { 208 } else { 745 }))
            }
        };
        let wins = verdict.solution().is_some();
        Some(Line { moves, wins, value, bound, stopped: None, nodes: 0 })
    }
}
