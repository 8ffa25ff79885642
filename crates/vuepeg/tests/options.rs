//! Keeps the npm package's list of options, and its types, equal to [`Options`].
//!
//! After a change: `UPDATE_DOCS=1 npm test -- rust`.

use std::fs;

use serde_json::{Value, json};
use vuepeg::{Optimize, Options, Target, Whitespace};

const API: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../npm/vuepeg/api");

const CHOICES: [(&str, &[&str]); 3] =
    [("optimize", Optimize::NAMES), ("target", Target::NAMES), ("whitespace", Whitespace::NAMES)];

/// Each option's name and default, but for `ssr`: JavaScript has functions such as `ssrCompile` for that.
fn defaults() -> impl Iterator<Item = (String, Value)> {
    let Value::Object(defaults) = json!(Options::default()) else { panic!("not an object") };
    defaults.into_iter().filter(|(name, _)| name != "ssr")
}

fn assert_current(file: &str, expected: &str) {
    let path = format!("{API}/{file}");
    if std::env::var_os("UPDATE_DOCS").is_some() {
        return fs::write(path, expected).unwrap();
    }
    let advice = "UPDATE_DOCS=1 npm test -- rust";
    assert!(read(file) == expected, "npm/vuepeg/api/{file} is out of date. Run: {advice}");
}

fn read(file: &str) -> String {
    fs::read_to_string(format!("{API}/{file}")).unwrap()
}

#[test]
fn the_package_lists_every_option() {
    let line = |(name, default)| {
        let option = match CHOICES.iter().find(|(option, _)| *option == name) {
            Some((_, choices)) => json!({ "default": default, "choices": choices }),
            None => json!({ "default": default }),
        };
        format!("  \"{name}\": {option}")
    };
    let lines = Vec::from_iter(defaults().map(line));
    assert_current("options.json", &format!("{{\n{}\n}}\n", lines.join(",\n")));
}

#[test]
fn the_types_declare_every_option_and_its_choices() {
    let mut types = read("types.d.ts");
    let start = types.find("export interface CompilerOptions {").unwrap();
    for (name, _) in defaults() {
        let end = start + types[start..].find("\n}").unwrap();
        let declared = types[start..end].find(&format!("\n  {name}?: "));
        let at = start + declared.unwrap_or_else(|| panic!("types.d.ts lacks `{name}`")) + 1;
        if let Some((_, choices)) = CHOICES.iter().find(|(option, _)| *option == name) {
            let line_end = at + types[at..].find('\n').unwrap();
            let first_choice = at + types[at..line_end].find('\'').unwrap();
            types.replace_range(first_choice..line_end, &format!("'{}'", choices.join("' | '")));
        }
    }
    assert_current("types.d.ts", &types);
}

#[test]
fn options_come_back_from_their_json() {
    let pairs =
        CHOICES.iter().flat_map(|(name, choices)| choices.iter().map(move |it| (*name, json!(it))));
    for (name, value) in pairs.chain([("syntax", json!(["same-name"]))]) {
        let options: Options = serde_json::from_value(json!({ name: value })).unwrap();
        assert_eq!(json!(options)[name], value);
    }
}
