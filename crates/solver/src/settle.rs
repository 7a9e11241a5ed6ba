//! The moves that are made without a choice.

use winnable_state::packed::bits::{self, ACES, Cards};
use winnable_state::packed::{Layout, Position};

use crate::shortcut::{Shortcut, Shortcuts};
use crate::step::slots_on_demand;

/// Which moves may be forced, as masks that are all ones or all zeros.
#[derive(Clone, Copy, Debug)]
pub struct Forcing {
    safe: Cards,
    gather: Cards,
}

impl Forcing {
    pub fn new(layout: &Layout, shortcuts: Shortcuts) -> Self {
        let mask = |on: bool| if on { Cards::MAX } else { 0 };
        Self {
            safe: mask(shortcuts.has(Shortcut::SafeMoves)),
            gather: mask(shortcuts.has(Shortcut::Gathering) && layout.rules().worry_back()),
        }
    }

    /// The classes whose children and grandchildren are all home or next to go.
    #[inline(always)]
    pub fn safe(self, home: Cards) -> Cards {
        let done = bits::both_twins(home | bits::next_home(home));
        let childless = bits::parents(done) | ACES;
        childless & (bits::parents(childless) | ACES) & self.safe
    }

    /// Sends home what may be forced, and tells `record` each group of cards as it goes.
    #[inline(always)]
    pub fn settle(self, layout: &Layout, position: &mut Position, mut record: impl FnMut(Cards)) {
        loop {
            let (next, safe) = (bits::next_home(position.home), self.safe(position.home));
            let in_piles = next & (position.placed & self.gather | position.face_up() & safe);
            let from_reserve = next & safe & position.reserve;
            if in_piles | from_reserve == 0 {
                return;
            }
            let going =
                bits::one_per_class(in_piles) & Position::bare(position.slots()) | from_reserve;
            if going == 0 {
                return;
            }
            record(going);
            position.home |= going;
            position.placed &= !going;
            position.reserve &= !going;
            for card in bits::each(going & position.exposed) {
                position.lift(layout, card);
            }
        }
    }

    /// The same in a loose game, where a card that is home may be placed as well: it is lent.
    #[inline(always)]
    pub fn settle_loose(self, layout: &Layout, position: &mut Position, loose_reserve: Cards) {
        loop {
            let lendable = position.home | position.reserve & loose_reserve;
            let slots = position.slots();
            let returned = bits::one_per_class(position.placed & lendable & Position::bare(slots));
            if returned != 0 {
                position.placed ^= returned;
                continue;
            }
            let idle = lendable & !position.placed;
            let next = bits::next_home(position.home);
            let mut going = next & position.reserve & (!position.placed | bits::twins(idle));
            if next & position.placed != 0 {
                going |= next & position.placed & Position::bare(slots_on_demand(slots, idle));
            }
            let lifted = next & position.exposed & self.safe(position.home) & Position::bare(slots);
            if lifted != 0 {
                going |= bits::of(bits::lowest(lifted));
                position.lift(layout, bits::lowest(lifted));
            }
            if going == 0 {
                return;
            }
            position.home |= going;
            position.reserve &= !going;
        }
    }
}
