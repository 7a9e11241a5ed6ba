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

/// Whether the text begins with a card between bars, as some programs draw them.
pub(super) fn is_boxed(text: Span<'_>) -> bool {
    text.trim().text.starts_with('|') && text.tally().cards > 0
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

/// Refuses another program's printout, unless the format that is forced is one of that program's.
pub(super) fn admit_printout(own: &[Format], forced: Option<Format>, at: Span<'_>) -> Result<()> {
    forced.filter(|forced| !own.contains(forced)).map_or(Ok(()), |forced| {
        let cause = "this is another program's printout or save, but the input format is forced to";
        Err(at.trim().error(format!("{cause} {forced}")))
    })
}

/// Reads a body that stands in the entry beginning on `line`.
pub(super) fn read(text: Span<'_>, line: u64, forced: Option<Format>) -> Result<Draft> {
    if line::is_meant(text) {
        admit(Format::Line, forced, text)?;
        Ok(Draft { line, ..line::read(text)? })
    } else if digits::is_meant(text) || forced == Some(Format::Digits) && !text.starts_with_card() {
        admit(Format::Digits, forced, text)?;
        Ok(Draft::new(line, Content::Deal(digits::read(text)?)))
    } else {
        admit(Format::Cards, forced, text)?;
        cards::read(text, line, forced)
    }
}
