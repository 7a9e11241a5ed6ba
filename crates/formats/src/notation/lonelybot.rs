//! lonelybot's notation. It looks like MinimalKlondike's, but three foundations have other letters,
//! and `@` on an empty stock only redeals.

use winnable_state::Suit::{Clubs, Diamonds, Hearts, Spades};

use super::Step;
use super::action::Action;
use super::letters::Letters;

pub(super) const LETTERS: Letters =
    Letters { foundations: [Hearts, Diamonds, Clubs, Spades], at_sign: Action::DrawOrRedeal };

pub(super) fn write(steps: &[Step]) -> Vec<String> {
    LETTERS.write(steps.iter().map(|step| step.played))
}
