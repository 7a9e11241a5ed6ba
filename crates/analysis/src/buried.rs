//! The face-down cards that no play can turn up.

use winnable_solver::Meter;
use winnable_state::{CardSet, Game};

use crate::loose::{Loosened, Naming, Prover, orders_worth_keeping};

/// The states that one search may visit.
const STATES_PER_SEARCH: usize = 15_000;

/// The cards that stay hidden throughout a loosened game that is searched to its end. With every
/// card named, the hidden cards are exactly the face-down ones.
pub(crate) fn never_turned_up(game: &Game, meter: &mut Meter) -> CardSet {
    let mut prover = Prover::new(meter, usize::MAX);
    // The tightest game hides the most, but is the likeliest to be too large.
    let proof = orders_worth_keeping(game).into_iter().rev().find_map(|ordered| {
        let loosened = Loosened::new(game, Naming { cards: CardSet::ALL, ordered });
        prover.refute(&loosened, STATES_PER_SEARCH)
    });
    proof.map_or(CardSet::EMPTY, |proof| proof.always_hidden)
}
