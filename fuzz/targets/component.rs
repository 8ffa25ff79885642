#![no_main]

#[path = "../../crates/vuepeg/tests/invariants/component.rs"]
mod invariants;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| invariants::hold_for(&String::from_utf8_lossy(bytes)));
