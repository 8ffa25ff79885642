//! Files and terminals. WebAssembly has neither, so there Node lends them.

#[cfg_attr(not(target_family = "wasm"), path = "native.rs")]
#[cfg_attr(target_family = "wasm", path = "hosted.rs")]
mod engine;

use std::path::Path;

pub use engine::*;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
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

pub fn is_folder(path: &Path) -> bool {
    kind_of(path) == Some(Kind::Folder)
}

/// The folder that a file's path names, which is `.` for a bare name.
pub fn folder_of(file: &Path) -> &Path {
    file.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}
