//! Moves from an argument, a file or a pipe.

use std::ffi::OsStr;

use anyhow::{Context, Result};
use winnable_formats::{MoveList, Notation, Replay};
use winnable_state::Game;

use super::argument::Origin;

#[derive(Debug)]
pub struct MoveFile {
    pub(super) origin: Origin,
    /// What messages call it.
    pub name: String,
    pub list: MoveList,
}

impl MoveFile {
    /// Reads the moves. If the argument holds them itself, messages call it `name`.
    pub fn read(word: &OsStr, name: &str) -> Result<Self> {
        let origin = Origin::parse(word, "list of moves")?;
        let name = match origin {
            Origin::Inline(_) => name.to_owned(),
            _ => origin.to_string(),
        };
        let list = MoveList::read(origin.open()?).with_context(|| name.clone())?;
        Ok(Self { origin, name, list })
    }

    pub fn replay(&self, start: &Game, notation: Option<Notation>) -> Result<Replay> {
        self.list.replay(start, notation).with_context(|| self.name.clone())
    }
}
