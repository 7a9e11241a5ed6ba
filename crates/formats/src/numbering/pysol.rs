//! The game numbers of PySolFC.

use rand_mt::Mt;
use winnable_state::Deal;

use super::pack::{Layout, MicrosoftLcg, Pack, Stock, layout};

const START: Pack = Pack::by_suit(b"CSHD");
const START_MS: Pack = Pack::by_rank(b"CDHS");
const LAYOUT: Layout = layout(
    [
        &[24],
        &[46, 25],
        &[47, 41, 26],
        &[48, 42, 37, 27],
        &[49, 43, 38, 34, 28],
        &[50, 44, 39, 35, 32, 29],
        &[51, 45, 40, 36, 33, 31, 30],
    ],
    Stock::DownFrom(23),
);

/// Plain numbers below this are `ms` numbers. PySolFC before 2.1.0 counted this one among them.
const FIRST_TWISTED: u128 = 32_000;

pub(super) fn deal(number: u128) -> Deal {
    if number < FIRST_TWISTED {
        return deal_ms(number as u64);
    }
    // Python's `random.seed(number)` and `int(random.random() * m)`.
    let shifts = (0..u128::BITS).step_by(32).take_while(|&shift| number >> shift != 0);
    let key: Vec<u32> = shifts.map(|shift| (number >> shift) as u32).collect();
    let mut twister = Mt::new_with_key(key);
    let below = |m: u32| {
        let (high, low) = (twister.next_u32() >> 5, twister.next_u32() >> 6);
        let fraction = (u64::from(high) << 26 | u64::from(low)) as f64 / (1_u64 << 53) as f64;
        (fraction * f64::from(m)) as u32
    };
    START.shuffle(below).lay_out(&LAYOUT)
}

pub(super) fn deal_ms(number: u64) -> Deal {
    let mut lcg = MicrosoftLcg(number as u32);
    let mut random = || match number >> 31 {
        0 => lcg.rand(),
        1 => lcg.rand() + 0x8000,
        _ => lcg.next_16_bits() + 1,
    };
    START_MS.shuffle(|m| random() % m).lay_out(&LAYOUT)
}
