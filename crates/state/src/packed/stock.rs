//! Stock and waste as one list with a cursor. Draws are not moves here: any card that drawing can
//! bring to the top of the waste is playable (the K+ representation of Bjarnason, Tadepalli and
//! Fern).

use super::bits::Cards;
use super::{Cpu, Layout};
use crate::{Card, StockRule};

/// The cards that wait their turn, in the order that they are drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Stock {
    /// Which of the layout's stock cards are left.
    pub(super) left: u32,
    /// How many of them are in the waste.
    pub(super) cursor: u8,
    /// The redeals still allowed, or [`Stock::UNLIMITED`].
    pub(super) redeals: u8,
}

/// The stock cards that drawing can make playable.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Reach {
    /// Those that use up no redeal. Without a limit on passes, that is all of them.
    pub free: Cards,
    /// Under a limit, those that a pass from the start reaches, whether or not one is allowed.
    pub fresh: Cards,
    /// All of them.
    pub all: Cards,
}

impl Stock {
    /// The count of redeals that stands for no limit. It is more than any stock can use.
    pub const UNLIMITED: u8 = 31;

    /// The number of cards left.
    #[inline(always)]
    pub const fn len(self) -> u32 {
        self.left.count_ones()
    }

    /// Whether no card is left.
    #[inline(always)]
    pub const fn is_empty(self) -> bool {
        self.left == 0
    }

    /// The number of cards in the waste.
    #[inline(always)]
    pub const fn cursor(self) -> u32 {
        self.cursor as u32
    }

    /// The redeals still allowed, or [`Stock::UNLIMITED`].
    #[inline(always)]
    pub const fn redeals(self) -> u8 {
        self.redeals
    }

    /// The number of cards left that come before `card`.
    #[inline(always)]
    pub fn place_of(self, layout: &Layout, card: Card) -> u32 {
        (self.left & (layout.stock_bit(card) - 1)).count_ones()
    }

    /// The cards at the places that are set in `places`, counted among the cards left.
    #[inline(always)]
    pub fn cards_at(self, cpu: impl Cpu, layout: &Layout, places: u32) -> Cards {
        layout.stock_cards(cpu.deposit(places, self.left))
    }

    /// The cards that drawing can make playable.
    #[inline(always)]
    pub fn reach(self, cpu: impl Cpu, layout: &Layout) -> Reach {
        if self.is_empty() {
            return Reach::default();
        }
        if self.redeals == Self::UNLIMITED {
            let all = self.cards_at(
                cpu,
                layout,
                match layout.rules().stock() {
                    StockRule::Ring => self.ring_places(layout.rules().draw().into()),
                    StockRule::Redeal => {
                        self.places_from(layout, self.cursor) | self.places_from(layout, 0)
                    }
                },
            );
            return Reach { free: all, fresh: 0, all };
        }
        let free = self.cards_at(cpu, layout, self.places_from(layout, self.cursor));
        let fresh = self.cards_at(cpu, layout, self.places_from(layout, 0));
        Reach { free, fresh, all: if self.redeals > 0 { free | fresh } else { free } }
    }

    /// The waste's top card, the end of each draw after it, and the last card.
    #[inline(always)]
    fn places_from(self, layout: &Layout, cursor: u8) -> u32 {
        (layout.stride() << cursor) >> 1 | 1 << (self.len() - 1)
    }

    /// Draws step round the ring until they are back where they began, so they stop at every
    /// multiple of gcd(cards, step) from the cursor. That includes the cursor itself, with a full
    /// waste: how many cards the waste holds now makes no difference.
    #[inline]
    fn ring_places(self, draw: u32) -> u32 {
        let (mut gcd, mut rest) = (self.len(), draw.min(self.len()));
        while rest != 0 {
            (gcd, rest) = (rest, gcd % rest);
        }
        stride(gcd) << ((self.cursor() + gcd - 1) % gcd)
    }

    /// Draws up to a card within reach, and takes it.
    #[inline(always)]
    pub(super) fn take(&mut self, layout: &Layout, card: Card) {
        let place = self.place_of(layout, card);
        if self.redeals != Self::UNLIMITED {
            self.redeals -= u8::from(self.places_from(layout, self.cursor) >> place & 1 == 0);
        }
        self.left ^= layout.stock_bit(card);
        self.cursor = place as u8;
        self.drop_idle_limit();
    }

    /// The length of the shortest prefix of the layout's stock that holds every card left.
    #[inline(always)]
    pub const fn extent(self) -> u32 {
        u32::BITS - self.left.leading_zeros()
    }

    /// The length of the shortest prefix of the layout's stock that holds the waste.
    #[inline(always)]
    pub fn waste_extent(self, cpu: impl Cpu) -> u32 {
        u32::BITS - cpu.deposit((1 << self.cursor) - 1, self.left).leading_zeros()
    }

    /// What is left of the layout's first `length` cards, as a stock of its own.
    #[inline(always)]
    pub fn prefix(mut self, length: u32) -> Self {
        self.left &= (1 << length) - 1;
        self.cursor = self.cursor.min(self.len() as u8);
        self.drop_idle_limit();
        self
    }

    /// No card needs more than one redeal, so a redeal for each card is the same as no limit.
    #[inline(always)]
    pub(super) const fn drop_idle_limit(&mut self) {
        if self.redeals as u32 >= self.len() {
            self.redeals = Self::UNLIMITED;
        }
    }
}

/// Bit 0, and every `step`th bit after it.
#[inline]
pub(super) fn stride(step: u32) -> u32 {
    const STRIDES: [u32; 25] = {
        let mut strides = [1; 25];
        let mut i = 32;
        while i < 25 * 32 {
            let (step, bit) = (i / 32, i % 32);
            strides[step] |= ((bit % step == 0) as u32) << bit;
            i += 1;
        }
        strides
    };
    STRIDES[step as usize]
}
