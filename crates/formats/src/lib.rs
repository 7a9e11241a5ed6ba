//! Other programs' Klondike deal numbers, files and move notations.

mod numbering;
mod quote;

pub use numbering::{DealNumber, DealRange, NumberError, Numbering};
