//! Lines of play, replayed into the positions that the page shows.

use winnable_state::{Card, Game, Move, Place, Suit};

use super::{GamePage, PageError};

/// One line of play from the start of the game.
pub(super) struct Timeline {
    pub(super) name: String,
    /// The start, and then a stop after each move.
    pub(super) stops: Vec<Stop>,
    /// The stop that is shown first.
    pub(super) opens_at: usize,
    /// The stops up to this one repeat the moves played.
    pub(super) branches_at: usize,
    /// The stop from which on the page's reasons hold, if the line passes through it.
    pub(super) blocked_from: Option<usize>,
}

/// A position, and what is said about it.
pub(super) struct Stop {
    /// The move that led here.
    pub(super) step: Option<Move>,
    pub(super) position: String,
    pub(super) remark: Option<Remark>,
}

#[derive(Clone, Copy)]
pub(super) enum Remark {
    /// This is the move to play next.
    Hint(Move),
    /// This next move wins, where the one played lost.
    Instead(Move),
    /// This next move loses the game.
    AboutToLose(Move),
    /// This move, just played, lost the game.
    Lost(Move),
    Won,
}

/// The lines of a page, of which there is at least one. The first is shown first.
pub(super) fn timelines(page: &GamePage) -> Result<Vec<Timeline>, PageError> {
    let GamePage { start, played, .. } = page;
    let at_verdict = |mut line: Timeline| {
        line.opens_at = played.len();
        line.blocked_from = Some(played.len());
        if let Some(hint) = page.hint {
            line.stops[played.len()].remark = Some(Remark::Hint(hint));
        }
        line
    };
    let mut lines = Vec::new();
    if let Some(solution) = &page.solution {
        lines.push(at_verdict(Timeline::win("Solution", start, played, solution)?));
    }
    for (name, moves) in &page.other_lines {
        let line = Timeline::replay(name, start, &[], moves)?;
        lines.push(Timeline { blocked_from: played.is_empty().then_some(0), ..line });
    }
    if !played.is_empty() || lines.is_empty() || page.loss.is_some() {
        let mut line = at_verdict(Timeline::replay("As played", start, &[], played)?);
        if let Some(loss) = &page.loss {
            let (index, played_count) = (loss.index, played.len());
            let missing = PageError::NoSuchMove { index, played: played_count };
            let &step = played.get(index).ok_or(missing)?;
            line.stops[index].remark = Some(Remark::AboutToLose(step));
            line.stops[index + 1].remark = Some(Remark::Lost(step));
            line.opens_at = index;
            if let Some(&better) = loss.instead.first() {
                let name = "What would have won";
                let mut win = Timeline::win(name, start, &played[..index], &loss.instead)?;
                win.stops[index].remark = Some(Remark::Instead(better));
                lines.insert(0, win);
            }
        }
        let after_solution = page.solution.is_some() && page.loss.is_none();
        lines.insert(after_solution.into(), line);
    }
    Ok(lines)
}

impl Timeline {
    fn replay(name: &str, start: &Game, shared: &[Move], own: &[Move]) -> Result<Self, PageError> {
        let moves = [shared, own].concat();
        let illegal = |cause| PageError::Illegal { line: name.to_owned(), cause };
        start.clone().replay(&moves).map_err(illegal)?;

        let stop = |game: &Game, step| {
            let remark = game.is_won().then_some(Remark::Won);
            Stop { step, position: encode(game), remark }
        };
        let mut game = start.clone();
        let mut stops = vec![stop(&game, None)];
        for step in moves {
            game.play(step).expect("the line has just been replayed");
            stops.push(stop(&game, Some(step)));
        }
        let (name, branches_at) = (name.to_owned(), shared.len());
        Ok(Self { name, stops, opens_at: branches_at, branches_at, blocked_from: None })
    }

    fn win(name: &str, start: &Game, shared: &[Move], own: &[Move]) -> Result<Self, PageError> {
        let line = Self::replay(name, start, shared, own)?;
        match line.stops.last() {
            Some(Stop { remark: Some(Remark::Won), .. }) => Ok(line),
            _ => Err(PageError::NoWin(line.name)),
        }
    }
}

/// A position as the script reads it: 20 lists of cards with commas between them, each from the
/// bottom up. They are the stock, the waste, the four foundations, and each pile's face-down and
/// face-up cards.
fn encode(game: &Game) -> String {
    let foundation = |suit| {
        let top = game.foundation(suit);
        letters(Card::all().filter(|&card| card.suit() == suit && Some(card) <= top))
    };
    let in_piles = game.piles().iter().flat_map(|pile| [pile.face_down(), pile.face_up()]);
    let list = |cards: &[Card]| letters(cards.iter().copied());
    let lists = [game.stock(), game.waste()].map(list).into_iter();
    lists.chain(Suit::ALL.map(foundation)).chain(in_piles.map(list)).collect::<Vec<_>>().join(",")
}

/// A letter for each card, which keeps a long line's page small.
pub(super) fn letters(cards: impl IntoIterator<Item = Card>) -> String {
    const LETTERS: &[u8; 52] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
    cards.into_iter().map(|card| char::from(LETTERS[card.index()])).collect()
}

/// What the script outlines for a move: its card or the stock, and the pile that it goes to.
pub(super) fn subjects(step: Move) -> (String, Option<u8>) {
    match step {
        Move::Card { card, to: Place::Pile(column), .. } => {
            (letters([card]), Some(column.number()))
        }
        Move::Card { card, .. } => (letters([card]), None),
        Move::Draw | Move::Redeal => ("stock".to_owned(), None),
    }
}
