//! A line of a list with no header: a deal's number, its cards, or an id and its cards.

use super::kind::Kind;
use super::{Reader, body};
use crate::entry::{Cards, Draft};
use crate::error::{ReadError, Result};
use crate::limits::ENTRY_BYTES;
use crate::text::csv::{self, DELIMITERS};
use crate::text::{Cell, Piece, Span, Token, is_separator, is_space};
use crate::{Content, DealRange, id};

impl Reader<'_> {
    pub(super) fn read_row(&mut self, piece: Piece) -> Result<Draft> {
        let line = without_comment(piece.span());
        let (id, body) = split_id(line, self.has_ids).unzip();
        let body = body.unwrap_or(line);
        // With a mistake in its first card, a list still has others.
        if !body::is_begun(body) && body.tally().cards < 2 {
            return if id.is_none() { self.read_number(line) } else { Err(not_a_deal(line)) };
        }
        self.has_ids = id.is_some();
        let entry = match body::read(body, piece.origin.line, self.forced) {
            Ok(entry @ Draft { cards: Cards::Known(_), .. }) => entry,
            entry if body::is_coded(body) => entry?,
            entry => match body.tally().cards {
                52.. => entry.or_else(|fault| self.read_with_extras(body, fault))?,
                cards => self.read_over_lines(body, cards)?,
            },
        };
        Ok(Draft { id: id.as_ref().map_or(Ok(None), id::read)?, ..entry })
    }

    fn read_number(&mut self, line: Span<'_>) -> Result<Draft> {
        let name = line.strip();
        let range: DealRange = name.text.parse().map_err(|_| not_a_deal(line))?;
        // Among rows of ids and cards, `17,` is a row that has lost its cards, and not deal 17.
        if name.gap_before(line.end()).contains(DELIMITERS) && (self.has_ids || self.next_has_id())
        {
            let fix = "give them, or drop the separator after a deal's number";
            return Err(name.error(format!("the id {} has no cards: {fix}", name.quoted())));
        }
        Ok(Draft::new(line.spot().line, Content::Numbers(range)))
    }

    fn next_has_id(&mut self) -> bool {
        let Some(next) = self.source.next() else { return false };
        let has_id = next.as_ref().is_ok_and(|next| split_id(next.span(), false).is_some());
        self.source.put_back(next);
        has_id
    }

    /// Tries a body that has failed again, without the columns that follow its cards.
    fn read_with_extras(&mut self, body: Span<'_>, fault: ReadError) -> Result<Draft> {
        let mut after_pack = body.tokens().skip(52);
        match after_pack.next() {
            Some((Token::Card(_), _)) if !self.has_ids && after_pack.next().is_none() => {
                Err(fault
                    .with_hint("if the first is an id, put a tab after it or a header row above"))
            }
            Some((Token::Word, extra)) if body.tally().cards < 104 => {
                let pack = body.up_to(extra);
                let gap = &pack.text[pack.text.trim_end_matches(is_separator).len()..];
                if !gap.contains(DELIMITERS) {
                    return Err(fault);
                }
                let entry = body::read(pack, body.spot().line, self.forced)?;
                let cause = "the columns after the cards are ignored: a header row can name them";
                self.warn(extra.error(cause));
                Ok(entry)
            }
            _ => Err(fault),
        }
    }

    /// Reads a pack of which `first` has only so many cards, with the lines that carry it on.
    fn read_over_lines(&mut self, first: Span<'_>, mut cards: usize) -> Result<Draft> {
        let (mut text, on_first_line) = (first.text.to_owned(), cards);
        while cards < 52 && text.len() < ENTRY_BYTES {
            let Some(next) = self.source.next() else { break };
            let more = next.as_ref().ok().and_then(|next| {
                let line = without_comment(next.span());
                match Kind::of(next) {
                    Kind::Blank => Some((0, "")),
                    // A line that is a card short is no reason to swallow another like it.
                    Kind::Cards(more) if cards == on_first_line && cards + more > 52 => None,
                    Kind::Cards(more) if split_id(line, false).is_none() => Some((more, line.text)),
                    _ => None,
                }
            });
            let Some((more, line)) = more else {
                self.source.put_back(next);
                break;
            };
            text.extend(["\n", line]);
            cards += more;
        }
        let start = first.spot();
        body::read(Span::new(&text, start), start.line, self.forced)
    }
}

