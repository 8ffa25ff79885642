//! The variables of loops and slots that each handler uses. In `v-for="row in rows"`, `@click="open(row)"` captures
//! `row`. Two of a handler's closures do the same if their captures have the same values.

use rustc_hash::{FxHashMap, FxHashSet};
use vuepeg_base::{Bump, HandlerShape};
use vuepeg_js::{FactTable, Facts, Shape};
use vuepeg_render_tree::{Element, Expr, ExprId, Listener, Tree};
use vuepeg_scopes::{ScopeId, Scopes};

use super::reason::{Hazard, Reason};

pub struct Captures<'a> {
    arena: &'a Bump,
    by_handler: FxHashMap<Option<ExprId>, &'a [&'a str]>,
    /// Every name that is assigned to anywhere. `None` if that can't be known.
    assigned: Option<FxHashSet<&'a str>>,
}

impl<'a> Captures<'a> {
    pub(super) fn new(tree: &Tree<'a>, facts: &FactTable, scopes: &Scopes) -> Self {
        let has_variables = scopes.all_variables().next().is_some();
        let assigned =
            if has_variables { assigned_names(tree, facts) } else { Some(<_>::default()) };
        Self { arena: tree.arena, by_handler: FxHashMap::default(), assigned }
    }

    /// Takes a listener's handler or the value of a `v-model`. `None` if it is no closure, or can't be understood.
    pub fn of(&self, handler: Expr) -> Option<&'a [&'a str]> {
        self.by_handler.get(&handler.id()).copied()
    }

    /// False for `@click="save"`, which passes the method itself.
    pub fn is_closure(listener: &Listener) -> bool {
        listener.shape != HandlerShape::MethodPath || listener.modifiers.is_some()
    }

    /// Notes what the element's handlers capture. The hazard is that of the first for which this isn't enough.
    pub(super) fn read(
        &mut self,
        element: &Element<'a>,
        facts: &FactTable<'a>,
        scopes: &Scopes<'a>,
        scope: ScopeId,
    ) -> Option<Hazard> {
        // The generator puts a function around any handler but one that is a function already.
        let is_bare = |it: &Listener| it.shape == HandlerShape::Function && it.modifiers.is_none();
        let listeners = element.listeners().filter(|it| Self::is_closure(it));
        let listeners = listeners.map(|it| (it.handler, is_bare(it), it.span));
        let models = element.models().map(|it| (it.value, false, it.span));
        let mut hazard = None;
        for (handler, is_bare, span) in listeners.chain(models) {
            let found = facts.of(&handler).readable();
            let captured = match found {
                _ if is_bare && !found.is_some_and(is_movable) => Err(Reason::HandlerContext),
                _ if scopes.may_see_unknown_variables(scope) => Err(Reason::Unreadable),
                _ if !is_bare && !scopes.sees_variables(scope) => Ok(&[][..]),
                Some(found) if !calls_eval(handler, found) => {
                    // A local that hides one of these variables counts too, which is safe.
                    let used = found.names.iter().map(|name| &handler.code[name.range()]);
                    self.keep(used.filter(|name| scopes.declaring(scope, name).is_some()).collect())
                }
                _ => Err(Reason::Unreadable),
            };
            match captured {
                Ok(names) => _ = self.by_handler.insert(handler.id(), names),
                Err(reason) => hazard = hazard.or(Some((reason, span))),
            }
        }
        hazard
    }

    /// A block holds a copy of each variable, which an assignment would not reach.
    fn keep(&self, mut names: Vec<&'a str>) -> Result<&'a [&'a str], Reason> {
        names.sort_unstable();
        names.dedup();
        let is_assigned = |name| self.assigned.as_ref().is_none_or(|all| all.contains(name));
        if names.iter().any(is_assigned) && Reason::AssignedAlias.is_enforced() {
            return Err(Reason::AssignedAlias);
        }
        Ok(self.arena.alloc_slice_copy(&names))
    }
}

/// Whether it is a function that does the same wherever it is created.
fn is_movable(handler: Facts) -> bool {
    handler.shape == Shape::Function && !(handler.uses_this && Reason::HandlerContext.is_enforced())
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
