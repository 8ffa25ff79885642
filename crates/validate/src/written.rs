//! Checks attributes and text as they were written, whether or not they reach the code.
//!
//! Vue's compiler does so everywhere but in scoped slots and later branches. To look there too would fail projects
//! that build today.

use vuepeg_ast::{DirectiveKind, Pipeline};
use vuepeg_base::ecma::is_word_byte;
use vuepeg_base::{Role, Severity, Snippet, Span, ecma};
use vuepeg_js_parser::{SyntaxError, SyntaxErrorKind};
use vuepeg_render_tree::{
    Attribute, BuiltIn, Child, Element, Expr, Loop, Text, TextKind, TextToken, text_code,
};

use crate::validator::Validator;

impl<'a> Validator<'_, 'a> {
    pub(crate) fn check_written(&mut self) {
        let mut pending = Vec::with_capacity(32);
        pending.extend(self.tree.root);
        while let Some(id) = pending.pop().filter(|_| !self.diagnostics.is_full(Severity::Error)) {
            let element = &self.tree[id];
            if element.verbatim {
                continue;
            }
            for attribute in element.attributes.iter().filter(|it| it.directive.is_some()) {
                // A second `v-slot` reaches the code as an expression, but is checked as parameters.
                let is_spare_slot = attribute.is(BuiltIn::Slot) && !attribute.is_taken.get();
                if !attribute.is_hidden
                    && (is_spare_slot || !self.facts.vouches_for(attribute.expression.get()))
                {
                    self.check_attribute(element, attribute);
                }
            }
            for child in element.children.iter().rev() {
                match child {
                    Child::Element(child) => pending.push(*child),
                    Child::Text(text) => self.check_text(text),
                }
            }
        }
    }

    fn check_attribute(&mut self, element: &Element, attribute: &Attribute<'a>) {
        let Some(directive) = attribute.directive else { return };
        let Snippet { text: value, span, .. } = attribute.value.trim();
        let role = match directive.kind {
            _ if value.is_empty() || self.diagnostics.is_full(Severity::Error) => return,
            _ if attribute.is(BuiltIn::For) => {
                return element.repeat.into_iter().for_each(|repeat| self.check_loop(repeat));
            }
            DirectiveKind::Slot => Role::Parameters,
            DirectiveKind::On => Role::Statements,
            _ => Role::Expression,
        };
        // Filters have a limit of their own, and their arguments are pieces.
        let may_have_filters = directive.kind == DirectiveKind::Bind && value.contains('|');
        if self.facts.is_quickly_valid(value, role)
            || !may_have_filters && self.refuse_past_limits(value, role, 0, span)
        {
            return;
        }
        let pipeline = directive.expression.and_then(|it| it.pipeline);
        let as_expression = || self.is_returnable(value);
        let is_valid = match role {
            Role::Parameters => {
                self.fault_as(role, &format!("{value}\n")).is_none()
                    || !directive.is_shorthand && directive.argument.is_some() && as_expression()
            }
            Role::Statements => as_expression() || self.fault_after("", value).is_none(),
            _ => pipeline.is_some_and(|it| self.has_valid_filters(it)) || as_expression(),
        };
        if !is_valid {
            self.report_written(value, role, span);
        }
    }

    /// Vue's check reads `value | name` as JavaScript, and so trips over a filter named `default`.
    fn has_valid_filters(&self, pipeline: &Pipeline) -> bool {
        let is_name = |name: &str| {
            !name.is_empty() && name.bytes().all(|byte| is_word_byte(byte) || byte == b'-')
        };
        let is_valid = |text, role| self.fault_as(role, text).is_none();
        is_valid(pipeline.input.text, Role::Expression)
            && pipeline.filters.iter().all(|filter| {
                is_name(ecma::trim(filter.name.text))
                    && filter.arguments.is_none_or(|it| is_valid(it.text, Role::Arguments))
            })
    }

    fn check_loop(&mut self, repeat: &Loop) {
        let source = repeat.source;
        if !self.is_self_contained(&source) && !self.is_returnable(source.code) {
            self.report_written(source.code, Role::Expression, source.span);
        }
        for variable in [repeat.alias].into_iter().chain(repeat.iterators.into_iter().flatten()) {
            if !self.facts.is_quickly_valid(variable, Role::Parameters)
                && let Some(fault) = self.fault_after("var ", &format!("{variable}=_"))
            {
                self.report_syntax(variable, Role::Parameters, repeat.parameters.span, &fault);
            }
        }
    }

    fn check_text(&mut self, text: &Text) {
        let TextKind::Interpolated(tokens) = text.kind else { return };
        let mut is_whole_valid = None;
        for token in tokens {
            if let TextToken::Binding(value) = token
                && !self.is_self_contained(value)
                && !self.diagnostics.is_full(Severity::Error)
                && !self.is_returnable(&format!("_s({})", value.code))
                // Vue checks the text as a whole, where two broken interpolations can mend each other.
                && !*is_whole_valid.get_or_insert_with(|| self.is_returnable(&text_code(tokens)))
            {
                self.report_written(value.code, Role::Expression, value.span);
            }
        }
    }

    fn is_self_contained(&self, code: &Expr) -> bool {
        self.facts.of(code).is_self_contained()
    }

    /// Vue's own test of an expression: `new Function('return ' + value)`.
    fn is_returnable(&self, value: &str) -> bool {
        self.fault_after("return ", value).is_none()
    }

    fn report_written(&mut self, value: &str, role: Role, span: Span) {
        // Stray brackets can pair up with those around a piece, but not with a `return`.
        let fault = self.fault_as(role, value).or_else(|| self.fault_after("return ", value));
        let anywhere = SyntaxError { at: 0..value.len(), kind: SyntaxErrorKind::Unexpected };
        self.report_syntax(value, role, span, &fault.unwrap_or(anywhere));
    }
}