/// An id may hold a `#`, so what follows one is a comment only if no cards do.
pub(super) fn without_comment(line: Span<'_>) -> Span<'_> {
    let (before, comment) = line.split_comment();
    let holds_body = |part: Span<'_>| body::is_coded(part) || part.tally().cards >= 26;
    let is_id = !comment.is_empty()
        && !holds_body(before)
        && (comment.tally().cards >= 26
            || comment.split(|c| DELIMITERS.contains(&c)).any(holds_body));
    if is_id { line } else { before }
}

/// The id of a row and the rest of it, if it has an id.
///
/// An id such as `2d` looks like a card. It is taken for an id if a whole body follows, and it is
/// set off otherwise than the cards are, or the rows before it had ids.
pub(super) fn split_id(line: Span<'_>, has_ids: bool) -> Option<(Cell<'_>, Span<'_>)> {
    let (id, body) = first_cell(line).or_else(|| leading_words(line))?;
    let text = id.span();
    if text.starts_with_card() || text.tally().cards > 2 || body::is_coded(text) {
        let mut cards = body.tokens().map(|(_, at)| at);
        let between_cards = cards.next().zip(cards.next()).map(|(a, b)| a.gap_before(b));
        let first = body.tokens().next().map_or(body, |(_, at)| at);
        let is_set_off = between_cards != Some(id.at.gap_before(first));
        if !(body::is_whole(body) && (has_ids || is_set_off) && text.tally().cards < 52) {
            return None;
        }
    } else if body::is_coded(line) && !body::is_whole(body) {
        // The comma of `6,2E+154`, or one in the rules of a one-line board.
        return None;
    }
    Some((id, body))
}

fn first_cell(line: Span<'_>) -> Option<(Cell<'_>, Span<'_>)> {
    let has_body = |&(_, body): &(_, Span<'_>)| !body.strip().is_empty();
    if let Some((cell, rest)) = csv::quoted_cell(line) {
        return rest.text.starts_with(DELIMITERS).then(|| (cell, rest.skip(1))).filter(has_body);
    }
    // An id may hold the delimiters that its own file does not use.
    let mut splits = DELIMITERS.map(|delimiter| line.split_once(delimiter));
    splits[1..].sort_by_key(|split| split.map(|(id, _)| id.text.len()));
    let splits = splits.into_iter().flatten();
    let (id, body) = (splits.clone().find(|&(_, body)| body::is_begun(body)))
        .or_else(|| splits.min_by_key(|(id, _)| id.text.len()))?;
    let id = id.of(id.text.trim_end_matches(|c| is_space(c) || DELIMITERS.contains(&c))).trim();
    Some((id.into(), body)).filter(has_body)
}

/// An id that only a space sets off from a whole list of cards.
fn leading_words(line: Span<'_>) -> Option<(Cell<'_>, Span<'_>)> {
    let mut tokens = line.tokens();
    let (_, first) = tokens.next().filter(|&(token, _)| token == Token::Word)?;
    let (_, card) = tokens.find(|&(token, _)| token != Token::Word)?;
    let id = line.up_to(card);
    let body = line.skip(id.text.len());
    let id = id.of(id.strip().text.trim_end_matches(':'));
    (first.gap_before(card).ends_with(is_space)
        && body.tokens().count() == 52
        && body::is_whole(body))
    .then(|| (id.into(), body))
}

/// The fault of a line that is no deal, as near as it can be told.
pub(super) fn not_a_deal(line: Span<'_>) -> ReadError {
    let text = line.strip();
    if text.text.contains(|c: char| c.is_control() && c != '\t') {
        return text.error("this is not plain text: save it as text or CSV, and not compressed");
    }
    let is_name = !text.text.contains(is_separator)
        && (text.text.contains(':') || !text.text.starts_with(char::is_alphabetic));
    match text.text.parse::<DealRange>() {
        Err(cause) if is_name => text.error(cause),
        _ => text.error(format!(
            "{} is not a deal: give one a line, as a number, a range, 52 cards, or an id and then \
             the cards",
            text.quoted()
        )),
    }
}
