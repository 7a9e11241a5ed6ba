//! One thread's work: a deal in, its entry for the ledger and its row out.

use winnable_players::grade;
use winnable_solver::Budget;

use super::row;
use super::tally::{Entry, LineFigures};
use super::task::{Purpose, Task};
use crate::input::Item;
use crate::pipeline::Pipeline;
use crate::{Result, Solved};

/// Players break ties from this seed and the cards that they see, so a deal's result does not
/// depend on where it stands in the input.
const PLAYER_SEED: u64 = 0;

pub struct Worker<'a> {
    task: &'a Task,
    pipeline: Pipeline,
}

impl<'a> Worker<'a> {
    pub fn new(task: &'a Task, budget: Budget) -> Self {
        let mut pipeline = Pipeline::default();
        pipeline.prepare(&task.options, budget);
        Self { task, pipeline }
    }

    /// Writes the deal's id and then its row, if it has one. Returns the id's length too.
    pub fn answer(&mut self, item: &Item, text: &mut Vec<u8>) -> Result<(Entry, usize)> {
        let mut solved = self.pipeline.decide(item.id.to_string(), item.game());
        let player = self.task.player().filter(|_| solved.verdict.is_winnable() != Some(false));
        let player_wins = player.is_some_and(|player| player.wins(&solved.game, PLAYER_SEED));
        let has_row = self.select(&mut solved);
        if has_row || self.task.selection().is_none() {
            self.pipeline.add_line(&mut solved, |_| {})?;
        }
        text.extend_from_slice(solved.id.as_bytes());
        if has_row {
            solved.with_cards =
                !item.is_numbered() || self.task.selection().is_none_or(|s| s.cards);
            row::write(&solved, &self.task.purpose, text)?;
        }
        let entry = Entry {
            index: item.index,
            winnable: solved.verdict.is_winnable(),
            nodes: solved.nodes,
            line: solved.line.map(|line| LineFigures {
                moves: line.length as i32,
                score: line.score,
                bound: line.bound,
                optimal: line.optimal,
            }),
            player_wins,
            has_row,
        };
        Ok((entry, solved.id.len()))
    }

    /// Whether the task wants a row for this deal. It grades the deal if that decides.
    fn select(&self, solved: &mut Solved) -> bool {
        match &self.task.purpose {
            Purpose::Solve(_) => true,
            Purpose::Rate { .. } => false,
            Purpose::Export(selection) => {
                solved.verdict.is_winnable() == Some(!selection.unwinnable)
                    && (selection.grades.is_empty()
                        || selection
                            .grades
                            .contains(&solved.grading.insert(grade(&solved.game)).grade()))
            }
        }
    }
}
