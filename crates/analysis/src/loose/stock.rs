//! The first cards of the stock, as a small stock of their own.
//!
//! Playing a later card never shifts an earlier one, so the first cards come up in the same groups
//! whatever happens behind them. The one way in which later cards help is that a draw may run past
//! the last of the first cards, and what covers it may be played. So here that last card is always
//! reachable. A wild card fills its slot until it is reached, and may then be taken or left.
//!
//! None of this holds for the ring stock, whose groups shift on every lap.

use arrayvec::ArrayVec;
use winnable_state::{Card, CardSet, Game, STOCK_CARDS, StockRule};

use super::Naming;

/// Waste and stock together, in the order that a pass turns them.
pub(crate) fn in_turning_order(game: &Game) -> impl Iterator<Item = Card> {
    game.waste().iter().chain(game.stock().iter().rev()).copied()
}

/// The values of [`Naming::ordered`] to try, from the loosest game to the tightest.
pub(crate) fn orders_worth_keeping(game: &Game) -> Vec<usize> {
    let rules = game.rules();
    let any_card_at_any_time = rules.draw() == 1 && redeals_left(game).is_none();
    if any_card_at_any_time || rules.stock() != StockRule::Redeal {
        return vec![0];
    }
    let (group, all) = (usize::from(rules.draw().max(3)), in_turning_order(game).count());
    let mut orders = [0, group, 2 * group, 3 * group, all].map(|cards| cards.min(all)).to_vec();
    orders.dedup();
    orders
}

/// `None` if there are enough for a redeal before every card.
fn redeals_left(game: &Game) -> Option<u8> {
    let left = game.rules().passes()? - 1 - game.redeals();
    u8::try_from(left).ok().filter(|&left| usize::from(left) < STOCK_CARDS)
}

/// How far play has gone through an [`OrderedStock`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Progress {
    /// A bit for each slot that still holds its card.
    filled: u32,
    /// How many of those cards are in the waste.
    turned: u8,
    redeals_left: Option<u8>,
}

#[derive(Clone, Debug)]
pub(super) struct OrderedStock {
    /// The named card in each slot, or `None` for a wild one.
    slots: ArrayVec<Option<Card>, STOCK_CARDS>,
    draw: u8,
}

impl OrderedStock {
    pub fn new(game: &Game, naming: Naming) -> (Self, Progress) {
        debug_assert!(naming.ordered == 0 || game.rules().stock() == StockRule::Redeal);
        let draw = game.rules().draw();
        let mut slots = ArrayVec::new();
        let mut turned = 0;
        for (index, card) in in_turning_order(game).take(naming.ordered).enumerate() {
            let named = naming.cards.contains(card);
            // At draw 1 there are no groups to shift, so a wild card is best taken at once.
            if named || draw > 1 {
                slots.push(named.then_some(card));
                turned += u8::from(index < game.waste().len());
            }
        }
        // The last slot is always reachable, so a wild card there hinders nothing.
        while slots.last() == Some(&None) {
            slots.pop();
        }
        let progress = Progress {
            filled: (1 << slots.len()) - 1,
            turned: turned.min(slots.len() as u8),
            redeals_left: redeals_left(game),
        };
        (Self { slots, draw }, progress)
    }

    pub fn cards(&self) -> CardSet {
        self.slots.iter().flatten().copied().collect()
    }

    /// Each card that drawing can reach, and the progress once it is taken.
    pub fn takes(&self, from: Progress) -> impl Iterator<Item = (Option<Card>, Progress)> {
        let cards = from.filled.count_ones() as u8;
        let filled = (0..self.slots.len()).filter(move |slot| from.filled >> slot & 1 == 1);
        filled.zip(1_u8..).filter_map(move |(slot, nth)| {
            let comes_up =
                |turned| nth.checked_sub(turned).is_some_and(|ahead| ahead % self.draw == 0);
            let redeals_left = match from.redeals_left {
                left if nth == cards || comes_up(from.turned) => left,
                Some(left @ 1..) if comes_up(0) => Some(left - 1),
                None if comes_up(0) => None,
                _ => return None,
            };
            // With free redeals, these waste sizes reach the same cards as an empty waste.
            let as_if_unturned = nth == cards || (nth - 1) % self.draw == 0;
            let turned = if redeals_left.is_none() && as_if_unturned { 0 } else { nth - 1 };
            let filled = from.filled & !(1 << slot);
            Some((self.slots[slot], Progress { filled, turned, redeals_left }))
        })
    }
}
