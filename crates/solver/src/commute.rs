//! Moves that need not be tried from a member, because they commute with the step that led to it.
//!
//! Think of slots as tokens: every move uses one up, and may free others. If a move uses nothing
//! that the move before it provided, the two can be played in the other order, to the same end.

use winnable_state::CardSet;
use winnable_state::packed::{Crossing, Position};

use crate::moves::{Moves, Offer};
use crate::plan::Plan;
use crate::reserve::slots_on_demand;
use crate::shortcut::Shortcut;
use crate::step::Step;

/// Whether moves commute in this game. They need not if they share the spaces, or if their order
/// decides which twin a card lies on.
#[inline(always)]
pub fn holds<C>(plan: &Plan<C>, position: &Position) -> bool {
    plan.uses(Shortcut::Commuting) && !position.any_spaces && position.crossing == Crossing::Always
}

/// What a step between pile and foundation has provided.
#[derive(Clone, Copy, Debug)]
pub struct Provided {
    /// The classes that gained a slot.
    slots: CardSet,
    /// The suit whose foundation grew, if one did.
    suit: CardSet,
}

impl Provided {
    /// The cards laid on the way provide nothing, since the step has used their slots. But more
    /// than its own card may have left the piles, if it pulled one of an open pair. No
    /// verdict rests on counting that one, which is also offered as a step of its own.
    #[inline(always)]
    pub fn by(step: &Step, before: &Position, after: &Position) -> Self {
        if step.goes_home {
            Self {
                slots: (before.placed - after.placed).slot_classes(),
                suit: CardSet::suit_of(step.card),
            }
        } else {
            Self {
                slots: CardSet::of(step.card).child_classes().slot_classes(),
                suit: CardSet::EMPTY,
            }
        }
    }

    /// The moves to try after the step: those that could not have come before it.
    #[inline(always)]
    pub fn enabled(self, after: &Position, offer: &Offer) -> Moves {
        // A chain of parents ends at the first slot that it meets.
        let fed = slots_on_demand(self.slots, offer.layable - offer.slots.parent_classes());
        // Only progress is held back: it may need two such steps that do not need each other.
        let others = !after.waiting;
        Moves {
            to_pile: fed | others,
            to_home: fed.parent_classes() & after.exposed | self.suit | others,
        }
    }
}
