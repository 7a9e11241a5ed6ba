//! Lists, tables and JSON records, with every format told by its content.
#![no_main]

use winnable_fuzz::formats::check_reader;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| check_reader(bytes, None));
