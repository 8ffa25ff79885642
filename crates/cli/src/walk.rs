//! Lists what lies under a folder, in name order, less `node_modules` and what `.gitignore` files list.

use std::io;
use std::path::{Path, PathBuf};

use crate::gitignore::IgnoreRules;
use crate::system::{self, FileType};

/// With the rules that hold inside it.
type Entry = (PathBuf, FileType, IgnoreRules);

/// Gives each entry that is no folder with its type, and each folder that can't be read with the reason.
pub fn walk(start: &Path) -> impl Iterator<Item = (PathBuf, io::Result<FileType>)> + use<> {
    let mut pending = vec![(start.to_owned(), FileType::Folder, IgnoreRules::above(start))];
    std::iter::from_fn(move || {
        loop {
            let (path, file_type, rules) = pending.pop()?;
            if file_type != FileType::Folder {
                return Some((path, Ok(file_type)));
            }
            if let Err(error) = enter(&path, rules, &mut pending) {
                return Some((path, Err(error)));
            }
        }
    })
}

/// Adds the folder's entries to `pending`, the first one last.
fn enter(folder: &Path, outer: IgnoreRules, pending: &mut Vec<Entry>) -> io::Result<()> {
    let mut entries = system::entries(folder)?;
    entries.sort_unstable_by(|(a, _), (b, _)| b.cmp(a));
    let rules = outer.with_own(folder, |wanted| entries.iter().any(|(name, _)| name == wanted));
    for (name, file_type) in entries {
        let is_folder = file_type == FileType::Folder;
        if name != "node_modules" && name != ".git" && !rules.ignores(&name, is_folder) {
            let inside = if is_folder { rules.inside(&name) } else { IgnoreRules::default() };
            pending.push((folder.join(name), file_type, inside));
        }
    }
    Ok(())
}
