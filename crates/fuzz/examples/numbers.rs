//! Deal numbers and ranges.
#![no_main]

use winnable_fuzz::formats::check_range;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| check_range(bytes));
