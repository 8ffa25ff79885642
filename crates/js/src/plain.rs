//! Reads the commonest pieces without a parser: names, paths, simple literals, and calls made of those.

use crate::piece::Role;
use crate::survey::{Name, Usage};

/// Whether `text` is plain, and so valid in sloppy and in strict code. If so, its names are added to `names`.
#[inline]
pub fn read(text: &str, role: Role, names: &mut Vec<Name>) -> bool {
    let before = names.len();
    let mut reader = Reader { bytes: text.as_bytes(), at: 0, names };
    let is_plain = match role {
        Role::Quoted | Role::Arguments => return false,
        Role::Expression | Role::Statements => reader.value(true),

        Role::Parameters => reader.parameters(),
    }
    .is_some_and(|()| reader.at == text.len());
    if !is_plain {
        names.truncate(before);
    }
    is_plain
}

/// Whether `text` is plainly valid in its role.
#[inline]
pub fn is_plain(text: &str, role: Role, scratch: &mut Vec<Name>) -> bool {
    scratch.clear();
    read(text, role, scratch)
}

#[inline]
pub fn is_word_byte(byte: u8) -> bool {
    const WORD: [bool; 256] = {
        let mut table = [false; 256];
        let mut byte = 0u8;
        while byte < 128 {
            table[byte as usize] = byte.is_ascii_alphanumeric() || byte == b'_' || byte == b'$';
            byte += 1;
        }
        table
    };
    WORD[byte as usize]
}

/// A word that is not a variable like any other, in some or all of JavaScript.
#[rustfmt::skip]
#[inline]
pub fn is_special(word: &[u8]) -> bool {
    matches!(word,
        b"arguments" | b"async" | b"await" | b"break" | b"case" | b"catch" | b"class" | b"const" | b"continue"
        | b"debugger" | b"default" | b"delete" | b"do" | b"else" | b"enum" | b"eval" | b"export" | b"extends"
        | b"false" | b"finally" | b"for" | b"function" | b"if" | b"implements" | b"import" | b"in" | b"instanceof"
        | b"interface" | b"let" | b"new" | b"null" | b"package" | b"private" | b"protected" | b"public" | b"return"
        | b"static" | b"super" | b"switch" | b"this" | b"throw" | b"true" | b"try" | b"typeof" | b"var" | b"void"
        | b"while" | b"with" | b"yield")
}

struct Reader<'t, 'n> {
    bytes: &'t [u8],
    at: usize,
    names: &'n mut Vec<Name>,
}

impl<'t> Reader<'t, '_> {
    #[inline]
    fn eat(&mut self, byte: u8) -> bool {
        let found = self.bytes.get(self.at) == Some(&byte);
        self.at += usize::from(found);
        found
    }

    #[inline]
    fn take(&mut self, belongs: impl Fn(u8) -> bool) -> &'t [u8] {
        let rest = &self.bytes[self.at..];
        let length = rest.iter().position(|&byte| !belongs(byte)).unwrap_or(rest.len());
        self.at += length;
        &rest[..length]
    }

    #[inline]
    fn word(&mut self) -> Option<&'t [u8]> {
        Some(self.take(is_word_byte))
            .filter(|word| word.first().is_some_and(|first| !first.is_ascii_digit()))
    }

    #[inline]
    fn name(&mut self, usage: Usage) -> Option<()> {
        let start = self.at as u32;
        self.word().filter(|word| !is_special(word))?;
        self.names.push(Name { start, end: self.at as u32, usage });
        Some(())
    }

    #[inline]
    fn path(&mut self) -> Option<()> {
        self.name(Usage::Reference)?;
        // A long path is left to the parser, and to the limit on chains.
        for _ in 0..16 {
            if !self.eat(b'.') {
                break;
            }
            self.word()?;
        }
        Some(())
    }

    fn value(&mut self, may_call: bool) -> Option<()> {
        self.eat(b'!');
        let start = self.at;
        match *self.bytes.get(start)? {
            quote @ (b'\'' | b'"') => {
                self.at += 1;
                self.take(|byte| byte != quote && !matches!(byte, b'\\' | b'\n' | b'\r'));
                self.eat(quote).then_some(())
            }
            b'0' => self.eat(b'0').then_some(()),
            b'1'..=b'9' => (self.take(|byte| byte.is_ascii_digit()).len() < 16).then_some(()),
            _ if self.path().is_none() => {
                matches!(&self.bytes[start..self.at], b"true" | b"false" | b"null").then_some(())
            }
            _ if may_call && self.eat(b'(') && !self.eat(b')') => {
                self.list(|reader| reader.value(false))?;
                self.eat(b')').then_some(())
            }
            _ => Some(()),
        }
    }

    /// At most a few items, so that the limits need no thought here.
    fn list(&mut self, mut item: impl FnMut(&mut Self) -> Option<()>) -> Option<()> {
        for _ in 0..8 {
            item(self)?;
            if !self.eat(b',') {
                return Some(());
            }
            self.eat(b' ');
        }
        None
    }

    fn parameters(&mut self) -> Option<()> {
        let first = self.names.len();
        self.list(|reader| reader.name(Usage::Parameter))?;
        let declared = &self.names[first..];
        let text = |name: &Name| &self.bytes[name.range()];
        let is_repeat =
            |(index, name)| declared[..index].iter().any(|earlier| text(earlier) == text(name));
        (!declared.iter().enumerate().any(is_repeat)).then_some(())
    }
}
