//! Checks attributes and text as they were written, whether or not they reach the code.
//!
//! Vue's compiler does so everywhere but in scoped slots and later branches. To look there too would fail projects
//! that build today.

use vuepeg_ast::{
    Attribute, AttributeForm, Child, Element, Expr, ExprKind, Loop, Severity, Span, Text, TextKind,
    Token, ecma,
};
use vuepeg_codegen::Piece;
use vuepeg_js::{
    Name, Role, SyntaxError, SyntaxErrorKind, is_plain, is_word_byte, validate_body, validate_piece,
};
use vuepeg_parser::with_filters;

use super::{Checker, role};

/// The slices of the template that are known to be sound, by a bit for each one's start and end.
#[derive(Default)]
pub(super) struct Proven<'a> {
    source: &'a str,
    edges: Vec<u64>,
}

impl<'a> Proven<'a> {
    pub fn new<'p>(source: &'a str, pieces: impl Iterator<Item = &'p Piece<'p>>) -> Self {
        let mut proven = Self { source, edges: vec![0; source.len() / 64 + 1] };
        pieces.filter(|piece| role(piece) != Role::Arguments).for_each(|piece| {
            if let Some([start, end]) = proven.edges_of(piece.code) {
                proven.edges[start / 64] |= 1 << (start % 64);
                proven.edges[end / 64] |= 1 << (end % 64);
            }
        });
        proven
    }

    #[inline]
    fn edges_of(&self, text: &str) -> Option<[usize; 2]> {
        let text = text.trim_ascii();
        let start = text.as_ptr().addr().checked_sub(self.source.as_ptr().addr())?;
        (start + text.len() <= self.source.len() && !self.edges.is_empty())
            .then_some([start, start + text.len()])
    }

    #[inline]
    fn has(&self, text: &str) -> bool {
        self.edges_of(text).is_some_and(|edges| {
            edges.iter().all(|edge| self.edges[edge / 64] >> (edge % 64) & 1 == 1)
        })
    }
}

