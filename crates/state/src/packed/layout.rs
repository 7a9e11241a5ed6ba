//! What does not change in play: which card lies beneath which, and the order of the stock.

use super::bits::{self, Cards, KINGS};
use super::stock::stride;
use super::{Position, Stock};
use crate::{Card, Game, Rules, STOCK_CARDS, StockRule, Suit};

/// Stock cards per look-up table.
const GROUP: usize = 6;

/// The fixed part of a game, which every [`Position`] that follows from it shares.
#[derive(Clone, Debug)]
pub struct Layout {
    rules: Rules,
    stride: u32,
    /// For a card dealt to a pile, the cards beneath it, and the one directly beneath it.
    beneath: [Cards; 64],
    under: [Cards; 64],
    /// The cards that are at the bottom of a pile.
    bottoms: Cards,
    /// The cards dealt above one of their own parents, and above a lower card of their own suit.
    over_parent: Cards,
    over_suit: Cards,
    dealt_to_stock: Cards,
    /// For a stock card, one bit: its place in the order of drawing.
    stock_bits: [u32; 64],
    /// The cards for each set of those bits, one group of bits at a time.
    stock_cards: [[Cards; 1 << GROUP]; STOCK_CARDS / GROUP],
}

impl Layout {
    /// The layout of a game.
    pub fn new(game: &Game) -> Self {
        let mut layout = Self {
            rules: game.rules(),
            stride: stride(game.rules().draw().into()),
            beneath: [0; 64],
            under: [0; 64],
            bottoms: 0,
            over_parent: 0,
            over_suit: 0,
            dealt_to_stock: 0,
            stock_bits: [0; 64],
            stock_cards: [[0; 1 << GROUP]; STOCK_CARDS / GROUP],
        };
        for pile in game.piles() {
            let (mut beneath, mut under) = (0, 0);
            for &card in pile.cards().iter().take(pile.face_down().len() + 1) {
                (layout.beneath[card.index()], layout.under[card.index()]) = (beneath, under);
                under = bits::of(card);
                layout.over_parent |= under & bits::children(bits::either_twin(beneath));
                layout.over_suit |= under & bits::higher_in_suit(beneath);
                beneath |= under;
            }
            layout.bottoms |= pile.cards().first().map_or(0, |&card| bits::of(card));
        }
        for (place, card) in drawing_order(game).enumerate() {
            layout.stock_bits[card.index()] = 1 << place;
            layout.dealt_to_stock |= bits::of(card);
            let (without, with) =
                layout.stock_cards[place / GROUP].split_at_mut(1 << (place % GROUP));
            for (with, without) in with.iter_mut().zip(without) {
                *with = *without | bits::of(card);
            }
        }
        layout
    }

    /// Packs a game, if its rules, its buried cards and the order of its stock are this layout's.
    /// They are for the game that the layout was made from, and for all that follow from it.
    pub fn pack(&self, game: &Game) -> Option<Position> {
        if game.rules() != self.rules {
            return None;
        }
        let set = |cards: &[Card]| cards.iter().fold(0, |set, &card| set | bits::of(card));
        let (mut face_down, mut exposed, mut placed) = (0, 0, 0);
        for pile in game.piles().iter().filter(|pile| !pile.is_empty()) {
            let (down, head) = (set(pile.face_down()), pile.face_up()[0]);
            face_down |= down;
            placed |= set(pile.face_up());
            if down != 0 || bits::of(head) & KINGS == 0 {
                exposed |= bits::of(head);
                let mut beneath = 0;
                for &card in &pile.cards()[..=pile.face_down().len()] {
                    let is_bottom = self.bottoms & bits::of(card) != 0;
                    if self.beneath(card) != beneath || is_bottom != (beneath == 0) {
                        return None;
                    }
                    beneath |= bits::of(card);
                }
            }
        }
        let tops = Suit::ALL.into_iter().filter_map(|suit| game.foundation(suit));
        let home = tops.fold(0, |home, top| home | bits::suit(top) & (2 * bits::of(top) - 1));
        let stock = self.pack_stock(game)?;
        let waiting = face_down | exposed | self.stock_cards(stock.left);
        Some(Position { waiting, exposed, placed: placed ^ exposed, home, reserve: 0, stock })
    }

    fn pack_stock(&self, game: &Game) -> Option<Stock> {
        let (mut left, mut last, mut wrapped_at) = (0, 0, None);
        for (place, card) in drawing_order(game).enumerate() {
            let bit = self.stock_bit(card);
            if bit == 0 || bit < last && wrapped_at.replace(place).is_some() {
                return None;
            }
            (left, last) = (left | bit, bit);
        }
        let mut cursor = game.waste().len();
        if let Some(place) = wrapped_at {
            // A ring may have turned, so that the layout's first card is somewhere in the middle.
            let first = self.stock_bit(drawing_order(game).next()?);
            if self.rules.stock() != StockRule::Ring || last > first {
                return None;
            }
            let len = left.count_ones() as usize;
            cursor = (cursor + len - place) % len;
        }
        let redeals = self.rules.passes().map_or(u32::MAX, |limit| limit - 1 - game.redeals());
        let redeals = redeals.min(Stock::UNLIMITED.into()) as u8;
        let mut stock = Stock { left, cursor: cursor as u8, redeals };
        stock.drop_idle_limit();
        Some(stock)
    }

    /// The rules of play.
    #[inline(always)]
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// The cards dealt beneath a card in its pile.
    #[inline(always)]
    pub const fn beneath(&self, card: Card) -> Cards {
        self.beneath[card.index() % 64]
    }

    /// The card dealt directly beneath a card in its pile, if any.
    #[inline(always)]
    pub const fn under(&self, card: Card) -> Cards {
        self.under[card.index() % 64]
    }

    /// The cards dealt above one of their own parents, which leaves them only the other.
    #[inline(always)]
    pub const fn over_parent(&self) -> Cards {
        self.over_parent
    }

    /// The cards dealt above a lower card of their own suit, which must move to a pile.
    #[inline(always)]
    pub const fn over_suit(&self) -> Cards {
        self.over_suit
    }

    /// The cards that are in the stock or the waste at the start.
    #[inline(always)]
    pub const fn dealt_to_stock(&self) -> Cards {
        self.dealt_to_stock
    }

    #[inline(always)]
    pub(super) const fn bottoms(&self) -> Cards {
        self.bottoms
    }

    #[inline(always)]
    pub(super) const fn stride(&self) -> u32 {
        self.stride
    }

    #[inline(always)]
    pub(super) const fn stock_bit(&self, card: Card) -> u32 {
        self.stock_bits[card.index() % 64]
    }

    #[inline(always)]
    pub(super) fn stock_cards(&self, stock_bits: u32) -> Cards {
        let group = |i: usize| self.stock_cards[i][stock_bits as usize >> (i * GROUP) & 63];
        group(0) | group(1) | group(2) | group(3)
    }
}

fn drawing_order(game: &Game) -> impl Iterator<Item = Card> {
    game.waste().iter().chain(game.stock().iter().rev()).copied()
}
