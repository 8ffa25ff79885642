//! The files of a project, for `check` to find a component's names in.

use std::path::{Path, PathBuf};

use vuepeg::MAX_INPUT_BYTES;
use vuepeg::checking::Files;

use crate::file;
use crate::system::{self, FileType};
use crate::walk::walk;

pub struct Disk;

impl Files for Disk {
    fn read(&self, path: &Path) -> Option<String> {
        // Opening a pipe would wait.
        let bytes = self.is_file(path).then(|| file::read_bytes(path))?.ok()?;
        // As bundlers do, so that a comment in an old encoding hides nothing.
        let text =
            String::from_utf8_lossy(bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes));
        (bytes.len() <= MAX_INPUT_BYTES).then(|| text.into())
    }

    fn is_file(&self, path: &Path) -> bool {
        system::file_type(path) == Some(FileType::File)
    }

    fn real_path(&self, path: &Path) -> Option<PathBuf> {
        path.ancestors().find_map(|known| {
            let real = system::canonicalize(Path::new(".").join(known).as_path()).ok()?;
            Some(real.components().chain(path.strip_prefix(known).ok()?.components()).collect())
        })
    }

    fn under(&self, folder: &Path) -> Box<dyn Iterator<Item = PathBuf> + '_> {
        Box::new(walk(folder).map(|(path, _)| path))
    }
}
