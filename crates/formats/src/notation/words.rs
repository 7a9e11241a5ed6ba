//! Finds the words of a line of play among what `solve` prints around them.

use winnable_state::Move;

use crate::StatedRules;
use crate::error::Result;
use crate::format::section::{Label, Section};
use crate::text::json::{self, Object};
use crate::text::{Piece, Span};

/// A word that may be a move, and the place to blame if it is not.
pub(super) type Word = Piece;

fn word(span: Span<'_>) -> Word {
    Piece { text: span.text.to_owned(), origin: span.spot(), is_json: false }
}

/// The words of some text. Each place follows from the last, so a long line costs no more a word.
fn words(text: Span<'_>) -> impl Iterator<Item = Word> {
    let (mut last, mut origin) = (text.of(&text.text[..0]), text.spot());
    text.words().filter(|word| !is_number(word.text)).map(move |word| {
        origin = origin.after(last.text).after(last.gap_before(word));
        last = word;
        Piece { text: word.text.to_owned(), origin, is_json: false }
    })
}

/// Whether a word numbers the move after it, as `12.` and `12)` do.
fn is_number(word: &str) -> bool {
    let digits = word.strip_suffix(['.', ')', ':']).unwrap_or_default();
    !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
}

/// The `solution` of a JSON object, and its `rules`.
pub(super) fn from_json(text: Span<'_>) -> Result<(Vec<Word>, StatedRules)> {
    let (object, mut rules) = (Object::parse(text)?, StatedRules::default());
    if let Some(value) = object.get("rules")? {
        rules.read_field("rules", json::cell(value)?.span())?;
    }
    let cause = "the JSON has no \"solution\": only a winnable deal solved for its moves has one";
    let solution = object.get("solution")?.ok_or_else(|| text.error(cause))?;
    Ok((words(json::cell(solution)?.span()).collect(), rules))
}

/// The moves on some lines, and the rules of any `Rules:` line.
///
/// If moves are explained in words, as `solve` does, each numbered line gives one move, and other
/// text is passed over. Otherwise every word must be a move.
pub(super) fn from_lines(lines: &[Piece]) -> Result<(Vec<Word>, StatedRules)> {
    let (mut found, mut rules) = (Vec::new(), StatedRules::default());
    let is_listing = lines.iter().any(|line| is_explained(line.span()));
    for line in lines.iter().map(|line| line.span().split_comment().0) {
        let mut head = line.words();
        match (Section::open(line), head.next(), head.next()) {
            (Some(section), ..) if section.label == Label::Rules => {
                rules.read_field("rules", section.value())?;
            }
            (_, Some(header), None) if found.is_empty() && is_header(header.text) => {}
            _ if !is_listing => found.extend(words(line)),
            (_, Some(number), Some(step))
                if is_number(number.text) && number.text.ends_with('.') =>
            {
                found.push(word(step));
            }
            (_, Some(step), _) if step.text == "redeal" => found.push(word(step)),
            _ => {}
        }
    }
    Ok((found, rules))
}

/// Whether a line is a number, a move, and then some words of English.
fn is_explained(line: Span<'_>) -> bool {
    let mut words = line.split_comment().0.words().map(|word| word.text);
    words.next().is_some_and(is_number)
        && words.next().is_some_and(|word| word.parse::<Move>().is_ok())
        && words.any(|word| word == "the")
}

fn is_header(word: &str) -> bool {
    matches!(json::plain_name(word).as_str(), "move" | "moves" | "solution")
}
