//! A file of moves, and its replay.

use std::fmt;
use std::io::Read;

use winnable_state::{Game, Move, PartialGame};

use super::Notation;
use super::action::{Action, Table};
use super::words::{self, Word};
use crate::StatedRules;
use crate::error::{ReadError, Result, Spot};
use crate::limits::{ENTRY_BYTES, STEPS};
use crate::text::{Piece, Source, Span};

/// Moves as a file gives them. What they mean depends on the position that they start from.
///
/// ```
/// use winnable_formats::{DealNumber, MoveList, Notation};
/// use winnable_state::{Game, Rules};
///
/// let game = Game::new(&"solvitaire:1".parse::<DealNumber>()?.deal(), Rules::default());
/// let replay = MoveList::read("2S F2 DR1 17".as_bytes())?.replay(&game, None)?;
/// assert_eq!(replay.notation, Notation::KlondikeSolver);
/// assert_eq!(replay.moves, ["AS:2-f".parse()?, "draw".parse()?]);
/// assert!(replay.fault.unwrap().to_string().contains("9D does not fit on JD"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct MoveList {
    words: Vec<Word>,
    rules: StatedRules,
}

/// What came of playing a [`MoveList`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Replay {
    /// The notation that it was read in.
    pub notation: Notation,
    /// The moves, up to the first illegal one.
    pub moves: Vec<Move>,
    /// The position after them.
    pub game: Game,
    /// The first illegal move, if there is one.
    pub fault: Option<MoveFault>,
}

/// What came of playing a [`MoveList`] in a game with unknown cards.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PartialReplay {
    /// The notation that it was read in.
    pub notation: Notation,
    /// The moves, up to the first that cannot be played.
    pub moves: Vec<Move>,
    /// The position after them. A card may wait there for its name.
    pub game: PartialGame,
    /// The first move that is illegal, or that comes while a card must be named.
    pub fault: Option<MoveFault>,
}

/// An illegal move. It displays as its number, its text, its place in the file and the cause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MoveFault {
    number: usize,
    text: String,
    spot: Spot,
    cause: String,
}

impl fmt::Display for MoveFault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { number, text, spot, cause } = self;
        write!(f, "move {number}, {text} ({spot}), is illegal: {cause}")
    }
}

impl std::error::Error for MoveFault {}

impl MoveList {
    /// Reads moves with white space or commas between them, or what `solve` prints.
    ///
    /// # Errors
    /// If the input cannot be read, is over a [limit](crate::limits), or is JSON without moves.
    pub fn read(input: impl Read + Send) -> Result<Self> {
        let (mut pieces, mut bytes) = (Vec::<Piece>::new(), 0);
        for piece in Source::new(input) {
            let piece = piece?;
            bytes += piece.text.len() + 1;
            if bytes > ENTRY_BYTES {
                return Err(piece
                    .origin
                    .error(format!("the moves are over {ENTRY_BYTES} bytes long")));
            }
            if !piece.span().is_comment() && !piece.span().strip().is_empty() {
                pieces.push(piece);
            }
        }
        let (words, rules) = match &pieces[..] {
            [only] if only.is_json => words::from_json(only.span())?,
            [_, second, ..] if pieces.iter().any(|piece| piece.is_json) => {
                return Err(second
                    .origin
                    .error("give one JSON object, with the moves of one deal"));
            }
            lines => words::from_lines(lines)?,
        };
        Ok(Self { words, rules })
    }

    /// Whether there is no move.
    pub fn is_empty(&self) -> bool {
        self.words.is_empty()
    }

    /// The rules that the file states.
    pub const fn rules(&self) -> StatedRules {
        self.rules
    }

    /// Plays the moves from `start`, up to the first that is illegal.
    ///
    /// Unless a notation is given, it is the one that has all these words. If several have, it is
    /// the one in which the moves are legal, or else stay legal longest.
    ///
    /// # Errors
    /// At a word that is no move, or if two notations make different legal games of the words.
    pub fn replay(&self, start: &Game, notation: Option<Notation>) -> Result<Replay> {
        let PartialReplay { notation, moves, game, fault } =
            self.replay_partial(&start.into(), notation)?;
        let game = game.to_game().expect("every card was known at the start");
        Ok(Replay { notation, moves, game, fault })
    }

    /// As [`Self::replay`], in a game with unknown cards.
    ///
    /// # Errors
    /// As for [`Self::replay`].
    pub fn replay_partial(
        &self,
        start: &PartialGame,
        notation: Option<Notation>,
    ) -> Result<PartialReplay> {
        let notations = if notation.is_some() { notation.as_slice() } else { Notation::ALL };
        let (mut replays, mut most_words) = (Vec::new(), (0, notations[0]));
        for &notation in notations {
            match self.actions(notation) {
                Ok(actions) => replays.push(play(start, notation, &actions)?),
                Err(words) if words > most_words.0 => most_words = (words, notation),
                Err(_) => {}
            }
        }
        // The sort is stable, so of two equals the first notation is chosen.
        replays.sort_by_key(|&(_, actions)| std::cmp::Reverse(actions));
        let mut replays = replays.into_iter().map(|(replay, _)| replay);
        let Some(best) = replays.next() else {
            return Err(not_a_move(self.words[most_words.0].span(), most_words.1));
        };
        match replays.find(|other| other.fault.is_none() && other.moves != best.moves) {
            Some(other) => Err(self.words[0].origin.error(format!(
                "the moves are legal in both the {} and the {} notation, but differ: say which it is",
                best.notation, other.notation
            ))),
            None => Ok(best),
        }
    }

    /// What the words say in a notation, or else how many of them it has before one that it lacks.
    fn actions(&self, notation: Notation) -> std::result::Result<Vec<(Action, Span<'_>)>, usize> {
        let mut actions = Vec::new();
        for (at, word) in self.words.iter().enumerate() {
            actions.extend(notation.read(word.span()).ok_or(at)?);
        }
        Ok(actions)
    }
}

/// The replay, and how many of the actions were legal: the most possible if all were.
fn play(
    start: &PartialGame,
    notation: Notation,
    actions: &[(Action, Span<'_>)],
) -> Result<(PartialReplay, usize)> {
    let (mut table, mut fault, mut legal) = (Table::new(start), None, usize::MAX);
    for (index, &(action, at)) in actions.iter().enumerate() {
        if let Err(cause) = table.act(action) {
            let number = winnable_state::line_length(&table.moves) + 1;
            fault = Some(MoveFault { number, text: at.text.to_owned(), spot: at.spot(), cause });
            legal = index;
            break;
        }
        if table.moves.len() > STEPS {
            return Err(at.error(format!("there are over {STEPS} moves")));
        }
    }
    Ok((PartialReplay { notation, moves: table.moves, game: table.game, fault }, legal))
}

fn not_a_move(word: Span<'_>, notation: Notation) -> ReadError {
    match word.text.parse::<Move>() {
        Err(cause) if notation == Notation::Winnable && word.text.len() < 40 => word.error(cause),
        _ => word.error(format!("{} is not a move in the {notation} notation", word.quoted())),
    }
}
