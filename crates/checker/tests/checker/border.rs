//! The positions of `data/verdicts/positions.tsv`. The prover's tests share this file.

use winnable_formats::{Content, Reader};
use winnable_state::Game;

/// Reads a one-line board with its rules.
pub fn board(line: &str) -> Game {
    let entry = Reader::new(line.as_bytes()).next().unwrap().unwrap();
    let rules = entry.rules.to_rules().unwrap();
    match entry.content {
        Content::Position(setup) => setup.to_game(rules).unwrap(),
        Content::Deal(deal) => Game::new(&deal, rules),
        Content::Numbers(_) => panic!("{line} is no board"),
    }
}

/// Positions on the border between won and lost, and whether an exhaustive search won each.
pub fn border_positions() -> Vec<(Game, bool)> {
    let rows = include_str!("../../../../data/verdicts/positions.tsv").lines().skip(1);
    let decided = rows.filter(|row| !row.starts_with('?'));
    decided.map(|row| (board(row.rsplit('\t').next().unwrap()), row.starts_with('W'))).collect()
}
