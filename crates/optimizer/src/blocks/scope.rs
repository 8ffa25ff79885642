//! The variables of `v-for` and of scoped slots, and which of them each handler captures.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use vuepeg_base::{Bump, HandlerShape, Span};
use vuepeg_js::{FactTable, Facts, Shape, Usage};
use vuepeg_render_tree::{Element, Expr, ExprId, Tree};

use super::reason::Reason;

/// The variables that each inline handler uses. Two of its closures do the same if these have the same values.
#[derive(Default)]
pub struct Captures<'a>(HashMap<Option<ExprId>, &'a [&'a str]>);

impl<'a> Captures<'a> {
    /// Takes a listener's handler or the value of a `v-model`. `None` if it is no closure, or can't be understood.
    pub fn of(&self, handler: Expr) -> Option<&'a [&'a str]> {
        self.0.get(&handler.id()).copied()
    }
}

pub struct Scope<'a, 's> {
    facts: &'s FactTable<'a>,
    arena: &'a Bump,
    /// Innermost last.
    declared: Vec<&'a str>,
    /// How often each name is in `declared`.
    counts: BTreeMap<&'a str, usize>,
    /// Whether the variables are not known for sure.
    in_doubt: bool,
    /// Every name that is assigned to anywhere. `None` if that can't be known.
    assigned: Option<BTreeSet<&'a str>>,
    pub captures: Captures<'a>,
}

#[derive(Clone, Copy)]
pub struct Level {
    declared: usize,
    in_doubt: bool,
}

impl<'a, 's> Scope<'a, 's> {
    pub fn new(tree: &Tree<'a>, facts: &'s FactTable<'a>) -> Self {
        Self {
            facts,
            arena: tree.arena,
            declared: Vec::new(),
            counts: BTreeMap::new(),
            in_doubt: false,
            assigned: assigned_names(tree, facts),
            captures: Captures::default(),
        }
    }

    fn is_empty(&self) -> bool {
        self.declared.is_empty() && !self.in_doubt
    }

    /// Adds the element's variables. Returns the level to go back to.
    pub fn enter(&mut self, element: &Element<'a>) -> Level {
        let outer = Level { declared: self.declared.len(), in_doubt: self.in_doubt };
        for parameters in parameters(element) {
            let Some(found) = self.facts.of(&parameters).readable() else {
                self.in_doubt = true;
                continue;
            };
            for name in found.names.iter().filter(|name| name.usage == Usage::Parameter) {
                let name = &parameters.code[name.range()];
                self.declared.push(name);
                *self.counts.entry(name).or_default() += 1;
            }
        }
        outer
    }

    pub fn doubt_since(&mut self, level: Level) {
        self.in_doubt |= self.declared.len() > level.declared;
    }

    pub fn leave(&mut self, level: Level) {
        for name in self.declared.drain(level.declared..) {
            self.counts.entry(name).and_modify(|count| *count -= 1);
        }
        self.in_doubt = level.in_doubt;
    }

    /// Notes what the element's handlers capture. The error is about the first for which that isn't enough.
    pub fn read_handlers(&mut self, element: &Element) -> Result<(), (Reason, Span)> {
        let listeners =
            element.listeners().filter_map(|listener| match (listener.shape, listener.modifiers) {
                (HandlerShape::MethodPath, None) => None,
                (shape, modifiers) => Some((
                    listener.handler,
                    shape == HandlerShape::Function && modifiers.is_none(),
                    listener.span,
                )),
            });
        let models = element.directives().filter(|directive| directive.name == "model");
        let mut result = Ok(());
        for (handler, is_bare, span) in
            listeners.chain(models.map(|model| (model.value, false, model.span)))
        {
            match self.captured_by(handler, is_bare) {
                Ok(names) => _ = self.captures.0.insert(handler.id(), names),
                Err(reason) => result = result.and(Err((reason, span))),
            }
        }
        result
    }

    /// A bare handler goes into the code as it is. The generator puts a function around any other.
    fn captured_by(&self, handler: Expr, is_bare: bool) -> Result<&'a [&'a str], Reason> {
        let facts = || self.facts.of(&handler).readable();
        let found = match is_bare {
            true => facts()
                .filter(|found| found.shape == Shape::Function)
                .filter(|found| !found.uses_this || !Reason::HandlerContext.is_enforced())
                .ok_or(Reason::HandlerContext)?,
            false if self.is_empty() => return Ok(&[]),
            false => facts().ok_or(Reason::Unreadable)?,
        };
        if self.in_doubt || calls_eval(handler, found) {
            return Err(Reason::Unreadable);
        }
        // A local that hides one of these variables counts too, which is safe.
        let used = found.names.iter().map(|name| &handler.code[name.range()]);
        let declared = used.filter_map(|name| self.counts.get_key_value(name));
        let names: BTreeSet<_> =
            declared.filter(|(_, count)| **count > 0).map(|it| *it.0).collect();
        let is_assigned =
            |name: &&str| self.assigned.as_ref().is_none_or(|assigned| assigned.contains(*name));
        if names.iter().any(is_assigned) && Reason::AssignedAlias.is_enforced() {
            return Err(Reason::AssignedAlias);
        }
        Ok(self.arena.alloc_slice_fill_iter(names))
    }
}

fn parameters<'a>(element: &Element<'a>) -> impl Iterator<Item = Expr<'a>> + use<'a> {
    let of_slot = element.slot_scope().filter(|scope| !scope.is_literal());
    element.looping().map(|repeat| repeat.parameters).into_iter().chain(of_slot)
}

fn calls_eval(expression: Expr, facts: Facts) -> bool {
    facts.names.iter().any(|name| &expression.code[name.range()] == "eval")
}

fn assigned_names<'a>(tree: &Tree<'a>, facts: &FactTable) -> Option<BTreeSet<&'a str>> {
    let mut assigned = BTreeSet::new();
    if tree.elements.iter().all(|element| parameters(element).next().is_none()) {
        return Some(assigned);
    }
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
