//! Lists what lies under a folder, in name order, less `node_modules` and what `.gitignore` files list.

use std::io;
use std::path::{Path, PathBuf};

use crate::gitignore::IgnoreRules;
use crate::system::{self, FileType};

/// Gives each entry that is no folder with its type, and each folder that can't be read with the reason.
pub struct Walk {
    /// In reverse order, each with the rules that hold inside it.
    pending: Vec<(PathBuf, FileType, IgnoreRules)>,
}

impl Walk {
    pub fn new(start: &Path) -> Self {
        Self { pending: vec![(start.into(), FileType::Folder, IgnoreRules::above(start))] }
    }

    fn enter(&mut self, folder: &Path, outer: IgnoreRules) -> io::Result<()> {
        let mut entries = system::entries(folder)?;
        entries.sort_unstable_by(|(a, _), (b, _)| b.cmp(a));
        let rules = outer.with_own(folder, |wanted| entries.iter().any(|(name, _)| name == wanted));
        for (name, file_type) in entries {
            let is_folder = file_type == FileType::Folder;
            if name != "node_modules" && name != ".git" && !rules.ignores(&name, is_folder) {
                let inside = if is_folder { rules.inside(&name) } else { IgnoreRules::default() };
                self.pending.push((folder.join(name), file_type, inside));
            }
        }
        Ok(())
    }
}

impl Iterator for Walk {
    type Item = (PathBuf, io::Result<FileType>);

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let (path, file_type, rules) = self.pending.pop()?;
            if file_type != FileType::Folder {
                return Some((path, Ok(file_type)));
            }
            if let Err(error) = self.enter(&path, rules) {
                return Some((path, Err(error)));
            }
        }
    }
}
