//! How far a run has come, and what it has found. This is stored in checkpoints.

use std::iter;

use serde::{Deserialize, Serialize};

use super::shard::Shard;
use super::tally::{Entry, Tally};

/// Deals are always taken in input order: first any that are being retried, then new ones.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Ledger {
    pub decided: Tally,
    /// Kept apart, so that a retry can take these deals out of the sums again.
    pub undecided: Tally,
    /// The undecided deals. A run with no checkpoint has no use for them, and keeps `None`.
    open: Option<Indexes>,
    /// Deals that a smaller budget left undecided. Those from `next` on are still to do.
    retry: Indexes,
    /// Where new deals start, once the retries are done.
    frontier: u64,
    /// One past the last deal recorded.
    next: u64,
    /// The invalid lines passed over so far.
    pub skipped: u64,
    /// Time spent, over all sittings.
    pub seconds: f64,
    pub finished: bool,
}

#[cfg_attr(not(feature = "files"), allow(dead_code, reason = "parts serve only checkpoints"))]
impl Ledger {
    /// A ledger that remembers which deals were left undecided.
    pub fn with_retries() -> Self {
        Self { open: Some(Indexes::default()), ..Self::default() }
    }

    pub fn record(&mut self, entry: &Entry, id: &[u8]) {
        self.next = entry.index.saturating_add(1);
        if entry.is_undecided() {
            self.undecided.add(entry, id);
            self.open.iter_mut().for_each(|open| open.push(entry.index));
        } else {
            self.decided.add(entry, id);
        }
        if !self.is_retrying() {
            self.retry = Indexes::default();
        }
    }

    /// Puts the undecided deals back among those to do, as if they had never been tried.
    pub fn retry_undecided(&mut self) {
        let open = self.open.replace(Indexes::default()).unwrap_or_default();
        self.retry = open.into_iter().chain(self.retries()).collect();
        self.undecided = Tally::default();
        self.frontier = self.frontier.max(self.next);
        self.next = 0;
    }

    pub fn is_retrying(&self) -> bool {
        self.next < self.retry.end
    }

    /// The indexes of the deals still to do, in rising order and without end.
    pub fn to_do(&self, shard: Shard) -> impl Iterator<Item = u64> + use<> {
        self.retries().chain(shard.indexes_from(self.frontier.max(self.next)))
    }

    /// Adds a finished shard's findings.
    pub fn merge(&mut self, other: &Self) {
        self.decided.merge(&other.decided);
        self.undecided.merge(&other.undecided);
        // Every shard reads every line.
        self.skipped = self.skipped.max(other.skipped);
        self.seconds += other.seconds;
    }

    /// The sums over decided and undecided deals together.
    pub fn total(&self) -> Tally {
        let mut total = self.decided.clone();
        total.merge(&self.undecided);
        total
    }

    fn retries(&self) -> impl Iterator<Item = u64> + use<> {
        let next = self.next;
        self.retry.clone().into_iter().filter(move |&index| index >= next)
    }
}

/// Rising indexes, as the gaps between them in LEB128. A small budget can leave a good share of a
/// billion deals undecided, and this takes about a byte for each.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Indexes {
    gaps: Vec<u8>,
    /// One past the last index.
    end: u64,
}

impl Indexes {
    fn push(&mut self, index: u64) {
        let mut gap = index - self.end;
        while gap >= 0x80 {
            self.gaps.push(gap as u8 | 0x80);
            gap >>= 7;
        }
        self.gaps.push(gap as u8);
        self.end = index.saturating_add(1);
    }

    fn into_iter(self) -> impl Iterator<Item = u64> {
        let (mut bytes, mut end) = (self.gaps.into_iter(), 0_u64);
        iter::from_fn(move || {
            let mut gap = 0;
            for shift in (0..u64::BITS).step_by(7) {
                let byte = bytes.next()?;
                gap |= u64::from(byte & 0x7f) << shift;
                if byte < 0x80 {
                    break;
                }
            }
            let index = end.checked_add(gap)?;
            end = index.saturating_add(1);
            Some(index)
        })
    }
}

impl FromIterator<u64> for Indexes {
    fn from_iter<I: IntoIterator<Item = u64>>(indexes: I) -> Self {
        let mut all = Self::default();
        indexes.into_iter().for_each(|index| all.push(index));
        all
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn indexes_come_back_as_they_went_in() {
        let indexes = [0, 1, 129, 258, 1 << 40, u64::MAX - 1];
        assert!(Indexes::from_iter(indexes).into_iter().eq(indexes));
    }

    #[test]
    fn retries_that_are_cut_short_still_end_as_one_run_would() {
        let shard = "2/3".parse().unwrap();
        let work = |ledger: &mut Ledger, budget: u64, at_most: usize| {
            for index in ledger.to_do(shard).take_while(|&index| index < 300).take(at_most) {
                let needed = index * index % 31;
                let winnable = (needed <= budget).then_some(index % 2 == 0);
                let entry =
                    Entry { index, winnable, nodes: needed.min(budget), ..Entry::default() };
                ledger.record(&entry, b"id");
            }
        };
        let (mut unbroken, mut broken) = (Ledger::with_retries(), Ledger::with_retries());
        work(&mut unbroken, 25, usize::MAX);
        for (budget, at_most) in [(5, 60), (10, 15), (15, 3), (20, 50), (25, 2)] {
            broken.retry_undecided();
            work(&mut broken, budget, at_most);
        }
        work(&mut broken, 25, usize::MAX);
        assert!(unbroken.undecided.counts().unknown > 0);
        assert_eq!((broken.total(), broken.open), (unbroken.total(), unbroken.open));
    }
}
