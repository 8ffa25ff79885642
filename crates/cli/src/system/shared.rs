//! What the native and the hosted system have in common.

use std::path::Path;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FileType {
    File,
    Folder,
    Link,
    /// Such as a pipe or a device.
    Other,
}

/// Standard output or standard error.
#[derive(Clone, Copy)]
pub enum Stream {
    Out,
    Err,
}

/// The folder that a file's path names, which is `.` for a bare name.
pub fn folder_of(file: &Path) -> &Path {
    file.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}
