//! How the master spreads its work. `docs/players.md` has the measurements behind the numbers.

use super::Question;
use super::planner::Width;
use crate::Aim;

/// The numbers for one choice.
pub(super) struct Settings {
    /// The search from the position on the table.
    pub(super) real: Width,
    /// The searches in a world.
    pub(super) imagined: Width,
    /// The positions that the search for any way out may hold, when those find no prospect.
    pub(super) last_resort: usize,
    /// The most prospects that go on trial.
    pub(super) entrants: usize,
    /// How far a prospect's score may be below the best, for it to stay on trial.
    pub(super) margin: f32,
    /// The worlds of the first round.
    pub(super) worlds: usize,
    /// The new cards seen in a world before the network's value stands for the rest of the game.
    pub(super) depth: usize,
    /// The network's first opinion of a prospect counts as so many worlds.
    pub(super) prior: f32,
    /// The weight of the solver's verdicts, where that of the network's values is 1.
    pub(super) verdicts: f32,
    /// The nodes that one verdict may take.
    pub(super) nodes: u64,
}

impl Settings {
    pub(super) fn new(Question { rules, aim, effort, .. }: &Question) -> Self {
        let single = rules.draw() == 1;
        Self {
            real: Width { enough: if single { 200 } else { 1000 }, limit: 4000 },
            imagined: Width { enough: 40, limit: 300 },
            last_resort: effort.scale(10_000),
            entrants: if single { 6 } else { 16 },
            margin: 0.15,
            worlds: effort.scale(8),
            depth: 1,
            prior: 2.0,
            // The solver knows only whether a game can be won.
            verdicts: if *aim == Aim::Win { 1.0 } else { 0.0 },
            nodes: 1000,
        }
    }
}
