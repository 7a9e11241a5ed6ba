//! What lonelybot calls its standard notation: `J♥:D▸1`, `A♠:7▸♠`, and `=` to draw or redeal.

use winnable_state::{Card, Column, Move, Place, Suit};

use super::Step;
use super::action::Action;

pub(super) fn read(word: &str) -> Option<Action> {
    if word == "=" {
        return Some(Action::DrawOrRedeal);
    }
    let (card, places) = word.split_once(':')?;
    let (card, (from, to)) = (card.parse().ok()?, places.split_once(['▸', '>'])?);
    Some(Action::Exact(Move::Card { card, from: place(from, card)?, to: place(to, card)? }))
}

fn place(name: &str, card: Card) -> Option<Place> {
    match name.trim_end_matches(['\u{FE0E}', '\u{FE0F}']).parse().ok()? {
        'D' => Some(Place::Waste),
        digit @ '1'..='7' => Column::from_number(digit as u8 - b'0').map(Place::Pile),
        symbol => (Suit::from_char(symbol)? == card.suit()).then_some(Place::Foundation),
    }
}

pub(super) fn write(steps: &[Step]) -> Vec<String> {
    let name = |place, card: Card| match place {
        Place::Waste => "D".to_owned(),
        Place::Foundation => card.suit().symbol().to_string(),
        Place::Pile(column) => column.to_string(),
    };
    let word = |step: &Step| match step.played {
        Move::Draw | Move::Redeal => "=".to_owned(),
        Move::Card { card, from, to } => {
            format!("{card:#}:{}▸{}", name(from, card), name(to, card))
        }
    };
    steps.iter().map(word).collect()
}
