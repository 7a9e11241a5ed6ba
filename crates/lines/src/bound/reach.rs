//! The hoarder's game: which cards could ever get home.
//!
//! Here a move takes nothing away. A card that was once face up stays there as a parent, for any
//! number of cards, even after it has gone home; a space, once made, takes every king. Only a card
//! that is placed now, and has no way home yet, keeps its parent to itself. Moves then never hurt,
//! so making all of them reaches every card that any real line could. That holds under all rules.

use crate::bits::{self, ACES, KINGS, bit, one_higher, one_lower, outnumbers};
use crate::layout::Layout;
use crate::position::Position;
use crate::talon::Talon;

/// An upper bound on the cards that any line gets home, or `None` as soon as it passes `enough`.
#[inline]
pub fn could_get_home(layout: &Layout, position: &Position, enough: u8) -> Option<u8> {
    let mut beneath = layout.beneath;
    let mut free = position.exposed | position.dealt & layout.talon_cards;
    if position.laps >= layout.max_laps {
        free &= !cover_last_pass(layout, position, &mut beneath);
    }
    if layout.worry_back {
        free |= position.foundation_tops();
    }
    let placed = position.placed();
    let (mut home, mut parents, mut gone) = (position.home, position.face_up(), 0);
    loop {
        let before = (home, parents, gone);
        let room = outnumbers(parents >> 4, placed & !home);
        let space = position.spaces > 0 || gone & layout.bottoms | placed & home & KINGS != 0;
        let movers = free & (room | if space { KINGS } else { 0 });
        let bare = room << 4 | ACES | position.dealt & layout.talon_cards;
        home |= (one_higher(home) | ACES) & (free | placed) & bare;
        let leaving = (movers | home) & position.dealt & !gone;
        gone |= leaving;
        let uncovered = bits::each(leaving).fold(0, |set, card| set | beneath[usize::from(card)]);
        free |= uncovered | one_lower(movers & position.home);
        parents |= movers | uncovered & !layout.talon_cards;
        let count = home.count_ones() as u8;
        if count > enough {
            return None;
        }
        if before == (home, parents, gone) {
            return Some(count);
        }
    }
}

/// With no redeal left, the waste is one more stack, and so is each draw to come. Enters them in
/// `beneath`, and returns the cards that lie under another.
#[inline]
fn cover_last_pass(layout: &Layout, position: &Position, beneath: &mut [u64; 64]) -> u64 {
    let talon = Talon::of(layout, position);
    let (mut covered, mut top) = (0, position.cursor);
    for (turned, pair) in (1..).zip(talon.cards().windows(2)) {
        if turned > top {
            top += layout.draw;
        }
        if turned != top {
            covered |= bit(pair[0]);
            beneath[usize::from(pair[1])] = bit(pair[0]);
        }
    }
    covered
}
