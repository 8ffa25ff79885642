//! Traces invalid code to the text in the template that made it so.

use vuepeg_base::{Code, Role, Severity};
use vuepeg_codegen::{Piece, Place, Script};
use vuepeg_js_parser::{SyntaxError, SyntaxErrorKind};

use crate::messages::{nearest, nearest_span, reason, report_limit};
use crate::validator::Validator;

impl Validator<'_, '_> {
    /// Reports at least one error.
    pub(crate) fn blame(&mut self, script: &Script, error: &SyntaxError) {
        let (mut is_explained, mut suspect) = (false, None);
        for piece @ &Piece { expression, span, .. } in &script.pieces {
            if self.diagnostics.is_full(Severity::Error) {
                return;
            }
            let Some(fault) = self.fault_in_place(piece) else { continue };
            // Around the author's value, the compiler may have built an expression or a statement, as for v-model.
            let is_built = !expression.snippet().is_written()
                && matches!(expression.role, Role::Expression | Role::Statements);
            let written = &self.tree.source[span.range()];
            if piece.place == Place::EmptyExactTest {
                self.report_once(Code::ExactWithAllKeys, span, "");
            } else if !is_built {
                self.report_syntax(expression.code, expression.role, span, &fault);
            } else if let Some(fault) = self.fault_as(Role::Expression, written) {
                self.report_syntax(written, Role::Expression, span, &fault);
            } else if fault.kind == SyntaxErrorKind::NotAssignable {
                self.report_once(Code::InvalidTarget, span, written);
            } else {
                // Perhaps it only holds a copy of another attribute, which is at fault.
                suspect =
                    suspect.or((expression.role == Role::Statements).then_some((span, written)));
                continue;
            }
            is_explained = true;
        }
        match suspect {
            _ if is_explained => {}
            Some((span, written)) => self.diagnostics.report(Code::InvalidTarget, span, written),
            None if let SyntaxErrorKind::PastLimit(limit) = error.kind => {
                report_limit(self.tree.root_tag(), limit, self.diagnostics)
            }
            None => self.blame_nearest(script, error),
        }
    }

    fn fault_in_place(&self, Piece { expression, place, .. }: &Piece) -> Option<SyntaxError> {
        let fault = self.fault_as(expression.role, expression.code)?;
        let is_valid_here = *place == Place::Arguments
            && self.fault_as(Role::Arguments, &format!("{})", expression.code)).is_none();
        (!is_valid_here).then_some(fault)
    }

    /// Each piece is valid alone, so the fault lies in how one meets the code around it.
    fn blame_nearest(&mut self, script: &Script, error: &SyntaxError) {
        let span = nearest_span(self.tree, script, error.at.start);
        let piece =
            nearest(script, error.at.start).filter(|it| it.expression.snippet().is_written());
        let why = match piece.map(|piece| (piece.expression.code, piece.at)) {
            Some((code, _)) if error.kind == SyntaxErrorKind::Unexpected && code.contains(',') => {
                format!("`{code}` is more than one expression")
            }
            Some((code, at)) => reason(code, &error.clone().after(at as usize)),
            None => {
                reason(&self.tree.source[span.range()], &SyntaxError { at: 0..0, ..error.clone() })
            }
        };
        let is_handler = piece.is_some_and(|piece| piece.expression.role == Role::Statements);
        let code = if is_handler { Code::InvalidHandler } else { Code::InvalidExpression };
        self.diagnostics.report(code, span, &why);
    }
}
