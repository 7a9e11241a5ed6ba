//! Cells that are written by the rules of CSV, which must come back as their rows.
#![no_main]

use winnable_fuzz::formats::check_table;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| check_table(bytes));
