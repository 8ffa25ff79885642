//! What the `.gitignore` files in and above a folder say of its entries.

use std::ffi::OsStr;
use std::io::Read;
use std::path::Path;
use std::rc::Rc;

use gix_ignore::glob::Pattern;
use gix_ignore::glob::pattern::Case::Sensitive;
use gix_ignore::glob::wildmatch::Mode;

use crate::system::{self, FileType};

#[derive(Clone, Default)]
pub struct IgnoreRules {
    /// Each file's patterns, and the path from its folder to this one, such as `src/pages/`. The outermost comes first.
    files: Vec<(Rc<[Pattern]>, Vec<u8>)>,
    in_repository: bool,
}

impl IgnoreRules {
    /// The rules that a folder inherits.
    pub fn above(folder: &Path) -> Self {
        let real = system::canonicalize(folder).unwrap_or_default();
        let exists = |path: &Path, name: &str| system::file_type(&path.join(name)).is_some();
        let in_repository = real.ancestors().any(|path| exists(path, ".git"));
        let steps = real.ancestors().filter_map(|path| Some((path.parent()?, path.file_name()?)));
        let steps = Vec::from_iter(steps.filter(|(parent, _)| !parent.as_os_str().is_empty()));
        steps.iter().rfold(Self { files: Vec::new(), in_repository }, |rules, (parent, name)| {
            rules.with_own(parent, |name| exists(parent, name)).inside(name)
        })
    }

    /// Adds the folder's own file. In a repository, one above its root does not count. Outside one, any does.
    pub fn with_own(mut self, folder: &Path, has_entry: impl Fn(&str) -> bool) -> Self {
        if self.in_repository && has_entry(".git") {
            self.files.clear();
        }
        if has_entry(".gitignore") {
            self.files.extend(patterns_in(&folder.join(".gitignore")).map(|it| (it, Vec::new())));
        }
        self
    }

    /// The rules that the subfolder of this name inherits.
    pub fn inside(&self, name: &OsStr) -> Self {
        let mut rules = self.clone();
        for (_, prefix) in &mut rules.files {
            prefix.extend([name.as_encoded_bytes(), b"/"].concat());
        }
        rules
    }

    /// The last pattern to match decides, and the nearest file is asked first.
    pub fn ignores(&self, name: &OsStr, is_folder: bool) -> bool {
        let verdict = |(patterns, prefix): &(Rc<[Pattern]>, Vec<u8>)| {
            let path = [prefix, name.as_encoded_bytes()].concat();
            let name_start = Some(prefix.len()).filter(|&start| start > 0);
            let (path, mode) = (path.as_slice().into(), Mode::NO_MATCH_SLASH_LITERAL);
            let last_match = patterns.iter().rfind(|it| {
                it.matches_repo_relative_path(path, name_start, Some(is_folder), Sensitive, mode)
            });
            last_match.map(|pattern| !pattern.is_negative())
        };
        self.files.iter().rev().find_map(verdict).unwrap_or_default()
    }
}

fn patterns_in(file: &Path) -> Option<Rc<[Pattern]>> {
    system::file_type(file).filter(|&kind| kind == FileType::File)?;
    let mut text = Vec::new();
    system::File::open(file).ok()?.read_to_end(&mut text).ok()?;
    Some(gix_ignore::parse(&text, false).map(|(pattern, ..)| pattern).collect())
}
