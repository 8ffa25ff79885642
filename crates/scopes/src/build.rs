//! Fills the table, in one walk from the root.

use vuepeg_base::deeper;
use vuepeg_js::FactTable;
use vuepeg_render_tree::{ElementId, Tree};

use crate::order::{Form, Wrapper, Wrappers};
use crate::table::{ElementScopes, Scope, ScopeId, Scopes};

impl<'a> Scopes<'a> {
    /// `has_server_code` is given for the server. It tells whether an element is not left to client code.
    pub fn new(
        tree: &Tree<'a>,
        facts: &FactTable<'a>,
        has_server_code: Option<&dyn Fn(ElementId) -> bool>,
    ) -> Self {
        let by_element = tree.table_of(ElementScopes::default());
        let table = Self { by_element, ..Self::default() };
        let mut builder = Builder { tree, facts, has_server_code, table };
        if let Some(root) = tree.root {
            let form = if has_server_code.is_some() { Form::Server } else { Form::Vnode };
            let top = Context { form, scope: ScopeId::TOP, last_foreign: ScopeId::TOP };
            builder.element(root, top);
        }
        builder.table
    }
}

/// Where the walk has come to.
#[derive(Clone, Copy)]
struct Context {
    /// What the code around an element asks of it.
    form: Form,
    scope: ScopeId,
    /// See [`ElementScopes::last_foreign`].
    last_foreign: ScopeId,
}

pub(crate) struct Builder<'a, 'b> {
    pub tree: &'b Tree<'a>,
    pub facts: &'b FactTable<'a>,
    pub table: Scopes<'a>,
    has_server_code: Option<&'b dyn Fn(ElementId) -> bool>,
}

impl<'a> Builder<'a, '_> {
    fn element(&mut self, id: ElementId, outer: Context) {
        let (element, Context { scope: around, last_foreign, .. }) = (&self.tree[id], outer);
        let has_server_code = || self.has_server_code.is_some_and(|has| has(id));
        let mut form = outer.form;
        if form == Form::Server && !has_server_code() && !element.is_fragment() {
            form = Form::ClientInServer;
        } else if form == Form::Vnode
            && element.once
            && let Some(fault) = self.fault_in_chain(id, around)
        {
            self.table.once_faults.insert(id, fault);
            form = Form::VnodeTestedInLoop;
        }
        let (wrappers, first_opened) = (Wrappers::of(element, form), self.next_scope());
        self.table.by_element[id] = ElementScopes { wrappers, around, first_opened, last_foreign };

        let (mut inner, mut of_branches, mut once_is_in_scope) = (outer, None, false);
        for wrapper in wrappers.iter() {
            match wrapper {
                Wrapper::Loop => inner.scope = self.open(id, wrapper, inner.scope),
                Wrapper::Slot => {
                    inner.scope = self.open(id, wrapper, inner.scope);
                    inner.form = Form::Vnode;
                }
                Wrapper::Chain => of_branches = Some(inner),
                Wrapper::Once => once_is_in_scope = inner.scope != ScopeId::TOP,
            }
        }
        inner.form = if form == Form::Server { form } else { Form::Vnode };
        self.content(id, inner);
        if once_is_in_scope && form != Form::VnodeTestedInLoop {
            self.table.once_faults.extend(self.fault_in_content(id).map(|fault| (id, fault)));
        }
        if let Some(context) = of_branches {
            deeper(|| element.branches().iter().for_each(|it| self.element(it.element, context)));
        }
    }

    fn content(&mut self, id: ElementId, mut inner: Context) {
        let element = &self.tree[id];
        if element.scoped_slots().next().is_some() {
            self.table.slot_hosts.push(id);
            let entry = Context { form: Form::SlotEntry, ..inner };
            deeper(|| element.scoped_slots().for_each(|slot| self.element(slot, entry)));
        }
        if element.inline_template && !element.is_fragment() {
            (inner.form, inner.last_foreign) = (Form::Vnode, inner.scope);
        }
        if !element.children.is_empty() {
            deeper(|| element.child_elements().for_each(|it| self.element(it, inner)));
        }
    }

    fn next_scope(&self) -> ScopeId {
        ScopeId(self.table.scopes.len() as u32 + 1)
    }

    fn open(&mut self, owner: ElementId, wrapper: Wrapper, parent: ScopeId) -> ScopeId {
        let parameters = match wrapper {
            Wrapper::Loop => self.tree[owner].v_for().map(|it| it.parameters),
            _ => self.tree[owner].slot_parameters(),
        };
        let is_unreadable = parameters.is_some_and(|it| self.facts.of(&it).readable().is_none());
        let names = parameters.map_or(&[][..], |it| self.facts.with_types().of(&it).names);
        let has_unknown_variables = is_unreadable || self.table.may_see_unknown_variables(parent);
        let scope = Scope { parent, owner, wrapper, parameters, names, has_unknown_variables };
        let id = self.next_scope();
        self.table.variables.extend(scope.variables().map(|(name, _)| (id, name)));
        self.table.scopes.push(scope);
        id
    }
}
