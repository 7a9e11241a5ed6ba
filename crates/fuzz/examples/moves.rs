//! Lines of play, in each of the five notations.
#![no_main]

use winnable_fuzz::formats::check_moves;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| check_moves(bytes));
