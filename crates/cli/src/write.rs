//! Writes files. Readers see the old file or the new one, never a part.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::inputs::is_component;
use crate::system::{self, File, FileType, Replacement};

/// As many as Linux follows.
const MOST_LINKS: usize = 40;

/// Text that is ready to take a file's place.
pub enum Staged<'t> {
    /// A new file, and the target that it lies beside.
    Beside(Replacement, PathBuf),
    /// For a pipe or a device, which can't be replaced.
    ToSend(File, &'t str),
}

/// Changes nothing yet. A link at `path` stays, and leads to the new file.
pub fn stage<'t>(path: &Path, text: &'t str) -> io::Result<Staged<'t>> {
    if system::file_type(path).is_some_and(|old| old != FileType::File) {
        return Ok(Staged::ToSend(system::open_to_write(path)?, text));
    }
    let target = end_of_links(path)?;
    if is_component(&target) {
        return Err(io::Error::other(format!("it leads to the template {}", target.display())));
    }
    Ok(Staged::Beside(Replacement::new(&target, text.as_bytes())?, target))
}

/// Replaces an input, which is a file or a link to one.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let target = end_of_links(path)?;
    Replacement::new(&target, bytes)?.replace(&target)
}

impl Staged<'_> {
    pub fn commit(self) -> io::Result<()> {
        match self {
            Self::Beside(file, target) => file.replace(&target),
            Self::ToSend(mut stream, text) => stream.write_all(text.as_bytes()),
        }
    }
}

/// Unlike `canonicalize`, this also finds a file that is yet to be made.
fn end_of_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        let Some(next) = system::follow_link(&path) else { return Ok(path) };
        path = next;
    }
    Err(io::Error::other("its links form a circle"))
}
