//! A deal given as named fields: a JSON object, or a row under a header.

use super::{Reader, body, line, names};
use crate::entry::{Cards, Draft};
use crate::error::Result;
use crate::format::{solvitaire, solvitaire_rules};
use crate::numbering::address::is_address;
use crate::text::json::{self, Object};
use crate::text::{Cell, Quoted, Span, respell};
use crate::{Content, DealRange, Format, StatedRules, id, variant};

pub(super) struct Field<'a> {
    pub name: &'a str,
    /// The name as the input has it.
    pub written: &'a str,
    pub cell: Cell<'a>,
}

impl<'a> Field<'a> {
    /// The members of an object. A null is an empty cell where that means something, else nothing.
    pub fn all_of(object: &'a Object<'a>) -> Result<Vec<Self>> {
        let mut fields = Vec::with_capacity(object.keys.len());
        for ((name, value), written) in object.members.iter().zip(&object.keys) {
            let is_empty = value.text == "null" && name != "passes";
            if !is_empty {
                fields.push(Field { name, written, cell: json::cell(*value)? });
            } else if names::is_cards(name) || StatedRules::is_field(name, value.end()) {
                fields.push(Field { name, written, cell: value.end().into() });
            }
        }
        Ok(fields)
    }

    fn is_empty(&self) -> bool {
        self.cell.span().strip().is_empty()
    }

    fn is_rule(&self) -> bool {
        StatedRules::is_field(self.name, self.cell.span())
    }

    fn is(&self, other: Option<&Self>) -> bool {
        other.is_some_and(|other| std::ptr::eq(self, other))
    }
}

