//! The stream of deals that a batch works through.

use std::collections::VecDeque;

use winnable_formats::Notation;
use winnable_state::Rules;

use super::item::{Id, Item, Start};
use super::runs::{Reading, Run, Runs, Sources};
use super::{Moves, Position, Source};
use crate::error::{At, bail};
use crate::{Error, Result};

#[cfg(feature = "threads")]
mod survey;

/// Deals in input order, from [`Input::deals`](super::Input::deals). A bad line ends them.
#[derive(Debug)]
pub struct Deals {
    runs: Runs,
    /// The sources once more, if they can all be read again.
    again: Option<Vec<Source>>,
    /// The sources in words, for a heading.
    description: String,
    /// Runs that have been read and not used up.
    ahead: VecDeque<Result<Run>>,
    /// How many deals of the first of them are used.
    used: u64,
    next_index: u64,
    /// The one deal, if moves have been played from it.
    played: Option<Position>,
}

impl Deals {
    pub(super) fn new(sources: Sources, reading: Reading) -> Self {
        let (again, description) = match &sources {
            Sources::Listed(all) => (all.iter().map(Source::try_clone).collect(), describe(all)),
            Sources::Lazy(_) => (None, "the deals given".to_owned()),
        };
        let (runs, ahead) = (Runs::new(sources, reading), VecDeque::new());
        Self { runs, again, description, ahead, used: 0, next_index: 0, played: None }
    }

    /// The one deal, after these moves.
    pub(super) fn after(mut self, moves: &Moves, notation: Option<Notation>) -> Result<Self> {
        let item = self.only("--played needs one deal, but there are more")?;
        let (replay, warning) = moves.replay(&item.position(), notation)?;
        warning.into_iter().for_each(|text| self.runs.reading.notices.warn(text));
        let mut position = item.position().with_slots(replay.slots);
        replay.fault.map_or(Ok(()), Err).at(&moves.name)?;
        replay.moves.into_iter().try_for_each(|step| position.play(step))?;
        let start = Start::InProgress(Box::new(replay.game), replay.slots);
        self.ahead.push_front(Ok(Run::One(item.id, start)));
        Ok(Self { played: Some(position), next_index: 0, ..self })
    }

    /// The rules of the first deal. On a stream, this waits for it.
    ///
    /// # Errors
    /// If there is no deal, or a bad line comes first.
    pub fn rules(&mut self) -> Result<Rules> {
        if self.runs.first_rules.is_none() || self.ahead.front().is_some_and(Result::is_err) {
            self.current()?;
        }
        self.runs.first_rules.ok_or_else(no_deal)
    }

    /// Whether exactly one deal is left. On a stream, this waits for the second.
    pub fn is_single(&mut self) -> bool {
        let used = self.used;
        matches!(self.look_ahead(0), Some(Ok(run)) if run.count() - used == 1)
            && self.look_ahead(1).is_none()
    }

    /// Whether some source can be read only once, and may keep its reader waiting.
    pub const fn is_stream(&self) -> bool {
        self.again.is_none()
    }

    /// The sources in a few words, for a heading.
    pub fn description(&self) -> &str {
        &self.description
    }

    /// The invalid lines that have been skipped so far.
    pub const fn skipped(&self) -> u64 {
        self.runs.skipped
    }

    /// Takes the next deal, and reads no further.
    ///
    /// # Errors
    /// At a bad line.
    pub fn next_position(&mut self) -> Result<Option<Position>> {
        let item = self.next_item()?;
        // A batch over the rest counts from its own first deal.
        self.next_index = 0;
        Ok(item.map(|item| self.played.take().unwrap_or_else(|| item.position())))
    }

    pub(super) fn single(mut self) -> Result<Position> {
        let item = self.only("this command takes one deal, but there are more")?;
        Ok(self.played.unwrap_or_else(|| item.position()))
    }

    fn only(&mut self, if_more: &str) -> Result<Item> {
        let item = self.next_item()?.ok_or_else(no_deal)?;
        match self.next_item()? {
            Some(next) => bail!("{if_more}: the second is {}", next.id),
            None => Ok(item),
        }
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

    /// Uses some deals of the current run, which has `count`. It is returned if it is used up.
    fn pass(&mut self, deals: u64, count: u64) -> Option<Run> {
        self.next_index = self.next_index.saturating_add(deals);
        self.used = (self.used + deals) % count;
        if self.used == 0 { self.ahead.pop_front()?.ok() } else { None }
    }

    pub(crate) fn next_item(&mut self) -> Result<Option<Item>> {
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

fn no_deal() -> Error {
    Error::new("there is no deal")
}

fn describe(sources: &VecDeque<Source>) -> String {
    match sources.len() {
        ..=3 => sources.iter().map(|source| &*source.label).collect::<Vec<_>>().join(" "),
        many => format!("{many} arguments"),
    }
}
