//! Which variables of loops and slots each handler captures.

use rustc_hash::{FxHashMap, FxHashSet};
use vuepeg_base::{Bump, HandlerShape, Span};
use vuepeg_js::{FactTable, Facts, Shape};
use vuepeg_render_tree::{Element, Expr, ExprId, Tree};
use vuepeg_scopes::{ScopeId, Scopes};

use super::reason::Reason;

/// The variables that each inline handler uses. Two of its closures do the same if these have the same values.
#[derive(Default)]
pub struct Captures<'a>(FxHashMap<Option<ExprId>, &'a [&'a str]>);

impl<'a> Captures<'a> {
    /// Takes a listener's handler or the value of a `v-model`. `None` if it is no closure, or can't be understood.
    pub fn of(&self, handler: Expr) -> Option<&'a [&'a str]> {
        self.0.get(&handler.id()).copied()
    }
}

pub struct HandlerReader<'a, 's> {
    facts: &'s FactTable<'a>,
    scopes: &'s Scopes<'a>,
    arena: &'a Bump,
    /// Every name that is assigned to anywhere. `None` if that can't be known.
    assigned: Option<FxHashSet<&'a str>>,
    pub captures: Captures<'a>,
}

impl<'a, 's> HandlerReader<'a, 's> {
    pub fn new(tree: &Tree<'a>, facts: &'s FactTable<'a>, scopes: &'s Scopes<'a>) -> Self {
        let has_variables = scopes.all_variables().next().is_some();
        let assigned =
            if has_variables { assigned_names(tree, facts) } else { Some(<_>::default()) };
        Self { facts, scopes, arena: tree.arena, assigned, captures: Captures::default() }
    }

    /// Notes what the element's handlers capture. The error is about the first for which that isn't enough.
    pub fn read(&mut self, element: &Element<'a>, scope: ScopeId) -> Result<(), (Reason, Span)> {
        let listeners =
            element.listeners().filter_map(|listener| match (listener.shape, listener.modifiers) {
                (HandlerShape::MethodPath, None) => None,
                (shape, modifiers) => Some((
                    listener.handler,
                    shape == HandlerShape::Function && modifiers.is_none(),
                    listener.span,
                )),
            });
        let models = element.models();
        let mut result = Ok(());
        for (handler, is_bare, span) in
            listeners.chain(models.map(|model| (model.value, false, model.span)))
        {
            match self.captured_by(handler, is_bare, scope) {
                Ok(names) => _ = self.captures.0.insert(handler.id(), names),
                Err(reason) => result = result.and(Err((reason, span))),
            }
        }
        result
    }

    /// A bare handler goes into the code as it is. The generator puts a function around any other.
    fn captured_by(
        &self,
        handler: Expr<'a>,
        is_bare: bool,
        scope: ScopeId,
    ) -> Result<&'a [&'a str], Reason> {
        let in_doubt = self.scopes.is_in_doubt(scope);
        let facts = || self.facts.of(&handler).readable();
        let found = match is_bare {
            true => facts()
                .filter(|found| found.shape == Shape::Function)
                .filter(|found| !found.uses_this || !Reason::HandlerContext.is_enforced())
                .ok_or(Reason::HandlerContext)?,
            false if !in_doubt && !self.scopes.sees_variables(scope) => return Ok(&[]),
            false => facts().ok_or(Reason::Unreadable)?,
        };
        if in_doubt || calls_eval(handler, found) {
            return Err(Reason::Unreadable);
        }
        // A local that hides one of these variables counts too, which is safe.
        let used = found.names.iter().map(|name| &handler.code[name.range()]);
        let mut names =
            Vec::from_iter(used.filter(|name| self.scopes.declaring(scope, name).is_some()));
        names.sort_unstable();
        names.dedup();
        let is_assigned =
            |name: &&str| self.assigned.as_ref().is_none_or(|assigned| assigned.contains(*name));
        if names.iter().any(is_assigned) && Reason::AssignedAlias.is_enforced() {
            return Err(Reason::AssignedAlias);
        }
        Ok(self.arena.alloc_slice_fill_iter(names))
    }
}

fn calls_eval(expression: Expr, facts: Facts) -> bool {
    facts.names.iter().any(|name| &expression.code[name.range()] == "eval")
}

fn assigned_names<'a>(tree: &Tree<'a>, facts: &FactTable) -> Option<FxHashSet<&'a str>> {
    let mut assigned = FxHashSet::default();
    for (_, expression) in tree.elements.iter().flat_map(Element::expressions) {
        match facts.of(&expression).readable() {
            Some(found) if calls_eval(expression, found) => return None,
            Some(found) => {
                let written = found.names.iter().filter(|name| name.assignment_end.is_some());
                assigned.extend(written.map(|name| &expression.code[name.range()]));
            }
            None if may_assign(expression.code) => return None,
            None => {}
        }
    }
    Some(assigned)
}

/// For code that is not JavaScript, such as TypeScript.
fn may_assign(code: &str) -> bool {
    let without_comparisons = || {
        ["===", "!==", "==", "!=", "=>"]
            .iter()
            .fold(code.to_owned(), |code, sign| code.replace(sign, " "))
    };
    ["++", "--", "for", "eval"].iter().any(|part| code.contains(part))
        || code.contains('=') && without_comparisons().contains('=')
}
