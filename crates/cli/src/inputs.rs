//! Turns the paths on the command line into the files to work on.

use std::path::{Path, PathBuf};

use vuepeg_base::Code;

use crate::system::{self, FileType};
use crate::walk::walk;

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
        let is_stream = is_stdin(&path) || system::file_type(&path) != Some(FileType::File);
        Self { path, fault: None, is_stream }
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
        if !is_stdin(path) && system::is_folder(path) {
            Box::new(components_in(path))
        } else {
            Box::new(std::iter::once(Input::new(path.clone())))
        }
    })
}

fn components_in(directory: &Path) -> impl Iterator<Item = Input> {
    walk(directory).filter_map(|(path, found)| {
        let is_wanted = found.as_ref().map_or(true, |&it| is_component_file(&path, it));
        let fault = found.err().map(|error| Fault(Code::UnreadableFile, error.to_string()));
        is_wanted.then_some(Input { path, fault, is_stream: false })
    })
}

/// A broken link counts, so that it is reported.
fn is_component_file(path: &Path, own: FileType) -> bool {
    let leads_to_file = || system::file_type(path).is_none_or(|target| target == FileType::File);
    is_component(path) && (own == FileType::File || own == FileType::Link && leads_to_file())
}
