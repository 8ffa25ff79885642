//! Writes output files. Readers see the old file or the new one, never a part.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use crate::inputs::is_component;

/// As many as Linux follows.
const MOST_LINKS: usize = 40;

/// Text that is ready to take a file's place.
pub struct Staged<'t> {
    target: PathBuf,
    content: Content<'t>,
}

enum Content<'t> {
    Beside(NamedTempFile),
    /// For a pipe or a device, which can't be replaced.
    ToSend(File, &'t str),
}

/// Changes nothing yet. A link at `path` stays, and leads to the new file.
pub fn stage<'t>(path: &Path, text: &'t str) -> io::Result<Staged<'t>> {
    let old = path.metadata().ok();
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        let stream = File::options().write(true).open(path)?;
        return Ok(Staged { target: path.into(), content: Content::ToSend(stream, text) });
    }
    let target = end_of_links(path)?;
    if is_component(&target) {
        return Err(io::Error::other(format!("it leads to the template {}", target.display())));
    }
    let create = |path: &Path| File::create_new(path);
    let mut file = tempfile::Builder::new().make_in(target.with_file_name(""), create)?;
    file.as_file_mut().write_all(text.as_bytes())?;
    if let Some(old) = old {
        file.as_file().set_permissions(old.permissions())?;
    }
    Ok(Staged { target, content: Content::Beside(file) })
}

impl Staged<'_> {
    pub fn commit(self) -> io::Result<()> {
        match self.content {
            Content::Beside(file) => Ok(file.persist(self.target).map(drop)?),
            Content::ToSend(mut stream, text) => stream.write_all(text.as_bytes()),
        }
    }
}

/// Unlike `canonicalize`, this also finds a file that is yet to be made.
fn end_of_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        let Ok(next) = fs::read_link(&path) else { return Ok(path) };
        path = path.with_file_name("").join(next);
    }
    Err(io::Error::other("its links form a circle"))
}
