//! What a rule can ask about the template that it checks.

use rustc_hash::FxHashSet;
use vuepeg_base::{Snippet, Span};
use vuepeg_codegen::{Generated, Progress};
use vuepeg_js::{FactTable, Inspector, Usage};
use vuepeg_optimizer::ServerMarks;
use vuepeg_project::Scope;
use vuepeg_render_tree::{Element, ElementId, Expr, Tree};
use vuepeg_scopes::Scopes;

/// What the compiler's stages made of one template.
#[derive(Clone, Copy)]
pub struct Context<'a, 'c> {
    pub tree: &'c Tree<'a>,
    pub server: &'c ServerMarks,
    pub generated: &'c Generated<'a>,
    pub facts: &'c FactTable<'a>,
    pub scopes: &'c Scopes<'a>,
    pub functional: bool,
    /// Gives the names of the component, where there is one and its files can be read. The first call reads its scripts.
    pub component: &'c dyn Fn() -> Option<&'c Scope<'c>>,
}

impl<'a, 'c> Context<'a, 'c> {
    pub(crate) fn component(&self) -> Option<&'c Scope<'c>> {
        (self.component)()
    }

    pub(crate) fn js(&self) -> Inspector {
        Inspector { typescript: self.facts.typescript }
    }

    /// What the generator did with the element.
    pub(crate) fn progress(&self, id: ElementId) -> Progress {
        self.generated.progress[id]
    }

    /// The part of the template at `span`, as it was before it was decoded and condensed.
    pub(crate) fn source(&self, span: Span) -> Snippet<'a> {
        let text = self.tree.source.get(span.range());
        debug_assert!(text.is_some(), "{span:?} is no part of the template");
        Snippet { text: text.unwrap_or_default(), span, ..Snippet::source("") }
    }

    pub(crate) fn names_in(
        &self,
        code: Expr<'a>,
        wanted: fn(Usage) -> bool,
    ) -> impl Iterator<Item = &'a str> + use<'a> {
        let names = self.facts.of(&code).names.iter().filter(move |it| wanted(it.usage));
        names.map(move |name| &code.code[name.range()])
    }

    /// The variables of the loops and slots around the span. This takes a pass over all elements.
    pub(crate) fn locals_at(&self, span: Span) -> impl Iterator<Item = &'a str> {
        let holds = |it: &Element| it.span.start <= span.start && span.end <= it.span.end;
        let around = self.tree.elements.iter_enumerated().filter(|(_, it)| holds(it));
        let scopes = around.map(|(id, _)| self.scopes.inside(id));
        self.scopes.visible_variables(scopes.max().unwrap_or_default())
    }

    /// Where the value of each listener lies. This takes a pass over all elements.
    pub(crate) fn listener_spans(&self) -> FxHashSet<Span> {
        let listeners = self.tree.elements.iter().flat_map(|element| element.data.listeners());
        listeners.map(|listener| listener.handler.code.span).collect()
    }
}
