//! Turns a win of the search into every draw and move, with the plain model's own list of moves.

use winnable_checker::model::{Move as Step, pin};
use winnable_solver::Solution;
use winnable_state::{Card, CardSet, Game, Move, Place, STOCK_CARDS, SpaceRule};

use crate::search::Stage;

/// Plays a line, given from its end back, and on to the 52nd card. `None` means that the plain
/// model refused it.
pub fn spell(game: &Game, line: &[Stage]) -> Option<Solution> {
    let mut hand = Hand { game: game.clone(), moves: Vec::new() };
    for (stage, pins) in line.iter().zip(final_pins(line)).rev() {
        if let Some(step) = stage.step {
            hand.make(step, pins)?;
        }
        hand.send_home(stage.home, pins);
    }
    hand.send_home(CardSet::ALL, CardSet::EMPTY);
    Solution::check(game, hand.moves)
}

/// For each stage, its own pins and those that its placed cards will come to have. The search leaves
/// the choice of parent open until it matters, and under whole runs a player cannot.
fn final_pins(line: &[Stage]) -> Vec<CardSet> {
    let carry_back = |later: &mut CardSet, stage: &Stage| {
        *later = stage.pins | ((*later & stage.placed.either_twin()) - stage.pins.either_twin());
        Some(*later)
    };
    line.iter().scan(CardSet::EMPTY, carry_back).collect()
}

struct Hand {
    game: Game,
    moves: Vec<Move>,
}

impl Hand {
    /// Moves a card, after the draws that it needs.
    fn make(&mut self, step: Step, pins: CardSet) -> Option<()> {
        // A card within reach takes at most the rest of this pass and one more.
        for _ in 0..=2 * STOCK_CARDS + 1 {
            if self.shift(step, pins).is_some() {
                return Some(());
            }
            self.first_legal(|_, step| matches!(step, Move::Draw | Move::Redeal))?;
        }
        None
    }

    /// Sends home as many of these cards as will go without a draw.
    fn send_home(&mut self, cards: CardSet, pins: CardSet) {
        let due = |game: &Game| CardSet::home_in(game).next_home() & cards;
        while due(&self.game).iter().any(|card| self.shift(Step::Home(card), pins).is_some()) {}
    }

    /// Moves a card if it can, after moving aside any run that is in its way. It goes to an empty
    /// pile only if no parent is free.
    fn shift(&mut self, step: Step, pins: CardSet) -> Option<()> {
        if self.game.rules().spaces() == SpaceRule::Any {
            while self.first_legal(empties_a_pile).is_some() {}
        }
        let (card, goes_home) = match step {
            Step::Home(card) => (card, true),
            Step::Place(card) => (card, false),
        };
        if let Some(child) = self.lying_on(card).filter(|_| goes_home) {
            self.shift(Step::Place(child), pins)?;
        }
        let ways = self.game.legal_moves().into_iter().filter(|&step| {
            matches!(step, Move::Card { card: moved, to, .. }
                if moved == card && (to == Place::Foundation) == goes_home)
        });
        let way = ways.min_by_key(|&way| match parent_of(&self.game, way) {
            Some(parent) if pins.contains(pin(card, parent)) => 0,
            Some(_) => 1,
            None => 2,
        })?;
        self.play(way)
    }

    fn lying_on(&self, card: Card) -> Option<Card> {
        let mut pairs = self.game.piles().iter().flat_map(|pile| pile.face_up().windows(2));
        pairs.find(|pair| pair[0] == card).map(|pair| pair[1])
    }

    fn first_legal(&mut self, is_wanted: impl Fn(&Game, Move) -> bool) -> Option<()> {
        let step = self.game.legal_moves().into_iter().find(|&step| is_wanted(&self.game, step))?;
        self.play(step)
    }

    fn play(&mut self, step: Move) -> Option<()> {
        self.moves.push(step);
        self.game.play(step).ok()
    }
}

/// The card that a move puts another on.
fn parent_of(game: &Game, step: Move) -> Option<Card> {
    let Move::Card { to: Place::Pile(to), .. } = step else { return None };
    game.pile(to).top()
}

/// Whether a move takes a whole pile to a parent.
fn empties_a_pile(game: &Game, step: Move) -> bool {
    let Move::Card { card, from: Place::Pile(from), .. } = step else { return false };
    game.pile(from).cards()[0] == card && parent_of(game, step).is_some()
}
