//! KSolve's notation. It is Klondike-Solver's, but `DR6` turns six cards, and not six draws.

use super::action::Action;
use super::{Step, klondike_solver};

pub(super) fn read(word: &str) -> Option<Action> {
    match word.strip_prefix("DR") {
        Some(cards) => super::action::count(cards).map(Action::Turn),
        None => klondike_solver::read(word),
    }
}

pub(super) fn write(steps: &[Step]) -> Vec<String> {
    klondike_solver::write_counting(steps, |draws| draws.iter().map(|draw| draw.cards).sum())
}
