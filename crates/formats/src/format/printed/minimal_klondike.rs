//! The board that MinimalKlondike prints, after a line with its deck string.
//!
//! ```text
//!   A        B  C  D  E       the top of the waste, and the foundations
//!  4C       AC
//!   F  G  H  I  J  K  L       the piles, with + before each face-up card
//! +QC 5C KS KD 8H JC TD
//!    +KC 7C 7D 8S 4D 7S
//!
//!  QS 7H TC 2H 2D JH 5H       the stock, next first
//! +6S+4S                      the rest of the waste, from the top down
//! ```

use winnable_state::{Card, Deal};

use super::{SPACING_LOST, columns};
use crate::Content;
use crate::entry::{Cards, Draft};
use crate::error::Result;
use crate::format::digits;
use crate::format::places::{read_cards, read_stack};
use crate::format::sketch::{Face, Sketch};
use crate::text::Span;
use crate::text::csv::DELIMITERS;

pub(crate) fn opens(line: Span<'_>) -> bool {
    // With delimiters, these are a spreadsheet's names for its columns.
    !line.text.contains(DELIMITERS) && has_letters(line, &["A", "B", "C", "D", "E"])
}

fn heads_piles(line: Span<'_>) -> bool {
    has_letters(line, &["F", "G", "H", "I", "J", "K", "L"])
}

fn has_letters(line: Span<'_>, letters: &[&str]) -> bool {
    line.words().map(|word| word.text.to_ascii_uppercase()).eq(letters.iter().copied())
}

/// Whether a line can be part of the board.
pub(crate) fn carries_on(line: Span<'_>) -> bool {
    let is_card = |(_, word): (_, Span<'_>)| word.text.len() == 2 && word.starts_with_card();
    heads_piles(line) || columns(line).all(is_card) && columns(line).count() <= 7
}

pub(crate) fn cards_on(line: Span<'_>) -> usize {
    columns(line).filter(|(_, word)| word.starts_with_card()).count()
}

/// Reads the lines after the first, with the deck string if one came before them.
pub(crate) fn read(deck: Option<Span<'_>>, start: Span<'_>, lines: &[Span<'_>]) -> Result<Draft> {
    let Some(deck) = deck else {
        return Ok(Draft::new(start.spot().line, position(start, lines)?));
    };
    let deal = digits::read(deck)?;
    let mut draft = Draft::new(deck.spot().line, Content::Deal(deal));
    if !is_drawn(&deal, lines) {
        if matches!(position(start, lines)?, Cards::Known(Content::Deal(_))) {
            return Err(start.error("this board is another deal than the deck string: keep one"));
        }
        draft.warning = Some(Box::new(start.error(
            "this game in progress is passed over for the deal above it, which the moves begin \
             from: to read the game in progress, delete the Deal: line",
        )));
    }
    Ok(draft)
}

/// A fresh deal is drawn in dealing order, so that needs no measuring.
fn is_drawn(deal: &Deal, lines: &[Span<'_>]) -> bool {
    let words = lines.iter().flat_map(|&line| columns(line));
    words.flat_map(|(_, word)| word.text.parse::<Card>()).eq(deal.cards().iter().copied())
}

fn position<'a>(start: Span<'a>, lines: &[Span<'a>]) -> Result<Cards> {
    let ruler = lines.iter().position(|&line| heads_piles(line));
    let ruler =
        ruler.ok_or_else(|| start.error("the letters F to L, above the piles, are missing"))?;
    let stops: Vec<_> = columns(lines[ruler]).map(|(column, _)| column).collect();
    let (mut sketch, mut stock) = (Sketch::default(), Vec::new());
    for (column, word) in lines[..ruler].iter().flat_map(|&line| columns(line)) {
        if column == stops[0] {
            sketch.waste.extend(read_stack(&[word])?);
        } else {
            sketch.add_foundations(&read_cards(&[word])?);
        }
    }
    let (mut in_piles, mut row_height) = (true, None);
    for pair in lines[ruler..].windows(2) {
        let (line, step) = (pair[1], pair[1].spot().line - pair[0].spot().line);
        // Once every pile has a face-up card, the stock begins at a gap or at a face-down one.
        let is_topped = |pile: &Vec<(_, Face)>| pile.last().is_none_or(|top| top.1 == Face::Up);
        let is_set_off = step > *row_height.get_or_insert(step) || !line.text.contains('+');
        in_piles &= !(is_set_off && sketch.piles.iter().all(is_topped));
        for (column, word) in columns(line) {
            let face = if line.up_to(word).text.ends_with('+') { Face::Up } else { Face::Down };
            let card = read_stack(&[word])?.into_iter();
            match (in_piles, face, stops.iter().position(|&stop| stop == column)) {
                (true, _, Some(pile)) => sketch.piles[pile].extend(card.map(|card| (card, face))),
                (true, _, None) => return Err(word.error(SPACING_LOST)),
                (false, Face::Down, _) => stock.extend(card),
                (false, Face::Up, _) => sketch.waste.extend(card),
            }
        }
    }
    stock.reverse();
    sketch.waste.reverse();
    Sketch { stock: Some(stock), ..sketch }.finish(start)
}
