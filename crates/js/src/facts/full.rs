//! Reads any piece, with oxc.

use oxc_ast::ast::*;
use oxc_semantic::{Scoping, SymbolFlags};
use oxc_span::GetSpan;
use vuepeg_base::{Role, sort_by_number};
use vuepeg_js_parser::{
    BODY_START, exceeded_in, in_statement, is_destructuring, outer_parentheses, read_body,
};

use super::types::{Facts, Shape, Validity};
use crate::names::{Name, Usage, find_names, stands_in_for_with};

/// Tries strict code first, and sloppy code if that fails. `names` is a scratch buffer, which the result borrows.
pub fn read_fully<'n>(text: &str, role: Role, names: &'n mut Vec<Name>) -> Facts<'n> {
    let facts =
        read(text, role, Mode::Strict, names).or_else(|| read(text, role, Mode::Sloppy, names));
    facts.map_or(Facts::UNREADABLE, |facts| Facts { names, ..facts })
}

/// [`read_fully`] for TypeScript, which is never self-contained.
pub(crate) fn read_with_types<'n>(text: &str, role: Role, names: &'n mut Vec<Name>) -> Facts<'n> {
    read(text, role, Mode::TypeScript, names)
        .map_or(Facts::UNREADABLE, |facts| Facts { names, ..facts })
}

#[derive(Clone, Copy, PartialEq)]
enum Mode {
    Strict,
    Sloppy,
    TypeScript,
}

fn read(text: &str, role: Role, mode: Mode, names: &mut Vec<Name>) -> Option<Facts<'static>> {
    let (strict, typescript) = (mode == Mode::Strict, mode == Mode::TypeScript);
    let prologue = if strict { "'use strict';" } else { "" };
    let (statement, offset) = in_statement(text, role);
    let whole = Span::sized((BODY_START.len() + prologue.len()) as u32, statement.len() as u32);
    let piece = Span::sized(whole.start + offset as u32, text.len() as u32);
    names.clear();
    let facts =
        read_body(&[prologue, &statement].concat(), typescript, |program, body, scoping| {
            let code = in_wrapper(body, whole, piece, role)?;
            // A function in a block has a wider scope in sloppy code, which is what Vue compiles.
            if strict && declares(scoping, piece, |_, kind| kind.is_function()) {
                return None;
            }
            let (mut is_spelled_out, at) = (true, |offset: u32| offset - piece.start);
            let uses_this = find_names(program, scoping, piece.start, |name, found| {
                is_spelled_out &= name.len() == found.range().len();
                let assignment_end = found.assignment_end.map(at);
                let (start, end) = (at(found.start), at(found.end));
                names.push(Name { start, end, assignment_end, ..found });
            });
            if let (Role::Parameters, Expression::FunctionExpression(function)) = (role, code) {
                let declared =
                    function.params.iter_bindings().flat_map(|it| it.get_binding_identifiers());
                for BindingIdentifier { name, span, .. } in declared {
                    is_spelled_out &= name.len() == span.size() as usize;
                    names.push(Name::new(at(span.start)..at(span.end), Usage::Parameter));
                }
            }
            sort_by_number(names, |name| name.start.into());
            let shape = match code {
                Expression::SequenceExpression(_) => Shape::Sequence,
                _ if role == Role::Expression && code.is_function() => Shape::Function,
                _ => Shape::Other,
            };
            // After a `return`, a comment with a line break would end the statement.
            let before = text.get(..code.span().start.saturating_sub(piece.start) as usize)?;
            // Around a handler there are `$event` or `$$v`, and perhaps calls of `_k`.
            let clashes = |name: &str, kind: SymbolFlags| {
                stands_in_for_with(name)
                    || name == "_k"
                    || kind.is_block_scoped() && name.starts_with('$')
            };
            let differs_in_a_module = ["await", "<!--", "-->"].iter().any(|it| text.contains(it));
            let is_self_contained = strict
                && shape != Shape::Sequence
                && before.trim_ascii().is_empty()
                && !differs_in_a_module
                && !is_unsafe_as_argument(code)
                && !declares(scoping, piece, clashes)
                && exceeded_in(program, piece, 0).is_none();
            let validity =
                if is_self_contained { Validity::SelfContained } else { Validity::ValidAlone };
            // A name with an escape in it can't be compared by its text.
            is_spelled_out.then_some(Facts { validity, shape, uses_this, ..Facts::UNREADABLE })
        });
    facts.ok()?
}

/// V8 refuses `[a] = b` as an argument after an array literal, and generated calls have those.
fn is_unsafe_as_argument(code: &Expression) -> bool {
    match code {
        Expression::CallExpression(call) if call.callee.is_number_literal() => {
            call.arguments.iter().filter_map(Argument::as_expression).any(is_destructuring)
        }
        _ => is_destructuring(code),
    }
}

/// The piece with its role's wrapper, unless it broke out of that, as the statements `}, function () {` do.
fn in_wrapper<'b, 'a>(
    body: &'b FunctionBody<'a>,
    whole: Span,
    piece: Span,
    role: Role,
) -> Option<&'b Expression<'a>> {
    let outer = outer_parentheses(&body.statements)?;
    let fits = match (role, &outer.expression) {
        (Role::Expression, _) => true,
        (Role::Statements, Expression::FunctionExpression(it)) => it.span == whole.shrink(1),
        (Role::Parameters, Expression::FunctionExpression(it)) => it.params.span == piece.expand(1),
        (Role::Arguments, Expression::CallExpression(it)) => {
            it.callee.is_number_literal() && it.span.end == piece.end
        }
        _ => false,
    };
    (fits && outer.span == whole).then_some(&outer.expression)
}

fn declares(scoping: &Scoping, piece: Span, wanted: impl Fn(&str, SymbolFlags) -> bool) -> bool {
    let mut own = scoping.symbol_ids().filter(|&it| scoping.symbol_span(it).start >= piece.start);
    own.any(|symbol| wanted(scoping.symbol_name(symbol), scoping.symbol_flags(symbol)))
}
