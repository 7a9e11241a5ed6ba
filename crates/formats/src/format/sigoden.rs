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

use winnable_state::{Card, Column, Game, Rules};

use super::places::{read_cards, read_pile, read_stack};
use super::section::{Label, Section};
use super::sketch::{Face, Sketch};
use super::{Format, board};
use crate::Slots;
use crate::entry::Draft;
use crate::error::Result;
use crate::text::Span;

pub(crate) fn read(sections: &[Section<'_>], start: Span<'_>) -> Result<Draft> {
    let mut slots = Slots::default();
    let read_cards = |sketch: &mut _, section: &_| read_cards_of(sketch, &mut slots, section);
    let mut entry = board::read::with_settings(sections, start, read_cards)?;
    entry.slots = slots;
    if let Some(section) = sections.iter().find(|section| section.label == Label::DrawCount)
        && let Some(draw @ (2 | 4..)) = entry.rules.draw
    {
        entry.rules.draw = Some(1);
        let cause = format!("sigoden plays a draw count of {draw} as draw 1, and so does this");
        entry.warning = Some(section.value().trim().error(cause).into());
    }
    Ok(entry)
}

fn read_cards_of<'a>(
    sketch: &mut Sketch<'a>,
    slots: &mut Slots,
    section: &Section<'a>,
) -> Result<()> {
    match section.label {
        _ if section.is_top_first().is_some() => return section.misplaced(Format::Sigoden),
        Label::Stock => sketch.stock = Some(read_stack(&section.values)?),
        Label::Waste => {
            let parts = section.values.iter().flat_map(|text| text.split(|c| c == '|'));
            sketch.waste = read_stack(&parts.collect::<Vec<_>>())?;
        }
        Label::Slot(number) => {
            let cards = read_cards(&section.values)?;
            if let Some(odd) = cards.iter().find(|p| p.card.suit() != cards[0].card.suit()) {
                return Err(odd.at.error("a foundation holds one suit: give each a line"));
            }
            slots.0[usize::from(number - 1)] = cards.first().map(|placed| placed.card.suit());
            sketch.add_foundations(&cards);
        }
        Label::Tableau(pile) => {
            sketch.piles[pile.index()] = read_pile(&section.values, Face::Down)?
        }
        _ => return section.misplaced(Format::Sigoden),
    }
    Ok(())
}

pub(super) fn rules_kept(rules: Rules) -> Rules {
    let draw = if rules.draw() == 3 { 3 } else { 1 };
    Rules::builder().draw(draw).build().expect("both draws are allowed")
}

pub(super) fn write(game: &Game, slots: Slots) -> String {
    let joined = |cards: &[Card]| -> String {
        cards.iter().flat_map(|card| [card.rank().letter(), card.suit().symbol()]).collect()
    };
    let mut lines =
        vec![("Stock".to_owned(), joined(game.stock())), ("Waste".into(), joined(game.waste()))];
    for (suit, number) in slots.filled_by(game).0.into_iter().zip(1..) {
        let top = suit.and_then(|suit| game.foundation(suit));
        lines.push((format!("Foundation{number}"), joined(top.as_slice())));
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
