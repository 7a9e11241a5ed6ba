//! Estimates and their 95% intervals.

use serde::Serialize;

use super::tally::{Counts, Histogram};

pub const CONFIDENCE: f64 = 0.95;
/// The normal quantile for [`CONFIDENCE`].
const Z: f64 = 1.959_963_984_540_054;

/// A share with its Wilson interval.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Rate {
    /// The share, unless there were no deals.
    pub rate: Option<f64>,
    /// The interval's lower limit.
    pub low: f64,
    /// Its upper limit.
    pub high: f64,
}

impl Rate {
    pub(super) fn new(wins: u64, deals: u64) -> Self {
        if deals == 0 {
            return Self { rate: None, low: 0.0, high: 1.0 };
        }
        let (n, p) = (deals as f64, wins as f64 / deals as f64);
        let centre = (p * n + Z * Z / 2.0) / (n + Z * Z);
        let half = Z * (n * p * (1.0 - p) + Z * Z / 4.0).sqrt() / (n + Z * Z);
        // At the extremes the limits are exactly 0 and 1, which rounding would miss.
        let low = if wins == 0 { 0.0 } else { centre - half };
        let high = if wins == deals { 1.0 } else { centre + half };
        Self { rate: Some(p), low, high }
    }

    /// The share winnable. Undecided deals count as losses, except for `high`.
    pub(super) fn winnable(counts: Counts) -> Self {
        let hopeful = Self::new(counts.winnable + counts.unknown, counts.deals());
        Self { high: hopeful.high, ..Self::new(counts.winnable, counts.deals()) }
    }
}

/// The fewest deals whose interval reaches at most `margin` either side, whatever the rate is.
pub fn deals_for_precision(margin: f64) -> u64 {
    // The interval is widest at a rate of one half, where its half is Z / 2√(n + Z²).
    ((Z * Z / (4.0 * margin * margin) - Z * Z).ceil() as u64).max(1)
}

pub fn mean(histogram: &Histogram) -> Option<f64> {
    let deals: u64 = histogram.values().sum();
    let sum: i128 = histogram.iter().map(|(&value, &n)| i128::from(value) * i128::from(n)).sum();
    (deals > 0).then(|| sum as f64 / deals as f64)
}

/// The mean Vegas payout of the best play.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Payout {
    /// The mean of the scores found.
    pub mean: f64,
    /// The lower limit of its interval.
    pub low: f64,
    /// The upper limit, which allows for what unfinished searches may have missed.
    pub high: f64,
}

impl Payout {
    const WORST: f64 = -52.0;
    const BEST: f64 = 208.0;

    /// `low` comes from the scores found, and `high` from the bounds proved, so the interval
    /// also covers what an unfinished search may have missed.
    pub(super) fn new(scores: &Histogram, bounds: &Histogram) -> Option<Self> {
        Some(Self {
            mean: mean(scores)?,
            low: (mean(scores)? - margin(scores)?).max(Self::WORST),
            high: (mean(bounds)? + margin(bounds)?).min(Self::BEST),
        })
    }
}

/// Half the normal interval of a mean. One deal says nothing about the spread.
fn margin(histogram: &Histogram) -> Option<f64> {
    let (mean, n) = (mean(histogram)?, histogram.values().sum::<u64>() as f64);
    let square = |(&value, &deals): (&i32, &u64)| (f64::from(value) - mean).powi(2) * deals as f64;
    let squares: f64 = histogram.iter().map(square).sum();
    Some(if n > 1.0 { Z * (squares / (n - 1.0) / n).sqrt() } else { f64::INFINITY })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[track_caller]
    fn assert_near(found: f64, expected: f64) {
        assert!((found - expected).abs() < 5e-5, "{found} is not {expected}");
    }

    #[test]
    fn wilson_limits_solve_the_score_equation() {
        for (wins, deals) in [(81, 263), (1, 29), (819_400, 1_000_000)] {
            let (Rate { low, high, .. }, n) = (Rate::new(wins, deals), deals as f64);
            let score = |p: f64| (wins as f64 / n - p) / (p * (1.0 - p) / n).sqrt();
            assert_near(score(low), 1.95996);
            assert_near(score(high), -1.95996);
        }
        assert_eq!((Rate::new(0, 20).low, Rate::new(20, 20).high), (0.0, 1.0));
    }

    #[test]
    fn undecided_deals_widen_the_interval() {
        let rate = Rate::winnable(Counts { winnable: 70, unwinnable: 20, unknown: 10 });
        assert_eq!(rate.rate, Some(0.7));
        assert_eq!((rate.low, rate.high), (Rate::new(70, 100).low, Rate::new(80, 100).high));
    }

    #[test]
    fn precision_takes_just_enough_deals() {
        let half_width = |deals: u64| {
            let rate = Rate::new(deals / 2, deals);
            (rate.high - rate.low) / 2.0
        };
        assert_eq!(deals_for_precision(0.01), 9600);
        assert!(half_width(9600) <= 0.01 && half_width(9598) > 0.01);
    }

    #[test]
    fn a_payout_reaches_up_to_its_bounds() {
        let scores = Histogram::from([(-10, 50), (10, 50)]);
        let payout = Payout::new(&scores, &Histogram::from([(10, 100)])).unwrap();
        assert_near(payout.low, -1.959_964 * (100.0_f64 / 99.0).sqrt());
        assert_eq!((payout.mean, payout.high), (0.0, 10.0));
    }
}
