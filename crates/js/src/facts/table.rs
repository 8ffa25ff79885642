//! Keeps the facts about a template's expressions, so that each is worked out once.

use std::cell::{OnceCell, RefCell};

use vuepeg_base::{Bump, Role};
use vuepeg_js_parser::is_surely_cheap;
use vuepeg_render_tree::{Expr, ExprId, Tree};

use super::full::{read_fully, read_with_types};
use super::quick::read_quickly;
use super::types::{Facts, Validity};
use crate::names::Name;

/// The facts about a tree's expressions, each read when it is first asked for.
pub struct FactTable<'a> {
    arena: &'a Bump,
    pub typescript: bool,
    reads_types: bool,
    known: RefCell<bumpalo::collections::Vec<'a, Option<Facts<'a>>>>,
    scratch: RefCell<Vec<Name>>,
    with_types: OnceCell<Box<FactTable<'a>>>,
}

impl<'a> FactTable<'a> {
    pub fn new(tree: &Tree<'a>) -> Self {
        Self::with_room(tree.arena, tree.expression_count(), tree.typescript)
    }

    fn with_room(arena: &'a Bump, expressions: usize, typescript: bool) -> Self {
        let known = RefCell::new(bumpalo::vec![in arena; None; expressions]);
        let (scratch, with_types) = (RefCell::new(Vec::with_capacity(16)), OnceCell::new());
        Self { arena, typescript, reads_types: false, known, scratch, with_types }
    }

    /// A second table, which also finds the names in code with types. The first calls such code unreadable, which keeps
    /// the optimizer away from it.
    #[inline]
    pub fn with_types(&self) -> &Self {
        if !self.typescript || self.reads_types {
            return self;
        }
        let table = || Self { reads_types: true, ..Self::with_room(self.arena, 0, true) };
        self.with_types.get_or_init(|| Box::new(table()))
    }

    #[inline]
    pub fn of(&self, expression: &Expr) -> Facts<'a> {
        let Some(id) = expression.id else {
            let is_quoted = expression.role == Role::Quoted;
            return if is_quoted { Facts::UNREADABLE } else { Facts::SELF_CONTAINED };
        };
        let mut known = self.known.borrow_mut();
        if known.len() <= id.index() {
            known.resize(id.index() + 1, None);
        }
        *known[id.index()].get_or_insert_with(|| self.read(expression.code, expression.role))
    }

    /// Whether an expression has been asked about, and was found self-contained.
    #[inline]
    pub fn vouches_for(&self, id: Option<ExprId>) -> bool {
        let facts = id.and_then(|id| *self.known.borrow().get(id.index())?);
        facts.is_some_and(Facts::is_self_contained)
    }

    /// Whether text that is no expression of the tree is valid at a glance.
    pub fn is_quickly_valid(&self, text: &str, role: Role) -> bool {
        read_quickly(text, role, &mut self.scratch.borrow_mut()).is_some()
    }

    #[inline]
    fn read(&self, text: &str, role: Role) -> Facts<'a> {
        let keep =
            |facts: Facts| Facts { names: self.arena.alloc_slice_copy(facts.names), ..facts };
        let scratch = &mut self.scratch.borrow_mut();
        if self.reads_types && text.contains('<') {
            return keep(read_with_types(text, role, scratch));
        }
        let mut facts = match read_quickly(text, role, scratch) {
            Some(facts) => keep(facts),
            None if self.reads_types => return keep(read_with_types(text, role, scratch)),
            None => keep(read_fully(text, role, scratch)),
        };
        // `a<b>(c)` is two comparisons in JavaScript, and a call in TypeScript.
        // Its parser also tries that reading where no `>` follows, which has a limit.
        let may_hold_a_type = || {
            text.split_once('<')
                .is_some_and(|(_, rest)| rest.contains('>') || !is_surely_cheap(text))
        };
        if self.typescript && facts.is_self_contained() && may_hold_a_type() {
            facts.validity = Validity::ValidAlone;
        }
        facts
    }
}
