//! The compact position of the line searches.
//!
//! Each card is *dealt* (still where the search found it: in the talon, face down, or *exposed* on
//! top of its stack), *home*, or *placed* (on a parent, or a king in a space). Draws are not steps
//! of their own: a step that takes a card from the talon carries the draws that reach it.
//!
//! # Late crossing
//!
//! Which twin a placed card lies on matters to one move only, that twin's own move home. So a run
//! *crosses* from one twin to the other only as part of that move, and where both twins are bare
//! the choice between them is left open until one goes home. Any line can be rewritten this way:
//! between two moves that need different arrangements of a class it must cross at least once, and
//! we cross exactly once. This holds under all rules, and a crossing scores nothing.

use winnable_state::{Game, PILES, Suit};

use crate::bits::{self, ACES, ALL, KINGS, SUITS, bit, class, one_higher, one_lower, outnumbers};
use crate::layout::{Layout, number};

/// What a [`Step`] does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Sends the card to its foundation.
    Home,
    /// Moves the card from its stack, the talon or its foundation to a parent or a space.
    Place,
    /// Only draws to the end of the stock and redeals.
    Redeal,
}

/// One move of a card, with the draws before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub action: Action,
    pub card: u8,
    pub draws: u8,
    /// Whether there is a redeal among the draws.
    pub redeals: bool,
}

impl Step {
    /// A step with no draws.
    #[inline]
    pub const fn new(action: Action, card: u8) -> Self {
        Self { action, card, draws: 0, redeals: false }
    }
}

/// A position that follows from a [`Layout`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Position {
    pub dealt: u64,
    pub home: u64,
    /// In the two bits of each class, how its placed cards lie: the lower bit if each is on the
    /// parent four bits up, the higher if on that parent's twin, neither if that is still open.
    pub ties: u64,
    /// The cards in the waste, or under the ring rule the cards before the next to be drawn.
    pub cursor: u8,
    /// Under the ring rule, the cards in the waste.
    pub hand: u8,
    /// The redeals since the start, up to [`Layout::counted_laps`].
    pub laps: u8,

    // The rest follows from the fields above.
    pub exposed: u64,
    /// The depths of the stacks, as a mixed-radix number.
    pub depths: u32,
    /// Four bits for the height of each foundation.
    pub heights: u16,
    pub cards_out: u8,
    pub talon_len: u8,
    pub spaces: u8,
}

impl Position {
    /// The position that `layout` was made from.
    pub fn start(layout: &Layout, game: &Game) -> Self {
        let tops = Suit::ALL.into_iter().filter_map(|suit| game.foundation(suit));
        let heights = tops.map(|top| u16::from(top.rank().number()) << height_shift(number(&top)));
        let pairs = game.piles().iter().flat_map(|pile| pile.face_up().windows(2));
        let waste = game.waste().len() as u8;
        let mut position = Self {
            dealt: layout.stack_cards.iter().sum::<u64>() | layout.talon_cards,
            ties: pairs.fold(0, |ties, pair| ties | tie(number(&pair[1]), number(&pair[0]))),
            cursor: if layout.ring && game.stock().is_empty() { 0 } else { waste },
            hand: if layout.ring { waste } else { 0 },
            heights: heights.sum(),
            ..Self::default()
        };
        position.derive(layout);
        position
    }

    /// Fills in everything else from `dealt` and `heights`.
    #[inline]
    pub fn derive(&mut self, layout: &Layout) {
        (self.home, self.cards_out) = (0, 52);
        for (suit, cards) in SUITS.into_iter().enumerate() {
            let height = self.heights >> (4 * suit) & 15;
            self.home |= cards & ((1 << (4 * height)) - 1);
            self.cards_out -= height as u8;
        }
        (self.exposed, self.depths, self.spaces) = (0, 0, PILES as u8);
        for (stack, cards) in layout.stacks.iter().zip(layout.stack_cards) {
            let depth = (self.dealt & cards).count_ones();
            if let Some(&top) = stack.get((depth as usize).wrapping_sub(1)) {
                self.exposed |= bit(top);
                self.depths += depth * layout.stride[usize::from(top)];
                self.spaces -= 1;
            }
        }
        self.spaces -= (self.placed() & KINGS).count_ones() as u8;
        self.talon_len = (self.dealt & layout.talon_cards).count_ones() as u8;
    }

    #[inline]
    pub const fn placed(&self) -> u64 {
        ALL & !self.dealt & !self.home
    }

