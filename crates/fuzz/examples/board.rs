//! Our own board: drawn, typed, and on one line.
#![no_main]

use winnable_formats::Format;
use winnable_fuzz::formats::check_reader;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| check_reader(bytes, Some(Format::Board)));
