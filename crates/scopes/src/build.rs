//! Fills the table, in one walk from the root.

use vuepeg_base::deeper;
use vuepeg_js::FactTable;
use vuepeg_render_tree::{ElementId, Expr, Tree};

use crate::order::{Form, Wrapper, Wrappers};
use crate::table::{FEW_NAMES, Place, Scope, ScopeId, Scopes};

impl<'a> Scopes<'a> {
    /// `has_server_code` is given for the server. It tells whether an element is not left to client code.
    pub fn new(
        tree: &Tree<'a>,
        facts: &FactTable<'a>,
        has_server_code: Option<&dyn Fn(ElementId) -> bool>,
    ) -> Self {
        let table = Self { places: vec![Place::default(); tree.elements.len()], ..Self::default() };
        let mut builder =
            Builder { tree, facts, has_server_code, table, once_in_scopes: Vec::new() };
        if let Some(root) = tree.root {
            let position =
                if has_server_code.is_some() { Position::Server } else { Position::Vnode };
            builder.wrapped_element(root, position, Place::default());
        }
        builder.table.find_hoisted_variables(tree, facts, &builder.once_in_scopes);
        builder.table
    }
}

/// What the code around an element asks of it.
#[derive(Clone, Copy, PartialEq)]
enum Position {
    Vnode,
    SlotEntry,
    Server,
}

struct Builder<'a, 'b> {
    tree: &'b Tree<'a>,
    facts: &'b FactTable<'a>,
    has_server_code: Option<&'b dyn Fn(ElementId) -> bool>,
    table: Scopes<'a>,
    /// The elements whose `v-once` stands inside a loop or a slot.
    once_in_scopes: Vec<ElementId>,
}

impl<'a> Builder<'a, '_> {
    /// `outer` has the scopes around the element.
    #[inline(always)]
    fn element(&mut self, id: ElementId, position: Position, outer: Place) {
        let element = &self.tree[id];
        let may_be_wrapped =
            element.repeat.is_some() || element.branching.is_some() || element.once;
        if may_be_wrapped || position != Position::Vnode || element.slot.is_some() {
            return self.wrapped_element(id, position, outer);
        }
        self.table.places[id.index()] = outer;
        self.content(id, position, outer);
    }

    fn wrapped_element(&mut self, id: ElementId, position: Position, outer: Place) {
        let element = &self.tree[id];
        let form = match position {
            Position::Vnode
                if element.once
                    && let Some(fault) =
                        self.table.test_before_loop(self.tree, self.facts, id, outer.around) =>
            {
                self.table.once_faults.push((id, fault));
                Form::VnodeTestedInLoop
            }
            Position::Vnode => Form::Vnode,
            Position::SlotEntry => Form::SlotEntry,
            Position::Server => {
                let has_server_code = self.has_server_code.is_some_and(|has| has(id));
                Form::Server { leaves_to_client: !has_server_code && !element.is_fragment() }
            }
        };
        let wrappers = Wrappers::of(element, form);
        let own = ScopeId(self.table.scopes.len() as u32 + 1);
        self.table.places[id.index()] = Place { wrappers, own, ..outer };

        let (mut inner, mut chain) = ((position, outer), None);
        for wrapper in wrappers.iter() {
            match wrapper {
                Wrapper::Loop => {
                    let parameters = element.v_for().map(|it| it.parameters);
                    inner.1.around = self.open(id, parameters, inner.1.around);
                }
                Wrapper::Slot => {
                    let around = self.open(id, element.slot_parameters(), inner.1.around);
                    inner = (Position::Vnode, Place { around, ..outer });
                }
                Wrapper::Chain => chain = Some(inner),
                Wrapper::Once
                    if inner.1.around == ScopeId::TOP || form == Form::VnodeTestedInLoop => {}
                Wrapper::Once => self.once_in_scopes.push(id),
            }
        }
        let (position, inside) = inner;
        let stays_on_server = form == Form::Server { leaves_to_client: false };
        self.content(id, if stays_on_server { position } else { Position::Vnode }, inside);
        if let Some((position, outer)) = chain {
            for branch in element.branches() {
                deeper(|| self.wrapped_element(branch.element, position, outer));
            }
        }
    }

    fn content(&mut self, id: ElementId, mut position: Position, mut inside: Place) {
        let element = &self.tree[id];
        for slot in element.scoped_slots() {
            deeper(|| self.wrapped_element(slot, Position::SlotEntry, inside));
        }
        if element.inline_template && !element.is_fragment() {
            (position, inside.last_foreign) = (Position::Vnode, inside.around);
        }
        if !element.children.is_empty() {
            deeper(|| element.child_elements().for_each(|it| self.element(it, position, inside)));
        }
    }

    fn open(&mut self, owner: ElementId, parameters: Option<Expr<'a>>, parent: ScopeId) -> ScopeId {
        let is_unreadable = parameters.is_some_and(|it| self.facts.of(&it).readable().is_none());
        let names = parameters.map_or(&[][..], |it| self.facts.with_types().of(&it).names);
        let in_doubt = is_unreadable || self.table.is_in_doubt(parent);
        let scope = Scope { parent, owner, parameters, names, in_doubt };
        let id = ScopeId(self.table.scopes.len() as u32 + 1);
        if names.len() > FEW_NAMES {
            self.table.indexed.extend(scope.variables().map(|(name, _)| (id, name)));
        }
        self.table.scopes.push(scope);
        id
    }
}
