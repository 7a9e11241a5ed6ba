//! Short, shortest and best-scoring lines of Klondike play.
//!
//! The solver says whether a game can be won, with a line that is legal but long. [`tidy()`] trims
//! that line in microseconds, and an [`Optimizer`] searches for a better one, under any rules and
//! from any position.
//!
//! ```
//! use winnable_lines::{Goal, Optimizer};
//! use winnable_solver::{Budget, Solver};
//! use winnable_state::{Deal, Game, Rules, Scoring};
//!
//! let game = Game::new(&Deal::from_seed(1), Rules::builder().vegas(true).build()?);
//! let verdict = Solver::new(Budget::default()).solve(&game).verdict;
//!
//! let goal = Goal::BestScore(Scoring::Vegas);
//! let line = Optimizer::default().optimize(&game, &verdict, goal).expect("Vegas always pays");
//! assert!(line.optimal());
//! println!("{} moves pay {:?}", line.length(), line.bound());
//! # Ok::<(), winnable_state::RulesError>(())
//! ```
//!
//! The verdict search may lengthen a win to shrink its search, so nothing of it is used here. The
//! parts are a compact `position`, the `steps` worth trying from it, each `bound`, an `objective`
//! for each goal, and one `search` for them all.

// # Glossary of the private terms
//
// *Twins*, *class*, *parent* and *child* are as in the state crate's `card_set/algebra.rs`.
//
// | Term | Meaning |
// |---|---|
// | talon | stock and waste together, in the order that a pass turns them |
// | cursor, hand | the talon's cards before the next to be drawn; in a ring, those in the waste |
// | lap | a redeal made since the search's start |
// | stack | the cards of a pile that have yet to move: the face-down ones, and the one on them |
// | dealt | still where the search found it, in a stack or in the talon |
// | exposed | on top of a stack |
// | placed | no longer dealt, and in a pile; a face-up king at the bottom of one is placed too |
// | rider, base | a placed card on a parent; one at the bottom of a pile that is no king |
// | space | an empty pile |
// | tie | which of its two parents a rider lies on; it may be *undecided* |
// | crossing | the move of a run from one twin to the other |
// | fill, lift | the move of a card that is no king to a space; a rider's fill |
// | step | one card's move, with the draws before it and any crossing that it needs |
// | spell, read | to turn steps into the plain model's moves, and back |
// | forced, settled | a step that some best line starts with; a position with those played |
// | stakes | what a pruning rule must keep: moves and cards, or points |
// | floor | the score of 0, below which no loss takes a game |
// | cost, spent | what a whole line is judged by, the lower the better; what part of one has used |
// | bound, guess | a proved least cost of the lines through a node; an unproved one, for ordering |
// | load, bill | the cards that must be placed at one move of the stack game; in a whole win of it |
// | family | positions that differ at most in their ties and their place in the talon |
// | anchor | a position of the known line, or one that dominates such a position |
// | expand | to add a node's children to the tree |
// | pending, closed | a node that has yet to be expanded; one that has been, or was superseded |
// | sweep, proof | expanding the best guesses of each column; expanding the lowest bounds |
// | column | in the queue, the nodes with one number of cards dealt |
// | guide, pull | the best line's dealt cards in each column; the price of straying from them |

mod bound;
#[cfg(test)]
mod differential;
mod key;
mod layout;
mod line;
mod objective;
mod optimizer;
mod position;
mod search;
mod spell;
mod steps;
mod talon;
mod tidy;
mod ties;

pub use line::{Goal, Line, Progress, Stop};
pub use optimizer::Optimizer;
pub use tidy::tidy;
