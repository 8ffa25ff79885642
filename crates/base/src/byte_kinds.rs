//! Which kinds of bytes a short text holds. One pass over it is quicker than a search for each kind.

#[derive(Clone, Copy, Debug)]
pub struct ByteKinds(u8);

const ESCAPED: u8 = 1;
const APOSTROPHE: u8 = 2;
const AMPERSAND: u8 = 4;

#[inline]
pub(crate) const fn is_escaped(byte: u8) -> bool {
    (byte < b' ') | (byte == b'"') | (byte == b'\\')
}

static KINDS: [u8; 256] = {
    let mut kinds = [0; 256];
    let mut byte = 0;
    while byte < kinds.len() {
        kinds[byte] = match byte as u8 {
            byte if is_escaped(byte) => ESCAPED,
            b'\'' => APOSTROPHE,
            b'&' => AMPERSAND,
            _ => 0,
        };
        byte += 1;
    }
    kinds
};

impl ByteKinds {
    #[inline]
    pub fn of(text: &str) -> Self {
        Self(text.bytes().fold(0, |kinds, byte| kinds | KINDS[usize::from(byte)]))
    }

    /// `JSON.stringify` would escape some of the text.
    pub fn needs_escapes(self) -> bool {
        self.0 & ESCAPED != 0
    }

    /// As it is, the text can't stand between quotes of both kinds.
    pub fn breaks_quotes(self) -> bool {
        self.0 & (ESCAPED | APOSTROPHE) != 0
    }

    /// It needs no escapes in JSON, nor as an attribute's value in HTML.
    pub fn is_plain_in_html(self) -> bool {
        self.0 & (ESCAPED | AMPERSAND) == 0
    }
}
