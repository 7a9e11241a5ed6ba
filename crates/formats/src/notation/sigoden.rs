//! The notation of sigoden/klondike: `T5:T3@2`, `W:F4`, `2D`, `R`.

use winnable_state::{Card, Column, Move, Place};

use super::Step;
use super::action::{Action, End, count};
use crate::format::sigoden::slot;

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

pub(super) fn write(steps: &[Step]) -> Vec<String> {
    let name = |place, card: Card| match place {
        Place::Waste => "W".to_owned(),
        Place::Foundation => format!("F{}", slot(card.suit())),
        Place::Pile(column) => format!("T{column}"),
    };
    let word = |(step, times): (Step, usize)| match step.played {
        Move::Draw if times == 1 => "D".to_owned(),
        Move::Draw => format!("{times}D"),
        Move::Redeal => "R".to_owned(),
        Move::Card { card, from, to } => {
            let run = if step.cards > 1 { format!("@{}", step.cards) } else { String::new() };
            format!("{}:{}{run}", name(from, card), name(to, card))
        }
    };
    Step::with_draws_joined(steps).map(word).collect()
}
