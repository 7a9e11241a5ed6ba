//! `careful` for several games from one position. They meet many positions again, so it remembers
//! what each search found. Its moves are those of [`Careful`](super::Careful).

use std::collections::HashMap;

use winnable_state::Move;

use super::features::Regime;
use super::search::Search;
use super::{JITTER, WEIGHTS, next_move, pick_with_jitter};
use crate::dice::Dice;
use crate::referee::Strategy;
use crate::view::View;

/// A prospect's score, and its plan, unless chance cannot make it the best.
type Scored = (f32, Vec<Move>);

#[derive(Default)]
pub(crate) struct Recall {
    search: Search,
    known: HashMap<View, Vec<Scored>>,
    /// Empty whenever a game ends.
    plan: Vec<Move>,
}

impl Strategy for Recall {
    fn choose(&mut self, view: &View, dice: &mut Dice) -> Option<Move> {
        next_move(&mut self.plan, view, |plan| {
            let plans = self.known.entry(*view).or_insert_with(|| score(&mut self.search, view));
            let scores = plans.iter().map(|&(score, _)| score);
            let choice = if plans.len() > 1 { pick_with_jitter(scores, dice) } else { 0 };
            plan.extend(&plans[choice].1);
        })
    }
}

fn score(search: &mut Search, view: &View) -> Vec<Scored> {
    let (prospects, weights) = (search.explore(view), &WEIGHTS[Regime::of(view) as usize]);
    if prospects.len() < 2 {
        return vec![(0.0, search.plan(0).collect())];
    }
    let mut plans: Vec<Scored> = prospects.iter().map(|p| (p.score(weights), Vec::new())).collect();
    let best = plans.iter().fold(f32::MIN, |best, &(score, _)| best.max(score));
    for (index, (score, plan)) in plans.iter_mut().enumerate() {
        if *score + JITTER >= best {
            plan.extend(search.plan(index));
        }
    }
    plans
}
