//! Turns a win of the search into every draw and move, with the plain model's own list of moves.

use winnable_checker::model::Move as Step;
use winnable_solver::Solution;
use winnable_state::{Card, CardSet, Game, Move, Place, STOCK_CARDS};

use crate::search::Stage;

/// Plays a line, given from its end back, and on to the 52nd card. `None` means that the plain
/// model refused it.
pub fn spell(game: &Game, line: &[Stage]) -> Option<Solution> {
    let mut hand = Hand { game: game.clone(), moves: Vec::new() };
    for stage in line.iter().rev() {
        if let Some(step) = stage.step {
            hand.play(step)?;
        }
        hand.send_home(stage.home);
    }
    hand.send_home(CardSet::ALL);
    Solution::check(game, hand.moves)
}

#[derive(Clone)]
struct Hand {
    game: Game,
    moves: Vec<Move>,
}

impl Hand {
    /// Moves a card, after the draws that it needs.
    fn play(&mut self, step: Step) -> Option<()> {
        // A card within reach takes at most the rest of this pass and one more.
        for _ in 0..=2 * STOCK_CARDS + 1 {
            if self.shift(step).is_some() {
                return Some(());
            }
            self.first_legal(|step| matches!(step, Move::Draw | Move::Redeal))?;
        }
        None
    }

    /// Sends home as many of these cards as will go without a draw.
    fn send_home(&mut self, cards: CardSet) {
        let due = |game: &Game| CardSet::home_in(game).next_home() & cards;
        while due(&self.game).iter().any(|card| self.shift(Step::Home(card)).is_some()) {}
    }

    /// Moves a card if it can, after moving any run that is in its way across to its twin.
    fn shift(&mut self, step: Step) -> Option<()> {
        let (card, goes_home) = match step {
            Step::Home(card) => (card, true),
            Step::Place(card) => (card, false),
        };
        if let Some(child) = self.lying_on(card).filter(|_| goes_home) {
            self.shift(Step::Place(child))?;
        }
        self.first_legal(|step| {
            matches!(step, Move::Card { card: moved, to, .. }
                if moved == card && (to == Place::Foundation) == goes_home)
        })
    }

    fn lying_on(&self, card: Card) -> Option<Card> {
        let mut pairs = self.game.piles().iter().flat_map(|pile| pile.face_up().windows(2));
        pairs.find(|pair| pair[0] == card).map(|pair| pair[1])
    }

    fn first_legal(&mut self, is_wanted: impl Fn(Move) -> bool) -> Option<()> {
        let step = self.game.legal_moves().into_iter().find(|&step| is_wanted(step))?;
        self.moves.push(step);
        self.game.play(step).ok()
    }
}
