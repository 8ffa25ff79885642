#![no_main]

#[path = "../../crates/vuepeg/tests/invariants/template.rs"]
mod invariants;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Some((choices, text)) = bytes.split_first_chunk() {
        invariants::hold_for(u16::from_le_bytes(*choices), &String::from_utf8_lossy(text));
    }
});
