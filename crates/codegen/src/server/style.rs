//! A start tag's `style`, of which `v-show` is a part.

use vuepeg_base::{Code, ecma};
use vuepeg_js::Inspector;
use vuepeg_render_tree::{Attribute, BuiltIn, ElementId, Expr, Special, Value};

use super::attributes::needs_html_escapes;
use super::concatenation::Concatenation;
use crate::generator::Generator;

impl<'a> Generator<'a, '_> {
    pub(super) fn style_html(
        &mut self,
        id: ElementId,
        fixed: Option<Value<'a>>,
        bound: Option<Value<'a>>,
        html: &mut Concatenation,
    ) {
        let (element, shown) = (&self.tree[id], self.written(id, BuiltIn::Show));
        if fixed.or(bound).is_none() && shown.is_none() {
            return;
        }
        if let Some(written) = element
            .non_empty_attribute(Special::Style)
            .filter(|_| bound.is_none() && shown.is_none())
        {
            return self.written_style(written, html);
        }
        use Code::{
            StyleComment, StyleRepeatedProperty, StyleSplitInString, StyleValueCutAtLineBreak,
        };
        let in_style =
            [StyleValueCutAtLineBreak, StyleComment, StyleRepeatedProperty, StyleSplitInString];
        self.report_corrections(element.span, Some(&in_style));
        let js = Inspector { typescript: self.tree.typescript };
        let has_own_display = || {
            fixed.map(Value::code).is_some_and(|it| it.contains("display") && js.may_display(&it))
                || bound.is_some_and(|it| js.may_display(&it.code()))
        };
        if self.specialised_style([fixed, bound], shown, html).is_some() {
            return;
        }
        let null = Expr::literal("null", element.span).into();
        let styles = [fixed.unwrap_or(null), bound.unwrap_or(null)];
        html.operand(&mut self.out, "(");
        match shown {
            None => self.style_call(styles, "null))"),
            Some(test) if has_own_display() => {
                let span =
                    element.non_empty_attribute(BuiltIn::Show).map_or(test.span, |it| it.span);
                self.diagnostics.report(Code::ServerShowErasesDisplay, span, "");
                // As in the browser, a true v-show does away with `none`, and leaves any other `display`.
                self.out.wrapped("(", test, ")?");
                self.style_call(styles, r#"null).replace(/([";])display:none[^;]*;/,"$1"):"#);
                self.style_call(styles, "{display:\"none\"}))");
            }
            Some(test) => {
                self.style_call(styles, "{ display: (");
                self.out.wrapped("", test, ") ? '' : 'none' }))");
            }
        }
    }

    fn style_call(&mut self, [fixed, bound]: [Value<'a>; 2], rest: &str) {
        self.out.call("_ssrStyle(", fixed, ",");
        self.out.wrapped("", bound, ", ");
        self.out.push(rest);
    }

    /// Vue quotes it as JSON, so that a line break becomes `\n`. After the last semicolon, that does no harm.
    fn written_style(&mut self, style: &Attribute<'a>, html: &mut Concatenation) {
        let trimmed = style.value.text.trim_ascii_end();
        let declarations =
            if trimmed.is_empty() || trimmed.ends_with(';') { trimmed } else { style.value.text };
        if !ecma::needs_escapes(declarations) && !needs_html_escapes(declarations) {
            return html.text(&mut self.out, [" style=", &ecma::quoted(style.value.text)]);
        }
        self.diagnostics.report(Code::ServerAttributeUnescaped, style.span, style.name);
        self.constant_html(style.name, style.value.text, style.span, html);
    }
}
