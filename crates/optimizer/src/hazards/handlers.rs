//! The variables of loops and slots that each handler uses. In `v-for="row in rows"`, `@click="open(row)"` captures
//! `row`. Two of a handler's closures do the same if their captures have the same values.

use rustc_hash::FxHashSet;
use vuepeg_base::{HandlerShape, deeper};
use vuepeg_js::{FactTable, Facts, Shape};
use vuepeg_render_tree::{Element, ElementId, Expr, Listener, Tree};

use super::{Hazards, Reason};

impl<'a> Hazards<'a, '_> {
    /// Takes a listener's handler or the value of a `v-model`. `None` if it is no closure, or can't be understood.
    pub fn captures(&self, handler: Expr) -> Option<&'a [&'a str]> {
        self.captures.get(&handler.id).copied()
    }

    /// Reads the handlers of an element, of its content and of its later branches.
    pub(super) fn read_chain(&mut self, id: ElementId) {
        let element = &self.tree[id];
        if !self.is_frozen(id) {
            self.read_element(id, element);
            let children = element.child_elements().filter(|_| !element.inline_template);
            deeper(|| children.chain(element.scoped_slots()).for_each(|it| self.read_chain(it)));
        }
        element.branches().iter().for_each(|branch| self.read_chain(branch.element));
    }

    fn read_element(&mut self, id: ElementId, element: &Element<'a>) {
        // The generator puts a function around any handler but one that is a function already.
        let is_bare =
            |it: &Listener| it.handler.shape == HandlerShape::Function && it.modifiers.is_none();
        let closures = element.data.listeners().filter(|it| it.is_closure());
        let closures = closures.map(|it| (it.handler.code, is_bare(it), it.span));
        let models = element.models().map(|it| (it.value, false, it.span));
        for (handler, is_bare, span) in closures.chain(models) {
            match self.captured_by(handler, is_bare, id) {
                Ok(names) => _ = self.captures.insert(handler.id, names),
                Err(reason) => _ = self.of_handlers.entry(id).or_insert((reason, span)),
            }
        }
    }

    fn captured_by(
        &self,
        handler: Expr<'a>,
        is_bare: bool,
        id: ElementId,
    ) -> Result<&'a [&'a str], Reason> {
        let (scopes, scope) = (self.scopes, self.scopes.inside(id));
        // A function that uses `this` or `arguments` depends on where it is created.
        let is_movable = |it: Facts| !it.uses_this || !Reason::HandlerContext.is_enforced();
        let facts = self.facts.of(&handler).readable();
        if is_bare && !facts.is_some_and(|it| it.shape == Shape::Function && is_movable(it)) {
            return Err(Reason::HandlerContext);
        }
        let names = match facts {
            _ if scopes.may_see_unknown_variables(scope) => return Err(Reason::Unreadable),
            _ if !is_bare && !scopes.sees_variables(scope) => return Ok(&[]),
            Some(facts) if !calls_eval(handler, facts) => facts.names,
            _ => return Err(Reason::Unreadable),
        };
        // A local that hides one of these variables counts too, which is safe.
        let mut captured = Vec::from_iter(names.iter().map(|name| &handler.code[name.range()]));
        captured.retain(|name| scopes.declaring(scope, name).is_some());
        captured.sort_unstable();
        captured.dedup();
        // A block holds a copy of each variable, which an assignment would not reach.
        let assigned = || self.assigned_names.get_or_init(|| assigned_names(self.tree, self.facts));
        let is_assigned = |name| assigned().as_ref().is_none_or(|all| all.contains(name));
        if captured.iter().any(is_assigned) && Reason::AssignedAlias.is_enforced() {
            return Err(Reason::AssignedAlias);
        }
        Ok(self.tree.arena.alloc_slice_copy(&captured))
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
    let signs = ["===", "!==", "==", "!=", "=>"];
    let without_comparisons = signs.iter().fold(code.to_owned(), |it, sign| it.replace(sign, " "));
    ["++", "--", "for", "eval"].iter().any(|part| code.contains(part))
        || without_comparisons.contains('=')
}
