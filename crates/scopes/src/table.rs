//! The table, and the questions that it answers.

use rustc_hash::{FxHashMap, FxHashSet};
use vuepeg_base::{Snippet, Span};
use vuepeg_js::{Name, Usage};
use vuepeg_render_tree::{ByElement, ElementId, Expr, Site};

use crate::order::{Wrapper, Wrappers};

/// The function of a loop or of a slot. A scope's number is higher than those of the scopes around it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ScopeId(pub(crate) u32);

impl ScopeId {
    /// The render function itself, which declares nothing.
    pub const TOP: Self = Self(0);
}

#[derive(Default)]
pub struct Scopes<'a> {
    pub(crate) by_element: ByElement<ElementScopes>,
    /// Without [`ScopeId::TOP`].
    pub(crate) scopes: Vec<Scope<'a>>,
    pub(crate) variables: FxHashSet<(ScopeId, &'a str)>,
    pub(crate) once_faults: FxHashMap<ElementId, OnceFault<'a>>,
    /// The elements that have scoped slots.
    pub slot_hosts: Vec<ElementId>,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct ElementScopes {
    pub wrappers: Wrappers,
    pub around: ScopeId,
    /// If the element opens a second scope, that has the next number.
    pub first_opened: ScopeId,
    /// Scopes up to this one lie outside the `inline-template` that the element is in, and so are another component's.
    pub last_foreign: ScopeId,
}

/// A use of a variable that Vue's code for a `v-once` would leave out of scope.
#[derive(Clone, Copy)]
pub struct OnceFault<'a> {
    pub variable: &'a str,
    pub span: Span,
    /// Vue would test `v-if` outside the element's own loop. Otherwise, the fault shows only if Vue moves the element
    /// to a static render function.
    pub is_in_chain: bool,
}

pub(crate) struct Scope<'a> {
    pub parent: ScopeId,
    pub owner: ElementId,
    pub wrapper: Wrapper,
    pub parameters: Option<Expr<'a>>,
    /// Those that `parameters` mention.
    pub names: &'a [Name],
    /// These parameters, or some further out, are not plain JavaScript.
    pub has_unknown_variables: bool,
}

impl<'a> Scope<'a> {
    pub fn variables(&self) -> impl Iterator<Item = (&'a str, &'a Name)> + use<'a> {
        let code = self.parameters.map_or("", |it| it.code);
        let declared = self.names.iter().filter(|name| name.usage == Usage::Parameter);
        declared.map(|name| (&code[name.range()], name))
    }
}

impl<'a> Scopes<'a> {
    /// The element's wrapper at `depth`, where 0 is the outermost.
    #[inline]
    pub fn wrapper(&self, id: ElementId, depth: usize) -> Option<Wrapper> {
        *self.by_element[id].wrappers.0.get(depth)?
    }

    /// The scope in which the wrapper stands.
    pub fn around(&self, id: ElementId, wrapper: Wrapper) -> ScopeId {
        self.within(id, |it| it != wrapper)
    }

    /// The scope that the element's loop or slot opens.
    pub fn opened_by(&self, id: ElementId, wrapper: Wrapper) -> ScopeId {
        let mut is_passed = false;
        self.within(id, |it| !std::mem::replace(&mut is_passed, it == wrapper))
    }

    /// The scope of the element's data and children.
    pub fn inside(&self, id: ElementId) -> ScopeId {
        self.within(id, |_| true)
    }

    pub fn at(&self, id: ElementId, site: Site) -> ScopeId {
        match site {
            Site::LoopSource => self.around(id, Wrapper::Loop),
            Site::LoopParameters => self.opened_by(id, Wrapper::Loop),
            Site::Test => self.around(id, Wrapper::Chain),
            Site::SlotTarget => self.around(id, Wrapper::Slot),
            _ => self.inside(id),
        }
    }

    /// The scope inside the wrappers, as far as `is_entered` holds for them.
    fn within(&self, id: ElementId, mut is_entered: impl FnMut(Wrapper) -> bool) -> ScopeId {
        let ElementScopes { wrappers, around, first_opened, .. } = self.by_element[id];
        let entered = wrappers.iter().take_while(|&it| is_entered(it));
        match entered.filter(|it| matches!(it, Wrapper::Loop | Wrapper::Slot)).count() {
            0 => around,
            opened => ScopeId(first_opened.0 + opened as u32 - 1),
        }
    }

    /// The scope that declares `name`, as seen from `scope`.
    #[inline]
    pub fn declaring(&self, scope: ScopeId, name: &str) -> Option<ScopeId> {
        self.outwards(scope).map(|(id, _)| id).find(|&id| self.variables.contains(&(id, name)))
    }

    pub fn visible_variables(&self, scope: ScopeId) -> impl Iterator<Item = &'a str> {
        self.outwards(scope).flat_map(|(_, scope)| scope.variables()).map(|(name, _)| name)
    }

    pub fn all_variables(&self) -> impl Iterator<Item = &'a str> {
        self.scopes.iter().flat_map(Scope::variables).map(|(name, _)| name)
    }

    pub fn sees_variables(&self, scope: ScopeId) -> bool {
        self.visible_variables(scope).next().is_some()
    }

    pub fn may_see_unknown_variables(&self, scope: ScopeId) -> bool {
        self.get(scope).is_some_and(|scope| scope.has_unknown_variables)
    }

    /// The element whose loop or slot it is, and which of the two.
    pub fn owner(&self, scope: ScopeId) -> Option<(ElementId, Wrapper)> {
        self.get(scope).map(|scope| (scope.owner, scope.wrapper))
    }

    pub fn once_fault(&self, id: ElementId) -> Option<OnceFault<'a>> {
        self.once_faults.get(&id).copied()
    }

    /// Where the scope declares `name`.
    pub fn declaration(&self, scope: ScopeId, name: &str) -> Option<Snippet<'a>> {
        let scope = self.get(scope)?;
        let (_, found) = scope.variables().find(|(declared, _)| *declared == name)?;
        Some(scope.parameters?.snippet().part(found.range()))
    }

    pub(crate) fn get(&self, scope: ScopeId) -> Option<&Scope<'a>> {
        self.scopes.get((scope.0 as usize).checked_sub(1)?)
    }

    #[inline]
    fn outwards(&self, from: ScopeId) -> impl Iterator<Item = (ScopeId, &Scope<'a>)> {
        let with_id = |id| Some((id, self.get(id)?));
        std::iter::successors(with_id(from), move |(_, scope)| with_id(scope.parent))
    }
}
