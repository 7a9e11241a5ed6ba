//! The relations between cards, for a whole set at once. They follow from [`Card::index`].

use winnable_state::{Card, CardSet};

pub(crate) const ACES: CardSet = CardSet::from_bits(0xF);
pub(crate) const ACES_AND_TWOS: CardSet = CardSet::from_bits(0xFF);
pub(crate) const KINGS: CardSet = CardSet::from_bits(0xF << 48);

pub(crate) trait Relations: Copy {
    /// The cards that one of these fits on.
    fn parents(self) -> CardSet;
    /// The cards that fit on one of these.
    fn children(self) -> CardSet;
    /// The other card of each one's rank and colour.
    fn twins(self) -> CardSet;
    /// The next higher card in each one's suit.
    fn successors(self) -> CardSet;
    /// The next lower card in each one's suit.
    fn predecessors(self) -> CardSet;
    /// The lowest card alone. In a run, that is the uncovered one.
    fn lowest(self) -> CardSet;
    /// The highest card alone. In a run, that is the one that carries the others.
    fn highest(self) -> CardSet;
    /// The cards no higher than `card`. In a run, those that move with it.
    fn up_to(self, card: Card) -> CardSet;
    /// Whether the sets share a card.
    fn meets(self, other: CardSet) -> bool;
}

impl Relations for CardSet {
    fn parents(self) -> CardSet {
        Self::from_bits((self | self.twins()).bits() << 4)
    }

    fn children(self) -> CardSet {
        Self::from_bits((self | self.twins()).bits() >> 4)
    }

    fn twins(self) -> CardSet {
        const EVEN: u64 = 0x5555_5555_5555_5555;
        Self::from_bits((self.bits() & EVEN) << 1 | (self.bits() >> 1) & EVEN)
    }

    fn successors(self) -> CardSet {
        Self::from_bits(swap_pairs(self) << 4)
    }

    fn predecessors(self) -> CardSet {
        Self::from_bits(swap_pairs(self) >> 4)
    }

    fn lowest(self) -> CardSet {
        Self::from_bits(self.bits() & self.bits().wrapping_neg())
    }

    fn highest(self) -> CardSet {
        Self::from_bits(self.bits().checked_ilog2().map_or(0, |bit| 1 << bit))
    }

    fn up_to(self, card: Card) -> CardSet {
        self & Self::from_bits((2 << card.index()) - 1)
    }

    fn meets(self, other: CardSet) -> bool {
        !(self & other).is_empty()
    }
}

/// Swaps the red and black pairs of every rank, as the numbering does from one rank to the next.
fn swap_pairs(cards: CardSet) -> u64 {
    const LOW_PAIRS: u64 = 0x3333_3333_3333_3333;
    (cards.bits() & LOW_PAIRS) << 2 | (cards.bits() >> 2) & LOW_PAIRS
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn relations_agree_with_ranks_and_suits() {
        let follows =
            |a: Card, b: Card| a.suit() == b.suit() && a.rank().number() == b.rank().number() + 1;
        let those = |holds: &dyn Fn(Card) -> bool| Card::all().filter(|&c| holds(c)).collect();
        for card in Card::all() {
            let set = CardSet::from(card);
            assert_eq!(set.parents(), those(&|other| card.fits_on(other)));
            assert_eq!(set.children(), those(&|other| other.fits_on(card)));
            assert_eq!(set.successors(), those(&|other| follows(other, card)));
            assert_eq!(set.predecessors(), those(&|other| follows(card, other)));
            assert_eq!(set.twins(), card.twin().into());
        }
    }
}
