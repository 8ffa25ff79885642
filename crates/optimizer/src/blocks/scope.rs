//! The variables of `v-for` and of scoped slots, and which of them each handler captures.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use vuepeg_ast::{
    Bump, Child, Datum, Element, Expr, HandlerShape, NO_SLOT_PROPS, Span, Text, TextKind, Token,
    Tree,
};
use vuepeg_js::Mentions;

use super::Reason;

/// The variables that each inline handler uses. Two of its closures do the same if these have the same values.
#[derive(Default)]
pub struct Captures<'a>(HashMap<(usize, usize), &'a [&'a str]>);

impl<'a> Captures<'a> {
    /// Takes a listener's handler or the value of a `v-model`. `None` if it is no closure, or can't be understood.
    pub fn of(&self, handler: Expr) -> Option<&'a [&'a str]> {
        self.0.get(&address(handler)).copied()
    }
}

/// Equal text at two places may have different variables around it.
fn address(code: Expr) -> (usize, usize) {
    (code.code.as_ptr().addr(), code.code.len())
}

pub struct Scope<'a> {
    arena: &'a Bump,
    /// Innermost last.
    declared: Vec<&'a str>,
    /// How often each name is in `declared`.
    counts: BTreeMap<&'a str, usize>,
    /// Whether the variables are not known for sure.
    in_doubt: bool,
    /// Every name that is assigned to anywhere. `None` if that can't be known.
    assigned: Option<BTreeSet<String>>,
    pub captures: Captures<'a>,
}

#[derive(Clone, Copy)]
pub struct Level {
    declared: usize,
    in_doubt: bool,
}

impl<'a> Scope<'a> {
    pub fn new(tree: &Tree<'a>) -> Self {
        Self {
            arena: tree.arena,
            declared: Vec::new(),
            counts: BTreeMap::new(),
            in_doubt: false,
            assigned: assigned_names(tree),
            captures: Captures::default(),
        }
    }

    fn is_empty(&self) -> bool {
        self.declared.is_empty() && !self.in_doubt
    }

    /// Adds the element's variables. Returns the level to go back to.
    pub fn enter(&mut self, element: &Element) -> Level {
        let outer = Level { declared: self.declared.len(), in_doubt: self.in_doubt };
        for parameters in parameters(element) {
            let Some(found) = Mentions::of_parameters(parameters.code) else {
                self.in_doubt = true;
                continue;
            };
            for name in found.declares {
                let name = &*self.arena.alloc_str(&name);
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
            match self.captured_by(handler.code, is_bare) {
                Ok(names) => _ = self.captures.0.insert(address(handler), names),
                Err(reason) => result = result.and(Err((reason, span))),
            }
        }
        result
    }

    /// A bare handler goes into the code as it is. The generator puts a function around any other.
    fn captured_by(&self, code: &str, is_bare: bool) -> Result<&'a [&'a str], Reason> {
        let found = match is_bare {
            true => Mentions::of_function(code)
                .filter(|found| !found.needs_its_place || !Reason::HandlerContext.is_enforced())
                .ok_or(Reason::HandlerContext)?,
            false if self.is_empty() => return Ok(&[]),
            false => Mentions::of(code).ok_or(Reason::Unreadable)?,
        };
        if self.in_doubt || found.names.iter().any(|name| name == "eval") {
            return Err(Reason::Unreadable);
        }
        let declared = |name: &String| {
            self.counts.get_key_value(name.as_str()).filter(|(_, count)| **count > 0)
        };
        let names: BTreeSet<_> =
            found.names.iter().filter_map(declared).map(|(name, _)| *name).collect();
        let is_assigned =
            |name: &&str| self.assigned.as_ref().is_none_or(|assigned| assigned.contains(*name));
        if names.iter().any(is_assigned) && Reason::AssignedAlias.is_enforced() {
            return Err(Reason::AssignedAlias);
        }
        Ok(self.arena.alloc_slice_fill_iter(names))
    }
}

fn parameters<'a>(element: &Element<'a>) -> impl Iterator<Item = Expr<'a>> + use<'a> {
    let of_slot = element.slot_scope().filter(|scope| scope.code != NO_SLOT_PROPS);
    element.looping().map(|repeat| repeat.parameters).into_iter().chain(of_slot)
}

fn assigned_names(tree: &Tree) -> Option<BTreeSet<String>> {
    let mut assigned = BTreeSet::new();
    if tree.elements.iter().all(|element| parameters(element).next().is_none()) {
        return Some(assigned);
    }
    for element in &tree.elements {
        let models = element.directives().filter(|directive| directive.name == "model");
        let targets = models.map(|model| format!("{}=0", model.value.code));
        for code in
            targets.chain(expressions(element).filter(|code| may_assign(code)).map(str::to_owned))
        {
            let found = Mentions::of(&code)
                .filter(|found| found.names.iter().all(|name| name != "eval"))?;
            assigned.extend(found.assigns);
        }
    }
    Some(assigned)
}

/// Spares most expressions the parser.
fn may_assign(code: &str) -> bool {
    let without_comparisons = || {
        ["===", "!==", "==", "!=", "=>"]
            .iter()
            .fold(code.to_owned(), |code, sign| code.replace(sign, " "))
    };
    ["++", "--", "for", "eval"].iter().any(|part| code.contains(part))
        || code.contains('=') && without_comparisons().contains('=')
}

/// All code in the element's attributes and its own text.
fn expressions<'a, 'e>(element: &'e Element<'a>) -> impl Iterator<Item = &'a str> + use<'a, 'e> {
    let of_data = element.data.iter().filter_map(|datum| match *datum {
        Datum::Key(value)
        | Datum::Ref { name: value, .. }
        | Datum::Component(value)
        | Datum::SlotName(value)
        | Datum::Class(value)
        | Datum::Custom(value)
        | Datum::Style(value) => Some(value),
        Datum::Attr(binding) | Datum::Prop(binding) => Some(binding.value),
        Datum::Listener(listener) => Some(listener.handler),
        Datum::Directive(directive) => Some(directive.value),
        Datum::StaticClass(_)
        | Datum::StaticStyle(_)
        | Datum::ScopedSlot { .. }
        | Datum::Model(_) => None,
    });
    let tokens = element.children.iter().flat_map(|child| match child {
        Child::Text(Text { kind: TextKind::Interpolated(tokens), .. }) => *tokens,
        _ => &[],
    });
    let of_text = tokens.filter_map(|token| {
        if let Token::Binding(value) | Token::Code(value) = token { Some(*value) } else { None }
    });
    let tests =
        element.branches().iter().filter_map(|branch| branch.test).chain(element.condition());
    let source = element.looping().map(|repeat| repeat.source);
    of_data
        .chain(of_text)
        .chain(tests)
        .chain(source)
        .filter(|value| !value.is_literal())
        .map(|value| value.code)
}
