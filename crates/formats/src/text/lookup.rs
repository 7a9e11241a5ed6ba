//! The quick way to the next card of a list.
//!
//! Shuffled cards defeat the branch predictor, so looking them up is several times as fast as
//! matching them. The tables are made from the functions that the general scan uses, and whatever
//! they do not know is left to that scan.

use std::ops::Range;

use winnable_state::{Card, Rank, Suit};

use super::is_separator;

/// Marks a byte as no rank, or no suit. Any sum with it lies past the last card.
const NEITHER: u8 = 100;

/// In UTF-8 every suit symbol is these two bytes and one more.
const SYMBOL: [u8; 2] = [0xE2, 0x99];

struct Tables {
    separators: [bool; 256],
    /// Four times the rank's number.
    ranks: [u8; 256],
    /// The suit's index, by its letter or by the last byte of its symbol.
    suits: [u8; 256],
    /// The card for each sum of a rank and a suit.
    cards: [Option<Card>; 256],
}

static TABLES: Tables = {
    let mut tables = Tables {
        separators: [false; 256],
        ranks: [NEITHER; 256],
        suits: [NEITHER; 256],
        cards: [None; 256],
    };
    let mut byte = 0;
    while byte < 128 {
        let c = byte as u8 as char;
        tables.separators[byte] = is_separator(c);
        if let Some(rank) = Rank::from_char(c) {
            tables.ranks[byte] = 4 * rank.number();
        }
        if let Some(suit) = Suit::from_char(c) {
            tables.suits[byte] = suit.index() as u8;
            tables.suits[0x80 | (suit.symbol() as usize & 0x3F)] = suit.index() as u8;
        }
        if let Some(rank) = Rank::new(byte as u8 / 4) {
            tables.cards[byte] = Some(Card::new(rank, Suit::ALL[byte % 4]));
        }
        byte += 1;
    }
    tables
};

/// The card that comes next and where it stands, if ASCII separators set it off.
#[inline(always)]
pub(super) fn next_card(text: &str) -> Option<(Card, Range<usize>)> {
    let is_separator = |byte: &u8| TABLES.separators[usize::from(*byte)];
    let start = text.bytes().position(|byte| !is_separator(&byte))?;
    let (rank, rest) = match &text.as_bytes()[start..] {
        [b'1', b'0', rest @ ..] => (&b'T', rest),
        bytes => bytes.split_first()?,
    };
    let (suit, rest) = rest.strip_prefix(&SYMBOL).unwrap_or(rest).split_first()?;
    let sum = TABLES.ranks[usize::from(*rank)] + TABLES.suits[usize::from(*suit)];
    let card = TABLES.cards[usize::from(sum)].filter(|_| rest.first().is_none_or(is_separator))?;
    Some((card, start..text.len() - rest.len()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_finds_nothing_but_what_a_card_parses_from() {
        let chars = || ('\0'..='\u{FF}').chain('\u{2640}'..='\u{267F}');
        let ranks = chars().filter(|&c| !is_separator(c)).map(String::from).chain(["10".into()]);
        let mut found = 0;
        for text in ranks.flat_map(|rank| chars().map(move |suit| format!("{rank}{suit}"))) {
            if let Some((card, at)) = next_card(&text) {
                assert_eq!((text.parse(), at), (Ok(card), 0..text.len()));
                found += 1;
            }
        }
        // Thirteen ranks, five of them in lower case too, and 10; suits in three spellings.
        assert_eq!(found, 19 * 12);
    }
}
