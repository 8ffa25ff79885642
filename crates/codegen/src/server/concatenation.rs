//! Writes `"text"+(code)+"text"`, with neighbouring texts in one string.

use vuepeg_base::ecma;

use crate::script::Script;

#[derive(Default, PartialEq, Eq)]
pub(super) enum Concatenation {
    #[default]
    Empty,
    InString,
    AfterCode,
}

impl Concatenation {
    /// Goes on with a string, or starts one. The caller writes some text for it, escaped as in JSON.
    pub fn in_string<'s, 'a>(&mut self, out: &'s mut Script<'a>) -> &'s mut Script<'a> {
        match std::mem::replace(self, Self::InString) {
            Self::Empty => out.push("\""),
            Self::InString => {}
            Self::AfterCode => out.push("+\""),
        }
        out
    }

    pub fn text<const N: usize>(&mut self, out: &mut Script, parts: [&str; N]) {
        for part in parts.into_iter().filter(|part| !part.is_empty()) {
            ecma::push_escaped(&mut self.in_string(out).text, part);
        }
    }

    /// A tag's or an attribute's name, between texts that are escaped already.
    pub fn name(&mut self, out: &mut Script, before: &str, name: &str, after: &str) {
        self.in_string(out).push(before);
        ecma::push_escaped(&mut out.text, name);
        out.push(after);
    }

    /// Text that must not be read as HTML.
    pub fn escaped(&mut self, out: &mut Script, text: &str) {
        self.text(out, [&htmlize::escape_attribute(text)]);
    }

    /// Starts an operand with `opening`. The caller writes the rest of it.
    pub fn operand(&mut self, out: &mut Script, opening: &str) {
        match std::mem::replace(self, Self::AfterCode) {
            Self::Empty => {}
            Self::InString => out.push("\"+"),
            Self::AfterCode => out.push("+"),
        }
        out.push(opening);
    }

    /// Starts an operand that calls `helper`, in parentheses.
    pub fn call(&mut self, out: &mut Script, helper: &str) {
        self.operand(out, "(");
        out.helper(helper);
    }

    /// Tells whether nothing was written.
    pub fn finish(self, out: &mut Script) -> bool {
        if self == Self::InString {
            out.push("\"");
        }
        self == Self::Empty
    }
}
