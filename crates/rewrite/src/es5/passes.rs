//! Runs the lowering on a whole module, or on just the pieces of it that may need it.

use std::ops::Range;

use oxc_ast::ast::{Expression, Program};
use oxc_ast_visit::Visit;
use oxc_span::{SourceType, Span};
use vuepeg_base::Role;
use vuepeg_js_parser::{in_statement, outer_parentheses, parse, with_room};

use super::helpers;
use super::lowerer::{Es5Failure, Frame, Lowerer};
use super::options::Es5Options;
use super::strings::has_separator;
use crate::edit::Edited;

#[derive(Debug, Default)]
pub struct Es5Pass {
    /// `None` if nothing had to change.
    pub lowered: Option<Edited>,
    /// The module has syntax for [`lower_to_es2015`](crate::lower_to_es2015). That has to come first, and then
    /// this pass again.
    pub needs_oxc: bool,
    pub needs_buble: bool,
}

pub fn lower_module_to_es5(
    module: &str,
    options: &Es5Options,
    with_origins: bool,
) -> Result<Es5Pass, Es5Failure> {
    let mut lowerer = Lowerer::new(module, options, with_origins);
    lowerer.read(module, &mut |lowerer, program| lowerer.visit_program(program))?;
    Ok(lowerer.finish())
}

/// The expressions of a lowered module that Bublé has to finish, in order. Each can be lowered alone.
pub fn parts_for_buble(
    lowered: &str,
    options: &Es5Options,
) -> Result<Vec<Range<usize>>, Es5Failure> {
    let mut lowerer = Lowerer::new(lowered, options, false);
    lowerer.read(lowered, &mut |lowerer, program| lowerer.visit_program(program))?;
    debug_assert!(!lowerer.needs_buble, "all of a template's code is in some function");
    Ok(lowerer.for_buble)
}

/// Gives what [`lower_module_to_es5`] would, but parses only `pieces`. They are self-contained and in order, and the
/// rest of the module is ES5. `None` if one can't be lowered without the code around it.
pub fn lower_pieces_to_es5(
    module: &str,
    pieces: &mut dyn ExactSizeIterator<Item = (Range<usize>, Role)>,
    options: &Es5Options,
    with_origins: bool,
) -> Result<Option<Es5Pass>, Es5Failure> {
    // The generator's own strings may have one.
    if has_separator(module) {
        return Ok(None);
    }
    if pieces.len() == 0 {
        return Ok(Some(Es5Pass::default()));
    }
    let mut lowerer = Lowerer::new(module, options, with_origins);
    for (range, role) in pieces {
        let (statement, offset) = in_statement(&module[range.clone()], role);
        let mut is_done = false;
        lowerer.shift = range.start as isize - offset as isize;
        (lowerer.frame, lowerer.statement_start, lowerer.last_arrow_end) =
            (Frame::default(), None, None);
        lowerer.read(&statement, &mut |lowerer, program| {
            is_done = lowerer.piece(program, role, &module[range.end..]).is_some()
        })?;
        // A temporary that is left over has no function to be declared in.
        if !is_done || !lowerer.frame.temporaries.is_empty() {
            return Ok(None);
        }
    }
    Ok(Some(lowerer.finish()))
}

impl Lowerer<'_> {
    fn read(
        &mut self,
        text: &str,
        visit: &mut dyn FnMut(&mut Self, &Program),
    ) -> Result<(), Es5Failure> {
        let read = || {
            parse(text, SourceType::mjs(), |parsed| {
                // The module is valid, but types that have no form in JavaScript are still in it.
                match parsed.diagnostics.errors().find_map(|error| error.labels.first()) {
                    Some(label) => self.refuse(Span::empty(label.offset()), "TypeScript", None),
                    None => visit(self, &parsed.program),
                }
            })
        };
        // Rewriting needs twice the stack of a visit.
        with_room(2, text, SourceType::mjs(), read).flatten().map_err(Es5Failure::PastLimit)?;
        self.failure.take().map_or(Ok(()), Err)
    }

    /// `program` is the piece as [`in_statement`] has wrapped it. `after` follows the piece in the module.
    fn piece(&mut self, program: &Program, role: Role, after: &str) -> Option<()> {
        match (role, &outer_parentheses(&program.body)?.expression) {
            (Role::Expression, code) => self.visit_expression(code),
            (Role::Statements, Expression::FunctionExpression(it)) if after.starts_with('}') => {
                self.statements(it.body.as_ref()?)
            }
            (Role::Statements, Expression::FunctionExpression(it)) => {
                self.visit_function_body(it.body.as_ref()?)
            }
            (Role::Parameters, Expression::FunctionExpression(it)) if after.starts_with("){") => {
                self.parameters_alone(&it.params)
            }
            (Role::Arguments, Expression::CallExpression(it))
                if !self.lowers_spread(&it.arguments) =>
            {
                self.visit_arguments(&it.arguments);
                // The wrapper's own `0,` stands for what the generator has written.
                self.end_arguments(it.arguments.get(1..).filter(|own| !own.is_empty())?, it.span);
            }
            _ => return None,
        }
        Some(())
    }

    fn finish(mut self) -> Es5Pass {
        let (needs_oxc, needs_buble) =
            (self.needs_oxc, self.needs_buble || !self.for_buble.is_empty());
        if !self.is_changed {
            return Es5Pass { lowered: None, needs_oxc, needs_buble };
        }
        self.out.copy_to(self.out.source.len());
        let mut lowered = self.out.finish();
        lowered.code.extend(self.helpers.iter().map(|it| helpers::declaration(it, &self.prefix)));
        Es5Pass { lowered: Some(lowered), needs_oxc, needs_buble }
    }
}
