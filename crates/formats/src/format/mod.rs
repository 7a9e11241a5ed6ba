//! The ways to write down a position. Each format has a module that reads and writes it.

pub(crate) mod board;
pub(crate) mod cards;
pub(crate) mod diagram;
pub(crate) mod digits;
mod grouping;
pub(crate) mod kpat;
mod lonelybot;
mod minimal_klondike;
mod mirrored;
mod places;
pub(crate) mod printed;
pub(crate) mod pysol;
pub(crate) mod section;
pub(crate) mod sigoden;
mod sketch;
pub(crate) mod solvitaire;
pub(crate) mod solvitaire_rules;

use std::fmt;
use std::str::FromStr;

use winnable_state::{Card, Game, Rules};

use crate::text::Quoted;
use crate::{Board, DealNumber, partial_line};

/// A way to write down a position.
///
/// ```
/// use winnable_formats::Format;
/// use winnable_state::{Deal, Game, Rules};
///
/// let game = Game::new(&Deal::from_seed(42), Rules::default());
/// let format: Format = "pysol".parse()?;
/// assert!(format.write(&game)?.starts_with("Talon: "));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// Our own drawing, which loses nothing: see [`Board`].
    Board,
    /// Our own board on one line, with a slash between its parts.
    Line,
    /// The 52 cards of a fresh deal in dealing order.
    Cards,
    /// The same, dealt in rows that start at the left, so that the leftmost pile is the longest.
    Mirrored,
    /// A fresh deal's number in [`Numbering::Index`](crate::Numbering::Index).
    Index,
    /// The 156-digit deck string of Klondike-Solver and MinimalKlondike.
    Digits,
    /// MinimalKlondike's card list: pile by pile, then the stock from the bottom up.
    MinimalKlondike,
    /// The board of pysol_cards, fc-solve's generator and Klondike-Solver.
    Pysol,
    /// The board of sigoden/klondike.
    Sigoden,
    /// Solvitaire's JSON.
    Solvitaire,
    /// lonelybot's JSON.
    Lonelybot,
}

impl Format {
    /// Every format.
    pub const ALL: &[Self] = &[
        Self::Board,
        Self::Line,
        Self::Cards,
        Self::Mirrored,
        Self::Index,
        Self::Digits,
        Self::MinimalKlondike,
        Self::Pysol,
        Self::Sigoden,
        Self::Solvitaire,
        Self::Lonelybot,
    ];

    /// The name that it displays as and is parsed from.
    pub const fn name(self) -> &'static str {
        self.name_and_summary().0
    }

    /// What it is, in a few words.
    pub const fn summary(self) -> &'static str {
        self.name_and_summary().1
    }

    const fn name_and_summary(self) -> (&'static str, &'static str) {
        match self {
            Self::Board => ("board", "our own board"),
            Self::Line => ("line", "our own board on one line"),
            Self::Cards => ("cards", "52 cards in dealing order"),
            Self::Mirrored => ("mirrored", "52 cards dealt so that the left pile is the longest"),
            Self::Index => ("index", "the deal's place among all deals"),
            Self::Digits => ("digits", "a deck string of 156 digits"),
            Self::MinimalKlondike => ("minimalklondike", "52 cards pile by pile, then the stock"),
            Self::Pysol => ("pysol", "a PySol board"),
            Self::Sigoden => ("sigoden", "a sigoden board"),
            Self::Solvitaire => ("solvitaire", "Solvitaire's JSON"),
            Self::Lonelybot => ("lonelybot", "lonelybot's JSON"),
        }
    }

    /// Writes a position, with a line end after it.
    ///
    /// # Errors
    /// If the game is in progress, and the format holds only fresh deals.
    pub fn write(self, game: &Game) -> Result<String, WriteError> {
        self.write_with_slots(game, crate::Slots::default())
    }

    /// As [`Self::write`], for a position whose foundations lie in these slots.
    ///
    /// # Errors
    /// As for [`Self::write`].
    pub fn write_with_slots(self, game: &Game, slots: crate::Slots) -> Result<String, WriteError> {
        let fresh = || game.fresh_deal().ok_or(WriteError::NotFresh(self));
        let line = match self {
            Self::Board => return Ok(Board::new(game).to_string()),
            Self::Line => partial_line(&game.into()),
            Self::Cards => fresh()?.to_string(),
            Self::Mirrored => mirrored::write(&fresh()?),
            Self::Index => DealNumber::index_of(&fresh()?).to_string(),
            Self::Digits => digits::write(&fresh()?),
            Self::MinimalKlondike => minimal_klondike::write(&fresh()?),
            Self::Pysol => pysol::write(game),
            Self::Sigoden => sigoden::write(game, slots),
            Self::Solvitaire => solvitaire::write(game),
            Self::Lonelybot => lonelybot::write(game),
        };
        Ok(line + "\n")
    }

    /// The rules that a game under `rules` has once it is written and read back.
    pub fn rules_kept(self, rules: Rules) -> Rules {
        match self {
            Self::Board | Self::Line => rules,
            Self::Sigoden => sigoden::rules_kept(rules),
            _ => Rules::default(),
        }
    }

    /// Whether it records the passes already made through the stock.
    pub const fn keeps_passes(self) -> bool {
        matches!(self, Self::Board | Self::Line)
    }

    /// Whether forcing this format lets in what was recognised as `found`.
    pub(crate) fn admits(self, found: Self) -> bool {
        let family = |format| match format {
            Self::Line => Self::Board,
            Self::Lonelybot => Self::Solvitaire,
            Self::Mirrored | Self::MinimalKlondike => Self::Cards,
            other => other,
        };
        family(self) == family(found)
    }
}

/// Cards in the plain form, with single spaces between them.
fn spaced<'a>(cards: impl IntoIterator<Item = &'a Card>) -> String {
    cards.into_iter().map(Card::to_string).collect::<Vec<_>>().join(" ")
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Format {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        UnknownName::find(name, Self::ALL)
    }
}

/// A name that no format or notation has.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{} is not one of {choices}", Quoted(name))]
pub struct UnknownName {
    name: String,
    choices: String,
}

impl UnknownName {
    pub(crate) fn find<T: Copy + ToString>(name: &str, all: &[T]) -> Result<T, Self> {
        let names: Vec<_> = all.iter().map(T::to_string).collect();
        match names.iter().position(|known| known.eq_ignore_ascii_case(name)) {
            Some(at) => Ok(all[at]),
            None => Err(Self { name: name.to_owned(), choices: names.join(", ") }),
        }
    }
}

/// Why a position or a line of play cannot be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WriteError {
    /// A game in progress, in a format for fresh deals.
    #[error("the format {0} holds only fresh deals: write a game in progress as a board or a line")]
    NotFresh(Format),
    /// A move that the position does not allow.
    #[error(transparent)]
    Illegal(#[from] winnable_state::ReplayError),
    /// A redeal with no draw after it, in a notation that writes the two as one.
    #[error("MinimalKlondike's notation cannot end on a redeal with no draw after it")]
    LastRedeal,
    /// Part of a run that goes to an empty pile, in a notation that names only the two piles.
    #[error("{0} takes part of a run to an empty pile, which a notation in letters cannot say")]
    PartOfRun(winnable_state::Move),
}
