//! The disk. The command line provides it, since only that crate knows the system.

use std::path::{Path, PathBuf};

/// All that is asked of the disk.
pub trait Files: Sync {
    /// `None` for anything but a file of text within the limit.
    fn read(&self, path: &Path) -> Option<String>;

    fn is_file(&self, path: &Path) -> bool;

    /// The absolute path, with no link in it. The file itself need not exist.
    fn real_path(&self, path: &Path) -> Option<PathBuf>;

    /// The files under a folder, less `node_modules` and what `.gitignore` lists.
    fn under(&self, folder: &Path) -> Box<dyn Iterator<Item = PathBuf> + '_>;
}
