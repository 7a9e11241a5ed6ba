//! Cards dealt the other way round: rows of 7, 6, … 1, each starting at the left.
//!
//! The leftmost pile is then the longest, so it becomes pile 7, and the rightmost pile 1.

use winnable_state::Deal;

use super::spaced;
use crate::numbering::pack::{Layout, Pack, Stock, layout};

pub(super) const LAYOUT: Layout = layout(
    [
        &[6],
        &[5, 12],
        &[4, 11, 17],
        &[3, 10, 16, 21],
        &[2, 9, 15, 20, 24],
        &[1, 8, 14, 19, 23, 26],
        &[0, 7, 13, 18, 22, 25, 27],
    ],
    Stock::UpFrom(28),
);

pub(super) fn write(deal: &Deal) -> String {
    spaced(&Pack::gather(deal, &LAYOUT).0)
}
