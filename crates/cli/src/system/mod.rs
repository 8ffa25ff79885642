//! Files and terminals. WebAssembly has neither, so there Node lends them.

#[cfg_attr(not(target_family = "wasm"), path = "native.rs")]
#[cfg_attr(target_family = "wasm", path = "hosted.rs")]
mod engine;
mod shared;

use std::path::Path;

pub use engine::*;
pub use shared::{FileType, Stream, folder_of};

pub fn is_folder(path: &Path) -> bool {
    file_type(path) == Some(FileType::Folder)
}
