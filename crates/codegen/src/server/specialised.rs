//! Server code for `optimize: 'blocks'`. Vue's helpers work out on every render what kind of attribute, class or style
//! they have been given. Here the compiler does that, and the code calls the small functions of `helpers.js`:
//!
//! ```text
//! <p class="row" :class="{ odd }" :title="hint">
//!
//! Vue's:  "<p"+(_ssrAttr("title",hint))+(_ssrClass("row",{ odd }))+">"
//! ours:   "<p"+_$attr(" title=\"",hint)+" class=\"row"+((odd)?" odd":"")+"\">"
//! ```
//!
//! A method that returns `None` has written nothing, and leaves its part to Vue's helper.

use std::sync::LazyLock;

use rustc_hash::FxHashSet;
use vuepeg_base::{deeper, ecma, is_boolean_attribute, is_enumerated_attribute};
use vuepeg_js::{Form, Inspector, Literal};
use vuepeg_render_tree::{Expr, TextToken, Value};

use super::attributes::constant_text;
use super::concatenation::Concatenation;
use crate::generator::Generator;

/// The declarations that a module with specialised code needs.
pub static SERVER_HELPERS: LazyLock<String> = LazyLock::new(|| {
    let lines = include_str!("helpers.js").lines().map(str::trim_start);
    lines
        .filter(|line| !line.is_empty() && !line.starts_with('/'))
        .flat_map(|it| [it, "\n"])
        .collect()
});

/// One property of a style.
enum Declaration<'a> {
    Fixed(String),
    Bound(Expr<'a>),
}

