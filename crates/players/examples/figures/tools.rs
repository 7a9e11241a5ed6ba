//! Deals, means and clocks.

use std::ops::RangeInclusive;

use cpu_time::ThreadTime;
use winnable_state::{Deal, Game, Rules};

pub fn games(numbers: RangeInclusive<u64>, rules: Rules) -> impl Iterator<Item = Game> {
    numbers.map(move |number| Game::new(&Deal::from_seed(number), rules))
}

/// The mean of independent samples, and half its 95% interval, in percent.
pub fn mean<T: Into<f64>>(samples: impl IntoIterator<Item = T>) -> (f64, f64) {
    let (mut count, mut sum, mut squares) = (0.0, 0.0, 0.0);
    for sample in samples.into_iter().map(T::into) {
        (count, sum, squares) = (count + 1.0, sum + sample, squares + sample * sample);
    }
    let mean = sum / count;
    (100.0 * mean, 196.0 * ((squares / count - mean * mean).max(0.0) / count).sqrt())
}

/// That, as a cell.
pub fn percent<T: Into<f64>>(samples: impl IntoIterator<Item = T>) -> String {
    let (mean, error) = mean(samples);
    format!("{mean:.1}% ± {error:.1}")
}

/// How many more points the first of each pair wins than the second, as a cell.
pub fn lead(pairs: impl IntoIterator<Item = (bool, bool)>) -> String {
    let (mean, error) = mean(pairs.into_iter().map(|(a, b)| i8::from(a) - i8::from(b)));
    format!("{mean:+.1} ± {error:.1}")
}

/// The result of some work, and the milliseconds of processor time that it took.
pub fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = ThreadTime::now();
    (work(), 1000.0 * start.elapsed().as_secs_f64())
}

pub fn header(cells: &[&str]) {
    println!("\n| {} |\n|{}", cells.join(" | "), "---|".repeat(cells.len()));
}
