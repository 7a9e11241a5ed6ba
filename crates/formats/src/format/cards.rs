//! A bare list of 52 cards. It is in dealing order unless another order is forced.

use winnable_state::{Card, CardSet, Deal, Game, PartialGame, PartialSetup, Rules};

use super::sketch::{Placed, check_doubles, check_pack};
use super::{Format, minimal_klondike, mirrored};
use crate::Content;
use crate::entry::Cards;
use crate::error::Result;
use crate::numbering::pack::Pack;
use crate::text::{Span, Token, not_a_card};

pub(crate) fn read(text: Span<'_>, forced: Option<Format>) -> Result<Cards> {
    let mut cards: Vec<Card> = Vec::with_capacity(52);
    for token in text.tokens() {
        match token {
            (Token::Card(card), _) => cards.push(card),
            (Token::Hidden, at) => return with_unknown_cards(text, at, forced),
            (token, at) => return Err(not_a_card(token, at)),
        }
    }
    let Ok(deal) = Deal::from_cards(&cards) else {
        let Ok(face_up) = cards[..].try_into() else {
            return Err(check_pack(&known_cards(text), text.trim()).expect_err("it is no pack"));
        };
        check_doubles(&known_cards(text))?;
        let refusal = text.trim().error(
            "seven cards alone are what a fresh deal shows: the board has unknown cards, but \
             here all cards must be known",
        );
        return Ok(Cards::Partial(
            (PartialSetup::fresh(face_up), refusal.of_unknown_cards()).into(),
        ));
    };
    Ok(Content::Deal(lay_out(deal, text, forced)?).into())
}

fn known_cards(text: Span<'_>) -> Vec<Placed<'_>> {
    let card =
        |(token, at)| if let Token::Card(card) = token { Some(Placed { card, at }) } else { None };
    text.tokens().filter_map(card).collect()
}

fn lay_out(listed: Deal, text: Span<'_>, forced: Option<Format>) -> Result<Deal> {
    match forced {
        Some(Format::Mirrored) => Ok(Pack(*listed.cards()).lay_out(&mirrored::LAYOUT)),
        Some(Format::MinimalKlondike) => {
            Ok(Pack(*listed.cards()).lay_out(&minimal_klondike::LAYOUT))
        }
        None if is_grouped_like_piles(text) => Err(text.trim().error(
            "the cards come in groups of 1, 2, … 7, like piles, but a bare list is in dealing \
             order, row by row: type a board (\"1: 9D\", \"2: (4C) AS\", …), or force the input \
             format to cards",
        )),
        _ => Ok(listed),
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
    let game = PartialGame::from(&Game::new(&lay_out(listed, text, forced)?, Rules::default()));
    let game = unknown.iter().try_fold(game, |game, card| game.forget(card));
    let setup = PartialSetup::from(&game.map_err(|cause| first.error(cause))?);
    Ok(Cards::Partial((setup, not_a_card(Token::Hidden, first)).into()))
}

/// Whether something other than the usual separator comes after cards 1, 3, 6, 10, 15 and 21.
fn is_grouped_like_piles(text: Span<'_>) -> bool {
    let mut cards = text.tokens().map(|(_, at)| at).peekable();
    let mut gaps = std::iter::from_fn(|| Some(cards.next()?.gap_before(*cards.peek()?)));
    let (Some(first), Some(usual)) = (gaps.next(), gaps.next()) else { return false };
    let ends_pile = |number| matches!(number, 3 | 6 | 10 | 15 | 21);
    first != usual && (3..28).zip(gaps).all(|(number, gap)| (gap != usual) == ends_pile(number))
}
