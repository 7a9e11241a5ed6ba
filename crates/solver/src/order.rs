//! Move ordering.

use winnable_state::Card;
use winnable_state::packed::bits::{self, Cards};
use winnable_state::packed::{Layout, Position};

use crate::step::Kind;

#[inline(always)]
pub fn score(layout: &Layout, position: &Position, card: Card, kind: Kind, laid: Cards) -> i32 {
    let depth = layout.beneath(card).count_ones() as i32;
    let helps = bits::children(bits::either_twin(bits::of(card))) & position.exposed != 0;
    let base = match kind {
        Kind::ExposedHome => 230 + 5 * depth,
        Kind::ExposedToPile => 200 + 5 * depth,
        Kind::StockToPile => {
            (if helps { 120 } else { 40 }) + position.stock.place_of(layout, card) as i32
        }
        Kind::StockHome => 80 + position.stock.place_of(layout, card) as i32,
        Kind::PlacedHome => 30,
        Kind::HomeToPile => {
            if helps {
                110
            } else {
                0
            }
        }
    };
    base - 10 * laid.count_ones() as i32
}
