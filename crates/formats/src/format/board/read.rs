//! Reads a board, with its piles drawn side by side or typed one a line.

use winnable_state::{Column, PILES};

use crate::entry::Draft;
use crate::error::Result;
use crate::format::Format;
use crate::format::places::{read_cards, read_pile, read_places, read_stack};
use crate::format::section::{Label, Section};
use crate::format::sketch::{Face, Place, Sketch};
use crate::text::Span;
use crate::{StatedRules, id};

pub(crate) fn read(sections: &[Section<'_>], start: Span<'_>) -> Result<Draft> {
    let has_ruler = sections.iter().any(|section| section.label == Label::Ruler);
    with_settings(sections, start, |sketch, section| {
        match section.label {
            Label::Foundations => sketch.add_foundations(&read_cards(&section.values)?),
            Label::Stock => sketch.stock = Some(bottom_up(section)?),
            Label::Waste => sketch.waste = bottom_up(section)?,
            Label::Pile(_) if has_ruler => {
                let cause = "the piles are also drawn side by side: give them one way only";
                return Err(section.heading.error(cause));
            }
            Label::Pile(pile) => sketch.piles[pile.index()] = read_pile(&section.values, Face::Up)?,
            Label::Ruler => read_rows(sketch, &section.values)?,
            _ => return section.misplaced(Format::Board),
        }
        Ok(())
    })
}

/// Reads the id, the rules and the pass, which may be added to any board. The sections that hold
/// cards go to `read_cards`.
pub(in crate::format) fn with_settings<'a>(
    sections: &[Section<'a>],
    start: Span<'a>,
    mut read_cards: impl FnMut(&mut Sketch<'a>, &Section<'a>) -> Result<()>,
) -> Result<Draft> {
    let (mut sketch, mut rules, mut id) = (Sketch::default(), StatedRules::default(), None);
    for section in sections {
        let value = section.value().trim();
        match section.label {
            Label::Id => id = read_id(value)?,
            // The cards are the deal: whoever edits them need not work out a new index.
            Label::Index => {}
            Label::Rules => rules.add_field("rules", value)?,
            Label::Draw | Label::DrawCount => rules.add_field("draw", value)?,
            Label::Passes => rules.add_field("passes", value)?,
            Label::Pass => sketch.redeals = read_redeals(value.strip())?,
            _ => read_cards(&mut sketch, section)?,
        }
    }
    Ok(Draft { id, rules, ..Draft::new(start.spot().line, sketch.finish(start)?) })
}

fn read_id(value: Span<'_>) -> Result<Option<String>> {
    match id::unquote(value) {
        Some((cell, rest)) if rest.strip().is_empty() => id::read(&cell),
        _ => id::read(&value.strip().into()),
    }
}

fn read_redeals(pass: Span<'_>) -> Result<u32> {
    let redeals = pass.text.parse::<u64>().ok().and_then(|pass| pass.checked_sub(1));
    redeals.and_then(|redeals| redeals.try_into().ok()).ok_or_else(|| {
        pass.error(format!("{} is not a pass: write 1 until the first redeal", pass.quoted()))
    })
}

fn bottom_up<'a>(section: &Section<'a>) -> Result<Vec<Place<'a>>> {
    let mut cards = read_stack(&section.values)?;
    if section.is_top_first().unwrap_or(true) {
        cards.reverse();
    }
    Ok(cards)
}

/// Places are counted, never measured, so a board survives being pasted with its spaces squeezed.
fn read_rows<'a>(sketch: &mut Sketch<'a>, rows: &[Span<'a>]) -> Result<()> {
    for (height, &row) in rows.iter().enumerate() {
        if let Some((_, bar)) = row.split_once('|') {
            return Err(bar.error("piles side by side have no bars: bracket the face-down cards"));
        }
        let places = read_places(&[row], Face::Up)?;
        if places.len() != PILES {
            let fix = "put a dot where a pile has no card";
            return Err(row
                .trim()
                .error(format!("the row has {} of 7 places: {fix}", places.len())));
        }
        for (column, place) in Column::ALL.into_iter().zip(places) {
            let pile = &mut sketch.piles[column.index()];
            match place {
                Some((place, _)) if pile.len() < height => {
                    let cause = "has a dot above it: close the gap, or check its column";
                    return Err(place.at.error(format!("{place} in pile {column} {cause}")));
                }
                _ => pile.extend(place),
            }
        }
    }
    Ok(())
}
