//! The win of a game with no unknown card, in a form that can be followed without memory.
//!
//! The solver's own lines will not do: the line from one position may begin by undoing the first
//! move of the line from the last. So this takes, again and again, the first that applies of:
//!
//! 1. Send home a *spent* card of a pile: one at most a rank above the lowest foundation. All that
//!    could lie on it is home, so no win needs it in a pile, and rule 2 never takes one down.
//! 2. Take a shortest way to a *gain*, a card turned up or taken from the waste, that keeps the win.
//!
//! One applies until the game is won: with nothing left to gain, the lowest card is uncovered and
//! spent. Each move makes a gain, or else puts one more spent card home, or else shortens the way
//! to the nearest gain. So no position comes twice, even if each move is worked out afresh.

use std::collections::{HashSet, VecDeque};

use winnable_solver::{Solution, Solver};
use winnable_state::{Card, Game, Move, Place, Suit};

use crate::work::Work;

/// Wins a game that `solver` has just found winnable, unless the budget is spent first.
pub(super) fn finish(start: &Game, solver: &mut Solver, work: &mut Work) -> Option<Solution> {
    let (mut game, mut line) = (start.clone(), Vec::new());
    while !game.is_won() {
        let spent_home = game.legal_moves().into_iter().find(|&step| {
            matches!(step, Move::Card { card, from: Place::Pile(_), to: Place::Foundation }
                if is_spent(&game, card))
        });
        let steps = spent_home.map(|step| vec![step]).or_else(|| to_gain(&game, solver, work))?;
        game.replay(&steps).ok()?;
        line.extend(steps);
    }
    Solution::check(start, line)
}

fn is_spent(game: &Game, card: Card) -> bool {
    let height = |suit| game.foundation(suit).map_or(0, |top| top.rank().number());
    Suit::ALL.into_iter().all(|suit| height(suit) + 1 >= card.rank().number())
}

/// A shortest line that ends with a gain and can still be won, by breadth-first search.
fn to_gain(start: &Game, solver: &mut Solver, work: &mut Work) -> Option<Vec<Move>> {
    let to_do = |game: &Game| game.cards_face_down() + game.stock().len() + game.waste().len();
    let mut frontier = VecDeque::from([(start.clone(), Vec::new())]);
    let mut seen = HashSet::from([start.clone()]);
    while let Some((game, line)) = frontier.pop_front() {
        let moves = game.legal_moves();
        work.spend(moves.len()).ok()?;
        for step in moves {
            let mut next = game.clone();
            let is_idle = matches!(step, Move::Card { card, from: Place::Foundation, .. } if is_spent(&game, card));
            if is_idle || next.play(step).is_err() || !seen.insert(next.clone()) {
                continue;
            }
            let line = [&line[..], &[step]].concat();
            if to_do(&next) == to_do(start) {
                frontier.push_back((next, line));
            } else if work.decide(solver, &next, None)? {
                return Some(line);
            }
        }
    }
    None
}
