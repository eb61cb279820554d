#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| fuzz::check::<slide2048::Game>(bytes));
