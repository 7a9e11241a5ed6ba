//! How often the master wins.

use std::ops::RangeInclusive;

use winnable_players::Player;
use winnable_solver::{Budget, Solver};

use crate::Row;
use crate::tools::{games, header, lead, percent, timed};

/// Deals that no weight or setting was chosen on.
pub fn untouched(deals: u64) -> RangeInclusive<u64> {
    100_001..=100_000 + deals
}

/// A deal that the solver soon proves lost is not played, and so not timed.
pub fn rates(deals: u64, rows: &[Row]) {
    header(&["Rules", "master", "careful", "Lead, deal by deal", "Mean game", "Longest"]);
    let mut solver = Solver::new(Budget::default().with_max_nodes(Some(100_000)));
    for &(name, rules) in rows {
        let (mut outcomes, mut times) = (Vec::new(), Vec::new());
        for game in games(untouched(deals), rules) {
            let hopeless = solver.solve(&game).verdict.is_winnable() == Some(false);
            let played = (!hopeless).then(|| timed(|| Player::Master.wins(&game, 0)));
            outcomes.push((played.is_some_and(|(won, _)| won), Player::Careful.wins(&game, 0)));
            times.extend(played.map(|(_, time)| time));
        }
        println!(
            "| {name} | {} | {} | {} | {:.0} ms | {:.0} ms |",
            percent(outcomes.iter().map(|&(master, _)| master)),
            percent(outcomes.iter().map(|&(_, careful)| careful)),
            lead(outcomes),
            times.iter().sum::<f64>() / times.len() as f64,
            times.iter().copied().fold(0.0, f64::max),
        );
    }
}
