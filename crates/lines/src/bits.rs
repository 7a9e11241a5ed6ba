//! Sets of cards as words, in the numbering of [`Card::index`](winnable_state::Card::index).
//!
//! The two cards of one rank and colour are *twins*, and together a *class*. Twins are neighbouring
//! bits, and the class that they fit on, their *parents*, is four bits higher.

pub const ALL: u64 = (1 << 52) - 1;
pub const ACES: u64 = 0xF;
pub const KINGS: u64 = 0xF << 48;

/// The lower bit of each class.
const FIRST_TWINS: u64 = 0x5555_5555_5555_5555;
/// The lower class of each rank.
const FIRST_CLASSES: u64 = 0x3333_3333_3333_3333;

#[inline]
pub const fn bit(card: u8) -> u64 {
    1 << card
}

/// The card and its twin.
#[inline]
pub const fn class(card: u8) -> u64 {
    3 << (card & !1)
}

/// A number below 4 that is the same for all the cards of a suit: the index of its ace.
#[inline]
pub const fn suit(card: u8) -> u8 {
    (card ^ (card >> 1 & 2)) & 3
}

/// The thirteen cards of each [`suit`].
pub const SUITS: [u64; 4] = [
    ALL & 0x41_4141_4141_4141,
    ALL & 0x82_8282_8282_8282,
    ALL & 0x14_1414_1414_1414,
    ALL & 0x28_2828_2828_2828,
];

/// The cards that must be home before this one.
#[inline]
pub const fn lower_in_suit(card: u8) -> u64 {
    SUITS[suit(card) as usize] & (bit(card) - 1)
}

#[inline]
pub const fn twins(cards: u64) -> u64 {
    (cards & FIRST_TWINS) << 1 | (cards >> 1) & FIRST_TWINS
}

/// The whole classes that have a card in the set.
#[inline]
pub const fn either(cards: u64) -> u64 {
    cards | twins(cards)
}

/// The whole classes that have both cards in the set.
#[inline]
pub const fn both(cards: u64) -> u64 {
    cards & twins(cards)
}

/// The whole classes with more cards in `more` than in `fewer`.
#[inline]
pub const fn outnumbers(more: u64, fewer: u64) -> u64 {
    (either(more) & !either(fewer)) | (both(more) & !both(fewer))
}

/// Each card's successor in its suit.
#[inline]
pub const fn one_higher(cards: u64) -> u64 {
    ((cards & FIRST_CLASSES) << 6 | (cards & !FIRST_CLASSES) << 2) & ALL
}

/// Each card's predecessor in its suit.
#[inline]
pub const fn one_lower(cards: u64) -> u64 {
    (cards & FIRST_CLASSES) >> 2 | (cards & !FIRST_CLASSES) >> 6
}

/// The cards of a set, lowest first.
#[inline]
pub fn each(mut cards: u64) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let card = lowest(cards)?;
        cards &= cards - 1;
        Some(card)
    })
}

#[inline]
pub const fn lowest(cards: u64) -> Option<u8> {
    if cards == 0 { None } else { Some(cards.trailing_zeros() as u8) }
}

#[cfg(test)]
mod tests {
    use winnable_state::Card;

    use super::*;

    #[test]
    fn the_masks_agree_with_the_cards() {
        let set = |keep: &dyn Fn(Card) -> bool| -> u64 {
            Card::all().filter(|&card| keep(card)).map(|card| 1 << card.index()).sum()
        };
        for card in Card::all() {
            let (index, rank) = (card.index() as u8, card.rank().number());
            let in_suit = |ranks: std::ops::Range<u8>| {
                set(&|other| other.suit() == card.suit() && ranks.contains(&other.rank().number()))
            };
            assert_eq!(SUITS[usize::from(suit(index))], in_suit(1..14));
            assert_eq!(lower_in_suit(index), in_suit(1..rank));
            assert_eq!(one_higher(bit(index)), in_suit(rank + 1..rank + 2));
            assert_eq!(one_lower(bit(index)), in_suit(rank - 1..rank));
            assert_eq!(class(index) << 4 & ALL, set(&|parent| card.fits_on(parent)));
        }
    }
}
