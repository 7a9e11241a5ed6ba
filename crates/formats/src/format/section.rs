//! The labelled lines that boards are made of.

use winnable_state::Column;

use super::Format;
use crate::error::Result;
use crate::text::json::plain_name;
use crate::text::{Span, is_space};

/// What a line's label says that it holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Label {
    Id,
    Index,
    Rules,
    Draw,
    Passes,
    Pass,
    Foundations,
    Stock,
    Waste,
    Pile(Column),
    /// The numbers 1 to 7, above piles drawn side by side.
    Ruler,
    Talon,
    Tableau(Column),
    Slot(u8),
    DrawCount,
    /// A row of a solver's [diagram](super::diagram), from 0, by a name that only diagrams use.
    Row(u8),
}

impl Label {
    fn from_name(name: &str) -> Option<Self> {
        let stem = name.trim_end_matches(|c: char| c.is_ascii_digit());
        let number = name[stem.len()..].parse().ok();
        let pile = number.and_then(Column::from_number);
        Some(match (stem, number) {
            ("deal" | "id", None) => Self::Id,
            ("index", None) => Self::Index,
            ("rules", None) => Self::Rules,
            ("draw", None) => Self::Draw,
            ("passes", None) => Self::Passes,
            ("pass", None) => Self::Pass,
            ("foundations" | "foundation" | "foundationtops", None) => Self::Foundations,
            ("stock" | "stocknextfirst" | "stocknextlast", None) => Self::Stock,
            ("waste" | "wastetopfirst" | "wastetoplast", None) => Self::Waste,
            ("", Some(row @ (0 | 8..=12))) => Self::Row(row),
            ("clubs", None) => Self::Row(9),
            ("diamonds", None) => Self::Row(10),
            ("spades", None) => Self::Row(11),
            ("hearts", None) => Self::Row(12),
            ("" | "pile", _) => Self::Pile(pile?),
            ("talon" | "nalot" | "nolat", None) => Self::Talon,
            ("tableau", _) => Self::Tableau(pile?),
            ("foundation", Some(slot @ 1..=4)) => Self::Slot(slot),
            ("drawcount", None) => Self::DrawCount,
            _ => return None,
        })
    }

    /// The format that alone has this label.
    pub const fn format(self) -> Option<Format> {
        match self {
            Self::Pile(_) | Self::Ruler => Some(Format::Board),
            Self::Talon => Some(Format::Pysol),
            Self::Tableau(_) | Self::Slot(_) => Some(Format::Sigoden),
            _ => None,
        }
    }

    pub const fn holds_cards(self) -> bool {
        self.format().is_some()
            || matches!(self, Self::Foundations | Self::Stock | Self::Waste | Self::Row(_))
    }
}

/// A labelled line, and the lines of cards that carry it on.
pub(crate) struct Section<'a> {
    pub label: Label,
    pub heading: Span<'a>,
    pub values: Vec<Span<'a>>,
}

impl<'a> Section<'a> {
    /// The section that a line opens, if it has a label.
    pub fn open(line: Span<'a>) -> Option<Self> {
        let Some((heading, value)) = line.split_comment().0.split_once(':') else {
            let numbers = line.split_comment().0.words().map(|word| word.text);
            let is_ruler = numbers.eq(["1", "2", "3", "4", "5", "6", "7"]);
            let heading = line.strip();
            return is_ruler.then(|| Self { label: Label::Ruler, heading, values: Vec::new() });
        };
        let heading = heading.strip();
        // Only sigoden writes "Tableau1" as one word. With a space, it is KSolve's.
        let label =
            match (Label::from_name(&plain_name(heading.text))?, heading.text.contains(is_space)) {
                (Label::Tableau(pile), true) => Label::Row(pile.number()),
                (Label::Slot(_), true) => return None,
                (label, _) => label,
            };
        // "Hearts: my favourites" is a title, and no row of a diagram.
        if matches!(label, Label::Row(_)) && value.tally().cards == 0 && value.tally().words > 0 {
            return None;
        }
        // An id may hold what would otherwise open a comment.
        let value = if label == Label::Id { line.split_once(':')?.1 } else { value };
        Some(Self { label, heading, values: vec![value] })
    }

    /// What follows the label on its own line.
    pub fn value(&self) -> Span<'a> {
        self.values.first().copied().unwrap_or(self.heading.end())
    }

    /// Whether the heading says that the top card comes first, or last, or neither.
    pub fn is_top_first(&self) -> Option<bool> {
        let name = plain_name(self.heading.text);
        (name.ends_with("first") || name.ends_with("last")).then(|| name.ends_with("first"))
    }

    pub fn misplaced<T>(&self, format: Format) -> Result<T> {
        let (heading, board) = (self.heading.quoted(), format.summary());
        Err(self.heading.error(format!("{heading} does not belong in {board}: keep to one format")))
    }
}

/// Sorts lines into sections. A line with no label carries on the cards of the one before it.
pub(crate) fn sections<'a>(lines: impl Iterator<Item = Span<'a>>) -> Result<Vec<Section<'a>>> {
    let mut sections = Vec::<Section<'_>>::new();
    for line in lines.filter(|line| !line.strip().is_empty()) {
        let opened = Section::open(line);
        let is_repeat =
            opened.as_ref().is_some_and(|new| sections.iter().any(|s| s.label == new.label));
        match (opened, sections.last_mut()) {
            (Some(section), _) if is_repeat => {
                let heading = section.heading;
                return Err(heading.error(format!("{} is given twice", heading.quoted())));
            }
            (Some(section), _) => sections.push(section),
            (None, Some(last)) if last.label.holds_cards() => {
                last.values.push(line.split_comment().0);
            }
            (None, _) => {
                let cause = "has no label: begin it with Stock:, Waste:, or a pile's number";
                return Err(line.trim().error(format!("{} {cause}", line.trim().quoted())));
            }
        }
    }
    Ok(sections)
}
