#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| fuzz::check::<block_game::Game>(bytes));
