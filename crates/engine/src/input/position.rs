//! The one deal that a question is about.

use winnable_formats::{Slots, StatedRules};
use winnable_state::{Game, Move};

use super::{Input, Source};
use crate::Result;

/// A deal, and the moves that have been played from it. Every card is known.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    id: String,
    start: Game,
    played: Vec<Move>,
    game: Game,
    /// Where the foundations lie, for the one program whose moves depend on that.
    slots: Slots,
}

impl Position {
    /// A game from which nothing has been played, with the id that records are to give it.
    pub fn new(id: impl Into<String>, game: Game) -> Self {
        Self {
            id: id.into(),
            start: game.clone(),
            played: Vec::new(),
            game,
            slots: Slots::default(),
        }
    }

    pub(super) fn with_slots(self, slots: Slots) -> Self {
        Self { slots, ..self }
    }

    pub(crate) const fn slots(&self) -> Slots {
        self.slots
    }

    /// Reads a deal's number, its cards, or a board in any format. [`Input`] has more choices.
    ///
    /// # Errors
    /// If the text is not one deal, or cannot be played under the rules.
    pub fn read(text: &str, rules: impl Into<StatedRules>) -> Result<Self> {
        Input::new([Source::text(text)]).rules(rules).position()
    }

    /// Plays one more move.
    ///
    /// # Errors
    /// If it is illegal. Nothing changes then.
    pub fn play(&mut self, step: Move) -> Result<()> {
        self.game.play(step)?;
        self.played.push(step);
        Ok(())
    }

    /// The deal's number, the id given with its cards, or the line that they are on.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// The position as it was given.
    pub const fn start(&self) -> &Game {
        &self.start
    }

    /// The moves played since.
    pub fn played(&self) -> &[Move] {
        &self.played
    }

    /// The position after them.
    pub const fn game(&self) -> &Game {
        &self.game
    }
}
