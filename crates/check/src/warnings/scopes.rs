//! The variables of loops and slots, and the places from which they can't be read or written.

use std::ops::Range;

use rustc_hash::FxHashMap;
use vuepeg_base::{Code, deeper};
use vuepeg_codegen::Slots;
use vuepeg_js::Usage;
use vuepeg_lower::MODEL_VALUE;
use vuepeg_render_tree::{Element, ElementId, Expr, Site};

use super::linter::Linter;

struct Local<'a> {
    name: &'a str,
    hides: Option<usize>,
    /// How many of the elements being read have it in their key, and so are rebuilt when it changes.
    keys: usize,
    /// The whole alias of a loop. v-model on it is an error already.
    is_alias: bool,
}

/// Outermost first.
#[derive(Default)]
struct Locals<'a> {
    list: Vec<Local<'a>>,
    by_name: FxHashMap<&'a str, usize>,
    may_hide_helper: bool,
}

impl Locals<'_> {
    fn truncate(&mut self, length: usize) {
        for local in self.list.drain(length..).rev() {
            match local.hides {
                Some(outer) => self.by_name.insert(local.name, outer),
                None => self.by_name.remove(local.name),
            };
        }
    }
}

/// How many locals lie outside each thing that the code being read is in.
#[derive(Clone, Default)]
struct Fences {
    inline_template: usize,
    static_function: usize,
    stable_slot: usize,
    /// Those of a loop that `v-once` has moved inside the chain.
    moved_loop: Range<usize>,
}

impl<'a> Linter<'a, '_> {
    pub(crate) fn scopes(&mut self, root: ElementId) {
        let mut locals = Locals::default();
        self.read_element(root, &mut locals, &Fences::default());
        if locals.may_hide_helper {
            self.hidden_helpers();
        }
    }

    /// Follows the order in which the generator wraps an element.
    fn read_element(&mut self, id: ElementId, locals: &mut Locals<'a>, outer: &Fences) {
        let (element, start) = (&self.tree[id], locals.list.len());
        let is_slot = element.slot_scope().is_some();
        let chain_is_outermost = is_slot && element.filled("slot-scope").is_none();
        let once_is_outermost = element.once && !is_slot && self.server.of(id).is_none();
        let is_hoisted = element.once && self.progress(id).hoisted;
        let mut inner = outer.clone();
        if chain_is_outermost {
            self.read_chain(element, locals, outer);
        }
        if is_hoisted && once_is_outermost {
            inner.static_function = start;
        }
        if let Some(repeat) = element.looping() {
            self.read(repeat.source, false, locals, &inner);
            self.declare(repeat.parameters, repeat.alias, locals, &inner);
        }
        if let Some(name) = element.slot_target() {
            self.read(name, false, locals, &inner);
        }
        if let Some(props) = element.slot_scope().filter(|props| !props.is_literal()) {
            self.declare(props, "", locals, &inner);
        }
        if once_is_outermost {
            let moved_loop = start..locals.list.len();
            self.read_chain(element, locals, &Fences { moved_loop, ..outer.clone() });
        } else if !chain_is_outermost {
            self.read_chain(element, locals, outer);
        }
        if is_hoisted && !once_is_outermost {
            inner.static_function = locals.list.len();
        }
        self.read_content(id, locals, inner);
        locals.truncate(start);
    }

    fn read_chain(&mut self, first: &Element<'a>, locals: &mut Locals<'a>, fences: &Fences) {
        let later_tests = first.branches().iter().filter_map(|branch| branch.test);
        for test in first.condition().into_iter().chain(later_tests) {
            self.read(test, false, locals, fences);
        }
        for branch in first.branches() {
            deeper(|| self.read_element(branch.element, locals, fences));
        }
    }

    fn read_content(&mut self, id: ElementId, locals: &mut Locals<'a>, mut fences: Fences) {
        let element = &self.tree[id];
        let has_locals = !locals.list.is_empty();
        let key_words = element.key().into_iter().flat_map(|key| self.names_in(key, |_| true));
        let keyed: Vec<_> = key_words.filter_map(|it| locals.by_name.get(it).copied()).collect();
        if has_locals {
            for (site, value) in element.expressions().into_iter().filter(|it| it.0.is_in_data()) {
                self.read(
                    value,
                    matches!(site, Site::Handler | Site::ModelAssignment),
                    locals,
                    &fences,
                );
            }
        }
        // Inside a stable slot the key itself is stale.
        let keyed =
            keyed.into_iter().filter(|&local| local >= fences.stable_slot).collect::<Vec<_>>();
        keyed.iter().for_each(|&local| locals.list[local].keys += 1);

        // A component with children renders again whenever its parent does.
        let mut in_slots = fences.clone();
        if matches!(self.progress(id).slots, Slots::Stable | Slots::Hashed)
            && element.children.is_empty()
        {
            in_slots.stable_slot = locals.list.len();
        }
        for slot in element.scoped_slots() {
            deeper(|| self.read_element(slot, locals, &in_slots));
        }
        if element.inline_template {
            fences.inline_template = locals.list.len();
        }
        for child in element.children {
            match child.element() {
                Some(child) => deeper(|| self.read_element(child, locals, &fences)),
                None if has_locals => child
                    .interpolations()
                    .for_each(|value| self.read(value, false, locals, &fences)),
                None => {}
            }
        }
        keyed.iter().for_each(|&local| locals.list[local].keys -= 1);
    }

    fn declare(
        &mut self,
        parameters: Expr<'a>,
        alias: &str,
        locals: &mut Locals<'a>,
        fences: &Fences,
    ) {
        self.read(parameters, false, locals, fences);
        for name in self.names_in(parameters, |it| it == Usage::Parameter) {
            let hides = locals.by_name.insert(name, locals.list.len());
            let is_alias = name == alias || hides.is_some_and(|outer| locals.list[outer].is_alias);
            locals.list.push(Local { name, hides, keys: 0, is_alias });
            locals.may_hide_helper |= super::helpers::may_be_helper(name);
        }
    }

    fn read(&mut self, value: Expr<'a>, is_handler: bool, locals: &Locals, fences: &Fences) {
        let find =
            |name| locals.by_name.get(name).copied().filter(|&it| it >= fences.inline_template);
        let fault_of_reading = |local: usize| {
            if local < fences.static_function || fences.moved_loop.contains(&local) {
                return Some(Code::OnceOutsideScope);
            }
            let is_stale = local < fences.stable_slot && locals.list[local].keys == 0;
            is_stale.then_some(Code::StaleSlotProp)
        };
        if self.is_done() || locals.list.is_empty() {
            return;
        }
        // A write is of use to the code that follows it, so this goes backwards.
        let mut last_reads = FxHashMap::default();
        for mention in self.facts.of(&value).names.iter().rev() {
            let (name, span) =
                (&value.code[mention.range()], value.snippet().span_of(mention.range()));
            let Some(local) = find(name).filter(|_| mention.is_free()) else {
                continue;
            };
            let is_error = locals.list[local].is_alias
                && value.code.get(name.len() + 1..) == Some(MODEL_VALUE);
            match (fault_of_reading(local), mention.assignment_end) {
                (Some(fault), _) => self.warn(fault, span, name),
                (None, None) => _ = last_reads.entry(name).or_insert(mention.start),
                (None, Some(end)) => {
                    if is_handler
                        && !is_error
                        && last_reads.get(name).is_none_or(|&read| read < end)
                    {
                        self.warn(Code::AssignmentToLocal, span, name);
                    }
                }
            }
        }
    }
}
