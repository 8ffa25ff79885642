//! The state of one search for errors. The files beside this one add the steps.

use vuepeg_base::{Code, Diagnostics, Role, Span};
use vuepeg_js::FactTable;
use vuepeg_js_parser::{SyntaxError, exceeded_limit, validate_body, validate_piece};
use vuepeg_render_tree::Tree;

use crate::messages::reason;

#[rustfmt::skip]
const SYNTAX_ERRORS: [Code; 6] = [
    Code::InvalidExpression, Code::InvalidHandler, Code::InvalidParameters, Code::InvalidTarget, Code::UnquotableName,
    Code::EmptyBinding,
];

pub(crate) struct Validator<'c, 'a> {
    pub tree: &'c Tree<'a>,
    pub facts: &'c FactTable<'a>,
    pub diagnostics: &'c mut Diagnostics,
}

impl Validator<'_, '_> {
    pub fn fault_as(&self, role: Role, text: &str) -> Option<SyntaxError> {
        validate_piece(text, role, self.facts.typescript).err()
    }

    /// The fault of a function's body that is `prefix` and then `text`, with its place in `text`.
    pub fn fault_after(&self, prefix: &str, text: &str) -> Option<SyntaxError> {
        let fault = validate_body(&[prefix, text].concat(), self.facts.typescript).err()?;
        Some(fault.after(prefix.len()))
    }

    /// Tells whether it reported an error. `slack` is how many levels the text may nest beyond the limit.
    pub fn refuse_past_limits(&mut self, text: &str, role: Role, slack: u32, span: Span) -> bool {
        let error = exceeded_limit(text, role, slack, self.facts.typescript).map(|it| it.error());
        error.inspect(|&(code, subject)| self.diagnostics.report(code, span, subject)).is_some()
    }

    pub fn report_syntax(&mut self, text: &str, role: Role, span: Span, fault: &SyntaxError) {
        let code = match role {
            Role::Quoted | Role::Fields => {
                return self.report_once(Code::UnquotableName, span, text);
            }
            Role::Expression | Role::Arguments => Code::InvalidExpression,
            Role::Statements => Code::InvalidHandler,
            Role::Parameters => Code::InvalidParameters,
        };
        self.report_once(code, span, &reason(text, fault));
    }

    /// One mistake can break several pieces, and the attribute they came from.
    pub fn report_once(&mut self, code: Code, span: Span, subject: &str) {
        let touches = |other: Span| other.start <= span.end && span.start <= other.end;
        let is_reported =
            self.diagnostics.iter().any(|it| SYNTAX_ERRORS.contains(&it.code) && touches(it.span));
        if !is_reported {
            self.diagnostics.report(code, self.visible(span), subject);
        }
    }

    /// A blank value is shown by its whole attribute.
    fn visible(&self, span: Span) -> Span {
        if !self.tree.source[span.range()].trim().is_empty() {
            return span;
        }
        let attributes = self.tree.elements.iter().flat_map(|element| element.attributes.iter());
        let mut spans = attributes.map(|attribute| attribute.span);
        spans.find(|whole| whole.start <= span.start && span.end <= whole.end).unwrap_or(span)
    }
}
