//! A bare list of 52 cards. It is in dealing order unless another order is forced.

use winnable_state::{Card, Deal};

use super::sketch::{Placed, check_pack};
use super::{Format, minimal_klondike, mirrored};
use crate::error::Result;
use crate::numbering::pack::Pack;
use crate::text::{Span, Token, not_a_card};

pub(crate) fn read(text: Span<'_>, forced: Option<Format>) -> Result<Deal> {
    let deal = as_listed(text)?;
    match forced {
        Some(Format::Mirrored) => Ok(Pack(*deal.cards()).lay_out(&mirrored::LAYOUT)),
        Some(Format::MinimalKlondike) => Ok(Pack(*deal.cards()).lay_out(&minimal_klondike::LAYOUT)),
        None if is_grouped_like_piles(text) => Err(text.trim().error(
            "the cards come in groups of 1, 2, … 7, like piles, but a bare list is in dealing \
             order, row by row: type a board (\"1: 9D\", \"2: (4C) AS\", …), or force the input \
             format to cards",
        )),
        _ => Ok(deal),
    }
}

/// The quick way for a good list. A bad one is read again to find the place at fault.
fn as_listed(text: Span<'_>) -> Result<Deal> {
    let card = |(token, at)| match token {
        Token::Card(card) => Ok(Placed { card, at }),
        _ => Err(not_a_card(token, at)),
    };
    let mut cards: Vec<Card> = Vec::with_capacity(52);
    for token in text.tokens() {
        cards.push(card(token)?.card);
    }
    Deal::from_cards(&cards).or_else(|fault| {
        check_pack(text.tokens().flat_map(card), text.trim())?;
        Err(text.error(fault))
    })
}

/// Whether something other than the usual separator comes after cards 1, 3, 6, 10, 15 and 21.
fn is_grouped_like_piles(text: Span<'_>) -> bool {
    let mut cards = text.tokens().map(|(_, at)| at).peekable();
    let mut gaps = std::iter::from_fn(|| Some(cards.next()?.gap_before(*cards.peek()?)));
    let (Some(first), Some(usual)) = (gaps.next(), gaps.next()) else { return false };
    let ends_pile = |number| matches!(number, 3 | 6 | 10 | 15 | 21);
    first != usual && (3..28).zip(gaps).all(|(number, gap)| (gap != usual) == ends_pile(number))
}
