//! The invariants of ARCHITECTURE.md that are about what a crate or a file may know.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;
use syn::visit::{self, Visit};
use syn::{ItemMod, ItemUse, UseTree, Visibility};

/// Each crate, and those that it may not depend on, even by way of others.
const FORBIDDEN: &[(&str, &[&str])] = &[
    ("vuepeg-codegen", &["vuepeg-grammar", "vuepeg-parser", "vuepeg-lower"]),
    ("vuepeg-optimizer", &["vuepeg-grammar", "vuepeg-parser", "vuepeg-lower", "vuepeg-codegen"]),
    ("vuepeg-validate", &["vuepeg-project", "vuepeg-lint"]),
    ("vuepeg-module", &["vuepeg-project", "vuepeg-lint"]),
];

/// What each crate or file depends on.
type Graph = BTreeMap<String, BTreeSet<String>>;

#[test]
fn no_stage_depends_on_one_that_it_must_not_know() {
    let graph = crate_graph();
    for (user, forbidden) in FORBIDDEN {
        for used in *forbidden {
            assert!(graph.contains_key(*used), "there is no crate {used}");
            assert_eq!(route(&graph, user, used), None);
        }
    }
}

#[test]
fn only_the_grammar_depends_on_pest() {
    let mut graph = crate_graph();
    graph.retain(|_, used| used.iter().any(|name| name.starts_with("pest")));
    assert_eq!(Vec::from_iter(graph.keys()), ["vuepeg-grammar"]);
}

#[test]
fn imports_form_no_circle_among_the_files_of_a_crate() {
    let mut circles = Vec::new();
    for package in packages() {
        let folder = Path::new(package["manifest_path"].as_str().unwrap()).with_file_name("src");
        let graph = file_graph(&folder);
        circles.extend(graph.keys().filter_map(|file| route(&graph, file, file)));
    }
    assert!(circles.is_empty(), "these imports lead back to their start:\n{}", circles.join("\n"));
}

#[test]
fn later_stages_ask_the_render_tree_for_kinds_and_not_for_names() {
    let stages = ["scopes", "optimizer", "codegen", "validate", "module", "lint"];
    let names = ["\"template\"", "\"slot\"", "\"model\"", "\"v-if\"", "\"v-for\""];
    let mut found = lines_with(&names, |package| stages.contains(&package));
    // These are about the blocks of a .vue file, and about a prefix of several attributes.
    let exempt = ["lost_blocks.rs", "block.tag", "starts_with"];
    assert!((1..=4).contains(&found.len()), "{found:#?}");
    found.retain(|line| !exempt.iter().any(|it| line.contains(it)));
    assert_eq!(found, [""; 0]);
}

#[test]
fn only_compat_knows_the_fields_of_vues_ast() {
    let fields = ["attrsList", "attrsMap", "ifConditions", "staticRoot", "slotTarget"];
    assert!(!lines_with(&fields, |package| package == "compat").is_empty());
    assert_eq!(lines_with(&fields, |package| package != "compat"), [""; 0]);
}

/// The lines that hold one of the words, in the source of the chosen crates.
fn lines_with(words: &[&str], is_chosen: impl Fn(&str) -> bool) -> Vec<String> {
    let mut found = Vec::new();
    for package in packages() {
        let name = package["name"].as_str().unwrap().trim_start_matches("vuepeg-");
        let folder = Path::new(package["manifest_path"].as_str().unwrap()).with_file_name("src");
        let mut files = BTreeMap::new();
        find_modules(&folder, &[], &mut files);
        for file in files.values().filter(|_| is_chosen(name)) {
            let text = std::fs::read_to_string(file).unwrap();
            let lines = text.lines().filter(|line| words.iter().any(|word| line.contains(word)));
            found.extend(lines.map(|line| format!("{}: {}", file.display(), line.trim())));
        }
    }
    found
}

/// One of the shortest ways from `start` to `goal`, as in `a -> b -> c`.
fn route(graph: &Graph, start: &str, goal: &str) -> Option<String> {
    assert!(graph.contains_key(start), "there is no {start}");
    let (mut pending, mut seen) = (VecDeque::from([(start, start.to_owned())]), BTreeSet::new());
    while let Some((node, way)) = pending.pop_front() {
        for next in graph.get(node).into_iter().flatten().filter(|next| seen.insert(*next)) {
            let way = format!("{way} -> {next}");
            if next == goal {
                return Some(way);
            }
            pending.push_back((next, way));
        }
    }
    None
}

