//! Cards come down from a foundation only on demand.
//!
//! A card that comes down provides a slot and uncovers the card under it, and nothing else. So it
//! can stay home until the move that uses one of those.

use winnable_state::packed::bits::{self, Cards};

use crate::moves::Openings;

/// The cards of `home` that might have to come down to give a slot to one of the classes `needs`:
/// as its parent, as the parent of such a card, or because it lies on one.
#[inline(always)]
pub fn in_demand(home: Cards, needs: Cards, openings: &Openings) -> Cards {
    let mut lacking = needs & !openings.slots;
    loop {
        let parents = bits::parents(lacking) & (home | openings.layable);
        let moving = parents | bits::higher_in_suit(parents & home) & home;
        // One slot is not enough for two twins.
        let more = bits::either_twin(moving) & !openings.slots | bits::both_twins(moving);
        if more & !lacking == 0 {
            return moving & home;
        }
        lacking |= more;
    }
}
