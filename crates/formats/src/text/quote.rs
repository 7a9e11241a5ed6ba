//! Users' text inside messages.

use std::fmt;

/// Text in quotes, with control characters escaped and a long tail cut off.
pub(crate) struct Quoted<'a>(pub &'a str);

impl fmt::Display for Quoted<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Room for the longest deal number with the name of its numbering.
        const SHOWN: usize = 80;
        // A selector only chooses the look of the symbol before it, and would print as an escape.
        let mut chars = self.0.chars().filter(|c| !matches!(c, '\u{FE0E}' | '\u{FE0F}'));
        write!(f, "{:?}", chars.by_ref().take(SHOWN).collect::<String>())?;
        chars.next().map_or(Ok(()), |_| f.write_str("…"))
    }
}
