//! A bare list of 52 cards. It is in dealing order unless another order is forced.

use winnable_state::{Card, CardSet, Deal, Game, PartialGame, PartialSetup, Rules};

use super::sketch::{Placed, check_doubles, check_pack};
use super::{Format, grouping, minimal_klondike, mirrored};
use crate::Content;
use crate::entry::{Cards, Draft};
use crate::error::Result;
use crate::numbering::pack::Pack;
use crate::text::{Span, Token, not_a_card};

/// Reads a list that stands in the entry beginning on `line`.
pub(crate) fn read(text: Span<'_>, line: u64, forced: Option<Format>) -> Result<Draft> {
    let mut cards: Vec<Card> = Vec::with_capacity(52);
    // How often the separator changes: a cheap sign that the cards may be in groups.
    let (mut changes, mut last_card, mut last_gap) = (0, text, 0);
    for (token, at) in text.tokens() {
        match token {
            Token::Card(card) => cards.push(card),
            Token::Hidden => return Ok(Draft::new(line, with_unknown_cards(text, at, forced)?)),
            _ => return Err(not_a_card(token, at)),
        }
        let gap = last_card.gap_before(at).bytes().map(usize::from).sum();
        changes += usize::from(gap != last_gap);
        (last_card, last_gap) = (at, gap);
    }
    let Ok(deal) = Deal::from_cards(&cards) else {
        return Ok(Draft::new(line, face_up_cards(text, &cards)?));
    };
    let may_be_grouped = forced.is_none() && changes >= grouping::CHANGES;
    let warning = if may_be_grouped { grouping::check(text)?.map(Box::new) } else { None };
    Ok(Draft { warning, ..Draft::new(line, Content::Deal(lay_out(deal, forced))) })
}

/// Reads cards that are no pack. Seven are what a fresh deal shows, and others are at fault.
fn face_up_cards(text: Span<'_>, cards: &[Card]) -> Result<Cards> {
    let Ok(face_up) = cards.try_into() else {
        return Err(check_pack(&known_cards(text), text.trim()).expect_err("it is no pack"));
    };
    check_doubles(&known_cards(text))?;
    let refusal = text.trim().error(
        "seven cards alone are what a fresh deal shows: the board has unknown cards, but here all \
         cards must be known",
    );
    Ok(Cards::Partial((PartialSetup::fresh(face_up), refusal.of_unknown_cards()).into()))
}

fn known_cards(text: Span<'_>) -> Vec<Placed<'_>> {
    let card =
        |(token, at)| if let Token::Card(card) = token { Some(Placed { card, at }) } else { None };
    text.tokens().filter_map(card).collect()
}

fn lay_out(listed: Deal, forced: Option<Format>) -> Deal {
    match forced {
        Some(Format::Mirrored) => Pack(*listed.cards()).lay_out(&mirrored::LAYOUT),
        Some(Format::MinimalKlondike) => Pack(*listed.cards()).lay_out(&minimal_klondike::LAYOUT),
        _ => listed,
    }
}

/// Lays the list out with stand-ins for its unknown cards, and then forgets those.
fn with_unknown_cards(text: Span<'_>, first: Span<'_>, forced: Option<Format>) -> Result<Cards> {
    let known = known_cards(text);
    check_doubles(&known)?;
    let unknown = !known.iter().map(|placed| placed.card).collect::<CardSet>();
    let mut stand_ins = unknown.iter().chain(Card::all().cycle());
    let card = |(token, at)| match token {
        Token::Card(card) => Ok(card),
        Token::Hidden => Ok(stand_ins.next().expect("there is no end to them")),
        _ => Err(not_a_card(token, at)),
    };
    let cards: Vec<_> = text.tokens().map(card).collect::<Result<_>>()?;
    let listed = Deal::from_cards(&cards).map_err(|_| {
        let cause = format!("the list has {} cards, known and unknown, not 52", cards.len());
        text.trim().error(cause + ": give them all, or only the seven face-up ones")
    })?;
    if forced.is_none() {
        grouping::check(text)?;
    }
    let game = PartialGame::from(&Game::new(&lay_out(listed, forced), Rules::default()));
    let game = unknown.iter().try_fold(game, |game, card| game.forget(card));
    let setup = PartialSetup::from(&game.map_err(|cause| first.error(cause))?);
    Ok(Cards::Partial((setup, not_a_card(Token::Hidden, first)).into()))
}
