//! Moves as they were given, before a position gives them their meaning.

use winnable_formats::{MoveList, Notation, Replay};
use winnable_state::{Game, Move, PartialGame};

use super::Source;
use crate::Result;
use crate::error::At;

/// A list of moves in any notation.
#[derive(Debug)]
pub struct Moves {
    /// What messages call it.
    pub(crate) name: String,
    pub(crate) list: MoveList,
}

impl Moves {
    /// Reads the moves. If the source is the text itself, messages call it `name`.
    ///
    /// # Errors
    /// If the source cannot be read, or is too long.
    pub fn read(source: Source, name: &str) -> Result<Self> {
        let name = if source.is_inline() { name.to_owned() } else { source.label.clone() };
        Ok(Self { list: MoveList::read(source.open()?).at(&name)?, name })
    }

    /// What they mean from a board that may have unknown cards, if they are all legal.
    pub(super) fn legal_from(
        &self,
        start: &PartialGame,
        notation: Option<Notation>,
    ) -> Result<Vec<Move>> {
        let replay = self.list.replay_partial(start, notation).at(&self.name)?;
        replay.fault.map_or(Ok(replay.moves), Err).at(&self.name)
    }

    /// Plays them up to the first that is illegal.
    pub(crate) fn replay(&self, start: &Game, notation: Option<Notation>) -> Result<Replay> {
        self.list.replay(start, notation).at(&self.name)
    }
}
