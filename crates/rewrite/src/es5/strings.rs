//! Template literals, and the strings that ES5 can't read.

use oxc_ast::ast::{StringLiteral, TemplateElement, TemplateLiteral};
use vuepeg_base::ecma;

use super::lowerer::Lowerer;

/// ES5 takes these for line breaks, in a string too.
pub(super) fn has_separator(text: &str) -> bool {
    !text.is_ascii() && text.contains(['\u{2028}', '\u{2029}'])
}

impl Lowerer<'_> {
    /// `` `a${b}c${d}` `` becomes `"a".concat(b,"c").concat(d)`. A `+` would call `valueOf`, not `toString`, and with one
    /// call `d` would be evaluated before `b` has become text.
    pub(super) fn template(&mut self, it: &TemplateLiteral) {
        self.replace(it.span, &mut |this| {
            this.template_text(&it.quasis[0]);
            for (value, text) in it.expressions.iter().zip(&it.quasis[1..]) {
                this.push(".concat(");
                this.argument(value);
                if !text.value.raw.is_empty() {
                    this.push(",");
                    this.template_text(text);
                }
                this.push(")");
            }
        });
    }

    pub(super) fn string(&mut self, it: &StringLiteral) {
        let written = self.text(it.span);
        if has_separator(written) || written.contains("\\u{") {
            self.replace(it.span, &mut |this| this.quoted(&it.value, it.lone_surrogates));
        }
    }

    fn template_text(&mut self, it: &TemplateElement) {
        self.quoted(it.value.cooked.as_deref().unwrap_or_default(), it.lone_surrogates);
    }

    /// If a value has lone surrogates, oxc spells each as U+FFFD and four digits.
    pub(super) fn quoted(&mut self, value: &str, lone_surrogates: bool) {
        let mut text = ecma::quoted(value);
        if has_separator(value) {
            text = text.replace('\u{2028}', "\\u2028").replace('\u{2029}', "\\u2029");
        }
        if lone_surrogates {
            text = text.replace('\u{fffd}', "\\u");
        }
        self.push(&text);
    }
}
