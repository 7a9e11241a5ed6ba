//! How long the randomised tests run.

use std::env::{self, VarError};

const VARIABLE: &str = "WINNABLE_TEST_SCALE";

/// The number of cases for a randomised test that usually runs `cases`.
///
/// `WINNABLE_TEST_SCALE=100 cargo test` runs a hundred times as many in every crate.
///
/// # Panics
/// If the variable is set to anything but a whole number from 1 up.
pub fn scaled(cases: usize) -> usize {
    let scale = match env::var(VARIABLE) {
        Err(VarError::NotPresent) => Some(1),
        text => text.ok().and_then(|text| text.parse().ok()).filter(|&scale| scale > 0),
    };
    let scale = scale.unwrap_or_else(|| panic!("set {VARIABLE} to a whole number from 1 up"));
    cases.saturating_mul(scale)
}
