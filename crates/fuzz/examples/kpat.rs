//! KPat's saved games. The first line is given, so that every input reaches that reader.
#![no_main]

use winnable_fuzz::formats::check_reader;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| check_reader(
    &[b"<?xml version=\"1.0\"?>\n", bytes].concat(),
    None
));
