//! Proof files, and easings offered as a proof for positions that can be won.
#![no_main]

use winnable_fuzz::proofs::{check_easings, check_file};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    check_file(bytes);
    check_easings(bytes);
});
