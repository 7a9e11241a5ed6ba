//! Answers a task's questions about one deal after another. Each thread has a judge of its own.

use std::time::Instant;

use anyhow::Result;
use winnable_lines::{Line, Optimizer, Progress};
use winnable_players::{Grading, grade};
use winnable_solver::{Budget, Solution, Solver, Verdict};
use winnable_state::{Game, Scorecard, Scoring};

use super::tally::{LineFigures, Record};
use super::task::{Named, Purpose, SolutionKind, Task};

/// Players break ties from this seed and the cards that they see, so a deal's result does not
/// depend on where it stands in the input.
const PLAYER_SEED: u64 = 0;

pub struct Judge<'a> {
    task: &'a Task,
    solver: Solver,
    optimizer: Optimizer,
    /// One deal's limits, with the optimizer's share of the memory.
    budget: Budget,
    /// When the last deal was begun, if there is a timeout.
    started: Option<Instant>,
}

/// All that was found out about a deal.
pub struct Finding {
    pub verdict: Verdict,
    /// The nodes behind the verdict, which do not depend on the kind of solution.
    pub nodes: u64,
    pub line: Option<ScoredLine>,
    pub grading: Option<Grading>,
    pub player_wins: bool,
    /// Whether the task wants a row for this deal.
    pub wanted: bool,
}

pub struct ScoredLine {
    pub line: Line,
    pub scoring: Scoring,
    pub figures: LineFigures,
    pub cards_home: usize,
}

impl<'a> Judge<'a> {
    pub fn new(task: &'a Task, budget: &Budget) -> Self {
        // The solver keeps its tables between deals, and makes do with less. A search for the
        // best line stops when its memory is full, so it gets most.
        let all = budget.memory();
        let for_verdicts = if task.solution.searches() { all / 4 } else { all };
        let solver = Solver::new(budget.clone().with_memory(for_verdicts));
        let solver = task.without.iter().fold(solver, |solver, rule| solver.without(rule.0));
        let budget = budget.clone().with_memory(all - for_verdicts);
        Self { task, solver, optimizer: Optimizer::new(budget.clone()), budget, started: None }
    }

    /// Finds the verdict, and all else but the line of play.
    pub fn decide(&mut self, game: &Game) -> Finding {
        self.started = self.budget.timeout().map(|_| Instant::now());
        let outcome = self.solver.solve(game);
        let mut finding = Finding {
            verdict: outcome.verdict,
            nodes: outcome.nodes,
            line: None,
            grading: None,
            player_wins: false,
            wanted: false,
        };
        self.select(game, &mut finding);
        finding
    }

    /// Adds the line of play that the task asks for to the last deal's finding.
    pub fn add_line(
        &mut self,
        game: &Game,
        finding: &mut Finding,
        progress: impl FnMut(Progress),
    ) -> Result<()> {
        let is_dropped = self.task.selection().is_some() && !finding.wanted;
        if !self.task.solution.has_lines() || is_dropped {
            return Ok(());
        }
        self.limit_optimizer(finding.nodes);
        finding.line = self.best_line(game, &finding.verdict, progress)?;
        // A search for the most cards home can win a deal that the verdict's search gave up on.
        if let (Verdict::Unknown(_), Some(found)) = (&finding.verdict, &finding.line)
            && let Some(solution) = Solution::check(game, found.line.moves().to_vec())
        {
            finding.verdict = Verdict::Winnable(solution);
        }
        Ok(())
    }

    fn select(&self, game: &Game, finding: &mut Finding) {
        let winnable = finding.verdict.is_winnable();
        match &self.task.purpose {
            Purpose::Solve { .. } => finding.wanted = true,
            Purpose::Rate { player } => {
                let plays = player.filter(|_| winnable != Some(false));
                finding.player_wins = plays.is_some_and(|player| player.0.wins(game, PLAYER_SEED));
            }
            Purpose::Export(selection) => {
                finding.wanted = winnable == Some(!selection.unwinnable);
                if finding.wanted && !selection.grades.is_empty() {
                    let grading = finding.grading.insert(grade(game));
                    finding.wanted = selection.grades.contains(&Named(grading.grade()));
                }
            }
        }
    }

    /// The limits are for the whole deal, so the optimizer gets what the verdict left.
    fn limit_optimizer(&mut self, nodes_spent: u64) {
        let nodes = self.budget.max_nodes().map(|nodes| nodes.saturating_sub(nodes_spent));
        let time = self.budget.timeout().zip(self.started);
        let time = time.map(|(time, started)| time.saturating_sub(started.elapsed()));
        self.optimizer.set_budget(self.budget.clone().with_max_nodes(nodes).with_timeout(time));
    }

    fn best_line(
        &mut self,
        game: &Game,
        verdict: &Verdict,
        progress: impl FnMut(Progress),
    ) -> Result<Option<ScoredLine>> {
        let scoring = self.task.scoring.scoring(game.rules())?;
        let goal = self.task.solution.goal(scoring);
        let optimize = |goal| self.optimizer.optimize_with_progress(game, verdict, goal, progress);
        let Some(line) = goal.and_then(optimize) else { return Ok(None) };
        let mut card = Scorecard::new(game.clone(), scoring);
        for &step in line.moves() {
            card.play(step)?;
        }
        let score = self.task.scoring.final_score(&card);
        // A point more for moves is at most a point more in a timed game, so the bound on the
        // score moves with the score.
        let for_time = match self.task.solution {
            SolutionKind::BestScore => score - card.score(),
            _ => 0,
        };
        let figures = LineFigures {
            moves: line.length() as i32,
            score,
            bound: line.bound().map(|bound| bound + for_time),
            optimal: line.optimal(),
        };
        Ok(Some(ScoredLine { line, scoring, figures, cards_home: card.game().cards_home() }))
    }
}

impl Finding {
    pub fn record(&self, index: u64) -> Record {
        Record {
            index,
            winnable: self.verdict.is_winnable(),
            nodes: self.nodes,
            line: self.line.as_ref().map(|line| line.figures),
            player_wins: self.player_wins,
            has_row: self.wanted,
        }
    }
}
