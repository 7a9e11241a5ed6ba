//! The seeds of Solvitaire, by Charlie Blake and Ian Gent.

use rand_mt::Mt;
use winnable_state::Deal;

use super::pack::{Layout, Pack, Stock, layout};

const START: Pack = Pack::by_rank(b"CHSD");
const LAYOUT: Layout = layout(
    [
        &[21],
        &[22, 15],
        &[23, 16, 10],
        &[24, 17, 11, 6],
        &[25, 18, 12, 7, 3],
        &[26, 19, 13, 8, 4, 1],
        &[27, 20, 14, 9, 5, 2, 0],
    ],
    Stock::UpFrom(28),
);

pub(super) fn deal(number: u32) -> Deal {
    let mut twister = Mt::new(number);
    // The outputs fall into `m` equal buckets, and the few left over are drawn again.
    let below = |m: u32| {
        let bucket = ((1_u64 << 32) / u64::from(m)) as u32;
        loop {
            let place = twister.next_u32() / bucket;
            if place < m {
                return place;
            }
        }
    };
    START.shuffle(below).lay_out(&LAYOUT)
}
