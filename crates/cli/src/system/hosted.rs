//! What `native.rs` has, by way of the services in npm/vuepeg/engine/system.js.
//!
//! Paths here know only `/`, so on Windows they read as in `C:/app/App.vue`.

use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::shared::{FileType, Stream};

fn ask(service: &str, parts: &[&[u8]]) -> io::Result<Vec<u8>> {
    vuepeg_host::ask(service, parts).map_err(|message| match &*message {
        "EPIPE" => io::ErrorKind::BrokenPipe.into(),
        _ => io::Error::other(message),
    })
}

fn bytes(path: &Path) -> &[u8] {
    path.as_os_str().as_encoded_bytes()
}

#[allow(unsafe_code)]
fn name(bytes: Vec<u8>) -> OsString {
    // SAFETY: on WebAssembly, as on Unix, any bytes are a name.
    unsafe { OsString::from_encoded_bytes_unchecked(bytes) }
}

fn is_true(service: &str, parts: &[&[u8]]) -> bool {
    ask(service, parts).is_ok_and(|reply| reply == b"true")
}

pub fn given_path(argument: OsString) -> PathBuf {
    ask("givenPath", &[argument.as_encoded_bytes()]).map_or(argument, name).into()
}

pub fn ignores_case() -> bool {
    is_true("ignoresCase", &[])
}

fn kind(letter: u8) -> FileType {
    match letter {
        b'f' => FileType::File,
        b'd' => FileType::Folder,
        b'l' => FileType::Link,
        _ => FileType::Other,
    }
}

pub fn file_type(path: &Path) -> Option<FileType> {
    ask("kindOf", &[bytes(path)]).ok()?.pop().map(kind)
}

pub fn entries(folder: &Path) -> io::Result<Vec<(OsString, FileType)>> {
    let list = ask("entries", &[bytes(folder)])?;
    let entries = list.split(|&byte| byte == 0).filter_map(<[u8]>::split_first);
    Ok(entries.map(|(&letter, rest)| (name(rest.into()), kind(letter))).collect())
}

pub fn follow_link(link: &Path) -> Option<PathBuf> {
    Some(name(ask("followLink", &[bytes(link)]).ok()?).into())
}

pub fn canonicalize(path: &Path) -> io::Result<PathBuf> {
    Ok(name(ask("canonicalize", &[bytes(path)])?).into())
}

/// Node's own `recursive` never ends where a folder that exists refuses a new one with "no such file", as `/proc` does.
pub fn create_dir_all(path: &Path) -> io::Result<()> {
    let is_folder = |path: &Path| file_type(path) == Some(FileType::Folder);
    let is_missing = |folder: &&Path| !folder.as_os_str().is_empty() && !is_folder(folder);
    for folder in Vec::from_iter(path.ancestors().take_while(is_missing)).into_iter().rev() {
        // `a/..` is there once `a` is, and another program may be making the same folders.
        if let Err(error) = ask("createFolder", &[bytes(folder)])
            && !is_folder(folder)
        {
            return Err(error);
        }
    }
    Ok(())
}

pub fn remove_file(path: &Path) -> io::Result<()> {
    ask("removeFile", &[bytes(path)]).map(drop)
}

/// A descriptor, in decimal digits.
pub struct File(Vec<u8>);

impl File {
    pub fn open(path: &Path) -> io::Result<Self> {
        ask("openToRead", &[bytes(path)]).map(Self)
    }
}

pub fn open_to_write(path: &Path) -> io::Result<File> {
    ask("openToWrite", &[bytes(path)]).map(File)
}

pub fn stdin() -> File {
    File(b"0".into())
}

impl Read for File {
    fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
        ask("read", &[&self.0, into.len().to_string().as_bytes()])?.as_slice().read(into)
    }
}

impl Write for File {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        ask("write", &[&self.0, bytes]).map(|_| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Drop for File {
    fn drop(&mut self) {
        let _ = ask("close", &[&self.0]);
    }
}

pub struct Replacement(Option<PathBuf>);

impl Replacement {
    pub fn new(target: &Path, content: &[u8]) -> io::Result<Self> {
        Ok(Self(Some(name(ask("writeBeside", &[bytes(target), content])?).into())))
    }

    pub fn replace(mut self, target: &Path) -> io::Result<()> {
        let path = self.0.as_deref().expect("only this method takes it");
        ask("rename", &[bytes(path), bytes(target)]).map(|_| self.0 = None)
    }
}

impl Drop for Replacement {
    fn drop(&mut self) {
        let _ = self.0.as_deref().map(remove_file);
    }
}

impl Stream {
    fn descriptor(self) -> &'static [u8] {
        match self {
            Self::Out => b"1",
            Self::Err => b"2",
        }
    }

    pub fn is_terminal(self) -> bool {
        is_true("isTerminal", &[self.descriptor()])
    }

    pub fn has_colour(self) -> bool {
        is_true("hasColour", &[self.descriptor()])
    }
}

impl Write for Stream {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        match bytes {
            [] => Ok(0),
            _ => ask("write", &[self.descriptor(), bytes]).map(|_| bytes.len()),
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

pub fn now() -> Duration {
    let milliseconds = || String::from_utf8(ask("now", &[]).ok()?).ok()?.parse().ok();
    Duration::from_millis(milliseconds().unwrap_or_default())
}
