//! A game as its player sees it.

use winnable_formats::StatedRules;
use winnable_state::{Card, Game, Move, PartialGame, Site};

use super::{Input, Position, Source};
use crate::Result;

/// A game in which some cards are hidden: its starting board, and the moves played since.
///
/// Either the whole deal is known, and the table keeps its secrets, or the board has unknown
/// cards, which are [named](Table::name) as they turn up. What is learnt goes into the starting
/// board, so that board and the moves are all that a saved game needs.
///
/// ```
/// use winnable_engine::{Move, Rules, Table};
///
/// let mut table = Table::read("QC KC 3S 8C 9H 9C TS", Rules::default())?;
/// table.play(Move::Draw)?;
/// let site = table.view().must_name().expect("the draw shows a card");
/// table.name(site, "4S".parse()?)?;
/// assert_eq!(table.view().unknown().len(), 44);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    id: String,
    start: PartialGame,
    played: Vec<Move>,
    view: PartialGame,
}

impl Table {
    /// A board from which nothing has been played, with the id that records are to give it.
    pub fn new(id: impl Into<String>, start: PartialGame) -> Self {
        Self::after(id.into(), start, Vec::new()).expect("no move can be illegal")
    }

    /// Reads whatever [`Position::read`] does, a board with `?` for its unknown cards, or the seven
    /// cards that a fresh deal shows. [`Input`] has more choices.
    ///
    /// # Errors
    /// If the text is not one board, or its counts cannot add up.
    pub fn read(text: &str, rules: impl Into<StatedRules>) -> Result<Self> {
        Input::new([Source::text(text)]).rules(rules).table()
    }

    pub(crate) fn after(id: String, start: PartialGame, played: Vec<Move>) -> Result<Self> {
        // A board that names face-down cards is a whole deal, and they are not the player's to
        // know. Without those it is as a player could have written it, stock and all.
        let view = match start.to_game().filter(|game| game.cards_face_down() > 1) {
            Some(whole) => PartialGame::seen(&whole, &played)?,
            None => start.after(&played)?,
        };
        Ok(Self { id, start, played, view })
    }

    /// The deal's number, the id given with its cards, or `line:N`.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// The board before the moves, with every card that was given or named.
    pub const fn start(&self) -> &PartialGame {
        &self.start
    }

    /// The moves played since.
    pub fn played(&self) -> &[Move] {
        &self.played
    }

    /// What the player has been shown of the position after them.
    pub const fn view(&self) -> &PartialGame {
        &self.view
    }

    /// The same game with its hidden cards, if every card is known.
    pub fn position(&self) -> Option<Position> {
        let mut position = Position::new(&self.id, self.start.to_game()?);
        self.played.iter().try_for_each(|&step| position.play(step)).ok().map(|()| position)
    }

    /// The starting board with its unknown cards in some order. The moves are legal in any.
    pub(crate) fn any_start(&self) -> Game {
        let order: Vec<_> = self.start.unknown().iter().collect();
        self.start.fill(&order).expect("those are its unknown cards")
    }

    /// Plays one more move.
    ///
    /// # Errors
    /// If it is illegal, or a card must be named first. Nothing changes then.
    pub fn play(&mut self, step: Move) -> Result<()> {
        self.view.check(step)?;
        self.reset(self.start.clone(), [&self.played[..], &[step]].concat())
    }

    /// Takes moves back, until so many are left. Cards that were named stay known.
    pub fn rewind(&mut self, moves: usize) {
        let played = self.played[..moves.min(self.played.len())].to_vec();
        self.reset(self.start.clone(), played).expect("the first of some legal moves are legal");
    }

    /// Says which card has turned up at a site of the view.
    ///
    /// # Errors
    /// If another card is known to be there, or this one to be elsewhere.
    pub fn name(&mut self, site: Site, card: Card) -> Result<()> {
        self.reset(self.start.name_after(&self.played, site, card)?, self.played.clone())
    }

    /// Makes a card unknown again, to correct a mistake. The moves that came after it showed are
    /// taken back, and returned: play them again once the right card is named.
    ///
    /// # Errors
    /// If the starting board has it on a foundation, or within a face-up run.
    pub fn forget(&mut self, card: Card) -> Result<Vec<Move>> {
        let (start, mut played) = (self.start.forget(card)?, self.played.clone());
        let undone = played.split_off(start.playable(&played));
        self.reset(start, played).map(|()| undone)
    }

    fn reset(&mut self, start: PartialGame, played: Vec<Move>) -> Result<()> {
        *self = Self::after(self.id.clone(), start, played)?;
        Ok(())
    }
}
