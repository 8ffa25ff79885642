//! Lists what lies under a folder, in name order, less `node_modules` and what `.gitignore` files list.

use std::io;
use std::path::{Path, PathBuf};

use crate::ignored::Ignored;
use crate::system::{self, FileType};

/// Gives each thing that is no folder with its kind, and each folder that can't be read with the reason.
pub struct Walk {
    /// In reverse order, each with the rules that hold inside it.
    pending: Vec<(PathBuf, FileType, Ignored)>,
}

impl Walk {
    pub fn new(start: &Path) -> Self {
        Self { pending: vec![(start.into(), FileType::Folder, Ignored::above(start))] }
    }

    fn enter(&mut self, folder: &Path, outer: Ignored) -> io::Result<()> {
        let mut entries = system::entries(folder)?;
        entries.sort_unstable_by(|(a, _), (b, _)| b.cmp(a));
        let ignored =
            outer.with_own(folder, |wanted| entries.iter().any(|(name, _)| name == wanted));
        for (name, kind) in entries {
            let is_folder = kind == FileType::Folder;
            if name != "node_modules" && name != ".git" && !ignored.has(&name, is_folder) {
                let inside = if is_folder { ignored.inside(&name) } else { Ignored::default() };
                self.pending.push((folder.join(name), kind, inside));
            }
        }
        Ok(())
    }
}

impl Iterator for Walk {
    type Item = (PathBuf, io::Result<FileType>);

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let (path, kind, ignored) = self.pending.pop()?;
            if kind != FileType::Folder {
                return Some((path, Ok(kind)));
            }
            if let Err(error) = self.enter(&path, ignored) {
                return Some((path, Err(error)));
            }
        }
    }
}
