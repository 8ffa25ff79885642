//! Turns the paths on the command line into the files to work on.

use std::path::{Path, PathBuf};

use ignore::{DirEntry, WalkBuilder};
use vuepeg_base::Code;

/// What is wrong with a file as a whole, and the subject of the code's message.
#[derive(Clone)]
pub struct Fault(pub Code, pub String);

pub struct Input {
    /// As it was given, or under the directory that was given.
    pub path: PathBuf,
    /// What is known to be wrong before the file is read.
    pub fault: Option<Fault>,
    /// Standard input, a pipe or a device, whose text may be long in coming.
    pub is_stream: bool,
}

impl Input {
    pub fn new(path: PathBuf) -> Self {
        Self { is_stream: is_stdin(&path) || !path.is_file(), path, fault: None }
    }
}

pub fn is_stdin(path: &Path) -> bool {
    path.as_os_str() == "-"
}

pub fn is_component(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("vue"))
}

/// Directories are walked as their files are asked for, so work starts at once.
pub fn expand(paths: &[PathBuf]) -> impl Iterator<Item = Input> {
    paths.iter().flat_map(|path| -> Box<dyn Iterator<Item = Input>> {
        if !is_stdin(path) && path.is_dir() {
            Box::new(components_in(path.clone()))
        } else {
            Box::new(std::iter::once(Input::new(path.clone())))
        }
    })
}

fn components_in(directory: PathBuf) -> impl Iterator<Item = Input> {
    // In a repository, a .gitignore above its root does not count. Outside one, any does.
    let in_repository = directory
        .canonicalize()
        .is_ok_and(|path| path.ancestors().any(|folder| folder.join(".git").exists()));
    WalkBuilder::new(&directory)
        .standard_filters(false)
        .git_ignore(true)
        .parents(true)
        .require_git(in_repository)
        .filter_entry(|entry| entry.file_name() != "node_modules" && entry.file_name() != ".git")
        .sort_by_file_path(|a, b| a.as_os_str().cmp(b.as_os_str()))
        .build()
        .filter_map(move |entry| match entry {
            Ok(entry) => is_component_file(&entry).then(|| Input {
                path: entry.into_path(),
                fault: None,
                is_stream: false,
            }),
            Err(error) => {
                // Any other error is a line of a .gitignore that git would pass over too.
                let fault = Some(Fault(Code::UnreadableFile, error.io_error()?.to_string()));
                let path = match error {
                    ignore::Error::WithPath { path, .. } => path,
                    _ => directory.clone(),
                };
                Some(Input { path, fault, is_stream: false })
            }
        })
}

/// A broken link counts, so that it is reported.
fn is_component_file(entry: &DirEntry) -> bool {
    let path = entry.path();
    let leads_to_file = || path.metadata().map_or(true, |target| target.is_file());
    is_component(path)
        && entry
            .file_type()
            .is_some_and(|kind| kind.is_file() || kind.is_symlink() && leads_to_file())
}
