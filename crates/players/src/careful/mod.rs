//! The player that plans.
//!
//! Between one new card and the next, Klondike is a puzzle with nothing hidden. So `careful`
//! first looks through the stock, where that is free. Then it searches for the ways to see one
//! more card ([`search`]), scores the position that each leaves ([`features`]), plays the best,
//! and plans again.

pub(crate) mod features;
mod recall;
mod search;
mod weights;

use winnable_state::{Move, Place};

use self::features::{Feature, Prospect, Regime, Weights};
pub(crate) use self::recall::Recall;
use self::search::Search;
use crate::dice::Dice;
use crate::referee::Strategy;
use crate::view::View;

/// The most that chance adds to a score. Plans this close are nearly as good as each other, and
/// mixing them keeps one order of moves from deciding a deal's grade.
const JITTER: f32 = 8.0;

/// The fitted weights, by regime.
static WEIGHTS: [Weights; Regime::ALL.len()] = {
    let mut table = [[0.0; Feature::ALL.len()]; Regime::ALL.len()];
    let mut cell = 0;
    while cell < weights::FITTED.len() * table.len() {
        let (regime, (feature, row)) = (cell % table.len(), weights::FITTED[cell / table.len()]);
        table[regime][feature as usize] = row[regime];
        cell += 1;
    }
    table
};

/// Picks one of the prospects that a search found.
pub(crate) trait Judge {
    /// The index of the choice. There are at least two prospects.
    fn pick(&mut self, regime: Regime, prospects: &[Prospect], dice: &mut Dice) -> usize;
}

/// Takes the best score under the fitted weights.
pub(crate) struct Fitted;

impl Judge for Fitted {
    fn pick(&mut self, regime: Regime, prospects: &[Prospect], dice: &mut Dice) -> usize {
        let weights = &WEIGHTS[regime as usize];
        pick_with_jitter(prospects.iter().map(|prospect| prospect.score(weights)), dice)
    }
}

fn pick_with_jitter(scores: impl Iterator<Item = f32>, dice: &mut Dice) -> usize {
    index_of_best(scores.map(|score| score + JITTER * dice.fraction()))
}

pub(crate) fn index_of_best(scores: impl Iterator<Item = f32>) -> usize {
    scores.enumerate().max_by(|(_, a), (_, b)| a.total_cmp(b)).map_or(0, |(index, _)| index)
}

pub(crate) struct Careful<J> {
    pub(crate) judge: J,
    search: Search,
    /// The rest of the plan, last move first. It leaves out the draws that lead to a known card.
    plan: Vec<Move>,
}

impl<J: Judge> Careful<J> {
    pub(crate) fn new(judge: J) -> Self {
        Self { judge, search: Search::default(), plan: Vec::new() }
    }
}

impl<J: Judge> Strategy for Careful<J> {
    fn choose(&mut self, view: &View, dice: &mut Dice) -> Option<Move> {
        next_move(&mut self.plan, view, |plan| {
            let choice = match self.search.explore(view) {
                [] | [_] => 0,
                prospects => self.judge.pick(Regime::of(view), prospects, dice),
            };
            plan.extend(self.search.plan(choice));
        })
    }
}

/// The next move of a plan. When that is at its end, and the stock has been seen if that is free,
/// `renew` makes another.
fn next_move(
    plan: &mut Vec<Move>,
    view: &View,
    renew: impl FnOnce(&mut Vec<Move>),
) -> Option<Move> {
    if plan.is_empty() {
        if view.talon.has_unseen() && view.talon.comes_round() {
            return Some(Move::Draw);
        }
        renew(plan);
    }
    match *plan.last()? {
        Move::Card { card, from: Place::Waste, .. } if view.talon.top() != Some(card) => {
            view.talon.turn()
        }
        _ => plan.pop(),
    }
}
