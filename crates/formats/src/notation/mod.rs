//! Move notations: ours and four other solvers'. Each has a module that reads and writes it.

mod action;
mod klondike_solver;
mod letters;
mod list;
mod lonelybot;
mod minimal_klondike;
mod prose;
mod sigoden;
mod typed;
mod words;

use std::fmt;
use std::str::FromStr;

use winnable_state::{Game, Move, Place};

use crate::text::Span;
use crate::{UnknownName, WriteError};
use action::Action;

pub use list::{MoveFault, MoveList, PartialReplay, Replay};
pub use prose::move_in_words;
pub use typed::{TypedMoveError, typed_move};

/// A way to write down a line of play.
///
/// ```
/// use winnable_formats::{DealNumber, Notation};
/// use winnable_state::{Game, Move, Rules};
///
/// let game = Game::new(&"solvitaire:1".parse::<DealNumber>()?.deal(), Rules::default());
/// let line = ["AS:2-f".parse()?, Move::Draw, Move::Draw];
/// assert_eq!(Notation::KlondikeSolver.write(&game, &line)?, "2S F2 DR2");
/// assert_eq!(Notation::Sigoden.write(&game, &line)?, "T2:F4 2D");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Notation {
    /// Ours: `AS:2-f draw redeal`.
    #[default]
    Winnable,
    /// Klondike-Solver's: `2S F2 DR1 NEW`.
    KlondikeSolver,
    /// MinimalKlondike's: `GD @AG`.
    MinimalKlondike,
    /// lonelybot's, which looks like MinimalKlondike's and means other moves.
    Lonelybot,
    /// That of sigoden/klondike: `T2:F1 D R`.
    Sigoden,
}

impl Notation {
    /// Every notation.
    pub const ALL: &[Self] = &[
        Self::Winnable,
        Self::KlondikeSolver,
        Self::MinimalKlondike,
        Self::Lonelybot,
        Self::Sigoden,
    ];

    /// The name that it displays as and is parsed from.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Winnable => "winnable",
            Self::KlondikeSolver => "klondike-solver",
            Self::MinimalKlondike => "minimalklondike",
            Self::Lonelybot => "lonelybot",
            Self::Sigoden => "sigoden",
        }
    }

    /// Writes a line of play from `start`, on one line with no line end.
    ///
    /// # Errors
    /// If a move is illegal, or the notation cannot say it.
    pub fn write(self, start: &Game, line: &[Move]) -> Result<String, WriteError> {
        let steps = Step::all(start, line)?;
        let words = match self {
            Self::Winnable => line.iter().map(Move::to_string).collect(),
            Self::KlondikeSolver => klondike_solver::write(&steps),
            Self::MinimalKlondike => minimal_klondike::write(&steps)?,
            Self::Lonelybot => lonelybot::write(&steps),
            Self::Sigoden => sigoden::write(&steps),
        };
        Ok(words.join(" "))
    }

    /// What a word says to do, if it is a word of this notation.
    fn read(self, word: Span<'_>) -> Option<Vec<(Action, Span<'_>)>> {
        let text = word.text.to_ascii_uppercase();
        let action = match self {
            Self::Winnable => word.text.parse().ok().map(Action::Exact),
            Self::KlondikeSolver => klondike_solver::read(&text),
            Self::MinimalKlondike => return minimal_klondike::LETTERS.read(word),
            Self::Lonelybot => return lonelybot::LETTERS.read(word),
            Self::Sigoden => sigoden::read(&text),
        };
        action.map(|action| vec![(action, word)])
    }
}

impl fmt::Display for Notation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Notation {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        UnknownName::find(name, Self::ALL)
    }
}

/// A legal move, with what the writers need to know of the position that it is played in.
#[derive(Clone, Copy)]
struct Step {
    played: Move,
    /// The cards that it carries.
    cards: usize,
    /// Whether it turns up a face-down card.
    flips: bool,
}

impl Step {
    fn all(start: &Game, line: &[Move]) -> Result<Vec<Self>, WriteError> {
        start.clone().replay(line)?;
        let mut game = start.clone();
        let step = |&played: &Move| {
            let cards = match played {
                Move::Card { card, from: Place::Pile(column), .. } => {
                    game.pile(column).face_up().iter().skip_while(|&&c| c != card).count()
                }
                _ => 1,
            };
            let face_down = game.cards_face_down();
            game.play(played).expect("the line has been replayed");
            Self { played, cards, flips: game.cards_face_down() < face_down }
        };
        Ok(line.iter().map(step).collect())
    }

    /// Each step by itself, but draws in a row together, as many as a word can hold.
    fn with_draws_joined(steps: &[Self]) -> impl Iterator<Item = (Self, usize)> {
        let groups = steps.chunk_by(|a, b| a.played == Move::Draw && b.played == Move::Draw);
        groups.flat_map(|group| group.chunks(u8::MAX.into())).map(|group| (group[0], group.len()))
    }
}
