//! The result of a batch in words: a rate as text and as a page, and what a list holds.

mod page;
mod text;

use anyhow::Result;
use winnable::batch::Rated;
use winnable::words::{counted, number};

use crate::destination::Destination;
use crate::output;

pub fn print(rated: &Rated, as_json: bool) -> Result<()> {
    if as_json { output::json(rated) } else { output::print(text::Text(rated).to_string()) }
}

pub fn write_page(rated: &Rated, destination: Destination) -> Result<()> {
    destination.write_page(&page::render(rated), rated.finished)
}

/// Says what a finished list holds.
pub fn note_list(rated: &Rated, name: &str) {
    let (rows, tried) = (counted(rated.rows, rated.listed.unwrap_or("deal")), number(rated.deals));
    let undecided = if rated.counts.unknown == 0 { " None was undecided." } else { "" };
    let rules = rated.rules;
    output::note(format_args!("Wrote {rows} of {tried} tried ({rules}) to {name}.{undecided}"));
}

/// Says what a list may lack.
pub fn warn_of_gaps(rated: &Rated) {
    if rated.counts.unknown > 0 {
        let deals = counted(rated.counts.unknown, "undecided deal");
        output::warn(format_args!(
            "left out {deals}: raise --max-nodes or --timeout to decide more"
        ));
    }
    warn_of_skipped(rated.invalid);
}

pub fn warn_of_skipped(lines: u64) {
    if lines > 0 {
        output::warn(format_args!("skipped {}", counted(lines, "invalid line")));
    }
}
