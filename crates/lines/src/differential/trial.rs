//! Runs the search, or an oracle, for an aim.

use winnable_solver::Budget;
use winnable_state::{Game, Move};

use super::aim::Aim;
use super::oracle::{self, after};
use super::text::write;
use crate::layout::Layout;
use crate::objective::{Length, NEVER, Objective, Payout, Points};
use crate::position::Position;
use crate::search::{Effort, Search};
use crate::spell::spell;

pub const MAX_NODES: u64 = 3_000;

impl Aim {
    /// The best value found with no line to start from, and the bound. `None` is no win.
    pub fn search(self, game: &Game, max_nodes: u64) -> (Option<i32>, Option<i32>) {
        let layout = match self {
            Self::Score(scoring, _) => Layout::scored(game, scoring),
            _ => Layout::new(game),
        };
        let (line, [claim, bound]) = match self {
            Self::Moves(left) => run(game, &layout, Length::new(&layout), max_nodes, |n| left - n),
            Self::Score(_, points) => {
                let objective = Points::new(&layout).starting_with(points as u16);
                run(game, &layout, objective, max_nodes, |score| score)
            }
            Self::CardsHome => {
                let objective = Payout::new(&layout, &Position::start(&layout, game), false);
                run(game, &layout, objective, max_nodes, |dollars| (dollars + 52) / 5)
            }
        };
        let (aim, end) = line.into_iter().fold((self, game.clone()), |(aim, game), step| {
            let next = after(&game, step);
            (aim.after(&game, step, &next), next)
        });
        assert_eq!(aim.value(&end), claim, "{}", write(self, game));
        (claim, bound)
    }

    /// The proved best value, if the search is small enough.
    pub fn optimum(self, game: &Game) -> Option<Option<i32>> {
        let (value, bound) = self.search(game, MAX_NODES);
        assert!(value <= bound, "{}", write(self, game));
        (value == bound).then_some(value)
    }

    /// Whether the exhaustive search does better than `value`.
    pub fn can_beat(self, game: &Game, value: Option<i32>) -> Option<bool> {
        match (self, value) {
            (_, None) => oracle::can_get_home(game, 52),
            (Self::Moves(left), Some(value)) => oracle::can_win_in(game, left - value - 1),
            (Self::Score(scoring, points), Some(value)) => {
                oracle::can_score(game, scoring, points, value + 1)
            }
            (Self::CardsHome, Some(value)) => oracle::can_get_home(game, value as usize + 1),
        }
    }
}

/// The line found, with the value claimed for it and the bound.
fn run<O: Objective>(
    game: &Game,
    layout: &Layout,
    objective: O,
    max_nodes: u64,
    in_terms_of_aim: impl Fn(i32) -> i32,
) -> (Vec<Move>, [Option<i32>; 2]) {
    let (start, budget) = (Position::start(layout, game), Budget::default());
    let found = Search::new(objective, start, &budget.with_max_nodes(Some(max_nodes)), &mut |_| {})
        .improve(Vec::new(), Effort::Proof);
    let value = |cost| (cost != NEVER).then(|| in_terms_of_aim(O::value(cost)));
    (spell(layout, game, &found.steps), [found.cost, found.bound].map(value))
}
