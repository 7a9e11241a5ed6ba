//! How cards are related. It all follows from their numbers, in which the colours change places
//! from one rank to the next:
//!
//! ```text
//!  0  1  2  3    4  5  6  7    8  9 10 11   …   48 49 50 51
//! AC AS AD AH   2D 2H 2C 2S   3C 3S 3D 3H   …   KC KS KD KH
//! ```

use winnable_state::{Card, CardSet};

const ACES: CardSet = CardSet::from_bits(0xf);
pub const KINGS: CardSet = CardSet::from_bits(0xf << 48);

/// A card's *class*: itself and its *twin*, which has the same rank and colour.
pub const fn class(card: Card) -> CardSet {
    CardSet::from_bits(0b11 << (card.index() & !1))
}

/// The class that a class may lie on. Kings have none.
pub const fn parents(class: CardSet) -> CardSet {
    CardSet::from_bits(class.bits() << 4)
}

/// The class that may lie on a class. Aces have none.
pub const fn children(class: CardSet) -> CardSet {
    CardSet::from_bits(class.bits() >> 4)
}

/// How many cards of a class are among `cards`.
pub fn count(class: CardSet, cards: CardSet) -> isize {
    match cards & class {
        CardSet::EMPTY => 0,
        held if held == class => 2,
        _ => 1,
    }
}

/// For each card, the next higher one of its suit.
pub const fn above(cards: CardSet) -> CardSet {
    const LEFT_CLASSES: u64 = 0x3333_3333_3333_3333;
    let (left, right) = (cards.bits() & LEFT_CLASSES, cards.bits() & !LEFT_CLASSES);
    CardSet::from_bits(left << 6 | right << 2)
}

/// The cards that the foundations take next.
pub fn due(home: CardSet) -> CardSet {
    (ACES | above(home)) - home
}

#[cfg(test)]
mod tests {
    use super::*;

    fn those(holds: impl Fn(Card) -> bool) -> CardSet {
        Card::all().filter(|&card| holds(card)).collect()
    }

    #[test]
    fn the_shifts_agree_with_ranks_and_suits() {
        for card in Card::all() {
            let (rank, suit) = (card.rank().number(), card.suit());
            let is_twin = |c: Card| (c.rank(), c.color()) == (card.rank(), card.color());
            assert_eq!(class(card), those(is_twin));
            assert_eq!(parents(class(card)), those(|c| card.fits_on(c)));
            assert_eq!(children(class(card)), those(|c| c.fits_on(card)));
            assert_eq!(count(parents(class(card)), CardSet::ALL), if rank == 13 { 0 } else { 2 });
            let is_above = |c: Card| (c.rank().number(), c.suit()) == (rank + 1, suit);
            assert_eq!(above(card.into()), those(is_above));
            assert_eq!([ACES.contains(card), KINGS.contains(card)], [rank == 1, rank == 13]);
        }
    }
}
