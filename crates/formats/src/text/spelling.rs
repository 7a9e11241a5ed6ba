//! Cards in other spellings: suit first (`s4`), or in words (`Queen of Clubs`, `Clubs Queen`).
//!
//! Many an id and a column's name looks like one of these, as `d3` and `c10` do. So they are not
//! cards wherever they stand: text is respelled only where it is nothing but cards.

use std::fmt::Write;

use winnable_state::{Card, Rank, Suit};

use super::{Span, Token};

const RANKS: [&str; 13] = [
    "ace", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack", "queen",
    "king",
];

/// In the order of [`Suit::ALL`].
const SUITS: [&str; 4] = ["club", "diamond", "heart", "spade"];

/// The text with every card in our spelling, and in the column where it began. There is none if it
/// has a word that is no card, or no card in another spelling.
pub(crate) fn respell(text: Span<'_>) -> Option<String> {
    let words = text.tokens().filter(|&(token, _)| token == Token::Word).map(|(_, word)| word);
    let words = words.flat_map(|word| word.split(|c| matches!(c, '_' | '-')));
    let mut words = words.filter(|word| !word.text.eq_ignore_ascii_case("of"));
    let (mut plain, mut last) = (String::new(), text.of(&text.text[..0]));
    while let Some(first) = words.next() {
        let (card, end) = match suit_first(first.text) {
            Some(card) => (card, first),
            None => words.next().and_then(|end| Some((named(first.text, end.text)?, end)))?,
        };
        let written = text.between(first, end);
        if written.tally().cards > 0 || written.text.contains('\n') {
            return None;
        }
        let width = written.text.chars().count();
        write!(plain, "{}{:width$}", last.gap_before(first), card.to_string()).ok()?;
        last = end;
    }
    (!plain.is_empty()).then(|| plain + last.gap_before(text.end()))
}

fn suit_first(word: &str) -> Option<Card> {
    let mut chars = word.chars();
    let suit = Suit::from_char(chars.next()?)?;
    let rank = chars.as_str().trim_start_matches(['\u{FE0E}', '\u{FE0F}']);
    Some(Card::new(short_rank(rank)?, suit))
}

fn short_rank(word: &str) -> Option<Rank> {
    if word == "10" { Rank::new(10) } else { Rank::from_char(word.parse().ok()?) }
}

fn named(one: &str, other: &str) -> Option<Card> {
    let place =
        |names: &[&str], word: &str| names.iter().position(|n| n.eq_ignore_ascii_case(word));
    let card = |rank: &str, suit: &str| {
        let rank = place(&RANKS, rank).and_then(|at| Rank::all().nth(at)).or(short_rank(rank))?;
        Some(Card::new(
            rank,
            Suit::ALL[place(&SUITS, suit.strip_suffix(['s', 'S']).unwrap_or(suit))?],
        ))
    };
    card(one, other).or_else(|| card(other, one))
}
