//! Feeds every parser the same bytes. `engine/tests` runs the same checks on what this has found.
#![no_main]

#[path = "../../tests/engine/parsers.rs"]
mod parsers;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| parsers::check(bytes));
