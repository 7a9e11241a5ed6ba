//! The search's moves, and the chains of parents that they lay on demand.

use winnable_state::Card;
use winnable_state::packed::bits::{self, Cards, FIRST_TWINS};
use winnable_state::packed::{Layout, Position};

/// Where a step takes its card from, and where it puts it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    ExposedToPile,
    ExposedHome,
    StockToPile,
    StockHome,
    PlacedHome,
    HomeToPile,
}

impl Kind {
    #[inline(always)]
    pub const fn goes_home(self) -> bool {
        matches!(self, Self::ExposedHome | Self::StockHome | Self::PlacedHome)
    }

    /// Whether a card leaves the place where it was dealt, which can never be undone.
    #[inline(always)]
    pub const fn is_progress(self) -> bool {
        !matches!(self, Self::PlacedHome | Self::HomeToPile)
    }
}

/// One card's move, with the reserve cards that must move first.
#[derive(Clone, Copy, Debug)]
pub struct Step {
    /// The chain of parents to lay, which ends in the slot that the move uses.
    pub laid: Cards,
    pub card: Card,
    pub kind: Kind,
    /// Higher scores are tried first.
    pub score: i32,
}

impl Step {
    /// The reserve cards that go home ahead of a card that goes home.
    #[inline(always)]
    pub fn pulled(&self, position: &Position) -> Cards {
        position.reserve & bits::suit(self.card) & (bits::of(self.card) - 1)
    }

    /// Plays the step. Laid cards that are among `lendable` are only lent, and keep their status.
    #[inline(always)]
    pub fn play(&self, layout: &Layout, mut position: Position, lendable: Cards) -> Position {
        let card = bits::of(self.card);
        position.placed |= self.laid;
        position.reserve &= !self.laid | lendable;
        match self.kind {
            Kind::ExposedToPile | Kind::ExposedHome => position.lift(layout, self.card),
            Kind::StockToPile | Kind::StockHome => position.take(layout, self.card),
            Kind::PlacedHome => position.placed ^= card,
            Kind::HomeToPile => position.home ^= card,
        }
        if self.kind.goes_home() {
            let pulled = self.pulled(&position);
            position.home |= card | pulled;
            position.reserve ^= pulled;
        } else {
            position.placed |= card;
        }
        position
    }
}

/// The classes that have one of `slots`, or can be given one by laying a chain of `layable` cards.
#[inline(always)]
pub fn slots_on_demand(slots: Cards, layable: Cards) -> Cards {
    let mut open = slots;
    let mut passes = bits::children(bits::either_twin(layable));
    for distance in [4, 8, 16, 32] {
        open |= passes & (open >> distance);
        passes &= passes >> distance;
    }
    open
}

/// The classes in which one card must be laid to give `class` a slot: its ancestors, up to the
/// first that has a slot. `class` is one bit of the class, and must be within `slots_on_demand`.
#[inline(always)]
pub fn classes_to_lay(class: Cards, slots: Cards) -> Cards {
    let first = bits::either_twin(class) & FIRST_TWINS;
    let line = first.wrapping_mul(0x1111_1111_1111_1111);
    let ends = line & slots;
    (line & (ends ^ ends.wrapping_sub(1)) & !first) * 3
}

/// Calls `visit` with each way to pick one of `cards` in each of their classes.
#[inline(always)]
pub fn each_choice_of_twins(cards: Cards, mut visit: impl FnMut(Cards)) {
    let (firsts, choices) = (bits::one_per_class(cards), bits::both_twins(cards) & FIRST_TWINS);
    let mut seconds: Cards = 0;
    loop {
        visit(firsts ^ (seconds * 3));
        seconds = seconds.wrapping_sub(choices) & choices;
        if seconds == 0 {
            break;
        }
    }
}

/// `home`, and the reserve cards that could follow it home without any other move.
#[inline(always)]
pub fn with_pulled(mut home: Cards, reserve: Cards) -> Cards {
    loop {
        let next = bits::next_home(home) & reserve;
        if next == 0 {
            return home;
        }
        home |= next;
    }
}
