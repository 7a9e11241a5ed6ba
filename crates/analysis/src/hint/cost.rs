//! The costs that make hints read like a player's moves.
//!
//! Hints win under any costs that are positive for quiet moves. These are matters of taste.

use winnable_state::{Card, Game, Move, Pile, Place, Rank};

use super::work::lodged;

/// The unit. It leaves room for ten grades of penalty below one draw.
const DRAW: u32 = 10;
/// More than a trip through the stock: a last resort.
const RELUCTANT: u32 = 30 * DRAW;

/// The cost of a move that makes no progress. A player would sooner draw than send a card home that
/// may be missed, and sooner do that than shift a run with nothing to show for it.
pub(super) const fn of_quiet(step: Move) -> u32 {
    match step {
        Move::Draw | Move::Redeal => DRAW,
        Move::Card { from: Place::Foundation, .. } => RELUCTANT,
        Move::Card { to: Place::Foundation, .. } => 2 * DRAW,
        Move::Card { .. } => 4 * DRAW,
    }
}

/// The penalty for ending a plan with `step`, which leads from `game` to `next`. All but the last
/// are less than a draw, so that a good move on the table is not put off. From the best: a safe
/// card home (0), a card turned up, the deepest first (1 to 6), a space for a king (7), and a card
/// from the waste (8 or 9).
pub(super) fn penalty(game: &Game, step: Move, next: &Game) -> u32 {
    let Move::Card { from, to, .. } = step else { return 0 };
    let is_safe = to == Place::Foundation && is_safe(step, game, next);
    match from {
        _ if is_safe => 0,
        Place::Pile(column) if next.cards_face_down() < game.cards_face_down() => {
            7 - game.pile(column).face_down().len().min(6) as u32
        }
        Place::Pile(column) if next.pile(column).is_empty() && king_wants_space(game) => 7,
        Place::Waste if to == Place::Foundation => 8,
        Place::Waste => 9,
        Place::Pile(_) | Place::Foundation => RELUCTANT,
    }
}

/// Whether a card that goes home will not be missed.
fn is_safe(step: Move, game: &Game, next: &Game) -> bool {
    match step {
        // Without worry-back every card home is lodged, so ask whether it could still be a parent.
        Move::Card { card, .. } if !game.rules().worry_back() => {
            let is_out = |child: Card| game.foundation(child.suit()) < Some(child);
            card.rank().number() <= 2 || !Card::all().any(|c| c.fits_on(card) && is_out(c))
        }
        _ => lodged(next) > lodged(game),
    }
}

/// Whether no pile is empty, and a king in the stock or on a face-down card could use one.
fn king_wants_space(game: &Game) -> bool {
    let covering = game.piles().iter().filter(|pile| !pile.face_down().is_empty());
    let mut movable = covering.flat_map(Pile::face_up).chain(game.stock()).chain(game.waste());
    !game.piles().iter().any(Pile::is_empty) && movable.any(|card| card.rank() == Rank::KING)
}
