//! Bare lists of cards, in each order.
#![no_main]

use winnable_formats::Format;
use winnable_fuzz::formats::check_reader;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| for order in
    [Format::Cards, Format::Mirrored, Format::MinimalKlondike]
{
    check_reader(bytes, Some(order));
});
