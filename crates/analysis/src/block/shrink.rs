//! Finds a small set of named cards whose loosened game is lost.
//!
//! Nothing here needs to be trusted: whatever it ends with comes with a complete search.

use winnable_state::{Card, CardSet, Game};

use super::Block;
use crate::loose::{Loosened, Naming, Refutation, Refuter, State, orders_worth_keeping};

/// The states that one search may visit. A dozen that prove nothing use up [`Block::EFFORT`], and a
/// larger refutation seldom shrinks to a block that anyone would read.
const STATES_PER_SEARCH: usize = 12_000;

/// Strides through the pack, each an order in which to try dropping cards: from the kings down,
/// from the aces up, and two that jump about. All are coprime to 52.
const STRIDES: [usize; 4] = [51, 1, 19, 33];

/// How many cards another order of dropping can be hoped to save. Further from a short block than
/// this, the other orders are not worth their time.
const HOPED_SAVING: usize = 4;

type Refuted = (Naming, Refutation);

/// The first short naming found, or else the smallest. The easiest to check come first: those
/// that need the least of the stock's order, and among them the deadlocks.
pub(super) fn best_naming(game: &Game, refuter: &mut Refuter) -> Option<Refuted> {
    let mut best: Option<Refuted> = None;
    for ordered in orders_worth_keeping(game) {
        let everything = Naming { cards: CardSet::ALL, ordered };
        let starts = [
            (Kind::Deadlock, everything),
            (Kind::DeadEnds, without_easy_cards(game, everything)),
            (Kind::DeadEnds, everything),
        ];
        for (kind, start) in starts {
            let found = smallest(start, |naming| kind.lost_part(game, naming, refuter));
            best = best.into_iter().chain(found).min_by_key(size);
            if best.as_ref().is_some_and(|best| size(best) <= Block::SHORT) {
                return best;
            }
        }
    }
    best
}

fn size((naming, _): &Refuted) -> usize {
    naming.cards.len()
}

#[derive(Clone, Copy)]
enum Kind {
    /// No named card can make a first move.
    Deadlock,
    /// Some can, but all play comes to a dead end.
    DeadEnds,
}

impl Kind {
    /// The naming, or a part of it, if that can be shown lost in this way.
    fn lost_part(self, game: &Game, naming: Naming, refuter: &mut Refuter) -> Option<Refuted> {
        let naming = match self {
            Self::Deadlock => largest_deadlock(game, naming)?,
            Self::DeadEnds => naming,
        };
        Some((naming, refuter.refute(&Loosened::new(game, naming), STATES_PER_SEARCH)?))
    }
}

/// Makes every card that can move wild, until none can. A wild card only helps the others, so no
/// card that is dropped can be part of a deadlock.
fn largest_deadlock(game: &Game, mut naming: Naming) -> Option<Naming> {
    loop {
        let loosened = Loosened::new(game, naming);
        let moves = loosened.moves(loosened.start());
        let movers: CardSet = moves.iter().filter_map(|&(card, _)| card).collect();
        if movers.is_empty() {
            return (!loosened.start().unmoved().is_empty()).then_some(naming);
        }
        naming.cards -= movers;
    }
}

/// Makes wild the cards of the piles that one greedy game sends home. They are seldom part of a
/// block, and the orders of playing them are most of a search.
fn without_easy_cards(game: &Game, naming: Naming) -> Naming {
    let loosened = Loosened::new(game, naming);
    let greedy = |state: &State| loosened.moves(state).pop().map(|(_, next)| next);
    let start = *loosened.start();
    let end = std::iter::successors(Some(start), greedy).last().unwrap_or(start);
    Naming { cards: naming.cards - (end.home & (start.hidden | start.exposed)), ..naming }
}

/// Drops cards one by one for as long as the rest stay lost. What is left is minimal, but depends
/// on the order of trying, so several orders compete.
fn smallest(
    naming: Naming,
    mut lost_part: impl FnMut(Naming) -> Option<Refuted>,
) -> Option<Refuted> {
    let whole = lost_part(naming)?;
    let mut best = whole.clone();
    for stride in STRIDES {
        let mut kept = whole.clone();
        // A search that was too large in the first round may be small in the second.
        for card in (1..=2 * 52).filter_map(|step| Card::from_index(step * stride % 52)) {
            if kept.0.cards.contains(card) {
                let fewer = Naming { cards: kept.0.cards - card.into(), ..naming };
                kept = lost_part(fewer).unwrap_or(kept);
            }
        }
        best = std::cmp::min_by_key(best, kept, size);
        if size(&best) > Block::SHORT + HOPED_SAVING {
            break;
        }
    }
    Some(best)
}
