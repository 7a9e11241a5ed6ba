//! A position as the status of each card.

use super::{Cpu, Layout, Stock};
use crate::{Card, CardSet, PILES};

/// Where the cards are, given a [`Layout`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    /// The cards still where they were dealt: face down, exposed, or in the stock.
    pub waiting: CardSet,
    /// The waiting cards that are face up in a pile.
    pub exposed: CardSet,
    /// The cards on a parent, and the face-up kings at the bottom of a pile.
    pub placed: CardSet,
    /// The cards on the foundations.
    pub home: CardSet,
    /// Cards taken out of the stock's order, to be playable at any time.
    pub reserve: CardSet,
    /// The cards that keep their order.
    pub stock: Stock,
}

impl Position {
    /// One word that says which cards wait and which are home.
    ///
    /// Each suit has 14 of the low 56 bits, one for each rank and one above the king. The lowest
    /// bit set is the card that its foundation takes next. No lower card can be waiting, so the
    /// bits above that one are free to say, one rank higher, which of the suit's cards are:
    ///
    /// ```text
    /// rank   A 2 3 4 5 6 7 8 9 T J Q K +
    /// bit    0 0 0 1 0 1 1 0 0 0 1 0 0 1     A 2 3 are home; 5, 6, T and K are waiting
    /// ```
    ///
    /// The waiting cards fix every pile's depth and what is left of the stock, and all the others
    /// are placed or in reserve. No two arrangements share a key.
    #[inline(always)]
    pub const fn card_key(&self) -> u64 {
        let next = (self.home.successor_bits() | CardSet::ACES.bits()) & !self.home.bits();
        self.waiting.successor_bits() | next
    }

    /// The exact key of a position without a reserve: [`Position::card_key`], and the cursor above
    /// it. Under a pass limit, the redeals left go beside it.
    #[inline(always)]
    pub const fn key(&self) -> u64 {
        self.card_key() | (self.stock.cursor as u64) << 56
    }

    /// The cards that are face up in the piles.
    #[inline(always)]
    pub fn face_up(&self) -> CardSet {
        self.exposed | self.placed
    }

    /// Whether nothing is face down or in the stock. The lowest card left is then always bare, so
    /// the game is won.
    #[inline(always)]
    pub fn is_sure_win(&self) -> bool {
        self.waiting == self.exposed
    }

    /// The number of empty piles.
    #[inline(always)]
    pub fn spaces(&self) -> u32 {
        PILES as u32 - (self.exposed | self.placed & CardSet::KINGS).len() as u32
    }

    /// The classes that have a slot: a bare parent, or for the kings an empty pile.
    #[inline(always)]
    pub fn slots(&self) -> CardSet {
        let parents = self.face_up().class_counts().of_parents();
        let on_parents = (self.placed - CardSet::KINGS).class_counts();
        parents.exceeding(on_parents) | CardSet::KINGS.only_if(self.spaces() > 0)
    }

    /// The classes in which a face-up card is bare, or can be made so by a crossing.
    #[inline(always)]
    pub fn bare(slots: CardSet) -> CardSet {
        slots.parent_classes() | CardSet::ACES
    }

    /// Takes an exposed card off its pile, and turns up the card beneath.
    #[inline(always)]
    pub fn lift(&mut self, layout: &Layout, card: Card) {
        debug_assert!(self.exposed.contains(card));
        let under = layout.under(card);
        // A king at the bottom is where a king belongs: it turns up as placed.
        let king = under & layout.bottoms() & CardSet::KINGS;
        self.waiting ^= CardSet::of(card) | king;
        self.exposed ^= CardSet::of(card) | (under ^ king);
        self.placed |= king;
    }

    /// Takes a stock card that is within reach.
    #[inline(always)]
    pub fn take(&mut self, layout: &Layout, card: Card) {
        self.stock.take(layout, card);
        self.waiting ^= CardSet::of(card);
    }

    /// Calls `visit` with the position after each move, with no pruning and no reserve. The solver
    /// makes larger moves of its own, and is tested against a search of these.
    pub fn for_each_successor(&self, cpu: impl Cpu, layout: &Layout, mut visit: impl FnMut(Self)) {
        let (slots, in_stock) = (self.slots(), self.stock.reach(cpu, layout).all);
        let from_home = self.home.foundation_tops().only_if(layout.worry_back());
        let to_pile = (self.exposed | in_stock | from_home) & slots;
        let to_home = (self.face_up() & Self::bare(slots) | in_stock) & self.home.next_home();
        let without = |card| {
            let mut next = *self;
            match CardSet::of(card) {
                bit if bit.meets(self.exposed) => next.lift(layout, card),
                bit if bit.meets(in_stock) => next.take(layout, card),
                bit => (next.placed, next.home) = (self.placed - bit, self.home - bit),
            }
            next
        };
        for (card, next) in to_pile.iter().map(|card| (card, without(card))) {
            visit(Self { placed: next.placed | CardSet::of(card), ..next });
        }
        for (card, next) in to_home.iter().map(|card| (card, without(card))) {
            visit(Self { home: next.home | CardSet::of(card), ..next });
        }
    }

    /// Moves the stock cards that are not in [`Stock::prefix`] to the reserve.
    #[inline(always)]
    pub fn keep_prefix(&mut self, layout: &Layout, length: u32) {
        let kept = self.stock.prefix(length);
        let freed = layout.stock_cards(self.stock.left ^ kept.left);
        self.stock = kept;
        self.waiting ^= freed;
        self.reserve |= freed;
    }
}
