//! Spells out the search's compact line as every draw and move.

use winnable_state::packed::{Layout, Position};
use winnable_state::{Card, CardSet, Column, Game, Move, Place, Rank, STOCK_CARDS, StockRule};

use crate::Solution;
use crate::reserve::open_pairs;
use crate::settle::Forcing;
use crate::step::Step;
use crate::verdict::Replay;

/// Plays `steps` from `game`, packed as `root`, and on to the 52nd card. `None` means that the
/// plain model refused a move, which is a fault in the search.
pub fn spell_out(
    game: &Game,
    layout: &Layout,
    forcing: Forcing,
    root: Position,
    steps: impl Iterator<Item = Step> + Clone,
) -> Option<Solution> {
    // The search left open which twin of a pair it laid. The rest of the line says which it was.
    let mut laid_first = CardSet::EMPTY;
    if !root.reserve.both_twins().is_empty() {
        walk(layout, forcing, root, steps.clone(), |before, event| {
            laid_first |= match event {
                Event::Step(step) => step.resolved_twins(before),
                Event::Forced(cards) => cards & open_pairs(before),
            };
        });
    }
    // It wrote the first twin first, so in these pairs the two change places.
    let swapped = (laid_first - CardSet::FIRST_TWINS).either_twin();

    let (mut hand, mut is_legal) = (Hand::new(game), true);
    let end = walk(layout, forcing, root, steps, |before, event| {
        let played = match event {
            Event::Step(step) => hand.play(&step, before, swapped & before.reserve.both_twins()),
            Event::Forced(cards) => hand.send_home(cards),
        };
        is_legal &= played.is_some();
    });
    hand.send_home(!end.home)?;
    hand.replay.finish().filter(|_| is_legal)
}

/// Something that happens along the search's line.
#[derive(Clone, Copy)]
enum Event {
    Step(Step),
    /// These cards go home without a choice.
    Forced(CardSet),
}

/// Retraces the search's line, showing `visit` each event and the position before it.
fn walk(
    layout: &Layout,
    forcing: Forcing,
    mut position: Position,
    steps: impl Iterator<Item = Step>,
    mut visit: impl FnMut(&Position, Event),
) -> Position {
    forcing.settle(layout, &mut position, |before, cards| visit(before, Event::Forced(cards)));
    for step in steps {
        visit(&position, Event::Step(step));
        let is_progress = step.is_progress(&position);
        position = step.play(layout, &position);
        if is_progress {
            forcing
                .settle(layout, &mut position, |before, cards| visit(before, Event::Forced(cards)));
        }
    }
    position
}

/// Moves the real cards. It knows which pile each is in, and which twin each run lies on.
struct Hand {
    replay: Replay,
    /// Where each card is. Stock cards count as being in the waste.
    places: [Place; 52],
}

impl Hand {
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

    /// Lays the step's chain from the top down, with the twins of `swapped` exchanged, and then
    /// moves its card.
    fn play(&mut self, step: &Step, before: &Position, swapped: CardSet) -> Option<()> {
        let mut laid = (step.laid - swapped) | (step.laid & swapped).twins();
        while let Some(highest) = laid.highest().first() {
            self.place(highest)?;
            laid.remove(highest);
        }
        if step.goes_home { self.send_home(step.homed(before)) } else { self.place(step.card) }
    }

    /// Sends cards home from the lowest up, moving any run on one across to its twin.
    fn send_home(&mut self, cards: CardSet) -> Option<()> {
        for card in cards.iter() {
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
            let parents = CardSet::class_of(card).parent_classes();
            parents.iter().find_map(|parent| match self.places[parent.index()] {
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
