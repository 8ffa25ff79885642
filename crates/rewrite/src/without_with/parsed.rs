//! Removes `with` from any code, by parsing all of it and resolving its scopes.

use std::iter::once;

use oxc_ast::AstKind;
use oxc_ast::ast::*;
use rustc_hash::FxHashSet;
use vuepeg_base::sort_by_number;
use vuepeg_js::{Usage, find_names};
use vuepeg_js_parser::{BODY_END, BODY_START, SyntaxError, each_node, read_body, validate_module};

use super::qualifier::{Context, Qualifier};
use crate::edit::Edited;

/// Rewrites a function's body into one that a module can hold. An error is placed in `body`.
pub fn remove_with(body: &str, context: Context) -> Result<Edited, SyntaxError> {
    let edited = rewrite(body, context)?;
    // Only now can strictness be judged: `_vm.public` and `delete _vm.a` are fine.
    match validate_module(&[BODY_START, &edited.code, BODY_END].concat(), context.typescript) {
        Ok(()) => Ok(edited),
        Err(error) => {
            let SyntaxError { at, kind } = error.after(BODY_START.len());
            Err(SyntaxError { at: edited.old_offset(at.start)..edited.old_offset(at.end), kind })
        }
    }
}

fn rewrite(body: &str, context: Context) -> Result<Edited, SyntaxError> {
    read_body(body, context.typescript, |program, _, scoping| {
        let mut edits = ends_of_withs(program);
        find_names(program, scoping, BODY_START.len() as u32, |name, found| {
            let is_shorthand = found.usage == Usage::FreeShorthand;
            if found.is_free() {
                edits.push((found.start, Site::Name { name, is_shorthand }));
            }
        });
        sort_by_number(&mut edits, |&(at, _)| at.into());

        let declared: FxHashSet<&str> = scoping.symbol_names().collect();
        let unused = |name: &str| {
            let mut names = once(name.to_owned()).chain((1..).map(|it| format!("{name}{it}")));
            names.find(|name| !declared.contains(&**name)).unwrap_or_default()
        };
        let (vm, setup) = (unused("_vm"), unused("_setup"));
        let mut qualifier = Qualifier::new(body, context, [&vm, &setup], true);
        for (at, found) in edits {
            let at = at as usize - BODY_START.len();
            match found {
                Site::Head { length } => qualifier.open(at..at + length as usize),
                Site::Tail => qualifier.close(at),
                Site::Name { name, is_shorthand } => qualifier.qualify(name, at, is_shorthand),
            }
        }
        qualifier.finish()
    })
}

/// A place to edit: the `with(this){`, its `}`, or a free name.
enum Site<'a> {
    Head { length: u32 },
    Tail,
    Name { name: &'a str, is_shorthand: bool },
}

/// The head and the tail of each `with(this){…}` that starts a function, with their offsets.
fn ends_of_withs(program: &Program) -> Vec<(u32, Site<'static>)> {
    let mut ends = Vec::new();
    each_node(program, &mut |node, _| {
        if let AstKind::FunctionBody(function) = node
            && let Some(Statement::WithStatement(with)) = function.statements.first()
            && let Expression::ThisExpression(_) = with.object
            && let Statement::BlockStatement(block) = &with.body
        {
            let length = block.span.start + 1 - with.span.start;
            ends.push((with.span.start, Site::Head { length }));
            ends.push((block.span.end - 1, Site::Tail));
        }
    });
    ends
}
