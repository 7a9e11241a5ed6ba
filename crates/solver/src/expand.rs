//! Turns the search's compact line into every draw and move.

use winnable_state::packed::bits::{self, Cards};
use winnable_state::packed::{Layout, Position};
use winnable_state::{Card, Column, Game, Move, Place, Rank, STOCK_CARDS, StockRule};

use crate::Solution;
use crate::reserve::open_pairs;
use crate::settle::Forcing;
use crate::step::Step;
use crate::verdict::Replay;

/// Plays `steps` from `game`, packed as `position`, and on to the 52nd card. `None` means that the
/// plain model refused a move, which is a fault in the search.
pub fn expand(
    game: &Game,
    layout: &Layout,
    forcing: Forcing,
    root: Position,
    steps: impl Iterator<Item = Step> + Clone,
) -> Option<Solution> {
    let laid_first = choose_twins(layout, forcing, root, steps.clone());
    let mut position = root;
    let mut table = Table::new(game);
    table.settle(layout, forcing, &mut position)?;
    for step in steps {
        let mut laid = step.laid;
        while laid != 0 {
            let mut card = 1 << laid.ilog2();
            laid ^= card;
            // The search lays the first twin of a pair first, and the second after it.
            if card & position.reserve & bits::twins(position.reserve) != 0
                && laid_first & bits::either_twin(card) & !bits::FIRST_TWINS != 0
            {
                card = bits::twins(card);
            }
            table.place(bits::lowest(card))?;
        }
        if step.goes_home {
            table.send_home(step.homed(&position))?;
        } else {
            table.place(step.card)?;
        }
        let is_progress = step.is_progress(&position);
        position = step.play(layout, &position);
        if is_progress {
            table.settle(layout, forcing, &mut position)?;
        }
    }
    table.send_home(bits::ALL & !position.home)?;
    table.replay.finish()
}

/// Where the search laid one of two twins without saying which, the twin that it has to be.
fn choose_twins(
    layout: &Layout,
    forcing: Forcing,
    mut position: Position,
    steps: impl Iterator<Item = Step>,
) -> Cards {
    let mut laid_first = 0;
    if bits::both_twins(position.reserve) == 0 {
        return laid_first;
    }
    forcing.settle(layout, &mut position, |_, _| {});
    for step in steps {
        laid_first |= step.resolved_twins(&position);
        let is_progress = step.is_progress(&position);
        position = step.play(layout, &position);
        if is_progress {
            forcing.settle(layout, &mut position, |before, going| {
                laid_first |= going & open_pairs(before)
            });
        }
    }
    laid_first
}

/// The real cards: it knows which pile each is in, and which twin each run lies on.
struct Table {
    replay: Replay,
    /// Where each card is. Stock cards count as being in the waste.
    places: [Place; 52],
}

impl Table {
    fn new(game: &Game) -> Self {
        let mut places = [Place::Foundation; 52];
        for column in Column::ALL {
            for card in game.pile(column).cards() {
                places[card.index()] = Place::Pile(column);
            }
        }
        for card in game.stock().iter().chain(game.waste()) {
            places[card.index()] = Place::Waste;
        }
        Self { replay: Replay::new(game), places }
    }

    fn settle(&mut self, layout: &Layout, forcing: Forcing, position: &mut Position) -> Option<()> {
        let mut played = Some(());
        forcing.settle(layout, position, |_, cards| played = played.and(self.send_home(cards)));
        played
    }

    /// Sends cards home from the lowest up, moving any run on one across to its twin.
    fn send_home(&mut self, cards: Cards) -> Option<()> {
        for card in bits::each(cards) {
            if let Place::Pile(column) = self.places[card.index()] {
                let above = self.replay.game().pile(column).cards().iter().rev();
                if let Some(&child) = above.take_while(|&&other| other != card).last() {
                    self.place(child)?;
                }
            }
            self.shift(card, Place::Foundation)?;
        }
        Some(())
    }

    /// Moves a card, with its run, onto a bare parent or into an empty pile.
    fn place(&mut self, card: Card) -> Option<()> {
        let game = self.replay.game();
        let column = if card.rank() == Rank::KING {
            Column::ALL.into_iter().find(|&column| game.pile(column).is_empty())
        } else {
            let parents = bits::parents(bits::either_twin(bits::of(card)));
            bits::each(parents).find_map(|parent| match self.places[parent.index()] {
                Place::Pile(column) if game.pile(column).top() == Some(parent) => Some(column),
                _ => None,
            })
        }?;
        let moved_from = game.pile(column).cards().len();
        self.shift(card, Place::Pile(column))?;
        for carried in &self.replay.game().pile(column).cards()[moved_from..] {
            self.places[carried.index()] = Place::Pile(column);
        }
        Some(())
    }

    fn shift(&mut self, card: Card, to: Place) -> Option<()> {
        let from = std::mem::replace(&mut self.places[card.index()], to);
        if from == Place::Waste {
            self.draw_to(card)?;
        }
        self.replay.play(Move::Card { card, from, to })
    }

    /// Draws until `card` tops the waste, which takes at most the rest of this pass and one more.
    fn draw_to(&mut self, card: Card) -> Option<()> {
        for _ in 0..=2 * STOCK_CARDS + 1 {
            let game = self.replay.game();
            if game.waste().last() == Some(&card) {
                return Some(());
            }
            let turns_over = game.stock().is_empty() && game.rules().stock() == StockRule::Redeal;
            self.replay.play(if turns_over { Move::Redeal } else { Move::Draw })?;
        }
        None
    }
}
