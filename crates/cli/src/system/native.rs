//! The system, by way of Rust's standard library.

use std::ffi::OsString;
pub use std::fs::{File, canonicalize, create_dir_all, remove_file};
pub use std::io::stdin;
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, UNIX_EPOCH};

use tempfile::NamedTempFile;

use super::shared::{FileType, Stream, folder_of};

pub fn given_path(argument: OsString) -> PathBuf {
    argument.into()
}

pub fn ignores_case() -> bool {
    cfg!(any(windows, target_os = "macos"))
}

fn kind(found: std::fs::FileType) -> FileType {
    match found {
        _ if found.is_file() => FileType::File,
        _ if found.is_dir() => FileType::Folder,
        _ if found.is_symlink() => FileType::Link,
        _ => FileType::Other,
    }
}

/// Follows links.
pub fn file_type(path: &Path) -> Option<FileType> {
    Some(kind(path.metadata().ok()?.file_type()))
}

pub fn entries(folder: &Path) -> io::Result<Vec<(OsString, FileType)>> {
    let named = |entry: std::fs::DirEntry| Ok((entry.file_name(), kind(entry.file_type()?)));
    folder.read_dir()?.map(|entry| named(entry?)).collect()
}

/// Where a link points, as seen from the working directory.
pub fn follow_link(link: &Path) -> Option<PathBuf> {
    Some(link.with_file_name("").join(link.read_link().ok()?))
}

/// Opens a pipe or a device.
pub fn open_to_write(path: &Path) -> io::Result<File> {
    File::options().write(true).open(path)
}

/// A new file beside its target, with the target's owner and permissions. Dropping it removes it.
pub struct Replacement(NamedTempFile);

impl Replacement {
    pub fn new(target: &Path, content: &[u8]) -> io::Result<Self> {
        let create = |path: &Path| File::create_new(path);
        let mut file = tempfile::Builder::new().make_in(folder_of(target), create)?;
        file.as_file_mut().write_all(content)?;
        if let Ok(old) = target.metadata() {
            // The owner comes first, since a change of owner clears some permissions.
            #[cfg(unix)]
            copy_owner(&old, file.as_file());
            file.as_file().set_permissions(old.permissions())?;
        }
        Ok(Self(file))
    }

    pub fn replace(self, target: &Path) -> io::Result<()> {
        Ok(self.0.persist(target).map(drop)?)
    }
}

/// As far as the user may: only root can give a file away, but a member of its group can keep that.
#[cfg(unix)]
fn copy_owner(old: &std::fs::Metadata, file: &File) {
    use std::os::unix::fs::{MetadataExt, fchown};

    let _ = fchown(file, None, Some(old.gid()));
    let _ = fchown(file, Some(old.uid()), None);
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

pub fn now() -> Duration {
    UNIX_EPOCH.elapsed().unwrap_or_default()
}