fn packages() -> Vec<Value> {
    let arguments = ["metadata", "--no-deps", "--offline", "--format-version=1"];
    let output = Command::new(env!("CARGO")).args(arguments).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let metadata: Value = serde_json::from_slice(&output.stdout).unwrap();
    metadata["packages"].as_array().unwrap().clone()
}

/// What only a crate's tests depend on is left out.
fn crate_graph() -> Graph {
    let name = |it: &Value| it["name"].as_str().unwrap().to_owned();
    let edges = |package: &Value| {
        let all = package["dependencies"].as_array().unwrap().iter();
        (name(package), all.filter(|it| it["kind"] != "dev").map(name).collect())
    };
    packages().iter().map(edges).collect()
}

/// A module's path in its crate, such as `["blocks", "values"]`.
type Module = Vec<String>;

/// A file depends on each file that one of its paths leads to. `mod name;` alone is no dependency.
fn file_graph(source_folder: &Path) -> Graph {
    let mut files = BTreeMap::new();
    find_modules(source_folder, &[], &mut files);
    let name = |file: &PathBuf| file.display().to_string();
    let edges = |(module, file): (&Module, &PathBuf)| {
        let mut paths = Paths { module: module.clone(), found: Vec::new() };
        paths.visit_file(&syn::parse_file(&std::fs::read_to_string(file).unwrap()).unwrap());
        let used = paths.found.iter().filter_map(|path| {
            (0..=path.len()).rev().find_map(|length| files.get(&path[..length]))
        });
        (name(file), used.filter(|used| *used != file).map(name).collect())
    };
    files.iter().map(edges).collect()
}

fn find_modules(folder: &Path, parent: &[String], files: &mut BTreeMap<Module, PathBuf>) {
    for path in folder.read_dir().into_iter().flatten().map(|entry| entry.unwrap().path()) {
        let name = path.file_stem().unwrap().to_str().unwrap();
        let own_name = (!matches!(name, "lib" | "mod")).then(|| name.to_owned());
        let module = Vec::from_iter(parent.iter().cloned().chain(own_name));
        if path.is_dir() {
            find_modules(&path, &module, files);
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            files.insert(module, path);
        }
    }
}

/// Collects the paths in a file, each as seen from the root of the crate.
struct Paths {
    module: Module,
    found: Vec<Vec<String>>,
}

impl Paths {
    /// A path into another crate is taken for one inside this module, where it leads to no other file.
    fn add(&mut self, segments: Vec<String>) {
        let mut path = self.module.clone();
        for segment in segments {
            match &*segment {
                "crate" => path.clear(),
                "super" => drop(path.pop()),
                "self" => {}
                _ => path.push(segment),
            }
        }
        self.found.push(path);
    }

    fn add_import(&mut self, prefix: Vec<String>, tree: &UseTree) {
        let with = |name: &syn::Ident| [&prefix[..], &[name.to_string()]].concat();
        match tree {
            UseTree::Path(it) => self.add_import(with(&it.ident), &it.tree),
            UseTree::Name(it) => self.add(with(&it.ident)),
            UseTree::Rename(it) => self.add(with(&it.ident)),
            UseTree::Glob(_) => self.add(prefix),
            UseTree::Group(it) => {
                it.items.iter().for_each(|item| self.add_import(prefix.clone(), item))
            }
        }
    }
}

impl Visit<'_> for Paths {
    fn visit_item_use(&mut self, import: &ItemUse) {
        self.add_import(Vec::new(), &import.tree);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        // A single name is a variable or an item, even where a module is called the same.
        if path.segments.len() > 1 {
            self.add(path.segments.iter().map(|it| it.ident.to_string()).collect());
        }
        visit::visit_path(self, path);
    }

    fn visit_item_mod(&mut self, inline: &ItemMod) {
        self.module.push(inline.ident.to_string());
        visit::visit_item_mod(self, inline);
        self.module.pop();
    }

    /// `pub(in crate::blocks)` uses nothing.
    fn visit_visibility(&mut self, _: &Visibility) {}
}
