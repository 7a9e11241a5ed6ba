//! Boards that other solvers print with their piles side by side.

pub(crate) mod minimal_klondike;
pub(crate) mod solvitaire;

use crate::text::Span;

/// The words of a line, each with the column that it ends in. Tabs stop at every eighth.
fn columns(line: Span<'_>) -> impl Iterator<Item = (usize, Span<'_>)> {
    let (mut column, mut last) = (0, line.of(&line.text[..0]));
    let words = line.words().flat_map(|word| word.split(|c| c == '+'));
    words.filter(|word| !word.is_empty()).map(move |word| {
        for c in last.gap_before(word).chars().chain(word.text.chars()) {
            column += if c == '\t' { 8 - column % 8 } else { 1 };
        }
        last = word;
        (column, word)
    })
}

const SPACING_LOST: &str = "this card is under no pile: paste the board with its spacing";
