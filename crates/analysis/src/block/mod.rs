//! A few cards that lose the game whatever the others do.

mod shrink;
mod wording;

use std::fmt;

use winnable_solver::Meter;
use winnable_state::packed::turning_order;
use winnable_state::{CardSet, Game};

use crate::loose::{Loosened, Refuter};

/// Cards that block each other: a proof that a position is lost.
///
/// Every position is lost that has the same rules, the same foundations, piles, stock and waste
/// of the same sizes, and these cards in the same places.
///
/// It displays as its summary, then its steps, one a line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Block {
    cards: CardSet,
    ordered_stock: usize,
    summary: String,
    steps: Vec<String>,
}

impl Block {
    /// The most cards of a block that is short enough to check at a glance.
    const SHORT: usize = 12;
    /// The most cards of a block that is worth showing at all.
    const LONGEST: usize = 20;
    /// The states that all the searches for one block may visit: about a tenth of a second, which
    /// someone who has asked why will wait.
    const EFFORT: usize = 150_000;

    pub(crate) fn find(game: &Game, meter: &mut Meter) -> Option<Self> {
        let (naming, proof) = shrink::best_naming(game, &mut Refuter::new(meter, Self::EFFORT))?;
        let loosened = Loosened::new(game, naming);
        let story =
            wording::Story { game, cards: naming.cards, loosened: &loosened, proof: &proof };
        let places = turning_order(game).zip(1..);
        let last_waiting =
            places.filter(|&(card, _)| loosened.start().waiting.contains(card)).last();
        (naming.cards.len() <= Self::LONGEST).then(|| Self {
            cards: naming.cards,
            ordered_stock: last_waiting.map_or(0, |(_, place)| place),
            summary: story.summary(),
            steps: story.steps(),
        })
    }

    /// The cards that it names.
    pub const fn cards(&self) -> CardSet {
        self.cards
    }

    /// Whether it names twelve cards or fewer.
    pub const fn is_short(&self) -> bool {
        self.cards.len() <= Self::SHORT
    }

    /// How far into the stock the order matters, counting from the bottom of the waste as a pass
    /// turns the cards. The named stock cards after that may change places with any others there.
    pub const fn ordered_stock(&self) -> usize {
        self.ordered_stock
    }

    /// The block in one sentence.
    pub fn summary(&self) -> &str {
        &self.summary
    }

    /// Sentences to check on the layout: where the cards lie, and why each is stuck. There are
    /// none if the summary says it all.
    pub fn steps(&self) -> &[String] {
        &self.steps
    }
}

impl fmt::Display for Block {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.summary)?;
        self.steps.iter().try_for_each(|step| write!(f, "\n{step}"))
    }
}
