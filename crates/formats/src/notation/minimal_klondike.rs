//! MinimalKlondike's notation. A redeal is not written: `@` on an empty stock redeals and draws.

use winnable_state::Move;
use winnable_state::Suit::{Clubs, Diamonds, Hearts, Spades};

use super::Step;
use super::action::Action;
use super::letters::Letters;
use crate::WriteError;

pub(super) const LETTERS: Letters =
    Letters { foundations: [Clubs, Diamonds, Spades, Hearts], at_sign: Action::DrawRound };

/// Nothing can be played from the waste between a redeal and the next draw, so putting the redeal
/// off until that draw reaches the same position.
pub(super) fn write(steps: &[Step]) -> Result<Vec<String>, WriteError> {
    let mut line = steps.iter().map(|step| step.played);
    if line.rfind(|step| !matches!(step, Move::Card { .. })) == Some(Move::Redeal) {
        return Err(WriteError::LastRedeal);
    }
    LETTERS.write(steps.iter().copied().filter(|step| step.played != Move::Redeal))
}
