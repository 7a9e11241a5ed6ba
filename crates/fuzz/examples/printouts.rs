//! Other solvers' boards and reports, as they print them.
#![no_main]

use winnable_fuzz::formats::{check_moves, check_reader};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    check_reader(bytes, None);
    check_moves(bytes);
});
