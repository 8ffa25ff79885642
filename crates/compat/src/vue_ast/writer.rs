//! Writes JSON as it goes. A tree of values would take many times the memory, and overflow the
//! stack when dropped. For hooks it writes the same values as tokens, which are quicker to read.

use rustc_hash::FxHashMap;
use serde_json::Value;
use vuepeg_base::{Bump, ecma};

use super::ranges::Ranges;

/// As in npm/vuepeg/hooks/tokens.js. Each string that was written has a number from `FirstString` on.
#[rustfmt::skip]
enum Token { Object, Array, End, Null, False, True, Number, NewString, FirstString }

#[derive(Default)]
pub(crate) struct Json<'s> {
    pub text: String,
    pub ranges: Option<Ranges<'s>>,
    /// Set it to write tokens: the strings' numbers, and room for the strings.
    pub strings: Option<(FxHashMap<&'s str, usize>, &'s Bump)>,
}

impl<'s> Json<'s> {
    pub fn new(source: &'s str, with_ranges: bool) -> Self {
        Self { ranges: with_ranges.then(|| Ranges::new(source)), ..Self::default() }
    }

    fn separate(&mut self) -> &mut String {
        if !self.text.is_empty() && !self.text.ends_with(['{', '[', ':']) {
            self.text.push(',');
        }
        &mut self.text
    }

    /// Six bits to a character, the lowest first: V8 takes in ASCII without decoding it.
    fn token(&mut self, mut number: usize) {
        while number >= 64 {
            self.text.push(char::from(64 | (number & 63) as u8));
            number >>= 6;
        }
        self.text.push(char::from(number as u8));
    }

    fn bracket(&mut self, bracket: char, token: Token) {
        match token {
            _ if self.strings.is_some() => self.token(token as usize),
            Token::End => self.text.push(bracket),
            _ => self.separate().push(bracket),
        }
    }

    pub fn key(&mut self, key: &str) -> &mut Self {
        self.string(key);
        if self.strings.is_none() {
            self.text.push(':');
        }
        self
    }

    pub fn string(&mut self, value: &str) {
        let Some((known, arena)) = &mut self.strings else {
            return ecma::push_quoted(self.separate(), value);
        };
        if let Some(&number) = known.get(value) {
            return self.token(number);
        }
        known.insert(arena.alloc_str(value), Token::FirstString as usize + known.len());
        self.token(Token::NewString as usize);
        self.token(if value.is_ascii() { value.len() } else { value.encode_utf16().count() });
        self.text.push_str(value);
    }

    /// A count, a boolean or `None`.
    pub fn value(&mut self, value: impl Into<Value>) {
        match value.into() {
            value if self.strings.is_none() => self.separate().push_str(&value.to_string()),
            Value::Bool(is) => self.token(if is { Token::True } else { Token::False } as usize),
            Value::Number(count) => {
                self.token(Token::Number as usize);
                self.token(count.as_u64().unwrap_or_default() as usize);
            }
            _ => self.token(Token::Null as usize),
        }
    }

    pub fn object(&mut self, fields: impl FnOnce(&mut Self)) {
        self.bracket('{', Token::Object);
        fields(self);
        self.bracket('}', Token::End);
    }

    pub fn array<T>(
        &mut self,
        items: impl IntoIterator<Item = T>,
        mut write: impl FnMut(&mut Self, T),
    ) {
        self.bracket('[', Token::Array);
        items.into_iter().for_each(|item| write(self, item));
        self.bracket(']', Token::End);
    }

    pub fn optional_string(&mut self, key: &str, value: Option<&str>) {
        value.into_iter().for_each(|value| self.key(key).string(value));
    }

    pub fn optional_value(&mut self, key: &str, value: Option<impl Into<Value>>) {
        value.into_iter().for_each(|value| self.key(key).value(value));
    }

    /// `key: true`, or nothing.
    pub fn flag(&mut self, key: &str, is_set: bool) {
        self.optional_value(key, is_set.then_some(true));
    }

    /// `start` and `end`, if they were asked for and `find` has them.
    pub fn range(&mut self, find: impl FnOnce(&mut Ranges) -> Option<[usize; 2]>) {
        if let Some([start, end]) = self.ranges.as_mut().and_then(find) {
            self.key("start").value(start);
            self.key("end").value(end);
        }
    }
}