impl<'a> Generator<'a, '_> {
    /// Starts an operand that calls a function of `helpers.js`.
    fn call_own(&mut self, html: &mut Concatenation, call: &str) {
        self.calls_server_helpers = true;
        html.operand(&mut self.out, call);
    }

    /// Starts an operand that escapes a string.
    pub(super) fn open_escape(&mut self, html: &mut Concatenation) {
        if self.specialises {
            return self.call_own(html, "_$escape(");
        }
        html.operand(&mut self.out, "");
        self.out.helper("_ssrEscape(");
    }

    pub(super) fn specialised_text(
        &mut self,
        tokens: &[TextToken<'a>],
        html: &mut Concatenation,
    ) -> Option<()> {
        let is_from_hook = |token: &TextToken| matches!(token, TextToken::Code(_));
        (self.specialises && !tokens.iter().any(is_from_hook)).then_some(())?;
        for token in tokens {
            if let TextToken::Literal(text) = token {
                html.escaped(&mut self.out, text.text);
            } else {
                self.open_escape(html);
                self.interpolation(&[*token]);
                self.out.push(")");
            }
        }
        Some(())
    }

    pub(super) fn specialised_attribute(
        &mut self,
        name: &str,
        value: Value<'a>,
        html: &mut Concatenation,
    ) -> Option<()> {
        // `translate` is a boolean attribute up to Vue 2.6.12.
        (self.specialises && name != "translate" && !is_enumerated_attribute(name)).then_some(())?;
        let (call, text) = match is_boolean_attribute(name) {
            true => ("_$flag(", format!(" {name}=\"{name}\"")),
            false => ("_$attr(", format!(" {name}=\"")),
        };
        self.call_own(html, call);
        self.out.string(&text);
        self.out.wrapped(",", value, ")");
        Some(())
    }

    pub(super) fn specialised_class(
        &mut self,
        fixed: Option<Value<'a>>,
        bound: Expr<'a>,
        html: &mut Concatenation,
    ) -> Option<()> {
        self.specialises.then_some(())?;
        let fixed = fixed.map_or(Some("".into()), constant_text)?;
        let write = |this: &mut Self, names: &mut Concatenation| match this.literal(bound) {
            Some(literal) => this.class_names(bound, &literal, names),
            None => this.unknown_names(bound, names),
        };
        if fixed.is_empty() {
            self.call_own(html, "_$class(");
            let is_empty = self.concatenate(write);
            self.out.push(if is_empty { "\"\")" } else { ")" });
        } else {
            html.text(&mut self.out, [" class=\""]);
            html.escaped(&mut self.out, &fixed);
            write(self, html);
            html.text(&mut self.out, ["\""]);
        }
        Some(())
    }

    /// Writes each class with a space before it.
    fn class_names(&mut self, code: Expr<'a>, literal: &Literal, names: &mut Concatenation) {
        match &literal.form {
            Form::String(name) if name.is_empty() => {}
            Form::String(name) => names.escaped(&mut self.out, &format!(" {name}")),
            Form::Array(items) => {
                items.iter().for_each(|it| deeper(|| self.class_names(code, it, names)))
            }
            Form::Object(entries) if entries.iter().all(|(key, _)| is_plain_key(key)) => {
                for (name, test) in entries {
                    names.operand(&mut self.out, "");
                    self.out.wrapped("((", self.part_of(code, test), ")?");
                    self.out.string(&format!(" {name}"));
                    self.out.push(":\"\")");
                }
            }
            _ => self.unknown_names(self.part_of(code, literal), names),
        }
    }

    fn unknown_names(&mut self, value: Expr<'a>, names: &mut Concatenation) {
        self.call_own(names, "_$names(");
        self.out.wrapped("", value, ")");
    }

    pub(super) fn specialised_style(
        &mut self,
        styles: [Option<Value<'a>>; 2],
        shown: Option<Expr<'a>>,
        html: &mut Concatenation,
    ) -> Option<()> {
        self.specialises.then_some(())?;
        let mut all = Vec::new();
        for style in styles.into_iter().flatten() {
            all.extend(self.declarations(style)?);
        }
        // A later value of a property would take the earlier one's place.
        let mut keys = FxHashSet::from_iter(shown.map(|_| "display"));
        all.iter().all(|(key, _)| is_plain_key(key) && keys.insert(key)).then_some(())?;

        let write = |this: &mut Self, text: &mut Concatenation| {
            for (key, declaration) in &all {
                this.declaration(&ecma::hyphenate(key), declaration, text);
            }
            if let Some(test) = shown {
                text.operand(&mut this.out, "");
                this.out.wrapped("((", test, ")?\"display:;\":\"display:none;\")");
            }
        };
        if shown.is_some() || all.iter().any(|(_, it)| matches!(it, Declaration::Fixed(_))) {
            html.text(&mut self.out, [" style=\""]);
            write(self, html);
            html.text(&mut self.out, ["\""]);
        } else if !all.is_empty() {
            self.call_own(html, "_$style(");
            self.concatenate(write);
            self.out.push(")");
        }
        Some(())
    }

    fn declarations(&self, style: Value<'a>) -> Option<Vec<(String, Declaration<'a>)>> {
        let code = match style {
            Value::Code(code) => code,
            fixed => self.tree.made_up(self.tree.arena.alloc_str(&fixed.code()), fixed.span()),
        };
        let Form::Object(entries) = self.literal(code)?.form else { return None };
        let declaration = |value: Literal| match value.form {
            Form::String(text) if needs_no_escapes(&text) => Declaration::Fixed(text),
            _ => Declaration::Bound(self.part_of(code, &value)),
        };
        Some(entries.into_iter().map(|(key, value)| (key, declaration(value))).collect())
    }

    fn declaration(&mut self, name: &str, value: &Declaration<'a>, text: &mut Concatenation) {
        match value {
            Declaration::Fixed(value) => text.text(&mut self.out, [name, ":", value, ";"]),
            Declaration::Bound(value) => {
                self.call_own(text, "_$declare(");
                self.out.string(name);
                self.out.wrapped(",", *value, ",");
                self.out.helper("_ssrStyle)");
            }
        }
    }

    fn literal(&self, code: Expr) -> Option<Literal> {
        let js = Inspector { typescript: self.facts.typescript };
        // In `{ a }, b` Vue's helper gets two arguments.
        js.literal(code.code).filter(|it| code.pipeline.is_none() && it.form != Form::Unknown)
    }

    fn part_of(&self, code: Expr<'a>, part: &Literal) -> Expr<'a> {
        self.tree.expression(code.snippet().part(part.range.clone()))
    }
}

/// Neither as HTML nor as JSON, which Vue also takes a style through.
fn needs_no_escapes(text: &str) -> bool {
    text.bytes().all(|byte| matches!(byte, b' '..=b'~') && !b"\"&<>\\".contains(&byte))
}

/// An object lists the keys that are numbers first.
fn is_plain_key(key: &str) -> bool {
    needs_no_escapes(key) && key.starts_with(|first: char| !first.is_ascii_digit())
}
