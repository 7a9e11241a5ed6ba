//! The most that the readers take. Past a limit they refuse at once, so memory stays bounded.

/// The bytes in one line.
pub const LINE_BYTES: usize = 1 << 20;

/// The bytes in one position, JSON object or list of moves, with any text among its lines.
pub const ENTRY_BYTES: usize = 1 << 20;

/// The depth of arrays and objects in JSON.
pub const NESTING: usize = 32;

/// The columns of a table, the keys of a JSON object, or the items of an array of cards.
pub const FIELDS: usize = 1000;

/// The bytes in a deal's id.
pub const ID_BYTES: usize = 1024;

/// The lines of titles before the first deal.
pub const TITLE_LINES: usize = 100;

/// The steps in a list of moves, with each draw counted.
pub const STEPS: usize = 100_000;
