//! What the progress bar says about a batch.

use std::time::{Duration, Instant};

use indicatif::HumanDuration;

use super::Ledger;
use crate::progress::Progress;
use crate::words::number;

/// What a batch counts its way up to.
#[derive(Clone, Copy, Debug)]
pub enum Target {
    Deals(u64),
    Rows(u64),
    Unknown,
}

pub struct Gauge {
    progress: Progress,
    target: Target,
    started: Instant,
    /// What earlier sittings did, which says nothing about this one's speed.
    deals_before: u64,
    rows_before: u64,
}

impl Gauge {
    pub fn new(target: Target, ledger: &Ledger, quiet: bool) -> Self {
        let length = match target {
            Target::Deals(length) | Target::Rows(length) => Some(length),
            Target::Unknown => None,
        };
        let total = ledger.total();
        Self {
            progress: Progress::new(length, quiet),
            target,
            started: Instant::now(),
            deals_before: total.counts().deals(),
            rows_before: total.rows,
        }
    }

    pub fn update(&mut self, ledger: &Ledger) {
        self.progress.update(|| {
            let (total, seconds) = (ledger.total(), self.started.elapsed().as_secs_f64());
            let counts = total.counts();
            let deals = counts.deals();
            let speed = (deals - self.deals_before) as f64 / seconds;
            let (position, before, length) = match self.target {
                Target::Deals(length) => (deals, self.deals_before, length),
                Target::Rows(length) => (total.rows, self.rows_before, length),
                Target::Unknown => (0, 0, 0),
            };
            let mut parts = vec![format!("{} deals", number(deals))];
            parts.push(format!("{}/s", number(speed.round() as u64)));
            if position > before {
                let share = length.saturating_sub(position) as f64 / (position - before) as f64;
                let left = Duration::try_from_secs_f64(share * seconds);
                parts.extend(left.map(|left| format!("{:#} left", HumanDuration(left))));
            }
            if deals > 0 {
                let percent = 100.0 * counts.winnable as f64 / deals as f64;
                parts.push(format!("{percent:.2}% winnable"));
            }
            if counts.unknown > 0 {
                parts.push(format!("{} undecided", number(counts.unknown)));
            }
            (position, parts.join(", "))
        });
    }
}
