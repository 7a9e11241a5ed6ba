//! Our own board: drawn for people, simple to type, and losing nothing.

mod draw;
pub(crate) mod line;
pub(crate) mod read;

pub use draw::Board;
