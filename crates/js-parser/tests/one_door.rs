//! Nothing parses JavaScript without the limits.

use std::path::{Path, PathBuf};

fn files_that_make_a_parser(folder: &Path) -> Vec<PathBuf> {
    let paths = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    let makes_one = |path: &Path| {
        let text = std::fs::read_to_string(path).unwrap_or_default();
        text.contains("oxc_parser") && text.contains("Parser::new(")
    };
    let found = paths.flat_map(|path| match path.is_dir() {
        true => files_that_make_a_parser(&path),
        false => Vec::from_iter(makes_one(&path).then_some(path)),
    });
    found.collect()
}

#[test]
fn only_two_files_call_oxcs_parser() {
    let crates = Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap();
    let sources = crates.read_dir().unwrap().map(|entry| entry.unwrap().path().join("src"));
    let mut found = Vec::from_iter(
        sources.filter(|it| it.is_dir()).flat_map(|it| files_that_make_a_parser(&it)),
    );
    found.sort();
    // Both parse inside `with_room`. The transformer needs a tree that it can change.
    let allowed = ["js-parser/src/parse.rs", "rewrite/src/transform.rs"];
    assert_eq!(found, allowed.map(|path| crates.join(path)));
}
