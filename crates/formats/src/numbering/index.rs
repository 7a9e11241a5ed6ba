//! A one-to-one numbering of all deals, which lonelybot calls `exact`.
//!
//! The number, written in the factorial base, lists the exchanges of an ascending shuffle.

use ethnum::U256;
use winnable_state::Deal;

use super::pack::{Layout, PILE_BY_PILE, Pack, Stock, layout};

const START: Pack = Pack::by_rank(b"HDCS");
const LAYOUT: Layout = layout(PILE_BY_PILE, Stock::UpFrom(28));

pub(super) fn deal(mut number: U256) -> Deal {
    let mut pack = START;
    for m in 2..=52 {
        pack.0.swap(m as usize - 1, take_digit(&mut number, m) as usize);
    }
    pack.lay_out(&LAYOUT)
}

/// Undoes the exchanges from the last to the first, which meets the highest digit first.
pub(super) fn number(deal: &Deal) -> U256 {
    let mut cards = Pack::gather(deal, &LAYOUT).0;
    (1..52).rev().fold(U256::ZERO, |number, last| {
        let digit = cards.iter().position(|&card| card == START.0[last]);
        let digit = digit.expect("a deal has every card");
        cards.swap(last, digit);
        number * (last as u128 + 1) + digit as u128
    })
}

/// Takes the lowest digit in this base off a number.
pub(super) fn take_digit(number: &mut U256, base: u32) -> u32 {
    let (rest, digit) = number.div_rem(base.into());
    *number = rest;
    digit.as_u32()
}
