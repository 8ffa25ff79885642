//! Removes `with` from any code, by parsing all of it and resolving its scopes.

use oxc_ast::ast::*;
use oxc_ast_visit::{Visit, walk};
use oxc_semantic::Scoping;
use rustc_hash::FxHashSet;

use super::{Context, Rewriter};
use crate::edit::{Edited, Editor};
use crate::validate::{BODY_END, BODY_START, SyntaxError, read_body, validate_module};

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
    read_body(body, context.typescript, |function, semantic| {
        let scoping = semantic.scoping();
        let mut finder = Finder { scoping, found: Vec::new() };
        finder.visit_function_body(function);
        finder.found.sort_by_key(|&(at, _)| at);

        let declared: FxHashSet<&str> = scoping.symbol_names().collect();
        let unused = |name: &str| {
            let numbered = (1..).map(|number| format!("{name}{number}"));
            std::iter::once(name.to_owned())
                .chain(numbered)
                .find(|name| !declared.contains(&**name))
                .unwrap_or_default()
        };
        let (vm, setup) = (unused("_vm"), unused("_setup"));
        let mut rewriter = Rewriter { editor: Editor::new(body), context, vm: &vm, setup: &setup };
        for (at, found) in finder.found {
            let at = at as usize - BODY_START.len();
            match found {
                Found::Head { length } => rewriter.open(at..at + length as usize),
                Found::Tail => rewriter.close(at),
                Found::Name { name, is_shorthand } => rewriter.qualify(name, at, is_shorthand),
            }
        }
        rewriter.editor.finish()
    })
}

enum Found<'a> {
    Head { length: u32 },
    Tail,
    Name { name: &'a str, is_shorthand: bool },
}

struct Finder<'a, 's> {
    scoping: &'s Scoping,
    found: Vec<(u32, Found<'a>)>,
}

impl<'a> Finder<'a, '_> {
    fn reference(&mut self, it: &IdentifierReference<'a>, is_shorthand: bool) {
        let symbol = self.scoping.get_reference(it.reference_id()).symbol_id();
        // The function that wraps the body is not the template's.
        if symbol.is_none_or(|symbol| {
            (self.scoping.symbol_span(symbol).start as usize) < BODY_START.len()
        }) {
            self.found.push((it.span.start, Found::Name { name: it.name.as_str(), is_shorthand }));
        }
    }
}

impl<'a> Visit<'a> for Finder<'a, '_> {
    fn visit_function_body(&mut self, it: &FunctionBody<'a>) {
        if let Some(Statement::WithStatement(with)) = it.statements.first()
            && let (Expression::ThisExpression(_), Statement::BlockStatement(block)) =
                (&with.object, &with.body)
        {
            self.found.push((
                with.span.start,
                Found::Head { length: block.span.start + 1 - with.span.start },
            ));
            self.found.push((block.span.end - 1, Found::Tail));
        }
        walk::walk_function_body(self, it);
    }

    fn visit_identifier_reference(&mut self, it: &IdentifierReference<'a>) {
        self.reference(it, false);
    }

    fn visit_object_property(&mut self, it: &ObjectProperty<'a>) {
        match &it.value {
            Expression::Identifier(name) if it.shorthand => self.reference(name, true),
            _ => walk::walk_object_property(self, it),
        }
    }

    fn visit_assignment_target_property_identifier(
        &mut self,
        it: &AssignmentTargetPropertyIdentifier<'a>,
    ) {
        self.reference(&it.binding, true);
        it.init.iter().for_each(|value| self.visit_expression(value));
    }

    fn visit_ts_type_name(&mut self, _: &TSTypeName<'a>) {}
    fn visit_ts_type(&mut self, _: &TSType<'a>) {}
}
