//! Lines of play, in every notation.
#![no_main]

use winnable_fuzz::formats::check_moves;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| check_moves(bytes));
