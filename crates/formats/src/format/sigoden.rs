//! The board of sigoden/klondike.
//!
//! ```text
//! Stock: 6♥K♠Q♥
//! Foundation1: 2♠
//! Tableau3: Q♦T♦|J♣
//! DrawCount: 3
//! ```
//!
//! Everything runs from the bottom up, and the line of an empty place is left out.

use winnable_state::{Card, Column, Game, Rules, Suit};

use super::places::{read_cards, read_pile, read_stack};
use super::section::{Label, Section};
use super::sketch::{Face, Sketch};
use super::{Format, board};
use crate::entry::Draft;
use crate::error::{ReadError, Result};
use crate::text::Span;

pub(crate) fn read(
    sections: &[Section<'_>],
    start: Span<'_>,
    warn: impl FnOnce(ReadError),
) -> Result<Draft> {
    let mut entry = board::read::with_settings(sections, start, read_cards_of)?;
    if let Some(section) = sections.iter().find(|section| section.label == Label::DrawCount)
        && let Some(draw @ (2 | 4..)) = entry.rules.draw
    {
        entry.rules.draw = Some(1);
        let cause = format!("sigoden plays a draw count of {draw} as draw 1, and so does this");
        warn(section.value().trim().error(cause));
    }
    Ok(entry)
}

fn read_cards_of<'a>(sketch: &mut Sketch<'a>, section: &Section<'a>) -> Result<()> {
    match section.label {
        _ if section.is_top_first().is_some() => return section.misplaced(Format::Sigoden),
        Label::Stock => sketch.stock = Some(read_stack(&section.values)?),
        Label::Waste => {
            let parts = section.values.iter().flat_map(|text| text.split(|c| c == '|'));
            sketch.waste = read_stack(&parts.collect::<Vec<_>>())?;
        }
        Label::Slot(_) => {
            let cards = read_cards(&section.values)?;
            if let Some(odd) = cards.iter().find(|p| p.card.suit() != cards[0].card.suit()) {
                return Err(odd.at.error("a foundation holds one suit: give each a line"));
            }
            sketch.add_foundations(&cards);
        }
        Label::Tableau(pile) => {
            sketch.piles[pile.index()] = read_pile(&section.values, Face::Down)?
        }
        _ => return section.misplaced(Format::Sigoden),
    }
    Ok(())
}

/// The slot that each suit is written in, here and in moves.
pub(crate) const fn slot(suit: Suit) -> usize {
    suit.index() + 1
}

pub(super) fn rules_kept(rules: Rules) -> Rules {
    let draw = if rules.draw() == 3 { 3 } else { 1 };
    Rules::builder().draw(draw).build().expect("both draws are allowed")
}

pub(super) fn write(game: &Game) -> String {
    let joined = |cards: &[Card]| -> String {
        cards.iter().flat_map(|card| [card.rank().letter(), card.suit().symbol()]).collect()
    };
    let mut lines =
        vec![("Stock".to_owned(), joined(game.stock())), ("Waste".into(), joined(game.waste()))];
    for suit in Suit::ALL {
        lines.push((format!("Foundation{}", slot(suit)), joined(game.foundation(suit).as_slice())));
    }
    for (column, pile) in Column::ALL.iter().zip(game.piles()).filter(|(_, pile)| !pile.is_empty())
    {
        let cards = format!("{}|{}", joined(pile.face_down()), joined(pile.face_up()));
        lines.push((format!("Tableau{column}"), cards));
    }
    lines.push(("DrawCount".into(), rules_kept(game.rules()).draw().to_string()));
    lines.retain(|(_, value)| !value.is_empty());
    lines.iter().map(|(label, value)| format!("{label}: {value}")).collect::<Vec<_>>().join("\n")
}
