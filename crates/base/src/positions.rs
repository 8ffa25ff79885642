//! Turns byte offsets into what JavaScript and editors count: UTF-16 units, lines and columns.

/// Bytes between two checkpoints, which is the most that one lookup reads.
const STRIDE: usize = 128;

/// Each field counts from 0.
#[derive(Clone, Copy, Debug, Default)]
pub struct Position {
    pub offset: usize,
    pub line: usize,
    pub column: usize,
}

#[derive(Debug)]
pub struct Positions<'s> {
    bytes: &'s [u8],
    checkpoints: Vec<Position>,
}

impl<'s> Positions<'s> {
    pub fn new(text: &'s str) -> Self {
        let bytes = text.as_bytes();
        let mut checkpoints = vec![Position::default()];
        for (index, chunk) in bytes.chunks_exact(STRIDE).enumerate() {
            checkpoints.push(checkpoints[index].after(chunk));
        }
        Self { bytes, checkpoints }
    }

    pub fn at(&self, byte: usize) -> Position {
        let byte = byte.min(self.bytes.len());
        self.checkpoints[byte / STRIDE].after(&self.bytes[byte - byte % STRIDE..byte])
    }
}

impl Position {
    fn after(mut self, bytes: &[u8]) -> Self {
        for &byte in bytes {
            // A character counts at its first byte: twice if it takes four.
            let units = usize::from(!matches!(byte, 0x80..0xc0)) + usize::from(byte >= 0xf0);
            self.offset += units;
            self.line += usize::from(byte == b'\n');
            self.column = if byte == b'\n' { 0 } else { self.column + units };
        }
        self
    }
}
