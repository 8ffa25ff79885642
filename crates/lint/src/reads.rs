//! Where a template reads the names of its component, and what must hold for it to get there.

use std::ops::Range;

use rustc_hash::FxHashSet;
use vuepeg_base::{Role, Snippet, Span};
use vuepeg_codegen::{Callback, Declaration, Piece, Variable};
use vuepeg_js::{Usage, find_word};
use vuepeg_render_tree::Expr;

use crate::context::Context;
use crate::expressions::expressions;

/// Longer code is not searched again for each of its names, which would take quadratic time.
const MOST_SEARCHED_BYTES: usize = 1000;

/// A name where it is read.
#[derive(Default)]
pub struct Read<'a> {
    pub name: &'a str,
    pub span: Span,
    pub is_in_handler: bool,
    pub is_called: bool,
    /// Its expression, if what stands before it there can keep it from being read, as in `ready && chart.title`.
    guard: Option<Expr<'a>>,
}

#[derive(Default)]
pub struct Reads<'a> {
    pub reads: Vec<Read<'a>>,
    /// What handlers assign to.
    pub assigned: FxHashSet<&'a str>,
    /// What the template tests with `typeof`, or assigns to as it renders, as in `v-if="year = yearOf(post)"`.
    pub exempt: FxHashSet<&'a str>,
}

impl<'a> Reads<'a> {
    /// `None` if the variables of a loop or a slot can't be read.
    pub fn of(cx: &Context<'a, '_>) -> Option<Self> {
        let read = |it: Snippet<'a>| Read { name: it.text, span: it.span, ..Read::default() };
        let mut all = Self { reads: members_of_this(cx).map(read).collect(), ..Self::default() };
        let has_unknown_variables = |Piece { expression, .. }: &Piece| {
            expression.role == Role::Parameters && cx.facts.of(expression).readable().is_none()
        };
        for script in cx.generated.scripts() {
            if script.pieces.iter().any(has_unknown_variables) {
                return None;
            }
            let pieces = script.pieces_with_callbacks();
            for Variable { name, at, piece, declaration, .. } in
                script.variables(cx.facts, cx.scopes)
            {
                if let (Some(piece), Declaration::None) = (piece, declaration) {
                    let callback = pieces[pieces.partition_point(|(it, _)| it.at < piece.at)].1;
                    let start = at - piece.at as usize;
                    all.add(cx, piece.expression, start..start + name.len(), callback);
                }
            }
        }
        Some(all)
    }

    fn add(
        &mut self,
        cx: &Context,
        within: Expr<'a>,
        range: Range<usize>,
        callback: Option<Callback>,
    ) {
        let (code, names) = (within.snippet(), cx.facts.of(&within).names);
        let (before, name, after) =
            (&code.text[..range.start], &code.text[range.clone()], &code.text[range.end..]);
        let may_follow = |signs: &[&str]| {
            before.len() > MOST_SEARCHED_BYTES || signs.iter().any(|sign| before.contains(sign))
        };
        let is_in_handler =
            matches!(callback, Some(Callback::Handler(_))) || may_follow(&["=>", "function"]);
        let usage = &names[names.partition_point(|it| (it.start as usize) < range.start)];
        // `a++` and `a += 1` read the name too.
        if usage.assignment_end.is_some() && after.trim_start().starts_with('=') {
            let list = if is_in_handler { &mut self.assigned } else { &mut self.exempt };
            return list.extend(code.is_written().then_some(name));
        }
        if before.trim_end().ends_with("typeof") {
            return self.exempt.extend([name]);
        }
        // Code that the compiler built, as for v-model, has only the span of the whole value.
        let written = cx.source(code.span);
        let found = (!code.is_written() && written.text.len() <= MOST_SEARCHED_BYTES)
            .then(|| find_word(written.text, name))
            .flatten();
        let span = found.map_or(code.span_of(range), |at| written.span_of(at..at + name.len()));
        let guard = may_follow(&["&&", "||", "?"]).then_some(within);
        self.reads.push(Read {
            name,
            span,
            is_called: after.starts_with('('),
            is_in_handler,
            guard,
        });
    }
}

/// The `name` of each `this.name` in which `this` is the component: by a correction, or outside any function.
fn members_of_this<'a>(cx: &Context<'a, '_>) -> impl Iterator<Item = Snippet<'a>> {
    let mut all = cx.generated.corrected_this.clone();
    for expression in expressions(cx).filter(|it| it.callback.is_none() && !cx.functional) {
        let outside_functions = expression.each_this(cx).filter(|this| !this.is_in_function);
        all.extend(outside_functions.map(|this| (expression.code, this)));
    }
    all.into_iter().filter_map(|(code, this)| Some(code.part(this.member?)))
}

impl<'a> Read<'a> {
    /// The names in the conditions and the loops that decide whether it is read. This takes a pass over all elements.
    pub fn names_in_guards(&self, cx: &Context<'a, '_>) -> impl Iterator<Item = &'a str> {
        let span = self.span;
        // The later branches of a chain count as lying in its first.
        let around = cx.tree.elements.iter().filter(move |it| {
            let end =
                it.branches().last().map_or(it.span.end, |last| cx.tree[last.element].span.end);
            it.span.start <= span.start && span.end <= end
        });
        let guards = around.flat_map(|it| {
            let later = it.branches().iter().filter_map(|branch| branch.test);
            it.condition().into_iter().chain(later).chain(it.v_for().map(|it| it.source))
        });
        let elsewhere =
            guards.filter(move |it| span.start < it.span.start || it.span.end < span.end);
        elsewhere.chain(self.guard).flat_map(|it| cx.names_in(it, |it| it == Usage::Free))
    }
}
