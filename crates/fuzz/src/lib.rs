//! What the fuzz targets check. Each target is a file in `examples/`, and `run.sh` runs them.

pub mod formats;
pub mod proofs;

use std::fmt::Display;

/// Checks that a message is fit for a terminal.
pub fn check_message(message: impl Display) {
    let message = message.to_string();
    assert!(message.len() < 2_000 && !message.contains(char::is_control), "{message:?}");
}
