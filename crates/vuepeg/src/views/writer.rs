//! Writes JSON as it goes. A tree of values would take many times the memory, and overflow the
//! stack when dropped.

use vuepeg_base::{deeper, ecma};

use super::ranges::Ranges;

pub(crate) struct Json<'s> {
    pub text: String,
    pub ranges: Option<Ranges<'s>>,
}

impl<'s> Json<'s> {
    pub fn new(source: &'s str, with_ranges: bool) -> Self {
        Self { text: String::new(), ranges: with_ranges.then(|| Ranges::new(source)) }
    }

    fn separate(&mut self) {
        if !self.text.is_empty() && !self.text.ends_with(['{', '[', ':']) {
            self.text.push(',');
        }
    }

    pub fn key(&mut self, key: &str) -> &mut Self {
        self.string(key);
        self.text.push(':');
        self
    }

    pub fn string(&mut self, value: &str) {
        self.separate();
        ecma::push_quoted(&mut self.text, value);
    }

    /// A number, a boolean or `null`.
    pub fn value(&mut self, value: impl ToString) {
        self.separate();
        self.text.push_str(&value.to_string());
    }

    pub fn object(&mut self, fields: impl FnOnce(&mut Self)) {
        self.separate();
        self.text.push('{');
        deeper(|| fields(self));
        self.text.push('}');
    }

    pub fn array<T>(
        &mut self,
        items: impl IntoIterator<Item = T>,
        mut write: impl FnMut(&mut Self, T),
    ) {
        self.separate();
        self.text.push('[');
        items.into_iter().for_each(|item| write(self, item));
        self.text.push(']');
    }

    pub fn optional_string(&mut self, key: &str, value: Option<&str>) {
        value.into_iter().for_each(|value| self.key(key).string(value));
    }

    pub fn optional_value(&mut self, key: &str, value: Option<impl ToString>) {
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
