//! The sums that only some runs have, such as proofs and comparisons. As with a [`Tally`](super::tally::Tally), they add up in
//! any order, and are stored in checkpoints.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::tally::{Entry, HARDEST};
use crate::stats::{Confidence, Difference};

/// Deals by how they went for us, and then for the other side: lost, won or undecided.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pairs([[u64; 3]; 3]);

impl Pairs {
    fn add(&mut self, ours: Option<bool>, theirs: Option<bool>) {
        self.0[ours.map_or(2, usize::from)][theirs.map_or(2, usize::from)] += 1;
    }

    fn merge(&mut self, other: &Self) {
        let cells = self.0.as_flattened_mut().iter_mut().zip(other.0.as_flattened());
        cells.for_each(|(ours, more)| *ours += more);
    }

    pub fn deals(self) -> u64 {
        self.0.as_flattened().iter().sum()
    }

    pub fn their_wins(self) -> u64 {
        self.0.iter().map(|row| row[1]).sum()
    }

    pub fn undecided(self) -> u64 {
        self.0[0][2] + self.0[1][2] + self.0[2].iter().sum::<u64>()
    }

    pub fn difference(self, level: Confidence) -> Difference {
        let [[_, gained, lost_to_open], [lost, _, won_to_open], [to_lost, to_won, open]] = self.0;
        let (may_gain, may_lose) = (lost_to_open + to_won + open, won_to_open + to_lost + open);
        Difference::new([gained, may_gain], [lost, may_lose], self.deals(), level)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Extras {
    pub certified: u64,
    /// The first few losses that were not proved, by index.
    pub uncertified: BTreeMap<u64, String>,
    /// A comparison's verdicts, and its players' games.
    pub pairs: [Pairs; 2],
    /// The searches for a line that a full memory ended.
    pub memory_full: u64,
}

impl Extras {
    pub fn add(&mut self, entry: &Entry, id: &[u8]) {
        self.memory_full += u64::from(entry.line.is_some_and(|line| line.memory_full));
        self.certified += u64::from(entry.certified == Some(true));
        if entry.certified == Some(false) {
            self.keep_uncertified([(entry.index, String::from_utf8_lossy(id).into_owned())]);
        }
        if let Some(theirs) = entry.rival {
            self.pairs[0].add(entry.winnable, theirs.winnable);
            self.pairs[1].add(Some(entry.player_wins), Some(theirs.player_wins));
        }
    }

    pub fn merge(&mut self, other: &Self) {
        self.memory_full += other.memory_full;
        self.certified += other.certified;
        self.keep_uncertified(other.uncertified.clone());
        self.pairs.iter_mut().zip(&other.pairs).for_each(|(ours, more)| ours.merge(more));
    }

    fn keep_uncertified(&mut self, more: impl IntoIterator<Item = (u64, String)>) {
        self.uncertified.extend(more);
        while self.uncertified.len() > HARDEST {
            self.uncertified.pop_last();
        }
    }
}
