//! The notation of sigoden/klondike: `T5:T3@2`, `W:F4`, `2D`, `R`.

use winnable_state::{Card, Column, Game, Move, Place, Rank};

use super::action::{Action, End, count};
use super::{Slots, Step};

pub(super) fn read(word: &str) -> Option<Action> {
    match (word, word.strip_suffix('D')) {
        ("R", _) => Some(Action::Exact(Move::Redeal)),
        ("D", _) => Some(Action::Draws(1)),
        (_, Some(times)) => count(times).map(Action::Draws),
        (_, None) => {
            let (places, cards) = word.split_once('@').unwrap_or((word, "1"));
            let (from, to) = places.split_once(':')?;
            Some(Action::Carry { from: end(from)?, to: end(to)?, cards: Some(count(cards)?) })
        }
    }
}

fn end(name: &str) -> Option<End> {
    match *name.as_bytes() {
        [b'W'] => Some(End::Waste),
        [b'T', digit] => Column::from_number(digit.wrapping_sub(b'0')).map(End::Pile),
        [b'F', digit @ b'1'..=b'4'] => Some(End::Slot(usize::from(digit - b'1'))),
        _ => None,
    }
}

pub(super) fn write(start: &Game, steps: &[Step], slots: Slots) -> Vec<String> {
    let mut slots = slots.filled_by(start);
    let mut name = |place, card: Card, is_source| match place {
        Place::Waste => "W".to_owned(),
        Place::Pile(column) => format!("T{column}"),
        Place::Foundation => {
            let slot = slots.claim(card.suit());
            slots.0[slot].take_if(|_| is_source && card.rank() == Rank::ACE);
            format!("F{}", slot + 1)
        }
    };
    let word = |group: &[Step]| match (group[0].played, group.len()) {
        (Move::Draw, 1) => "D".to_owned(),
        (Move::Draw, times) => format!("{times}D"),
        (Move::Redeal, _) => "R".to_owned(),
        (Move::Card { card, from, to }, _) => {
            let cards = group[0].cards;
            let run = if cards > 1 { format!("@{cards}") } else { String::new() };
            format!("{}:{}{run}", name(from, card, true), name(to, card, false))
        }
    };
    Step::with_draws_joined(steps, <[Step]>::len).map(word).collect()
}
