//! lonelybot's notation. It looks like MinimalKlondike's, but three foundations have other letters,
//! and `@` on an empty stock only redeals.

use winnable_state::Suit::{Clubs, Diamonds, Hearts, Spades};

use super::Step;
use super::action::Action;
use super::letters::Letters;
use crate::WriteError;

pub(super) const LETTERS: Letters =
    Letters { foundations: [Hearts, Diamonds, Clubs, Spades], at_sign: Action::DrawOrRedeal };

pub(super) fn write(steps: &[Step]) -> Result<Vec<String>, WriteError> {
    LETTERS.write(steps.iter().copied())
}
