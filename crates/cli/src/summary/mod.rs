//! The result of `rate` and of `merge`, as text, as JSON and as a page.

mod json;
mod page;
pub mod stats;
mod text;

use std::ops::RangeInclusive;

use anyhow::Result;
use winnable_players::Player;
use winnable_state::Rules;

use self::stats::{Payout, Rate};
use crate::batch::tally::{Counts, Histogram, Tally, band_start};
use crate::batch::{Ledger, Shard, Task};
use crate::destination::Destination;
use crate::output;

/// A histogram that a person reads has at most this many bars.
const BARS: i32 = 12;

pub struct Summary<'a> {
    /// The deals that were asked for, in words.
    deals: String,
    rules: Rules,
    task: &'a Task,
    shard: Shard,
    ledger: &'a Ledger,
    total: Tally,
    counts: Counts,
}

/// The deals whose value lies in a range.
struct Bar {
    range: RangeInclusive<i64>,
    deals: u64,
}

impl<'a> Summary<'a> {
    pub fn new(deals: String, rules: Rules, task: &'a Task, ledger: &'a Ledger) -> Self {
        let total = ledger.total();
        Self { deals, rules, task, shard: Shard::WHOLE, ledger, counts: total.counts(), total }
    }

    pub fn of_shard(self, shard: Shard) -> Self {
        Self { shard, ..self }
    }

    pub fn print(&self, as_json: bool) -> Result<()> {
        if as_json {
            crate::json::print(&json::object(self))
        } else {
            output::print(text::Text(self).to_string())
        }
    }

    pub fn write_page(&self, destination: Destination) -> Result<()> {
        destination.write_page(&page::render(self), self.ledger.finished)
    }

    fn rate(&self) -> Rate {
        Rate::winnable(self.counts)
    }

    fn player(&self) -> Option<(Player, Rate)> {
        let rate = Rate::new(self.total.player_wins, self.counts.deals());
        self.task.player().map(|player| (player, rate))
    }

    fn payout(&self) -> Option<Payout> {
        let sought = self.task.seeks_payout(self.rules);
        sought.then(|| Payout::new(&self.total.scores, &self.total.bounds)).flatten()
    }

    /// The number of deals that have a line of play.
    fn lines(&self) -> u64 {
        self.total.lengths.values().sum()
    }

    /// Every band from the least effort to the most, with the nodes that it took in all.
    fn effort(&self) -> Vec<(Bar, u64)> {
        let mut bands = self.total.effort.keys().copied();
        let Some(first) = bands.next() else { return Vec::new() };
        let bar = |band: u8| {
            let effort = self.total.effort.get(&band).copied().unwrap_or_default();
            let edge = |band| i64::try_from(band_start(band)).unwrap_or(i64::MAX);
            let range = edge(band)..=edge(band.saturating_add(1)) - 1;
            (Bar { range, deals: effort.deals }, effort.nodes)
        };
        (first..=bands.next_back().unwrap_or(first)).map(bar).collect()
    }
}

/// Groups a histogram into bars of one round width.
fn bars(histogram: &Histogram) -> Vec<Bar> {
    let (Some(least), Some(most)) = (histogram.keys().next(), histogram.keys().next_back()) else {
        return Vec::new();
    };
    let mut widths = (0..9).flat_map(|power| [1, 2, 5].map(|step| step * 10_i32.pow(power)));
    let fits = |&width: &i32| most.div_euclid(width) - least.div_euclid(width) < BARS;
    let width = widths.find(fits).unwrap_or(i32::MAX);
    let bar = |step: i32| {
        let (low, high) = (step * width, step * width + (width - 1));
        let deals = histogram.range(low..=high).map(|(_, deals)| deals).sum();
        Bar { range: low.into()..=high.into(), deals }
    };
    (least.div_euclid(width)..=most.div_euclid(width)).map(bar).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bars_are_round_and_lose_no_deal() {
        let bars = bars(&Histogram::from([(-52, 3), (-2, 4), (3, 5), (208, 6)]));
        let found: Vec<_> = bars.iter().map(|bar| (*bar.range.start(), bar.deals)).collect();
        assert_eq!(found, [(-100, 3), (-50, 4), (0, 5), (50, 0), (100, 0), (150, 0), (200, 6)]);
    }
}
