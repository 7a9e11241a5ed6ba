//! The stream of deals that a command works through.

use std::collections::VecDeque;

use anyhow::{Context, Result, anyhow, bail};
use winnable_formats::Notation;
use winnable_state::{Game, Move, Rules};

use super::argument::Argument;
use super::item::{Id, Item, Start};
use super::runs::{Plan, Run, Runs};
use super::{Fingerprint, MoveFile};

/// Deals in input order. An error is a bad line, and ends them.
pub struct Deals {
    runs: Runs,
    /// Runs that have been read and not used up.
    ahead: VecDeque<Result<Run>>,
    /// How many deals of the first of them are used.
    used: u64,
    next_index: u64,
    /// With `--played`: the position before the moves, and the moves.
    played: Option<(Game, Vec<Move>)>,
}

/// The deal of a command that takes only one.
#[derive(Clone, Debug)]
pub struct Single {
    pub id: String,
    /// The position as it was given.
    pub start: Game,
    /// The moves of `--played`.
    pub played: Vec<Move>,
    /// The position after them.
    pub game: Game,
}

impl Deals {
    pub(super) const fn new(plan: Plan) -> Self {
        Self { runs: Runs::new(plan), ahead: VecDeque::new(), used: 0, next_index: 0, played: None }
    }

    /// The one deal, after these moves.
    pub(super) fn after(mut self, moves: &MoveFile, notation: Option<Notation>) -> Result<Self> {
        let item = self.only("--played needs one deal, but there are more")?;
        let replay = moves.replay(&item.game(), notation)?;
        if let Some(fault) = replay.fault {
            return Err(fault).context(moves.name.clone());
        }
        self.played = Some((item.game(), replay.moves));
        self.ahead.push_front(Ok(Run::One(item.id, Start::InProgress(Box::new(replay.game)))));
        self.next_index = 0;
        Ok(self)
    }

    /// The run at this place among those not used up.
    fn look_ahead(&mut self, place: usize) -> Option<&Result<Run>> {
        while self.ahead.len() <= place {
            self.ahead.push_back(self.runs.next()?);
        }
        self.ahead.get(place)
    }

    /// The run of the next deal. An error is handed over, once.
    fn current(&mut self) -> Result<Option<&Run>> {
        if self.look_ahead(0).is_some_and(Result::is_err) {
            self.ahead.pop_front().transpose()?;
        }
        Ok(self.ahead.front().and_then(|run| run.as_ref().ok()))
    }

    /// The rules of the next deal.
    pub fn rules(&mut self) -> Result<Rules> {
        self.current()?.map(Run::rules).ok_or_else(|| anyhow!("there is no deal"))
    }

    /// From here on, a deal under other rules than the first is a bad line.
    pub const fn require_same_rules(&mut self) {
        self.runs.same_rules = true;
    }

    /// Whether there is exactly one deal. On a pipe, this waits for the second.
    pub fn is_single(&mut self) -> bool {
        matches!(self.look_ahead(0), Some(Ok(run)) if run.count() == 1)
            && self.look_ahead(1).is_none()
    }

    pub fn single(mut self) -> Result<Single> {
        let item = self.only("this command takes one deal, but there are more")?;
        let game = item.game();
        let (start, played) = self.played.unwrap_or_else(|| (game.clone(), Vec::new()));
        Ok(Single { id: item.id.to_string(), start, played, game })
    }

    fn only(&mut self, if_more: &'static str) -> Result<Item> {
        let item = self.next().context("there is no deal")??;
        match self.next().transpose()? {
            Some(next) => bail!("{if_more}: the second is {}", next.id),
            None => Ok(item),
        }
    }

    /// Whether no argument is cards or a file, so that ids alone name the deals.
    pub fn all_numbered(&self) -> bool {
        let is_numbers = |argument| matches!(argument, &Argument::Numbers(_));
        self.played.is_none() && self.runs.plan.arguments.iter().all(is_numbers)
    }

    /// Whether some input can be read only once.
    pub fn is_pipe(&self) -> bool {
        let is_pipe = |argument: &Argument| matches!(argument, Argument::Text(o) if o.is_pipe());
        self.runs.plan.arguments.iter().any(is_pipe)
    }

    /// How many valid deals there are, unless a pipe gives some. It reads each file once more.
    pub fn total(&self) -> Option<u64> {
        if self.is_pipe() {
            return None;
        }
        let mut runs = Runs::new(Plan { skip_invalid: true, ..self.runs.plan.clone() });
        (runs.is_silent, runs.same_rules) = (true, self.runs.same_rules);
        runs.flatten().try_fold(0_u64, |total, run| total.checked_add(run.count()))
    }

    /// What tells these deals from any others. A pipe has none.
    pub fn fingerprint(&self) -> Result<Fingerprint> {
        Fingerprint::of(&self.runs.plan, self.played.as_ref().map_or(&[], |(_, moves)| moves))
    }

    /// The invalid lines that have been skipped so far.
    pub const fn skipped(&self) -> u64 {
        self.runs.skipped
    }

    /// Moves on to the deal with this index, or to the end. Within a range it takes no time.
    pub fn skip_to(&mut self, index: u64) -> Result<()> {
        while self.next_index < index {
            let Some(count) = self.current()?.map(Run::count) else { break };
            self.pass((index - self.next_index).min(count - self.used), count);
        }
        Ok(())
    }

    /// Uses some deals of the current run, which has `count`. It is returned if it is used up.
    fn pass(&mut self, deals: u64, count: u64) -> Option<Run> {
        self.next_index = self.next_index.saturating_add(deals);
        self.used = (self.used + deals) % count;
        if self.used == 0 { self.ahead.pop_front()?.ok() } else { None }
    }

    fn next_item(&mut self) -> Result<Option<Item>> {
        let (index, used) = (self.next_index, self.used);
        Ok(match self.current()? {
            Some(&Run::Numbers(range, rules)) => {
                self.pass(1, range.count());
                let item = |n| Item { index, id: Id::Number(n), start: Start::Numbered(n, rules) };
                range.get(used).map(item)
            }
            Some(Run::One(..)) => match self.pass(1, 1) {
                Some(Run::One(id, start)) => Some(Item { index, id, start }),
                _ => None,
            },
            None => None,
        })
    }
}

impl Iterator for Deals {
    type Item = Result<Item>;

    fn next(&mut self) -> Option<Self::Item> {
        self.next_item().transpose()
    }
}
