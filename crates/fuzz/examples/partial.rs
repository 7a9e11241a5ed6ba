//! Boards with unknown cards.
#![no_main]

use winnable_fuzz::formats::check_partial;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| check_partial(bytes));
