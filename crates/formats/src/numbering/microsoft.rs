//! The seeds that Microsoft Solitaire Collection logs, by the method that lonelybot gives.

use ethnum::{U256, uint};
use winnable_state::Deal;

use super::index::take_digit;
use super::pack::Pack;

const START: Pack = Pack::by_suit(b"SHCD");

/// The game's seeds spread over all 52! numbers, so one in eighty million is below this.
const LEAST_LIKELY: U256 = uint!("1000000000000000000000000000000000000000000000000000000000000");

/// A short number runs out of digits, and the shuffle then makes the same choice for every card.
pub(super) fn warning(number: U256) -> Option<&'static str> {
    (number < LEAST_LIKELY).then_some(
        "a short Microsoft seed gives a nearly sorted pack: the seeds that the game logs have some \
         68 digits, so check that the number is whole",
    )
}

/// There is no generator: the number's digits are the choices of the shuffle.
pub(super) fn deal(mut number: U256) -> Deal {
    START.shuffle(|m| take_digit(&mut number, m)).backward()
}
