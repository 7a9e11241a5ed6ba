//! The draws and placements that the talon still needs.

use winnable_state::CardSet;

use crate::layout::Layout;
use crate::position::Position;

/// A lower bound on the draws, plus the moves from the talon to the piles, of any win.
///
/// The stock must be drawn to its end. A waste card with a lower card of its suit beneath it
/// cannot go home in this pass: it is either placed, or stays for a redeal with all the cards
/// beneath it, which must then be drawn again.
///
/// Under the ring rule, every card outside the hand must still be drawn.
#[inline]
pub fn talon_moves(layout: &Layout, position: &Position) -> u8 {
    let draws = |cards: u8| layout.draws_for[usize::from(cards) % 32];
    if layout.turning.is_ring() {
        return draws(position.talon_len - position.hand);
    }
    let may_redeal = position.laps < layout.max_laps;
    let (mut moves, mut depth) = (0, 0);
    for &card in &layout.talon {
        if depth == position.cursor {
            break;
        }
        let is_there = position.dealt.contains(card);
        let blockers = position.dealt & layout.before[card.index()] & CardSet::lower_in_suit(card);
        depth += u8::from(is_there);
        moves += u8::from(is_there & !blockers.is_empty());
        if may_redeal {
            moves = moves.min(draws(depth));
        }
    }
    moves + draws(position.talon_len - position.cursor)
}
