//! Solvitaire's JSON. Its reader serves lonelybot's too.
//!
//! Every list runs from the bottom up. In a pile, a lower-case suit means face down.

use winnable_state::{Card, Game, PILES, Rank, Suit};

use super::sketch::{Face, Place, Sketch};
use crate::entry::Cards;
use crate::error::Result;
use crate::text::json::{self, Object};
use crate::text::{Span, Token, not_a_card};

/// The key that marks the format, as [`Object`] spells it.
pub(crate) const KEY: &str = "tableaupiles";

/// The keys that hold the position.
pub(crate) const KEYS: [&str; 5] = [KEY, "stock", "waste", "foundations", "foundation"];

pub(crate) fn read(object: &Object<'_>, piles: Span<'_>) -> Result<Cards> {
    let mut sketch = Sketch::default();
    let lists = json::array(piles)?;
    if lists.len() != PILES {
        let fix = "write an empty pile as []";
        return Err(piles.error(format!("there are {} piles, not 7: {fix}", lists.len())));
    }
    for (pile, list) in sketch.piles.iter_mut().zip(lists) {
        *pile = json::array(list)?.into_iter().map(card).collect::<Result<_>>()?;
    }
    sketch.stock = Some(cards(object.get("stock")?)?);
    sketch.waste = cards(object.get("waste")?)?;
    let home = [cards(object.get("foundations")?)?, cards(object.get("foundation")?)?].concat();
    sketch.home = home.into_iter().map(Place::known).collect::<Result<_>>()?;
    if !sketch.has_fresh_shape() && has_lost_its_case(&sketch) {
        return Err(piles.error(
            "every suit in the piles is in lower case, which means face down, so the face-up \
             runs cannot be told: write their suits in upper case",
        ));
    }
    sketch.finish(object.at)
}

/// Whether no card is face up, though some pile ends in what could be a run.
fn has_lost_its_case(sketch: &Sketch<'_>) -> bool {
    let mut ends = sketch.piles.iter().filter_map(|pile| pile.last_chunk());
    sketch.piles.iter().flatten().all(|&(_, face)| face == Face::Down)
        && ends.any(|[(under, _), (top, _)]| {
            top.card.zip(under.card).is_some_and(|(top, under)| top.fits_on(under))
        })
}

/// The cards of a list, or of a list of lists.
fn cards(list: Option<Span<'_>>) -> Result<Vec<Place<'_>>> {
    let mut cards = Vec::new();
    for item in list.map_or(Ok(Vec::new()), json::array)? {
        for item in if json::is_array(item) { json::array(item)? } else { vec![item] } {
            cards.push(card(item)?.0);
        }
    }
    Ok(cards)
}

fn card(value: Span<'_>) -> Result<(Place<'_>, Face)> {
    let cell = json::cell(value)?;
    let text = cell.span().trim();
    let face = if text.text.ends_with(char::is_lowercase) { Face::Down } else { Face::Up };
    let by_number = text.text.char_indices().last().and_then(|(at, suit)| {
        Some(Card::new(Rank::new(text.text[..at].parse().ok()?)?, Suit::from_char(suit)?))
    });
    let card = match (by_number, text.tokens().next()) {
        (Some(card), _) => Some(card),
        (_, Some((Token::Card(card), at))) if at.text == text.text => Some(card),
        (_, Some((Token::Hidden, at))) if at.text == text.text => None,
        _ => return Err(not_a_card(Token::Word, text)),
    };
    Ok((Place { card, at: cell.at }, face))
}

/// Cards as an array. Ten is `10`, because `T` crashes Solvitaire.
pub(super) fn array(face_down: &[Card], face_up: &[Card], comma: &str) -> String {
    let quoted = |card: &Card, suit: char| match card.rank().letter() {
        'T' => format!("\"10{suit}\""),
        rank => format!("\"{rank}{suit}\""),
    };
    let face_down = face_down.iter().map(|c| quoted(c, c.suit().letter().to_ascii_lowercase()));
    let face_up = face_up.iter().map(|card| quoted(card, card.suit().letter()));
    format!("[{}]", face_down.chain(face_up).collect::<Vec<_>>().join(comma))
}

/// The cards of a suit's foundation, from the ace up.
pub(super) fn foundation(game: &Game, suit: Suit) -> Vec<Card> {
    let top = game.foundation(suit).map(Card::rank);
    Rank::all().filter(|&rank| Some(rank) <= top).map(|rank| Card::new(rank, suit)).collect()
}

pub(super) fn write(game: &Game) -> String {
    let piles = game.piles().each_ref().map(|pile| array(pile.face_down(), pile.face_up(), ", "));
    let mut members = vec![format!("\"tableau piles\": [\n    {}\n  ]", piles.join(",\n    "))];
    let home = Suit::ALL.map(|suit| foundation(game, suit)).concat();
    for (key, cards) in [("stock", game.stock()), ("waste", game.waste()), ("foundations", &home)] {
        if !cards.is_empty() {
            members.push(format!("\"{key}\": {}", array(&[], cards, ", ")));
        }
    }
    format!("{{\n  {}\n}}", members.join(",\n  "))
}
