//! Deal numbers and ranges.
#![no_main]

use winnable_formats_fuzz::check_range;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| check_range(bytes));
