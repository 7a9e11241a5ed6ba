//! One deal on its way to a worker.

use std::fmt;

use winnable_formats::limits::ID_BYTES;
use winnable_formats::{DealNumber, Slots};
use winnable_state::{Deal, Game, Rules};

use super::Position;

/// A deal with its id and its rules. A numbered one is shuffled only when its game is asked for.
#[derive(Clone, Debug)]
pub struct Item {
    /// Its place among all the deals, from 0. Lines that were skipped as invalid have none.
    #[cfg_attr(not(feature = "threads"), expect(dead_code))]
    pub index: u64,
    pub id: Id,
    pub(super) start: Start,
}

#[derive(Clone, Debug)]
pub enum Id {
    Number(DealNumber),
    Given(String),
    Line(u64),
}

#[derive(Clone, Debug)]
pub enum Start {
    Numbered(DealNumber, Rules),
    Fresh(Deal, Rules),
    InProgress(Box<Game>, Slots),
}

impl Item {
    pub fn position(&self) -> Position {
        Position::new(self.id.to_string(), self.game()).with_slots(self.slots())
    }

    pub fn game(&self) -> Game {
        match &self.start {
            Start::Numbered(number, rules) => Game::new(&number.deal(), *rules),
            Start::Fresh(deal, rules) => Game::new(deal, *rules),
            Start::InProgress(game, _) => Game::clone(game),
        }
    }

    pub fn slots(&self) -> Slots {
        if let Start::InProgress(_, slots) = self.start { slots } else { Slots::default() }
    }

    /// Whether its id alone names it.
    #[cfg(feature = "threads")]
    pub const fn is_numbered(&self) -> bool {
        matches!(self.start, Start::Numbered(..))
    }
}

impl Id {
    /// The id of cards that have none, on a line of one file among several. Like any other id, it
    /// can be written in a list and read back.
    pub fn of_line_in(file: &str, line: u64) -> Self {
        let room = ID_BYTES - ":18446744073709551615".len();
        let file = file.replace(char::is_control, "?");
        let tail = (file.len().saturating_sub(room)..).find_map(|start| file.get(start..));
        Self::Given(format!("{}:{line}", tail.unwrap_or_default()))
    }
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Given(id) => f.write_str(id),
            Self::Line(line) => write!(f, "line:{line}"),
        }
    }
}
