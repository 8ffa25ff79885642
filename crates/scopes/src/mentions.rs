//! Where expressions use the variables of loops and slots.

use vuepeg_base::{Span, deeper};
use vuepeg_js::{FactTable, Name};
use vuepeg_render_tree::{ElementId, Expr, Site, Tree};

use crate::table::{ScopeId, Scopes};

/// One use of a variable.
#[derive(Clone, Copy)]
pub struct Mention<'a> {
    pub site: Site,
    pub expression: Expr<'a>,
    pub name: &'a Name,
    /// The scope that declares it.
    pub scope: ScopeId,
}

impl<'a> Mention<'a> {
    pub fn text(&self) -> &'a str {
        &self.expression.code[self.name.range()]
    }

    pub fn span(&self) -> Span {
        self.expression.snippet().span_of(self.name.range())
    }
}

impl<'a> Scopes<'a> {
    /// Those in the element's attributes and in its own text. The variables of another component don't count.
    pub fn mentions(
        &self,
        tree: &Tree<'a>,
        facts: &FactTable<'a>,
        id: ElementId,
    ) -> Vec<Mention<'a>> {
        let mut all = Vec::new();
        for (site, expression) in tree[id].expressions() {
            let from = self.at(id, site);
            for name in facts.with_types().of(&expression).names.iter().filter(|it| it.is_free()) {
                let scope = self.declaring(from, &expression.code[name.range()]);
                let scope = scope.filter(|&scope| scope > self.by_element[id].last_foreign);
                all.extend(scope.map(|scope| Mention { site, expression, name, scope }));
            }
        }
        all
    }

    /// The first one that `is_wanted`, in these elements or in any that hang from them.
    pub fn find_mention(
        &self,
        tree: &Tree<'a>,
        facts: &FactTable<'a>,
        mut ids: &mut dyn Iterator<Item = ElementId>,
        is_wanted: &dyn Fn(&Mention<'a>) -> bool,
    ) -> Option<Mention<'a>> {
        (&mut ids).find_map(|id| {
            let inner = || self.find_mention(tree, facts, &mut tree[id].dependents(), is_wanted);
            self.mentions(tree, facts, id).into_iter().find(is_wanted).or_else(|| deeper(inner))
        })
    }
}
