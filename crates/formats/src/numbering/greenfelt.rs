//! The number in `greenfelt.net/klondike?game=n`, by the method that MinimalKlondike's author
//! worked out from the site.

use winnable_state::Deal;

use super::pack::Pack;

const START: Pack = Pack::by_suit(b"CDHS");

pub(super) fn deal(number: u32) -> Deal {
    let mut state = u64::from(number);
    let lehmer = || {
        state = state * 16_807 % ((1 << 31) - 1);
        state as u32
    };
    START.sweep(7, lehmer).backward()
}
