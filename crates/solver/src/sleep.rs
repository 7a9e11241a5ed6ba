//! Moves that need not be tried here, because they commute with the way that led here.
//!
//! Think of slots as tokens: every move uses one up, and may free others. If a move uses nothing
//! that the move before it provided, the two can be played in the other order, to the same end.

use winnable_state::packed::bits::{self, Cards, KINGS};
use winnable_state::packed::{Layout, Position, Reach};

use crate::moves::{Moves, Openings};
use crate::shortage::Shortage;
use crate::step::Step;

/// Moves that are known to lose. A move that has been refuted stays so through any play that
/// gives it nothing new to use, since that play could as well have come after it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Sleep {
    moves: Moves,
    /// What their refutations depend on.
    shortage: Shortage,
    /// A card of each class that has gained a slot since `moves` was brought up to date.
    freed: Cards,
}

impl Sleep {
    /// Notes that these classes have gained a slot, or a card to lend them one.
    #[inline(always)]
    pub const fn free(&mut self, classes: Cards) {
        self.freed |= classes;
    }

    /// Notes the slots gained between two positions. The cards `laid` on the way give none, since
    /// the move that they were laid for has used it.
    #[inline(always)]
    pub const fn free_between(
        &mut self,
        layout: &Layout,
        before: &Position,
        after: &Position,
        laid: Cards,
    ) {
        let new_parents = after.face_up() & !before.face_up() & !laid;
        let emptied = before.waiting & !after.waiting & layout.bottoms() != 0;
        self.free(
            bits::children(new_parents)
                | before.placed & !after.placed
                | if emptied { KINGS } else { 0 },
        );
    }

    /// The moves to try after `step`, which has just moved a card between pile and foundation:
    /// those that could not have come before it. `position` is the one after the step.
    #[inline(always)]
    pub fn enabled_by(&self, step: &Step, position: &Position, openings: &Openings) -> Moves {
        let fed = openings.fed_by(bits::slot_classes(self.freed));
        let suit = if step.goes_home { bits::suit(step.card) } else { 0 };
        // Only progress is held back: it may need two such steps that do not need each other.
        let others = !position.waiting;
        Moves {
            to_pile: fed | others,
            to_home: bits::parents(fed) & position.exposed | suit | others,
        }
    }

    /// Wakes the moves that may now use something new, and takes the others out of `moves`.
    /// Returns what their refutations depend on.
    #[inline(always)]
    pub fn filter(
        &mut self,
        moves: &mut Moves,
        position: &Position,
        openings: &Openings,
    ) -> Shortage {
        let woken = openings.fed_by(bits::slot_classes(std::mem::take(&mut self.freed)));
        self.moves.to_pile &= !woken;
        self.moves.to_home &=
            bits::next_home(position.home) & !(bits::parents(woken) & position.face_up());
        if self.moves.is_empty() {
            self.shortage = Shortage::default();
        }
        let is_used = !moves.and(self.moves).is_empty();
        *moves = moves.without(self.moves);
        if is_used { self.shortage } else { Shortage::default() }
    }

    /// Puts a refuted move to sleep, unless it pulls reserve cards that other play might lay.
    #[inline(always)]
    pub fn add(&mut self, card: Cards, goes_home: bool, position: &Position, shortage: Shortage) {
        if goes_home {
            self.moves.to_home |= card & bits::next_home(position.home);
        } else {
            self.moves.to_pile |= card;
        }
        self.shortage |= shortage;
    }

    /// What stays asleep through a step. Two moves from the stock never commute, for the cursor
    /// ends where the later one leaves it.
    #[inline(always)]
    pub const fn through(self, step: &Step, reach: Reach) -> Self {
        let card = bits::of(step.card);
        let woken = if card & reach.all != 0 { reach.all } else { card };
        Self { moves: self.moves.of(!woken), ..self }
    }
}