    /// The cards that are face up in the piles.
    #[inline]
    pub const fn face_up(&self) -> u64 {
        self.placed() | self.exposed
    }

    /// The next card of each foundation, wherever it is.
    #[inline]
    pub const fn next_home(&self) -> u64 {
        (one_higher(self.home) | ACES) & !self.home
    }

    /// The top card of each foundation.
    #[inline]
    pub const fn foundation_tops(&self) -> u64 {
        self.home & !one_lower(self.home)
    }

    /// The classes that have a bare parent.
    #[inline]
    const fn room(&self) -> u64 {
        outnumbers(self.face_up() >> 4, self.placed())
    }

    /// The cards that there is a place for, wherever they are.
    #[inline]
    pub const fn placeable(&self) -> u64 {
        self.room() | if self.spaces > 0 { KINGS } else { 0 }
    }

    /// The cards that can go home from the piles, after a crossing if need be.
    #[inline]
    pub const fn homeward(&self) -> u64 {
        self.next_home() & self.face_up() & (self.room() << 4 | ACES)
    }

    /// Plays a legal step, and returns the number of moves that it stands for.
    #[inline]
    pub fn play(&mut self, layout: &Layout, step: Step) -> u8 {
        let (card, from_talon) = (step.card, self.dealt & layout.talon_cards);
        if step.redeals {
            self.laps = layout.counted_laps.min(self.laps + 1);
        }
        let mut moves = step.draws + 1;
        match step.action {
            Action::Home => moves += self.send_home(card),
            Action::Place => self.place(card),
            Action::Redeal => {
                self.cursor = 0;
                return step.draws;
            }
        }
        if from_talon & bit(card) != 0 {
            self.leave_talon(layout, step);
        } else if self.exposed & bit(card) != 0 {
            self.leave_stack(layout, card);
        }
        moves
    }

    /// Returns the number of crossings needed.
    #[inline]
    fn send_home(&mut self, card: u8) -> u8 {
        let placed = self.placed();
        let mut crossings = 0;
        if let Some(child) = bits::lowest(placed & class(card) >> 4)
            && self.face_up() & bit(card) != 0
        {
            crossings = u8::from(self.ties & tie(child, card) != 0);
            self.ties = self.ties & !class(child) | tie(child, card ^ 1);
        }
        if placed & class(card) == bit(card) {
            self.ties &= !class(card);
        }
        self.spaces += u8::from(placed & KINGS & bit(card) != 0);
        self.home |= bit(card);
        self.heights += 1 << height_shift(card);
        self.cards_out -= 1;
        crossings
    }

    #[inline]
    fn place(&mut self, card: u8) {
        let parents = self.face_up() & class(card) << 4;
        if parents.is_power_of_two() {
            self.ties |= tie(card, parents.trailing_zeros() as u8);
        }
        self.spaces -= u8::from(bit(card) & KINGS != 0);
        if self.home & bit(card) != 0 {
            self.home ^= bit(card);
            self.heights -= 1 << height_shift(card);
            self.cards_out += 1;
        }
    }

    #[inline]
    fn leave_stack(&mut self, layout: &Layout, card: u8) {
        let (next, stride) = (layout.beneath[usize::from(card)], layout.stride[usize::from(card)]);
        self.dealt ^= bit(card);
        self.exposed ^= bit(card);
        self.depths -= stride;
        self.spaces += u8::from(next == 0);
        if next & layout.bottoms & KINGS == 0 {
            self.exposed |= next;
        } else {
            self.dealt ^= next;
            self.depths -= stride;
        }
    }

    #[inline]
    fn leave_talon(&mut self, layout: &Layout, step: Step) {
        self.dealt ^= bit(step.card);
        self.cursor = (self.dealt & layout.before[usize::from(step.card)]).count_ones() as u8;
        if layout.ring {
            let hand = if step.draws > 0 { layout.draw.min(self.talon_len) } else { self.hand };
            self.hand = hand - 1;
            if self.cursor + 1 == self.talon_len {
                self.cursor = 0;
            }
        }
        self.talon_len -= 1;
    }
}

/// The bit of [`Position::ties`] that puts `child` on `parent`.
#[inline]
pub const fn tie(child: u8, parent: u8) -> u64 {
    bit(child & !1 | (child ^ parent) & 1)
}

#[inline]
const fn height_shift(card: u8) -> u8 {
    4 * bits::suit(card)
}
