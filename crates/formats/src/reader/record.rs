//! A deal given as named fields: a JSON object, or a row under a header.

use super::{body, row};
use crate::entry::{Cards, Draft};
use crate::error::Result;
use crate::format::solvitaire;
use crate::text::json::{self, Object};
use crate::text::{Cell, Quoted, Span};
use crate::{Content, Format, StatedRules, id};

/// The names of a field of ids, best first, as [`json::plain_name`] spells them.
const IDS: [&str; 9] =
    ["id", "dealid", "gameid", "seed", "deal", "game", "number", "name", "numbering"];

const CARDS: [&str; 5] = ["cards", "position", "deck", "deckstring", "board"];

pub(super) fn names_id(name: &str) -> bool {
    IDS.contains(&name)
}

pub(super) fn names_cards(name: &str) -> bool {
    CARDS.contains(&name)
}

pub(super) fn names_deal(name: &str) -> bool {
    names_id(name) || names_cards(name)
}

pub(super) struct Field<'a> {
    pub name: &'a str,
    pub cell: Cell<'a>,
}

pub(super) fn read_json(text: Span<'_>, forced: Option<Format>) -> Result<Draft> {
    let text = text.trim();
    // Web pages indent with non-breaking spaces, which JSON does not allow.
    let respaced;
    let object = match Object::parse(text) {
        Err(_) if text.text.contains('\u{A0}') => {
            respaced = text.text.replace('\u{A0}', " ");
            Object::parse(Span::new(&respaced, text.spot()))?
        }
        object => object?,
    };
    let piles = object.get(solvitaire::KEY)?;
    let mut fields = Vec::new();
    for (name, value) in &object.members {
        let is_position = piles.is_some() && !matches!(name.as_str(), "id" | "rules" | "draw");
        if !is_position && (value.text != "null" || names_cards(name)) {
            let value = if value.text == "null" { value.end() } else { *value };
            fields.push(Field { name, cell: json::cell(value)? });
        }
    }
    let Some(piles) = piles else {
        let needs_cards = fields.iter().any(|field| names_cards(field.name));
        return read(&fields, object.at, needs_cards, forced);
    };
    body::admit(Format::Solvitaire, forced, object.at)?;
    label(Draft::new(text.spot().line, solvitaire::read(&object, piles)?), &fields)
}

/// Reads the fields. If `needs_cards`, an id is only a name, and never a deal's number.
pub(super) fn read(
    fields: &[Field<'_>],
    whole: Span<'_>,
    needs_cards: bool,
    forced: Option<Format>,
) -> Result<Draft> {
    let line = whole.spot().line;
    let named = fields.iter().filter(|f| names_cards(f.name) && !f.cell.span().strip().is_empty());
    let mut bodies: Vec<_> = named.collect();
    // `position` may be a rank in a table, and `deck` its name.
    if bodies.len() != 1 || !body::is_begun(bodies[0].cell.span()) {
        let whole_ones = fields.iter().filter(|field| body::is_whole(field.cell.span()));
        bodies = Some(whole_ones.collect::<Vec<_>>()).filter(|b| !b.is_empty()).unwrap_or(bodies);
    }
    let entry = match bodies[..] {
        [field] => body::read(field.cell.span(), line, forced)?,
        [first, second, ..] => {
            let names = format!("{} and {}", Quoted(first.name), Quoted(second.name));
            return Err(second.cell.at.error(format!("both {names} give cards: keep one")));
        }
        [] if needs_cards => return Err(whole.trim().error("the cards are missing: give all 52")),
        [] => Draft::new(line, read_number(fields, whole)?),
    };
    let others = fields.iter().filter(|&field| !bodies.iter().any(|&b| std::ptr::eq(b, field)));
    label(entry, others)
}

/// With no cards the id must name the deal, and nothing else may look as if it did.
fn read_number(fields: &[Field<'_>], whole: Span<'_>) -> Result<Content> {
    // A pack in a spelling that is not ours takes a column a card, a letter a card, or more.
    let is_pack = |field: &&Field<'_>| {
        let text = &field.cell.text;
        let is_long = text.len() >= 2 * 52 || text.len() >= 52 && !text.contains([' ', ':']);
        let is_ours = names_id(field.name) || matches!(field.name, "solution" | "rules");
        is_long && !is_ours || fields.len() >= 52
    };
    if let Some(field) = fields.iter().find(is_pack) {
        let fix = "give 52 cards such as AS or 10H under the name \"cards\", or drop it";
        return Err(field.cell.at.error(format!("{} may hold a deal: {fix}", Quoted(field.name))));
    }
    let mut ids = fields.iter().filter(|field| names_id(field.name));
    match (ids.next(), ids.next()) {
        (Some(field), None) => {
            let name = field.cell.span().trim();
            name.text.parse().map(Content::Numbers).map_err(|_| row::not_a_deal(name))
        }
        (Some(first), Some(second)) => Err(second.cell.at.error(format!(
            "there are no cards, and either {} or {} could name the deal: keep one",
            Quoted(first.name),
            Quoted(second.name)
        ))),
        (None, _) => Err(whole.trim().error(
            "there is no deal here: give \"cards\", \"tableau piles\", or an \"id\" that names one",
        )),
    }
}

/// Gives an entry the id and the rules among the fields.
fn label<'a>(
    mut entry: Draft,
    fields: impl IntoIterator<Item = &'a Field<'a>, IntoIter: Clone>,
) -> Result<Draft> {
    let fields = fields.into_iter();
    let mut rules = StatedRules::default();
    for field in fields.clone().filter(|field| StatedRules::is_field(field.name)) {
        rules.read_field(field.name, field.cell.span())?;
    }
    entry.rules = rules.over(entry.rules);
    let id = IDS.iter().find_map(|&name| fields.clone().find(|field| field.name == name));
    if let Some(field) = id.filter(|_| !matches!(entry.cards, Cards::Known(Content::Numbers(_)))) {
        entry.id = id::read(&field.cell)?;
    }
    Ok(entry)
}
