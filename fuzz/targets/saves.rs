#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| going_to_boston::support::hostile::saves(bytes));
