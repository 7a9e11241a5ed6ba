//! The first cards of the stock, as a small stock of their own.
//!
//! Playing a later card never shifts an earlier one, so the first cards come up in the same groups
//! whatever happens behind them. The one way in which later cards help is that a draw may run past
//! the last of the first cards, and what covers it may be played. So here that last card is always
//! reachable. A wild card fills its slot until it is reached, and may then be taken or left.
//!
//! None of this holds for the ring stock, whose groups shift on every lap.

use arrayvec::ArrayVec;
use winnable_state::packed::{Turning, turning_order};
use winnable_state::{Card, CardSet, Game, STOCK_CARDS, StockRule};

use super::Naming;

/// The values of [`Naming::ordered`] to try, from the loosest game to the tightest: none, the first
/// three draws one by one, and all. A reader can check a few draws, and at draws 1 and 2 they are
/// taken three cards at a time, as fewer seldom block anything.
pub(crate) fn orders_worth_keeping(game: &Game) -> Vec<usize> {
    let rules = game.rules();
    let any_card_at_any_time = rules.draw() == 1 && redeals_left(game).is_none();
    if any_card_at_any_time || rules.stock() != StockRule::Redeal {
        return vec![0];
    }
    let (group, all) = (usize::from(rules.draw().max(3)), turning_order(game).count());
    let mut orders = [0, group, 2 * group, 3 * group, all].map(|cards| cards.min(all)).to_vec();
    orders.dedup();
    orders
}

/// `None` if there are enough for a redeal before every card.
fn redeals_left(game: &Game) -> Option<u8> {
    let left = game.rules().redeals_left(game.redeals())?;
    u8::try_from(left).ok().filter(|&left| usize::from(left) < STOCK_CARDS)
}

/// What play has left of an [`OrderedStock`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Remainder {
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
    turning: Turning,
}

impl OrderedStock {
    pub fn new(game: &Game, turning: Turning, naming: Naming) -> (Self, Remainder) {
        debug_assert!(naming.ordered == 0 || !turning.is_ring());
        let mut slots = ArrayVec::new();
        let mut turned = 0;
        for (index, card) in turning_order(game).take(naming.ordered).enumerate() {
            let named = naming.cards.contains(card);
            // At draw 1 there are no groups to shift, so a wild card is best taken at once.
            if named || turning.draw() > 1 {
                slots.push(named.then_some(card));
                turned += u8::from(index < game.waste().len());
            }
        }
        // The last slot is always reachable, so a wild card there hinders nothing.
        while slots.last() == Some(&None) {
            slots.pop();
        }
        let remainder = Remainder {
            filled: (1 << slots.len()) - 1,
            turned: turned.min(slots.len() as u8),
            redeals_left: redeals_left(game),
        };
        (Self { slots, turning }, remainder)
    }

    pub fn cards(&self) -> CardSet {
        self.slots.iter().flatten().copied().collect()
    }

    /// The named cards that have not been taken.
    pub fn cards_left(&self, from: Remainder) -> CardSet {
        self.filled_slots(from).filter_map(|slot| self.slots[slot]).collect()
    }

    fn filled_slots(&self, from: Remainder) -> impl Iterator<Item = usize> {
        (0..self.slots.len()).filter(move |slot| from.filled >> slot & 1 == 1)
    }

    /// Each card that drawing can reach, and the remainder once it is taken.
    pub fn takes(&self, from: Remainder) -> impl Iterator<Item = (Option<Card>, Remainder)> {
        let cards = from.filled.count_ones();
        let this_pass = self.turning.in_pass(cards, from.turned.into());
        let next_pass = self.turning.in_pass(cards, 0);
        self.filled_slots(from).zip(0_u8..).filter_map(move |(slot, place)| {
            let is_among = |places: u32| places >> place & 1 == 1;
            let redeals_left = match from.redeals_left {
                left if is_among(this_pass) => left,
                Some(left @ 1..) if is_among(next_pass) => Some(left - 1),
                None if is_among(next_pass) => None,
                _ => return None,
            };
            // With free redeals, these waste sizes reach the same cards as an empty waste.
            let as_if_unturned = u32::from(place) + 1 == cards || place % self.turning.draw() == 0;
            let turned = if redeals_left.is_none() && as_if_unturned { 0 } else { place };
            let filled = from.filled & !(1 << slot);
            Some((self.slots[slot], Remainder { filled, turned, redeals_left }))
        })
    }
}
