//! Reads an input as text.

use std::borrow::Cow;
use std::io::{self, Read};
use std::path::Path;

use vuepeg::{MAX_INPUT_BYTES, Source};
use vuepeg_base::{Code, printable};

use crate::inputs::{Fault, is_component, is_stdin};
use crate::system;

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

/// How a text is saved.
#[derive(Clone, Copy)]
pub enum Encoding {
    Utf8,
    MarkedUtf8,
    Utf16 { to_bytes: fn(u16) -> [u8; 2] },
}

impl Encoding {
    pub fn encode(self, text: &str) -> Vec<u8> {
        match self {
            Self::Utf8 => text.into(),
            Self::MarkedUtf8 => ["\u{feff}", text].concat().into(),
            Self::Utf16 { to_bytes } => {
                [0xFEFF].into_iter().chain(text.encode_utf16()).flat_map(to_bytes).collect()
            }
        }
    }
}

pub fn read(path: &Path) -> Result<(String, Encoding), Fault> {
    let bytes = read_bytes(path).map_err(|error| Fault(Code::UnreadableFile, error.to_string()))?;
    if bytes.len() > MAX_INPUT_BYTES {
        return Err(Fault(Code::FileTooLarge, String::new()));
    }
    // UTF-16 with no mark passes for UTF-8 in which no tag can be found.
    decode(bytes)
        .filter(|(text, _)| !text.bytes().take(2).any(|byte| byte == 0))
        .ok_or(Fault(Code::NotUtf8, String::new()))
}

/// encoding_rs does this in one call, but brings the tables of every encoding into the WebAssembly module.
fn decode(bytes: Vec<u8>) -> Option<(String, Encoding)> {
    let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16, to_bytes| match bytes.as_chunks() {
        (pairs, []) => {
            let text = char::decode_utf16(pairs.iter().copied().map(unit)).map(Result::ok);
            Some((text.collect::<Option<_>>()?, Encoding::Utf16 { to_bytes }))
        }
        _ => None,
    };
    match &bytes[..] {
        [0xFF, 0xFE, rest @ ..] => utf16(rest, u16::from_le_bytes, u16::to_le_bytes),
        [0xFE, 0xFF, rest @ ..] => utf16(rest, u16::from_be_bytes, u16::to_be_bytes),
        [0xEF, 0xBB, 0xBF, rest @ ..] => {
            Some((String::from_utf8(rest.into()).ok()?, Encoding::MarkedUtf8))
        }
        _ => Some((String::from_utf8(bytes).ok()?, Encoding::Utf8)),
    }
}

/// Reads one byte past the limit at most.
pub fn read_bytes(path: &Path) -> io::Result<Vec<u8>> {
    // Room for most components, which then take a single read.
    let mut bytes = Vec::with_capacity(32 * 1024);
    if is_stdin(path) {
        system::stdin().take(MAX_INPUT_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    } else {
        system::File::open(path)?.take(MAX_INPUT_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    }
    Ok(bytes)
}
