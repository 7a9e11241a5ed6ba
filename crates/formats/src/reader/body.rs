//! The part of a row or a record that gives the cards: a list, a deck string or a one-line board.

use crate::entry::Draft;
use crate::error::Result;
use crate::format::board::line;
use crate::format::{cards, digits};
use crate::text::Span;
use crate::{Content, Format};

/// Whether the text is a deck string or a one-line board.
pub(super) fn is_coded(text: Span<'_>) -> bool {
    digits::is_meant(text) || line::is_meant(text)
}

/// Whether the text is meant as a body.
pub(super) fn is_begun(text: Span<'_>) -> bool {
    text.starts_with_card() || is_coded(text)
}

/// Whether the text is a whole body, sound or not.
pub(super) fn is_whole(text: Span<'_>) -> bool {
    is_coded(text) || text.tally().cards == 52
}

/// Refuses a format other than the one that is forced.
pub(super) fn admit(found: Format, forced: Option<Format>, at: Span<'_>) -> Result<()> {
    match forced {
        Some(forced) if !forced.admits(found) => Err(at.trim().error(format!(
            "this is {}, but the input format is forced to {forced}",
            if found == Format::Cards { "a list of cards" } else { found.summary() },
        ))),
        _ => Ok(()),
    }
}

/// Reads a body that stands in the entry beginning on `line`.
pub(super) fn read(text: Span<'_>, line: u64, forced: Option<Format>) -> Result<Draft> {
    let cards = if line::is_meant(text) {
        admit(Format::Line, forced, text)?;
        return Ok(Draft { line, ..line::read(text)? });
    } else if digits::is_meant(text) || forced == Some(Format::Digits) && !text.starts_with_card() {
        admit(Format::Digits, forced, text)?;
        Content::Deal(digits::read(text)?).into()
    } else {
        admit(Format::Cards, forced, text)?;
        cards::read(text, forced)?
    };
    Ok(Draft::new(line, cards))
}
