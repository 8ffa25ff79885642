//! Holds the optimizer's prose to its code. The passes are those in the table of `crates/optimizer/src/lib.rs`.

use std::path::{Path, PathBuf};

use crate::case::Case;
use crate::report;

fn from_root(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(path)
}

fn read(path: &str) -> Option<String> {
    std::fs::read_to_string(from_root(path)).ok()
}

fn passes() -> Vec<String> {
    let source = read("crates/optimizer/src/lib.rs").unwrap();
    let first_cells =
        source.lines().filter_map(|line| line.strip_prefix("//! | ")?.split_once(" |"));
    let passes = Vec::from_iter(first_cells.skip(1).map(|(name, _)| name.to_owned()));
    assert!(!passes.is_empty(), "the table of passes is gone");
    passes
}

fn without_white_space(text: &str) -> String {
    text.split_whitespace().collect()
}

/// Each line of the example must stand in the pass's snapshot, in that order. `…` skips some text.
#[track_caller]
fn assert_quotes_snapshot(example: &str, pass: &str) {
    let case = from_root(&format!("snapshots/cases/{}/example.html", pass.replace(' ', "-")));
    let snapshot = without_white_space(&report::of(&Case::read(&case)));
    let mut rest = snapshot.as_str();
    for quote in example.split(['\n', '…']) {
        let found = rest.split_once(&without_white_space(quote));
        rest =
            found.unwrap_or_else(|| panic!("{}: its snapshot lacks `{quote}`", case.display())).1;
    }
}

/// What stands between the first two fences.
fn example_in(markdown: &str) -> &str {
    let fenced = markdown.split("```").nth(1).expect("an example");
    fenced.split_once('\n').expect("a line after the fence").1
}

#[test]
fn each_pass_opens_with_a_true_example() {
    for pass in passes() {
        let module = format!("crates/optimizer/src/{}", pass.replace(' ', "_"));
        let source = read(&format!("{module}.rs")).or_else(|| read(&format!("{module}/mod.rs")));
        let source = source.unwrap_or_else(|| panic!("no module for the pass `{pass}`"));
        let comment = Vec::from_iter(source.lines().map_while(|line| line.strip_prefix("//!")));
        assert_quotes_snapshot(example_in(&comment.join("\n")), &pass);
    }
}

#[test]
fn the_manual_has_the_same_passes_in_the_same_order() {
    let manual = read("docs/optimizer.md").unwrap();
    let (_, rest) = manual.split_once("\n## The passes").expect("a chapter on the passes");
    let chapter = rest.split("\n## ").next().unwrap();
    let sections =
        Vec::from_iter(chapter.split("\n### ").skip(1).filter_map(|it| it.split_once('\n')));
    assert_eq!(Vec::from_iter(sections.iter().map(|(title, _)| title.to_lowercase())), passes());
    for (title, text) in sections {
        assert_quotes_snapshot(example_in(text), &title.to_lowercase());
    }
}
