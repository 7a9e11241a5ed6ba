//! Plans that can be followed one move at a time, by a caller who brings only the board.
//!
//! # Why that never goes round in a circle
//!
//! A circle shows no unknown card, takes none from the waste, and uses up no pass. So it is made
//! of draws on a trip through the stock that leads back to its start and shows nothing new, of
//! moves from a pile to a foundation, and of *sidesteps*: moves onto a pile that turn up no card.
//!
//! - **It is not all draws.** The master thinks about one position for the whole trip
//!   ([`Talon::at_rest`](crate::talon::Talon::at_rest)), so all along the trip it wants the same
//!   card. That card comes up, and is taken.
//! - **It has a sidestep,** then, as cards that go home must come down again.
//! - **It has no sidestep.** Before one is advised, the master's own choices are followed from it,
//!   each made afresh. If they soon leave what a circle is made of, then the advice does just the
//!   same, since every later sidestep among them passes this test too. If not, the advice is the
//!   best plan that does not begin with a sidestep, or to give up.
//!
//! This needs only that the master's choice depends on the board and the options alone, which holds
//! unless the budget cuts it short. A winnable game with no unknown card has [its own
//! argument](super::finish).

use winnable_state::{Move, Place};

use super::Plan;
use crate::Aim;
use crate::master::{Idea, Master, Question};
use crate::view::View;
use crate::work::Work;

/// The choices followed from a sidestep before they count as a circle.
const PATIENCE: usize = 16;

/// The master's ideas from the best down, without any that could begin a circle.
pub(super) fn steady_ideas(
    master: &mut Master,
    view: &View,
    question: &Question,
    work: &mut Work,
) -> Vec<Idea> {
    let mut ideas = master.ideas(view, question, work);
    let sidesteps = |idea: &Idea| {
        idea.line.first().is_some_and(|&step| {
            matches!(step, Move::Card { to: Place::Pile(_), .. }) && after(view, step).is_some()
        })
    };
    if ideas.first().is_some_and(sidesteps) {
        let mut trail = vec![*view];
        let mut step = ideas[0].line.first().copied();
        while let Some(next) = step.and_then(|step| after(&trail[trail.len() - 1], step)) {
            if trail.contains(&next) || trail.len() > PATIENCE {
                ideas.retain(|idea| !sidesteps(idea));
                break;
            }
            if work.limit().is_some() {
                break;
            }
            let choices = master.ideas(&next, question, work);
            step = choices.first().and_then(|idea| idea.line.first().copied());
            trail.push(next);
        }
    }
    ideas
}

/// The position after the first move of an idea, if that move could be part of a circle.
fn after(view: &View, step: Move) -> Option<View> {
    let Move::Card { card, from, to } = step else { return None };
    let mut next = *view;
    (from != Place::Waste && next.imagine(card, from, to).is_none()).then_some(next)
}

/// An idea with its draws written out, unless it is to stop here.
pub(super) fn spell_out(view: &View, Idea { line, value }: &Idea) -> Option<Plan> {
    let moves = with_draws(view, line);
    let (win_chance, share_home) = (value.get(Aim::Win).into(), value.get(Aim::CardsHome));
    (!moves.is_empty()).then(|| Plan { moves, win_chance, cards_home: (52.0 * share_home).into() })
}

/// Every step of a line that is written as an [`Idea`]'s is.
pub(super) fn with_draws(view: &View, line: &[Move]) -> Vec<Move> {
    let (mut talon, mut moves) = (view.talon, Vec::new());
    for &step in line {
        match step {
            Move::Card { card, from: Place::Waste, .. } => {
                while talon.top() != Some(card) {
                    moves.push(talon.advance().expect("the card is within reach"));
                }
                talon.take(card);
                moves.push(step);
            }
            Move::Card { .. } => moves.push(step),
            Move::Draw | Move::Redeal => {
                while !talon.top_is_unknown() {
                    moves.push(talon.advance().expect("an unknown card is within reach"));
                }
            }
        }
    }
    moves
}
