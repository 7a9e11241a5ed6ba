//! Why a position is lost, and the backjumping that this allows.
//!
//! A refutation is summed up by the classes in which it ever ran short of slots. It would go
//! through unchanged if every other class had slots without end. So if the move that led to it
//! took a slot of no such class, the move did no harm, and the position before it is lost too.

use std::ops::BitOrAssign;

use winnable_state::packed::bits::{self, Cards, FIRST_TWINS};
use winnable_state::packed::{Layout, Position};

use crate::moves::{Openings, taking_keeps_order};
use crate::reserve::slots_on_demand;
use crate::step::Step;

/// The classes whose limit on slots a refutation depends on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Shortage(Cards);

impl Shortage {
    /// Adds the shortages of a position whose moves have all been refuted. `movers` are the cards
    /// that would go onto a pile if they could.
    #[inline(always)]
    pub fn and_those_of(
        self,
        position: &Position,
        openings: &Openings,
        movers: Cards,
        loose: bool,
    ) -> Self {
        let to_bare = position.face_up() & openings.next | openings.pullable_pairs;
        let needs = bits::either_twin(movers | bits::children(to_bare));
        // A slot that lending provides costs nothing, and so is no shortage.
        let met =
            if loose { slots_on_demand(openings.slots, openings.lendable) } else { openings.slots };
        // A slot higher up would have done as well, for as far as a chain can be laid.
        let mut short = needs & !met;
        let mut links = bits::either_twin(openings.layable) & !openings.slots;
        for distance in [4, 8, 16, 32] {
            short |= links & (short << distance);
            links &= links << distance;
        }
        let short = self.0 | bits::slot_classes(short);
        // A lent card would give its slot back if its child had another.
        Self(if loose { slots_on_demand(short, position.placed & position.home) } else { short })
    }

    /// Whether this refutation of the position after `step` refutes the one before it as well.
    #[inline(always)]
    pub fn acquits(self, step: &Step, layout: &Layout, before: &Position, loose: bool) -> bool {
        let (card, stock) = (bits::of(step.card), before.stock);
        // The step must cost nothing but slots. With strict foundations a card that goes home
        // covers another, and a stock card may change which others can be reached.
        let costs_only_slots = (loose || !step.goes_home)
            && (card & before.face_up() != 0
                || card & before.waiting != 0
                    && taking_keeps_order(layout, stock)
                    && stock.place_of(layout, step.card) + 1 == stock.cursor());
        let used = step.laid | if step.goes_home { bits::children(card) } else { card };
        costs_only_slots && used & self.0 == 0
    }

    /// One bit for each class, for the table.
    #[inline(always)]
    pub const fn pack(self) -> u32 {
        bits::fold_classes(self.0)
    }

    #[inline(always)]
    pub const fn unpack(packed: u32) -> Self {
        Self(((packed as u64 | (packed as u64) << 31) & FIRST_TWINS) * 3)
    }
}

impl BitOrAssign for Shortage {
    #[inline(always)]
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}
