//! The JSON that lonelybot prints. It is Solvitaire's, with a list for each foundation.

use winnable_state::{Card, Game, Suit};

use super::solvitaire::{array, foundation};

pub(super) fn write(game: &Game) -> String {
    let face_up = |cards: &[Card]| array(&[], cards, ",");
    let piles = game.piles().each_ref().map(|pile| array(pile.face_down(), pile.face_up(), ","));
    let suits = [Suit::Hearts, Suit::Diamonds, Suit::Clubs, Suit::Spades];
    format!(
        "{{\"tableau piles\": [\n{}\n],\"stock\": {},\"waste\": {},\n\"foundation\": [{}]}}",
        piles.join(",\n"),
        face_up(game.stock()),
        face_up(game.waste()),
        suits.map(|suit| face_up(&foundation(game, suit))).join(","),
    )
}
