//! MinimalKlondike's card list: the piles in turn, then the stock with its first card last.
//!
//! It looks exactly like a list in dealing order, so it is read only when it is forced.

use winnable_state::Deal;

use super::spaced;
use crate::numbering::pack::{Layout, PILE_BY_PILE, Pack, Stock, layout};

pub(super) const LAYOUT: Layout = layout(PILE_BY_PILE, Stock::DownFrom(51));

pub(super) fn write(deal: &Deal) -> String {
    spaced(&Pack::gather(deal, &LAYOUT).0)
}
