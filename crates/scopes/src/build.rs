//! Fills the table, in one walk from the root.

use vuepeg_base::deeper;
use vuepeg_js::FactTable;
use vuepeg_render_tree::{ElementId, Expr, Tree};

use crate::order::{Form, Wrapper, Wrappers};
use crate::table::{ElementScopes, FEW_NAMES, Scope, ScopeId, Scopes};

impl<'a> Scopes<'a> {
    /// `has_server_code` is given for the server. It tells whether an element is not left to client code.
    pub fn new(
        tree: &Tree<'a>,
        facts: &FactTable<'a>,
        has_server_code: Option<&dyn Fn(ElementId) -> bool>,
    ) -> Self {
        let by_element = vec![ElementScopes::default(); tree.elements.len()];
        let table = Self { by_element, ..Self::default() };
        let mut builder =
            Builder { tree, facts, has_server_code, table, once_in_scopes: Vec::new() };
        if let Some(root) = tree.root {
            let position =
                if has_server_code.is_some() { Position::Server } else { Position::Vnode };
            let top = Context { position, scope: ScopeId::TOP, last_foreign: ScopeId::TOP };
            builder.wrapped_element(root, top);
        }
        builder.table.find_once_faults(tree, facts, &builder.once_in_scopes);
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

/// Where the walk has come to.
#[derive(Clone, Copy)]
struct Context {
    position: Position,
    scope: ScopeId,
    /// See [`ElementScopes::last_foreign`].
    last_foreign: ScopeId,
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
    /// Most elements have no wrapper, and take the short way.
    #[inline(always)]
    fn element(&mut self, id: ElementId, outer: Context) {
        let (element, Context { position, scope, last_foreign }) = (&self.tree[id], outer);
        let may_be_wrapped =
            element.repeat.is_some() || element.branching.is_some() || element.once;
        if may_be_wrapped || position != Position::Vnode || element.slot.is_some() {
            return self.wrapped_element(id, outer);
        }
        self.table.by_element[id.index()] =
            ElementScopes { around: scope, last_foreign, ..<_>::default() };
        self.content(id, outer);
    }

    fn wrapped_element(&mut self, id: ElementId, outer: Context) {
        let (element, Context { position, scope: around, last_foreign }) = (&self.tree[id], outer);
        let form = match position {
            Position::Vnode
                if element.once
                    && let Some(fault) =
                        self.table.loop_variable_in_chain(self.tree, self.facts, id, around) =>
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
        let (wrappers, first_opened) = (Wrappers::of(element, form), self.next_scope());
        self.table.by_element[id.index()] =
            ElementScopes { wrappers, around, first_opened, last_foreign };

        let (mut inner, mut of_branches) = (outer, None);
        for wrapper in wrappers.iter() {
            match wrapper {
                Wrapper::Loop => {
                    inner.scope =
                        self.open(id, element.v_for().map(|it| it.parameters), inner.scope)
                }
                Wrapper::Slot => {
                    inner.scope = self.open(id, element.slot_parameters(), inner.scope);
                    inner.position = Position::Vnode;
                }
                Wrapper::Chain => of_branches = Some(inner),
                Wrapper::Once if inner.scope == ScopeId::TOP || form == Form::VnodeTestedInLoop => {
                }
                Wrapper::Once => self.once_in_scopes.push(id),
            }
        }
        if form != (Form::Server { leaves_to_client: false }) {
            inner.position = Position::Vnode;
        }
        self.content(id, inner);
        if let Some(context) = of_branches {
            deeper(|| {
                element.branches().iter().for_each(|it| self.wrapped_element(it.element, context))
            });
        }
    }

    fn content(&mut self, id: ElementId, mut inner: Context) {
        let element = &self.tree[id];
        if element.scoped_slots().next().is_some() {
            self.table.slot_hosts.push(id);
            let entry = Context { position: Position::SlotEntry, ..inner };
            deeper(|| element.scoped_slots().for_each(|slot| self.wrapped_element(slot, entry)));
        }
        if element.inline_template && !element.is_fragment() {
            (inner.position, inner.last_foreign) = (Position::Vnode, inner.scope);
        }
        if !element.children.is_empty() {
            deeper(|| element.child_elements().for_each(|it| self.element(it, inner)));
        }
    }

    fn next_scope(&self) -> ScopeId {
        ScopeId(self.table.scopes.len() as u32 + 1)
    }

    fn open(&mut self, owner: ElementId, parameters: Option<Expr<'a>>, parent: ScopeId) -> ScopeId {
        let is_unreadable = parameters.is_some_and(|it| self.facts.of(&it).readable().is_none());
        let names = parameters.map_or(&[][..], |it| self.facts.with_types().of(&it).names);
        let may_see_unknown_variables =
            is_unreadable || self.table.may_see_unknown_variables(parent);
        let scope = Scope { parent, owner, parameters, names, may_see_unknown_variables };
        let id = self.next_scope();
        if names.len() > FEW_NAMES {
            self.table.hashed_variables.extend(scope.variables().map(|(name, _)| (id, name)));
        }
        self.table.scopes.push(scope);
        id
    }
}
