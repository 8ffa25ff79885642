//! Reads an input as text.

use std::borrow::Cow;
use std::io::{self, Read};
use std::path::Path;

use encoding_rs::{Encoding, UTF_8};
use vuepeg::{MAX_INPUT_BYTES, Source};
use vuepeg_base::{Code, printable};

use crate::inputs::{Fault, is_component, is_stdin};

pub struct File<'a> {
    pub path: &'a Path,
    /// Without a byte order mark.
    pub text: &'a str,
}

impl File<'_> {
    pub fn name(&self) -> Cow<'_, str> {
        self.path.to_string_lossy()
    }

    /// A name that can't end a line, or steer a terminal.
    pub fn printable_name(&self) -> String {
        printable(&self.name()).into()
    }

    pub fn source(&self) -> Source<'_> {
        if is_component(self.path) {
            Source::Component(self.text)
        } else {
            Source::Template(self.text)
        }
    }
}

pub fn read(path: &Path) -> Result<String, Fault> {
    let bytes = read_bytes(path).map_err(|error| Fault(Code::UnreadableFile, error.to_string()))?;
    if bytes.len() > MAX_INPUT_BYTES {
        return Err(Fault(Code::FileTooLarge, String::new()));
    }
    let (encoding, mark) = Encoding::for_bom(&bytes).unwrap_or((UTF_8, 0));
    encoding
        .decode_without_bom_handling_and_without_replacement(&bytes[mark..])
        // UTF-16 with no mark passes for UTF-8 in which no tag can be found.
        .filter(|text| !text.bytes().take(2).any(|byte| byte == 0))
        .map(Cow::into_owned)
        .ok_or(Fault(Code::NotUtf8, String::new()))
}

/// Reads one byte past the limit at most.
fn read_bytes(path: &Path) -> io::Result<Vec<u8>> {
    // Room for most components, which then take a single read.
    let mut bytes = Vec::with_capacity(32 * 1024);
    if is_stdin(path) {
        io::stdin().take(MAX_INPUT_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    } else {
        std::fs::File::open(path)?.take(MAX_INPUT_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    }
    Ok(bytes)
}
