//! Where a template reads the names of its component, and what must hold for it to get there.

use std::ops::Range;

use rustc_hash::FxHashSet;
use vuepeg_base::{Role, Snippet, Span};
use vuepeg_codegen::{Callback, Declaration, Piece, Variable};
use vuepeg_js::{Usage, find_word};
use vuepeg_render_tree::{Element, ElementId, Expr};

use super::linter::Linter;

/// A name where it is read.
pub(super) struct Use<'a> {
    pub name: &'a str,
    pub span: Span,
    pub is_in_handler: bool,
    pub is_called: bool,
    /// Its expression, if what stands before it there can keep it from being read, as in `ready && chart.title`.
    pub guard: Option<Expr<'a>>,
}

#[derive(Default)]
pub(super) struct Uses<'a> {
    pub reads: Vec<Use<'a>>,
    /// What handlers assign to.
    pub assigned: FxHashSet<&'a str>,
    /// What it tests with `typeof`, or assigns to as it renders, as in `v-if="year = yearOf(post)"`.
    pub exempt: FxHashSet<&'a str>,
}

impl<'a> Linter<'a, '_> {
    /// `None` if the variables of a loop or a slot can't be read.
    pub(super) fn uses(&self) -> Option<Uses<'a>> {
        let by_this = |it: &Snippet<'a>| Use {
            name: it.text,
            span: it.span,
            is_in_handler: false,
            is_called: false,
            guard: None,
        };
        let mut uses =
            Uses { reads: self.names_by_this.iter().map(by_this).collect(), ..Uses::default() };
        for script in self.generated.scripts() {
            let pieces = script.pieces_with_callbacks();
            let is_unreadable =
                |piece: &Piece| self.facts.of(&piece.expression).readable().is_none();
            if pieces
                .iter()
                .any(|(piece, _)| piece.expression.role == Role::Parameters && is_unreadable(piece))
            {
                return None;
            }
            for Variable { name, at, piece, declaration, .. } in
                script.variables(self.facts, self.scopes)
            {
                if let (Some(piece), Declaration::None) = (piece, declaration) {
                    let callback = pieces[pieces.partition_point(|(it, _)| it.at < piece.at)].1;
                    let start = at - piece.at as usize;
                    self.add_use(piece.expression, start..start + name.len(), callback, &mut uses);
                }
            }
        }
        Some(uses)
    }

    fn add_use(
        &self,
        expression: Expr<'a>,
        range: Range<usize>,
        callback: Option<Callback>,
        uses: &mut Uses<'a>,
    ) {
        const MOST_SEARCHED: usize = 1000;
        let (code, names) = (expression.snippet(), self.facts.of(&expression).names);
        let (before, name, after) =
            (&code.text[..range.start], &code.text[range.clone()], &code.text[range.end..]);
        let is_target = names[names.partition_point(|it| (it.start as usize) < range.start)]
            .assignment_end
            .is_some();
        let has = |signs: &[&str]| {
            before.len() > MOST_SEARCHED || signs.iter().any(|sign| before.contains(sign))
        };
        let is_in_handler =
            matches!(callback, Some(Callback::Handler(_))) || has(&["=>", "function"]);
        // `a++` reads it too.
        if is_target && after.trim_start().starts_with('=') {
            let list = if is_in_handler { &mut uses.assigned } else { &mut uses.exempt };
            return list.extend(code.is_written().then_some(name));
        }
        if before.trim_end().ends_with("typeof") {
            return uses.exempt.extend([name]);
        }
        // Code that the compiler built, as for v-model, has only the span of the whole value.
        let written = self.written(code.span);
        let found = (!code.is_written() && written.text.len() <= MOST_SEARCHED)
            .then(|| find_word(written.text, name))
            .flatten();
        let span = found.map_or(code.span_of(range), |at| written.span_of(at..at + name.len()));
        uses.reads.push(Use {
            name,
            span,
            is_called: after.starts_with('('),
            is_in_handler,
            guard: has(&["&&", "||", "?"]).then_some(expression),
        });
    }

    /// The elements that the span lies in. A chain's later branches count as lying in its first.
    /// This takes a pass over all elements.
    fn elements_around(&self, span: Span) -> impl Iterator<Item = &Element<'a>> {
        self.tree.elements.iter().filter(move |it| {
            let end =
                it.branches().last().map_or(it.span.end, |last| self.tree[last.element].span.end);
            it.span.start <= span.start && span.end <= end
        })
    }

    /// The variables of the loops and slots around the span.
    pub(super) fn locals_at(&self, span: Span) -> impl Iterator<Item = &'a str> {
        let holds = |it: &Element| it.span.start <= span.start && span.end <= it.span.end;
        let around = self.tree.elements.iter().enumerate().filter(|(_, it)| holds(it));
        let scopes = around.map(|(index, _)| self.scopes.inside(ElementId::from_index(index)));
        self.scopes.visible_variables(scopes.max().unwrap_or_default())
    }

    /// The names in the tests and the lists that decide whether a name is read.
    pub(super) fn deciding(&self, read: &Use<'a>) -> impl Iterator<Item = &'a str> {
        let span = read.span;
        let conditions = self.elements_around(span).flat_map(|it| {
            let later = it.branches().iter().filter_map(|branch| branch.test);
            it.condition().into_iter().chain(later).chain(it.v_for().map(|it| it.source))
        });
        let elsewhere =
            conditions.filter(move |it| span.start < it.span.start || it.span.end < span.end);
        elsewhere.chain(read.guard).flat_map(|it| self.names_in(it, |it| it == Usage::Free))
    }
}
