//! `undefined-name`, in projects that are held in memory.

mod component;
#[path = "../support/memory.rs"]
mod memory;
mod project;
mod template;

use memory::Memory;
use vuepeg::Diagnostic;

/// With the corrections.
fn warnings(files: &[(&str, &str)], component: &str) -> Vec<Diagnostic> {
    let report = Memory::new(files).check("src/pages/Page.vue", component);
    assert_eq!(report.errors, [], "{component}");
    [report.corrections, report.warnings].concat()
}

/// Of the `names`, those that a component with these blocks is said to lack.
fn lacking_in(files: &[(&str, &str)], blocks: &str, names: &str) -> String {
    let reads: String = names.split(' ').map(|name| format!("{{{{ {name} }}}}")).collect();
    let component = format!("<template><p>{reads}</p></template>{blocks}");
    let found = warnings(files, &component);
    Vec::from_iter(found.iter().map(|it| &component[it.bytes.clone()])).join(" ")
}

/// The component has `a` and `b`, and is known to lack `z`.
#[track_caller]
fn assert_known(files: &[(&str, &str)], script: &str) {
    assert_eq!(
        lacking_in(files, &format!("<script>{script}</script>"), "a b z"),
        "z",
        "{script} with {files:?}"
    );
}

/// Nothing is said of any name.
#[track_caller]
fn assert_unknown(files: &[(&str, &str)], script: &str) {
    assert_eq!(
        lacking_in(files, &format!("<script>{script}</script>"), "a b z"),
        "",
        "{script} with {files:?}"
    );
}

fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().map(str::trim).filter(|line| !line.is_empty())
}
