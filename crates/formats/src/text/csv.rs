//! Cells set apart by tabs, semicolons or commas.
//!
//! The `csv` crate cannot say which column of a line a cell stood in, and every message must.

use super::{Cell, Span, is_space};
use crate::limits::FIELDS;

pub(crate) const DELIMITERS: [char; 3] = ['\t', ';', ','];

/// The quoted cell that `line` begins with, and what follows its closing quote.
pub(crate) fn quoted_cell(line: Span<'_>) -> Option<(Cell<'_>, Span<'_>)> {
    let text = line.text.trim_start_matches(|c| c != '\t' && is_space(c));
    let (inner, close) = match text.strip_prefix('“') {
        Some(inner) => (inner, "”"),
        None => (text.strip_prefix('"')?, "\""),
    };
    let mut end = inner.find(close)?;
    while inner[end..].starts_with("\"\"") {
        end += 2 + inner[end + 2..].find(close)?;
    }
    let mut cell = Cell::from(line.of(&inner[..end]));
    if cell.text.contains("\"\"") {
        cell.text = cell.text.replace("\"\"", "\"").into();
    }
    let rest = inner[end + close.len()..].trim_start_matches(|c| c != '\t' && is_space(c));
    Some((cell, line.of(rest)))
}

/// The cells of a line, up to one over the limit. Those without quotes are trimmed.
pub(crate) fn cells(line: Span<'_>, delimiter: char) -> impl Iterator<Item = Cell<'_>> {
    let mut rest = Some(line);
    std::iter::from_fn(move || {
        let line = rest.take()?;
        if let Some((cell, after)) = quoted_cell(line)
            && (after.is_empty() || after.text.starts_with(delimiter))
        {
            rest = after.split_once(delimiter).map(|(_, after)| after);
            return Some(cell);
        }
        let split = line.split_once(delimiter);
        rest = split.map(|(_, after)| after);
        Some(split.map_or(line, |(cell, _)| cell).trim().into())
    })
    .take(FIELDS + 1)
}

/// Whether the last cell of `line` opens a quote that the line does not close.
pub(crate) fn has_open_quote(line: Span<'_>, delimiter: char) -> bool {
    let opens = |cell: Cell<'_>| cell.at.text.starts_with('"');
    line.text.matches('"').count() % 2 == 1 && cells(line, delimiter).any(opens)
}
