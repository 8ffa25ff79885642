//! The state of one search for warnings. The other files add its methods.

use std::cell::OnceCell;

use vuepeg_base::{Cause, Diagnostics, Severity, Snippet, Span};
use vuepeg_codegen::{Generated, Progress};
use vuepeg_js::{FactTable, Inspector, Usage};
use vuepeg_optimizer::ServerMarks;
use vuepeg_project::Scope;
use vuepeg_render_tree::{ElementId, Expr, Tree};
use vuepeg_scopes::Scopes;

/// What the earlier stages made of one template.
#[derive(Clone, Copy)]
pub struct Compiled<'a, 'c> {
    pub tree: &'c Tree<'a>,
    pub server: &'c ServerMarks,
    pub generated: &'c Generated<'a>,
    pub facts: &'c FactTable<'a>,
    pub scopes: &'c Scopes<'a>,
    pub functional: bool,
    /// Gives the names of the component, where there is one and its files can be read. The first call reads its scripts.
    pub scope: &'c dyn Fn() -> Option<&'c Scope<'c>>,
}

pub(crate) struct Linter<'a, 'c> {
    pub tree: &'c Tree<'a>,
    pub server: &'c ServerMarks,
    pub generated: &'c Generated<'a>,
    pub facts: &'c FactTable<'a>,
    pub scopes: &'c Scopes<'a>,
    pub functional: bool,
    pub scope: &'c dyn Fn() -> Option<&'c Scope<'c>>,
    pub js: Inspector,
    /// Each `name` of a `this.name` in which `this` is the component.
    pub names_by_this: Vec<Snippet<'a>>,
    pub listener_spans: OnceCell<Vec<Span>>,
    pub diagnostics: &'c mut Diagnostics,
}

impl<'a, 'c> Linter<'a, 'c> {
    /// Runs the checks that look at one element at a time, in the order of the source.
    pub fn each_element(&mut self, root: ElementId) {
        let mut pending = vec![(root, false)];
        while let Some((id, outer_keeps_templates)) = pending.pop()
            && !self.is_done()
        {
            let (element, progress) = (&self.tree[id], self.progress(id));
            let keeps_templates = outer_keeps_templates || progress.hoisted && progress.pre;
            self.filters_in_directives(element);
            self.uncalled_handlers(element);
            self.lost_assignments(id);
            self.dropped_directives(element);
            self.compiled_despite_v_pre(element, keeps_templates);
            self.repeated_branches(element);
            self.repeated_slot(element);
            self.ineffective_once(id);
            self.misspellings(element);
            self.slots_without_component(element);
            self.model_without_control(element);
            self.unserved_text(id);
            self.condensed_literals(element);
            let first = pending.len();
            pending.extend(element.dependents().map(|next| (next, keeps_templates)));
            pending[first..].reverse();
        }
    }

    pub fn warn(&mut self, cause: impl Into<Cause>, span: Span, subject: &str) {
        self.diagnostics.report(cause.into(), span, subject);
    }

    pub fn warn_at(&mut self, cause: impl Into<Cause>, subject: Snippet) {
        self.warn(cause, subject.span, subject.text);
    }

    pub fn scope(&self) -> Option<&'c Scope<'c>> {
        (self.scope)()
    }

    pub fn is_done(&self) -> bool {
        self.diagnostics.is_full(Severity::Warning)
    }

    pub fn progress(&self, id: ElementId) -> Progress {
        self.generated.progress[id.index()]
    }

    pub fn names_in(
        &self,
        code: Expr<'a>,
        wanted: fn(Usage) -> bool,
    ) -> impl Iterator<Item = &'a str> + use<'a> {
        let names = self.facts.of(&code).names.iter().filter(move |it| wanted(it.usage));
        names.map(move |name| &code.code[name.range()])
    }

    pub fn source(&self, span: Span) -> &'a str {
        self.tree.source.get(span.range()).unwrap_or_default()
    }

    /// The part of the template at `span`, as it was before it was decoded and condensed.
    pub fn written(&self, span: Span) -> Snippet<'a> {
        Snippet { text: self.source(span), span, ..Snippet::source("") }
    }
}
