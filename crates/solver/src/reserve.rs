//! Cards that are playable at any time, and so are played only on demand.
//!
//! A reserve card is *laid* only as a link in a chain of parents that some other move needs, and
//! *pulled* home only just ahead of a higher card of its suit.
//!
//! When both twins are in the reserve, laying one leaves open which it was: the pair is *open*,
//! and is written as both cards in `reserve` and the first in `placed`. The twins are alike until
//! one goes home, and only then is the choice made. Branching on it sooner would double the search
//! for each such pair.

use winnable_state::packed::Position;
use winnable_state::packed::bits::{self, Cards, FIRST_TWINS};

/// Both cards of each open pair.
#[inline(always)]
pub const fn open_pairs(position: &Position) -> Cards {
    (position.placed & position.reserve) * 3
}

/// The classes that have one of `slots`, or can be given one by laying a chain of `layable` cards.
#[inline(always)]
pub fn slots_on_demand(slots: Cards, layable: Cards) -> Cards {
    let mut reached = slots;
    let mut links = bits::children(bits::either_twin(layable));
    for distance in [4, 8, 16, 32] {
        reached |= links & (reached >> distance);
        links &= links >> distance;
    }
    reached
}

/// The classes in which one card must be laid to give `card` a slot: its ancestors, up to the
/// first that has one. `card` is no card, or one within [`slots_on_demand`].
#[inline(always)]
pub const fn classes_to_lay(card: Cards, slots: Cards) -> Cards {
    let first = bits::either_twin(card) & FIRST_TWINS;
    let line = first.wrapping_mul(0x1111_1111_1111_1111);
    let ends = line & slots;
    (line & (ends ^ ends.wrapping_sub(1)) & !first) * 3
}

/// The cards that are home, or could be pulled there with no other move.
#[inline(always)]
pub const fn pullable(position: &Position) -> Cards {
    let others = bits::ALL & !(position.home | position.reserve);
    bits::ALL & !(others | bits::higher_in_suit(others))
}
