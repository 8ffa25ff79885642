//! The system, by way of Rust's standard library.

use std::ffi::OsString;
use std::fs::Metadata;
pub use std::fs::{File, canonicalize, create_dir_all, remove_file};
pub use std::io::stdin;
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
pub use std::time::Instant;

use indicatif::{ProgressBar, ProgressStyle};
use tempfile::NamedTempFile;

use super::{Kind, Stream, folder_of};

pub fn given_path(argument: OsString) -> PathBuf {
    argument.into()
}

pub fn ignores_case() -> bool {
    cfg!(any(windows, target_os = "macos"))
}

fn kind(found: std::fs::FileType) -> Kind {
    match found {
        _ if found.is_file() => Kind::File,
        _ if found.is_dir() => Kind::Folder,
        _ if found.is_symlink() => Kind::Link,
        _ => Kind::Other,
    }
}

/// Follows links.
pub fn kind_of(path: &Path) -> Option<Kind> {
    Some(kind(path.metadata().ok()?.file_type()))
}

pub fn entries(folder: &Path) -> io::Result<Vec<(OsString, Kind)>> {
    let named = |entry: std::fs::DirEntry| Ok((entry.file_name(), kind(entry.file_type()?)));
    folder.read_dir()?.map(|entry| named(entry?)).collect()
}

/// Where a link points, as seen from the working directory.
pub fn follow_link(link: &Path) -> Option<PathBuf> {
    Some(link.with_file_name("").join(link.read_link().ok()?))
}

/// Opens what exists already, and does not empty it.
pub fn open_to_write(path: &Path) -> io::Result<File> {
    File::options().write(true).open(path)
}

/// A new file beside its target, with the target's owner and permissions. Dropping it removes it.
pub struct Replacement {
    file: NamedTempFile,
    /// Only root can give a file to another user, or to a group that the user is not in.
    has_other_owner: bool,
}

impl Replacement {
    pub fn new(target: &Path, content: &[u8]) -> io::Result<Self> {
        let create = |path: &Path| File::create_new(path);
        let mut file = tempfile::Builder::new().make_in(folder_of(target), create)?;
        file.as_file_mut().write_all(content)?;
        let mut has_other_owner = false;
        if let Ok(old) = target.metadata() {
            // The owner comes first, since a change of owner clears some permissions.
            has_other_owner = copy_owner(&old, file.as_file()).is_err();
            file.as_file().set_permissions(old.permissions())?;
        }
        Ok(Self { file, has_other_owner })
    }

    pub fn replace(self, target: &Path) -> io::Result<()> {
        if !self.has_other_owner {
            return Ok(self.file.persist(target).map(drop)?);
        }
        // Writing into the old file keeps its owner. Removing the new one first makes room for that.
        let content = std::fs::read(self.file.path())?;
        self.file.close()?;
        let mut old = open_to_write(target)?;
        old.write_all(&content)?;
        old.set_len(content.len() as u64)
    }
}

#[cfg(unix)]
fn copy_owner(old: &Metadata, file: &File) -> io::Result<()> {
    use std::os::unix::fs::{MetadataExt, fchown};

    let new = file.metadata()?;
    // Some file systems refuse even a call that would change nothing.
    if (new.uid(), new.gid()) == (old.uid(), old.gid()) {
        return Ok(());
    }
    fchown(file, Some(old.uid()), Some(old.gid()))
}

/// On Windows, a new file takes its access rights from its folder.
#[cfg(not(unix))]
fn copy_owner(_: &Metadata, _: &File) -> io::Result<()> {
    Ok(())
}

impl Stream {
    pub fn is_terminal(self) -> bool {
        match self {
            Self::Out => io::stdout().is_terminal(),
            Self::Err => io::stderr().is_terminal(),
        }
    }

    pub fn has_colour(self) -> bool {
        match self {
            Self::Out => console::colors_enabled(),
            Self::Err => console::colors_enabled_stderr(),
        }
    }
}

impl Write for Stream {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        match self {
            Self::Out => io::stdout().write(bytes),
            Self::Err => io::stderr().write(bytes),
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        io::stdout().flush()
    }
}

pub fn print_usage(usage: &clap::Error) -> io::Result<()> {
    usage.print()
}

/// Shows on standard error how many files are done.
pub struct Bar(ProgressBar);

impl Bar {
    pub fn new(total: usize) -> Self {
        let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} files");
        Self(ProgressBar::new(total as u64).with_style(style.expect("the template is valid")))
    }

    pub fn show(&self, done: usize) {
        self.0.set_position(done as u64);
    }

    pub fn hide_for<T>(&self, print: impl FnOnce() -> T) -> T {
        self.0.suspend(print)
    }

    pub fn clear(&self) {
        self.0.finish_and_clear();
    }
}
