//! The fuzzer's checks, on the test cases and on every input that it has found.

mod component;
mod template;

use serde_json::Value;

const FOUND_COMPONENTS: &[&str] = &["<textarea>\na <template>"];

fn cases(rows: &str, field: &str) -> impl Iterator<Item = String> {
    let rows = rows.lines().map(|row| serde_json::from_str::<Value>(row).unwrap());
    rows.map(move |row| row[field].as_str().unwrap().to_owned())
}

#[test]
fn hold_for_what_the_fuzzer_found() {
    FOUND_COMPONENTS.iter().for_each(|file| component::hold_for(file));
}

#[test]
fn hold_for_the_template_cases() {
    let templates = cases(include_str!("../../../../tests/cases/templates.jsonl"), "template");
    let hazards = cases(include_str!("../../../../tests/cases/hazards.jsonl"), "template");
    for (text, position) in templates.chain(hazards).zip(0u16..) {
        // An odd factor spreads the positions over all the bits.
        for choices in [0, position.wrapping_mul(40_503)] {
            eprintln!("{choices:#x} {text:?}");
            template::hold_for(choices, &text);
        }
    }
}

#[test]
fn hold_for_typescript() {
    for text in include_str!("../../../../tests/cases/typescript.txt").lines() {
        // Alone, with blocks, and lowered with a map.
        [0x4000, 0x4030, 0xc400].into_iter().for_each(|choices| template::hold_for(choices, text));
    }
}

#[test]
fn hold_for_the_component_cases_cut_off_anywhere() {
    for file in cases(include_str!("../../../../tests/cases/sfc.jsonl"), "source") {
        let ends = file.char_indices().map(|(at, _)| at).chain([file.len()]);
        ends.for_each(|end| component::hold_for(&file[..end]));
    }
}
