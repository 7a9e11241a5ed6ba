//! The moves that are made without a choice.

use winnable_state::Rules;
use winnable_state::packed::bits::{self, ACES, Cards};
use winnable_state::packed::{Layout, Position};

use crate::reserve::{open_pairs, slots_on_demand};
use crate::shortcut::{Shortcut, Shortcuts};

/// Which cards may be sent home unasked. Each field is every card or none.
#[derive(Clone, Copy, Debug)]
pub struct Forcing {
    safe_moves: Cards,
    /// Gathering rests on bringing a card back, so it is off wherever worry-back is.
    gathering: Cards,
}

impl Forcing {
    pub fn new(rules: Rules, shortcuts: Shortcuts) -> Self {
        let all_if = |holds: bool| if holds { bits::ALL } else { 0 };
        Self {
            safe_moves: all_if(shortcuts.has(Shortcut::SafeMoves)),
            gathering: all_if(shortcuts.has(Shortcut::Gathering) && rules.worry_back()),
        }
    }

    /// The classes whose children and grandchildren are all home or next to go. Those can go home
    /// rather than onto a pile, so no card of these classes is needed as a parent.
    #[inline(always)]
    pub const fn safe(self, home: Cards) -> Cards {
        let done = bits::both_twins(home | bits::next_home(home));
        let childless = bits::parents(done) | ACES;
        childless & (bits::parents(childless) | ACES) & self.safe_moves
    }

    /// The cards that lose nothing by going home, because they can be brought back.
    #[inline(always)]
    pub const fn returnable(self) -> Cards {
        self.gathering
    }

    /// Sends home the safe cards and gathers the placed ones. `record` sees the position and the
    /// cards of each round, before they go.
    #[inline(always)]
    pub fn settle(
        self,
        layout: &Layout,
        position: &mut Position,
        mut record: impl FnMut(&Position, Cards),
    ) {
        loop {
            let (next, safe) = (bits::next_home(position.home), self.safe(position.home));
            // Either twin of an open pair can leave as the laid one. That closes the pair for good,
            // so it is done only when safe.
            let pairs = open_pairs(position);
            let in_piles =
                position.placed & !pairs & self.gathering | (position.face_up() | pairs) & safe;
            let from_piles =
                bits::one_per_class(next & in_piles) & Position::bare(position.slots());
            let going = from_piles | next & safe & position.reserve & !pairs;
            if going == 0 {
                return;
            }
            record(position, going);
            position.home |= going;
            position.placed &= !(going | bits::twins(going & pairs));
            position.reserve &= !going;
            for card in bits::each(going & position.exposed) {
                position.lift(layout, card);
            }
        }
    }

    /// The same with loose foundations, where a card that is both home and placed is *lent*. Going
    /// home then costs a card nothing, unless it is exposed and so a parent without a slot.
    #[inline(always)]
    pub fn settle_loose(self, layout: &Layout, position: &mut Position) {
        loop {
            let (slots, lent) = (position.slots(), position.placed & position.home);
            let returned = bits::one_per_class(lent & Position::bare(slots));
            if returned != 0 {
                position.placed ^= returned;
                continue;
            }
            let next = bits::next_home(position.home);
            // A card of an open pair goes as the laid one, and leaves its twin in the reserve.
            let as_laid = bits::one_per_class(next & open_pairs(position));
            position.placed = position.placed & !bits::twins(as_laid) | as_laid;
            let mut going = next & position.reserve & !bits::twins(as_laid);
            let placed = next & position.placed & !going;
            if placed != 0 {
                going |= placed & Position::bare(slots_on_demand(slots, position.home & !lent));
            }
            let safe = next & position.exposed & self.safe(position.home) & Position::bare(slots);
            if let Some(card) = bits::each(safe).next() {
                position.lift(layout, card);
                going |= bits::of(card);
            }
            if going == 0 {
                return;
            }
            position.home |= going;
            position.reserve &= !going;
        }
    }
}