impl<'a> Checker<'_, 'a> {
    pub(super) fn check_written(&mut self, proven: &Proven) {
        let mut scratch = Vec::new();
        let mut pending = Vec::with_capacity(32);
        pending.extend(self.tree.root);
        while let Some(id) = pending.pop().filter(|_| !self.diagnostics.is_full(Severity::Error)) {
            let element = &self.tree[id];
            if element.verbatim {
                continue;
            }
            for attribute in element.attributes {
                // A second `v-slot` reaches the code as an expression, but is checked as parameters.
                let is_spare_slot = attribute.form == AttributeForm::Slot && attribute.listed.get();
                if attribute.form != AttributeForm::Plain
                    && attribute.mapped
                    && (is_spare_slot || !proven.has(attribute.value))
                {
                    self.check_attribute(element, attribute, proven, &mut scratch);
                }
            }
            for child in element.children.iter().rev() {
                match child {
                    Child::Element(child) => pending.push(*child),
                    Child::Text(text) => self.check_text(text, proven),
                }
            }
        }
    }

    fn check_attribute(
        &mut self,
        element: &Element,
        attribute: &Attribute<'a>,
        proven: &Proven,
        scratch: &mut Vec<Name>,
    ) {
        let (name, value) = (attribute.name, ecma::trim(attribute.value));
        let role = match attribute.form {
            _ if value.is_empty() || self.diagnostics.is_full(Severity::Error) => return,
            _ if name == "v-for" => {
                return element
                    .repeat
                    .into_iter()
                    .for_each(|repeat| self.check_loop(repeat, proven, scratch));
            }
            AttributeForm::Slot => Role::Parameters,
            _ if name.starts_with('@') || name.starts_with("v-on:") => Role::Statements,
            _ => Role::Expression,
        };
        let span = self.tree.expression(value, attribute.span).span;
        if is_plain(value, role, scratch)
            || self.is_past_limits_as_written(attribute, value, role, span)
        {
            return;
        }
        let as_expression = || self.is_returnable(value);
        let is_valid = match role {
            Role::Parameters => {
                validate_piece(&format!("{value}\n"), role, self.typescript).is_ok()
                    || (name.starts_with("v-slot") && name != "v-slot" && as_expression())
            }
            Role::Statements => as_expression() || validate_body(value, self.typescript).is_ok(),
            _ => self.has_valid_filters(attribute) || as_expression(),
        };
        if !is_valid {
            self.report_written(value, role, span);
        }
    }

    /// Filters have a limit of their own, and their arguments are pieces.
    fn is_past_limits_as_written(
        &mut self,
        attribute: &Attribute,
        value: &str,
        role: Role,
        span: Span,
    ) -> bool {
        !(is_binding(attribute) && value.contains('|')) && self.is_past_limits(value, role, 0, span)
    }

    /// Vue's check reads `value | name` as JavaScript, and so trips over a filter named `default`.
    fn has_valid_filters(&self, attribute: &Attribute<'a>) -> bool {
        let filtered =
            is_binding(attribute).then(|| with_filters(self.tree, attribute.value, attribute.span));
        let Some(ExprKind::Filtered(pipeline)) = filtered.map(|value| value.kind) else {
            return false;
        };
        let is_name = |name: &str| {
            !name.is_empty() && name.bytes().all(|byte| is_word_byte(byte) || byte == b'-')
        };
        let is_valid = |text, role| validate_piece(text, role, self.typescript).is_ok();
        is_valid(pipeline.input.code, Role::Expression)
            && pipeline.filters.iter().all(|filter| {
                is_name(ecma::trim(filter.name))
                    && filter.arguments.is_none_or(|text| is_valid(text, Role::Arguments))
            })
    }

    fn check_loop(&mut self, repeat: &Loop, proven: &Proven, scratch: &mut Vec<Name>) {
        let source = repeat.source;
        if !proven.has(source.code) && !self.is_returnable(source.code) {
            self.report_written(source.code, Role::Expression, source.span);
        }
        for variable in [repeat.alias].into_iter().chain(repeat.iterators.into_iter().flatten()) {
            if !is_plain(variable, Role::Parameters, scratch)
                && let Err(fault) = validate_body(&format!("var {variable}=_"), self.typescript)
            {
                self.report_syntax(
                    variable,
                    Role::Parameters,
                    repeat.parameters.span,
                    &fault.after("var ".len()),
                );
            }
        }
    }

    fn check_text(&mut self, text: &Text, proven: &Proven) {
        let TextKind::Interpolated(tokens) = text.kind else { return };
        let mut is_whole_valid = None;
        for token in tokens {
            if let Token::Binding(value) = token
                && !proven.has(value.code)
                && !self.diagnostics.is_full(Severity::Error)
                && !is_proven_pipeline(value, proven)
                && !self.is_returnable(&format!("_s({})", value.code))
                // Vue checks the text as a whole, where two broken interpolations can mend each other.
                && !*is_whole_valid.get_or_insert_with(|| self.is_returnable(&joined(tokens)))
            {
                self.report_written(value.code, Role::Expression, value.span);
            }
        }
    }

    fn is_returnable(&self, value: &str) -> bool {
        validate_body(&format!("return {value}"), self.typescript).is_ok()
    }

    fn report_written(&mut self, value: &str, role: Role, span: Span) {
        // Stray brackets can pair up with those around a piece, but not with a `return`.
        let fault = validate_piece(value, role, self.typescript).err().or_else(|| {
            validate_body(&format!("return {value}"), self.typescript)
                .err()
                .map(|fault| fault.after("return ".len()))
        });
        let anywhere = SyntaxError { at: 0..value.len(), kind: SyntaxErrorKind::Unexpected };
        self.report_syntax(value, role, span, &fault.unwrap_or(anywhere));
    }
}

fn joined(tokens: &[Token]) -> String {
    let operands = tokens.iter().map(|token| match token {
        Token::Literal(text) => ecma::quoted(text),
        Token::Binding(value) => format!("_s({})", value.code),
        Token::Code(code) => code.code.into(),
    });
    operands.collect::<Vec<_>>().join("+")
}

fn is_binding(attribute: &Attribute) -> bool {
    attribute.name.starts_with(':') || attribute.name.starts_with("v-bind:")
}

/// If the input reached the code, so did the filters, and all were found sound together.
fn is_proven_pipeline(value: &Expr, proven: &Proven) -> bool {
    matches!(value.kind, ExprKind::Filtered(pipeline) if proven.has(pipeline.input.code))
}
