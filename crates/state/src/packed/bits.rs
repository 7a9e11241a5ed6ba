//! Operations on all 52 cards at once.
//!
//! Bit [`Card::index`] stands for a card. Twins are neighbours, and the parent class is four bits
//! up, so the 26 classes form two *chains* from an ace class to a king class:
//!
//! ```text
//! bit     0  1  2  3    4  5  6  7    8  9 10 11   …   48 49 50 51
//! card   AC AS AD AH   2D 2H 2C 2S   3C 3S 3D 3H   …   KC KS KD KH
//! chain   a  a  b  b    a  a  b  b    a  a  b  b   …    a  a  b  b
//! ```

use crate::Card;

/// A set of cards. A set of classes holds both twins of each.
pub type Cards = u64;

/// Every card.
pub const ALL: Cards = (1 << 52) - 1;
/// The four aces.
pub const ACES: Cards = 0xF;
/// The four kings.
pub const KINGS: Cards = 0xF << 48;
/// The first twin of every class.
pub const FIRST_TWINS: Cards = 0x5555_5555_5555_5555;
const CHAIN_A: Cards = 0x3333_3333_3333_3333;

/// The set of one card.
#[inline(always)]
pub const fn of(card: Card) -> Cards {
    1 << card.index()
}

/// The lowest card of a set that is not empty.
#[inline(always)]
pub const fn lowest(cards: Cards) -> Card {
    Card::lowest_of(cards)
}

/// The cards of a set, from the aces up.
#[inline(always)]
pub fn each(mut cards: Cards) -> impl Iterator<Item = Card> {
    std::iter::from_fn(move || {
        let card = (cards != 0).then(|| lowest(cards));
        cards &= cards.wrapping_sub(1);
        card
    })
}

/// The twin of each card.
#[inline(always)]
pub const fn twins(cards: Cards) -> Cards {
    (cards & FIRST_TWINS) << 1 | (cards >> 1) & FIRST_TWINS
}

/// The classes with a card in the set.
#[inline(always)]
pub const fn either_twin(cards: Cards) -> Cards {
    ((cards | cards >> 1) & FIRST_TWINS) * 3
}

/// The classes with both cards in the set.
#[inline(always)]
pub const fn both_twins(cards: Cards) -> Cards {
    (cards & cards >> 1 & FIRST_TWINS) * 3
}

/// The set without the second twin of any class that it holds whole.
#[inline(always)]
pub const fn one_per_class(cards: Cards) -> Cards {
    cards & !((cards & FIRST_TWINS) << 1)
}

/// The classes of these cards, as holders of slots: an empty pile serves both classes of kings.
#[inline(always)]
pub const fn slot_classes(cards: Cards) -> Cards {
    either_twin(cards) | if cards & KINGS != 0 { KINGS } else { 0 }
}

/// The bits that [`fold_classes`] uses.
pub const CLASSES: u32 = 26;

/// A set of classes as one bit each: the upper half falls into the gaps of the lower.
#[inline(always)]
pub const fn fold_classes(classes: Cards) -> u32 {
    let firsts = classes & FIRST_TWINS & ALL;
    (firsts | firsts >> (CLASSES - 1)) as u32 & ((1 << CLASSES) - 1)
}

/// Undoes [`fold_classes`], and ignores any higher bits.
#[inline(always)]
pub const fn unfold_classes(folded: u32) -> Cards {
    let folded = folded as u64 & ((1 << CLASSES) - 1);
    ((folded | folded << (CLASSES - 1)) & FIRST_TWINS) * 3
}

/// How many cards of each class are in the set, in the two bits of that class.
#[inline(always)]
pub const fn class_counts(cards: Cards) -> u64 {
    cards - (cards >> 1 & FIRST_TWINS)
}

/// The classes that these classes fit on.
#[inline(always)]
pub const fn parents(classes: Cards) -> Cards {
    classes << 4
}

/// The classes that fit on these classes.
#[inline(always)]
pub const fn children(classes: Cards) -> Cards {
    classes >> 4
}

/// All the cards of a card's suit.
#[inline(always)]
pub const fn suit(card: Card) -> Cards {
    const CLUBS: Cards = 0x4141_4141_4141_4141;
    const DIAMONDS: Cards = 0x1414_1414_1414_1414;
    let index = card.index();
    (if (index ^ index >> 1) & 2 == 0 { CLUBS } else { DIAMONDS }) << (index & 1)
}

#[inline(always)]
const fn swap_chains(cards: Cards) -> Cards {
    (cards & CHAIN_A) << 2 | (cards >> 2) & CHAIN_A
}

/// The next card up in each card's suit. Those of the kings lie just above [`ALL`].
#[inline(always)]
pub const fn successors(cards: Cards) -> Cards {
    swap_chains(cards) << 4
}

/// The next card down in each card's suit.
#[inline(always)]
pub const fn predecessors(cards: Cards) -> Cards {
    swap_chains(cards) >> 4
}

/// The cards that are higher in their suit than one of these.
#[inline(always)]
pub const fn higher_in_suit(cards: Cards) -> Cards {
    let mut higher = successors(cards);
    higher |= successors(higher);
    higher |= higher << 8;
    higher |= higher << 16;
    higher | higher << 32
}

/// The card that each foundation takes next, or the bit above the king if it is complete.
#[inline(always)]
pub const fn next_home(home: Cards) -> Cards {
    (successors(home) | ACES) & !home
}

/// The top card of each foundation.
#[inline(always)]
pub const fn tops(home: Cards) -> Cards {
    home & !predecessors(home)
}
