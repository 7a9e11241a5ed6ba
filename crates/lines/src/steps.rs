//! The steps worth trying from a position. `docs/lines.md` argues each rule that is named here.

use std::ops::ControlFlow;

use arrayvec::ArrayVec;

use crate::bits::{self, ACES, KINGS, bit, both, either, one_higher, twins};
use crate::layout::Layout;
use crate::position::{Action, Position, Step};
use crate::talon::Talon;

/// Room for two steps for each of 25 offers, 7 exposed cards, 4 cards up, 4 down and a redeal.
pub const MAX_STEPS: usize = 2 * 25 + 7 + 4 + 4 + 1;

pub type Steps = ArrayVec<Step, MAX_STEPS>;

/// What is at stake, which decides the rules that may prune the steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stakes {
    /// Moves, or cards home.
    Cards,
    /// Points, where no line that matters can touch the floor of 0.
    Points,
    /// Points, where one may. The order of gains and losses then counts.
    PointsNearFloor,
}

impl Stakes {
    /// The cards that are of no more use in the piles.
    #[inline]
    fn safe(self, position: &Position) -> u64 {
        // A card is safe if its children and grandchildren are in `clear`.
        let clear = match self {
            // Safe cards: all of them are home, or can go home rather than onto a pile.
            Self::Cards => one_higher(both(position.home)) | ACES,
            // Retired cards: all of them are home.
            Self::Points => both(position.home),
            Self::PointsNearFloor => return 0,
        };
        (clear << 4 | ACES) & (clear << 8 | ACES << 4 | ACES)
    }

    /// Safe top card: whether a safe card on top of the waste may be forced home.
    #[inline]
    fn forces_waste(self, layout: &Layout) -> bool {
        self == Self::Cards && layout.draw == 1
    }

    /// A step that some best line starts with, if the rules know one.
    #[inline]
    pub fn forced(self, layout: &Layout, position: &Position) -> Option<Step> {
        let ready = self.safe(position) & position.next_home();
        // Whatever lies on a safe card is safe and ready too, so the lowest is bare.
        if let Some(card) = bits::lowest(ready & position.face_up()) {
            return Some(Step::new(Action::Home, card));
        }
        if !self.forces_waste(layout) || layout.ring {
            return None;
        }
        bits::each(ready & layout.talon_cards).find_map(|card| {
            let turned = (position.dealt & layout.before[usize::from(card)]).count_ones() as u8 + 1;
            let draws = turned.wrapping_sub(position.cursor);
            (draws <= 1).then_some(Step { draws, ..Step::new(Action::Home, card) })
        })
    }

    /// Lists steps, one of which starts a best line.
    #[inline]
    pub fn list(self, layout: &Layout, position: &Position, steps: &mut Steps) {
        let safe = self.safe(position);
        let reached = self.list_talon(layout, position, safe, steps);
        let tops = if layout.worry_back { position.foundation_tops() & !safe } else { 0 };
        let mut movers = position.exposed;
        if self == Self::PointsNearFloor {
            movers |= tops;
            // Early redeal: it is cheapest while there are few points to lose.
            if position.cursor > 0 && layout.redeal_cost(position.laps) > Some(0) {
                let draws = (position.talon_len - position.cursor).div_ceil(layout.draw);
                steps.push(Step { action: Action::Redeal, card: 0, draws, redeals: true });
            }
        } else {
            movers |= tops & wanted_down(position, safe, reached);
        }
        // Late spaces: a pile is emptied only for a king that has no space.
        if position.spaces > 0 || (position.exposed | reached | tops) & KINGS == 0 {
            movers &= !(position.exposed & layout.bottoms);
        }
        let places = bits::each(movers & position.placeable());
        steps.extend(places.map(|card| Step::new(Action::Place, card)));
        steps.extend(bits::each(position.homeward()).map(|card| Step::new(Action::Home, card)));
    }

    /// Returns the cards that drawing reaches.
    #[inline]
    fn list_talon(self, layout: &Layout, position: &Position, safe: u64, steps: &mut Steps) -> u64 {
        let (mut to_home, mut to_pile) = (position.next_home(), position.placeable());
        match self {
            Self::Cards => to_pile &= !(safe & to_home),
            // By way of the piles: 5 points more, and the same position.
            Self::Points | Self::PointsNearFloor => to_home &= !to_pile,
        }
        let last = if self.forces_waste(layout) { safe & to_home } else { 0 };
        let mut reached = 0;
        let _ = Talon::of(layout, position).offer(layout, position, |step| {
            let card = bit(step.card);
            reached |= card;
            if card & to_pile != 0 {
                steps.push(step);
            }
            if card & to_home != 0 {
                steps.push(Step { action: Action::Home, ..step });
            }
            if card & last == 0 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        reached
    }
}

/// Late worry-back: the foundation cards whose coming down could serve the very next other move.
#[inline]
fn wanted_down(position: &Position, safe: u64, reached: u64) -> u64 {
    let may_come = position.home & !safe;
    let for_crossing = twins(position.next_home() & position.face_up());
    let mut wanted = may_come & (either(position.exposed | reached) << 4 | for_crossing);
    loop {
        let more = may_come & !wanted & (either(wanted) << 4 | one_higher(wanted));
        if more == 0 {
            return wanted;
        }
        wanted |= more;
    }
}