impl Reader<'_> {
    /// Reads an object. There is no entry yet if it holds a list of them, or only rules.
    pub(super) fn read_json(&mut self, text: Span<'_>) -> Result<Option<Draft>> {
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
        if solvitaire_rules::is_meant(&object) {
            self.rules = solvitaire_rules::read(&object)?;
            return Ok(None);
        }
        let mut fields = Field::all_of(&object)?;
        let Some(piles) = object.get(solvitaire::KEY)? else {
            if self.take_list(&fields, object.at)? {
                return Ok(None);
            }
            return self.read_fields(&fields, object.at).map(Some);
        };
        body::admit(Format::Solvitaire, self.forced, object.at)?;
        let mut entry = Draft::new(text.spot().line, solvitaire::read(&object, piles)?);
        fields.retain(|field| !solvitaire::KEYS.contains(&field.name));
        let id = fields.iter().find(|field| field.name == "id");
        entry.id = id.map_or(Ok(None), |field| id::read(&field.cell))?;
        entry.rules = self.read_others(&fields, None, id)?;
        Ok(Some(entry))
    }

    /// Reads the fields. If one is for cards, an id is only a name, and never a deal's number.
    pub(super) fn read_fields(&mut self, fields: &[Field<'_>], whole: Span<'_>) -> Result<Draft> {
        let line = whole.spot().line;
        let named = || fields.iter().filter(|field| names::is_cards(field.name));
        let mut bodies: Vec<_> = named().filter(|field| !field.is_empty()).collect();
        // `position` may be a rank in a table, and `deck` its name.
        if bodies.len() != 1 || !body::is_begun(bodies[0].cell.span()) {
            let whole_ones = fields.iter().filter(|field| body::is_whole(field.cell.span()));
            bodies =
                Some(whole_ones.collect::<Vec<_>>()).filter(|b| !b.is_empty()).unwrap_or(bodies);
        }
        let (mut entry, source) = match bodies[..] {
            [field] => (self.read_cell(field.cell.span(), line)?, field),
            [first, second, ..] => {
                let names = format!("{} and {}", Quoted(first.written), Quoted(second.written));
                return Err(second.cell.at.error(format!("both {names} give cards: keep one")));
            }
            [] if named().next().is_some() => {
                return Err(whole.trim().error("the cards are missing: give all 52"));
            }
            [] => {
                let field = self.field_of_number(fields, whole)?;
                (self.read_name(field.cell.span().trim(), line)?, field)
            }
        };
        let others = || fields.iter().filter(|field| !field.is(Some(source)));
        let id = names::IDS.iter().find_map(|&name| others().find(|field| field.name == name));
        let id = id.filter(|_| !matches!(entry.cards, Cards::Known(Content::Numbers(_))));
        if let Some(field) = id {
            entry.id = id::read(&field.cell)?;
        }
        entry.rules = self.read_others(fields, Some(source), id)?.over(entry.rules);
        Ok(entry)
    }

    /// Reads a cell that must hold cards, and so may spell them in any way.
    pub(super) fn read_cell(&self, cell: Span<'_>, line: u64) -> Result<Draft> {
        body::read(cell, line, self.forced).or_else(|fault| {
            let plain = respell(cell).ok_or(fault)?;
            body::read(Span::new(&plain, cell.spot()), line, self.forced)
        })
    }

    /// Reads a deal's number, a range or an address.
    pub(super) fn read_name(&self, name: Span<'_>, line: u64) -> Result<Draft> {
        let (range, draw) = match DealRange::parse_in(self.numbering, name.text) {
            Ok(range) => (range, None),
            Err(_) => {
                line::foreign_name(name).ok_or_else(|| line::not_a_deal(name, self.numbering))??
            }
        };
        let mut entry = Draft::new(line, Content::Numbers(range));
        entry.rules.draw = draw;
        Ok(entry)
    }

    /// With no cards the id must name the deal, and nothing else may look as if it did.
    fn field_of_number<'f>(
        &self,
        fields: &'f [Field<'f>],
        whole: Span<'_>,
    ) -> Result<&'f Field<'f>> {
        // A pack in a spelling that is not ours takes a column a card, a letter a card, or more.
        let is_pack = |field: &&Field<'_>| {
            let text = &field.cell.text;
            let is_long = text.len() >= 2 * 52 || text.len() >= 52 && !text.contains([' ', ':']);
            let name = field.name;
            let is_ours = names::is_id(name) || names::is_long_result(name) || name == "rules";
            is_long && !is_ours || fields.len() >= 52
        };
        if let Some(field) = fields.iter().find(is_pack) {
            let (name, at) = (Quoted(field.written), field.cell.at);
            let fix = "give 52 cards such as AS or 10H under the name \"cards\", or drop it";
            return Err(at.error(format!("{name} may hold a deal: {fix}")));
        }
        let Some(first) = fields.iter().find(|field| names::is_id(field.name)) else {
            return Err(whole.trim().error(
                "there is no deal here: give \"cards\", \"tableau piles\", or an \"id\" that names one",
            ));
        };
        let is_rival = |field: &&Field<'_>| {
            let text = field.cell.span().strip().text;
            let is_number = || text.parse::<f64>().is_ok() || text.parse::<DealRange>().is_ok();
            let is_named =
                names::is_id(field.name) || names::is_like_deal(field.name) && is_number();
            !field.is(Some(first)) && (is_named || is_address(text) && text.contains("game="))
        };
        fields.iter().find(is_rival).map_or(Ok(first), |second| {
            Err(second.cell.at.error(format!(
                "there are no cards, and either {} or {} could name the deal: keep one, under the \
                 name \"id\" or \"seed\"",
                Quoted(first.written),
                Quoted(second.written)
            )))
        })
    }

    /// Reads the rules among the fields, and warns of those that give no rule, `deal` or `id`.
    pub(super) fn read_others(
        &mut self,
        fields: &[Field<'_>],
        deal: Option<&Field<'_>>,
        id: Option<&Field<'_>>,
    ) -> Result<StatedRules> {
        let role = |field: &Field<'_>| match field.name {
            _ if field.is(deal) => Some("the deal"),
            _ if field.is(id) => Some("its id"),
            "passes" => Some("the limit on passes"),
            _ => field.is_rule().then_some("a rule"),
        };
        let (mut rules, mut news) = (StatedRules::default(), None);
        for field in fields.iter().filter(|field| !field.is(deal) && !field.is(id)) {
            variant::check_field(field.name, field.cell.span())?;
            if field.is_rule() {
                self.read_rule(field, &mut rules)?;
            } else if !names::is_result(field.name)
                && !field.is_empty()
                && self.warnings.admit(field.name, 1)
            {
                news.get_or_insert(field.cell.at);
            }
        }
        if let Some(at) = news {
            let used = fields
                .iter()
                .filter_map(|f| Some(format!("{} as {}", Quoted(f.written), role(f)?)));
            let unused =
                fields.iter().filter(|f| role(f).is_none() && !(f.name.is_empty() && f.is_empty()));
            let unused = listed(unused.map(|field| Quoted(field.written).to_string()));
            let used = Some(listed(used)).filter(|used| !used.is_empty());
            let used = used.map_or(String::new(), |used| format!("; read: {used}"));
            self.warnings.add(at.error(format!("not used: {unused}{used}")));
        }
        Ok(rules)
    }

    fn read_rule(&mut self, field: &Field<'_>, rules: &mut StatedRules) -> Result<()> {
        if field.is_empty() {
            let name = Quoted(field.written);
            self.warnings.once(&format!("empty {}", field.name), || {
                let taken = if field.name == "passes" {
                    "there is no limit"
                } else {
                    "a flag or the default holds"
                };
                field
                    .cell
                    .at
                    .error(format!("{name} is empty, so {taken}, here and in any row like this"))
            });
        }
        rules.add_field(field.name, field.cell.span())
    }
}

/// Items with commas between them, as many as a message has room for.
pub(super) fn listed(mut items: impl Iterator<Item = String>) -> String {
    let mut text = items.next().unwrap_or_default();
    while let Some(item) = items.next() {
        if text.len() > 300 {
            return format!("{text} and {} more", 1 + items.count());
        }
        text.extend([", ", &item]);
    }
    text
}
