//! Hints, reviews of played games, and the reasons why a Klondike position is lost.
//!
//! An [`Analyzer`] answers for any position under any rules, with every card known.
//!
//! ```
//! use winnable_analysis::Analyzer;
//! use winnable_solver::Budget;
//! use winnable_state::{Deal, Game, Rules};
//!
//! let mut analyzer = Analyzer::new(Budget::default());
//!
//! // Following the hints wins.
//! let mut game = Game::new(&Deal::from_seed(1), Rules::default());
//! while let Ok(Some(hint)) = analyzer.hint(&game) {
//!     game.play(hint.step())?;
//! }
//! assert!(game.is_won());
//!
//! // A lost deal often has a short reason.
//! let lost = Game::new(&Deal::from_seed(52), Rules::default());
//! let block = analyzer.analyze(&lost).loss.and_then(|loss| loss.block).expect("it has one");
//! assert_eq!(
//!     block.summary(),
//!     "The 6♠ lies on the 3♠, the 7♦ and the 7♥ in pile 7, so it can never move."
//! );
//! # Ok::<(), winnable_state::IllegalMove>(())
//! ```

// # Glossary of the private terms
//
// *Twins*, *class*, *parent* and *child* are as in the state crate's `card_set/algebra.rs`.
//
// | Term | Meaning |
// |---|---|
// | inquiry | one call's many questions to the solver, out of one budget |
// | pending | met by a search, and not yet expanded |
// | expand | to list what can follow a position |
// | table | the piles and the foundations, as against the stock and the waste |
// | trip, stop | draws and redeals with no other move; a waste that they bring up |
// | work left | what a hint must lower: see `hint/work.rs` |
// | progress, quiet | a move that lowers the work left; one that leaves it alone |
// | lodged | home for good: no win needs the card back |
// | plan | quiet moves, then a progress move that keeps the win |
// | loosened game | one in which *named* cards keep their places, and the others are *wild* |
// | naming | the named cards, and how far into the stock the order is kept |
// | hidden, exposed, waiting, placed, spare, sunk | where a card is there: see `loose/mod.rs` |
// | lack | the class of parents, or the spaces, of which a loosened game has too few |
// | refutation | a complete search of a loosened game that finds no win |
// | dead end, deadlock | a state with no move; a naming whose first state is one |
// | block | the named cards of a refuted naming |

mod analysis;
mod analyzer;
mod block;
mod buried;
mod easier;
mod hint;
mod inquiry;
mod loose;
mod moves;
mod pace;
mod review;

pub use analysis::{Analysis, Choice, Loss};
pub use analyzer::Analyzer;
pub use block::Block;
pub use easier::EasierRules;
pub use hint::{Guidance, Hint};
pub use review::{LosingMove, Review};
