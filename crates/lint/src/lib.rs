//! Warns of templates that Vue compiles, without a word, to code that does the wrong thing.
//!
//! Each file covers one family of faults. Where the fault lies in a choice of the generator, the check
//! reads what the generator did, and does not work the choice out again.

mod code;
mod entities;
mod filters;
mod fragments;
mod helpers;
mod interpolations;
mod listeners;
mod once;
mod reuse;
mod scopes;
mod server;
mod slots;
mod style;
mod targets;
mod whitespace;

use vuepeg_ast::{Child, Code, Diagnostics, Element, ElementId, Severity, Span, Tree};
use vuepeg_codegen::{Generated, Visit};
use vuepeg_js::Inspector;
use vuepeg_optimizer::{ServerMarks, StaticMarks};
use vuepeg_parser::ParseOptions;

/// What the earlier stages made of one template.
#[derive(Clone, Copy)]
pub struct Compiled<'a, 'c> {
    pub options: &'c ParseOptions<'c>,
    pub tree: &'c Tree<'a>,
    pub statics: &'c StaticMarks,
    pub server: &'c ServerMarks,
    pub generated: &'c Generated<'a>,
}

pub fn lint(compiled: Compiled, diagnostics: &mut Diagnostics) {
    let Compiled { options, tree, statics, server, generated } = compiled;
    let Some(root) = tree.root else { return };
    let js = Inspector { typescript: false };
    let mut linter = Linter { options, tree, statics, server, generated, js, diagnostics };
    linter.each_element(root);
    linter.scopes(root);
    linter.reused_components(root);
    linter.overwritten_slots();
    linter.merged_listeners();
    linter.lost_blanks(root);
}

struct Linter<'a, 'c> {
    options: &'c ParseOptions<'c>,
    tree: &'c Tree<'a>,
    statics: &'c StaticMarks,
    server: &'c ServerMarks,
    generated: &'c Generated<'a>,
    js: Inspector,
    diagnostics: &'c mut Diagnostics,
}

impl<'a> Linter<'a, '_> {
    /// Runs the checks that look at one element at a time, in the order of the source.
    fn each_element(&mut self, root: ElementId) {
        let mut pending = vec![(root, false)];
        while let Some((id, outer_keeps_templates)) = pending.pop()
            && !self.is_done()
        {
            let (element, visit) = (&self.tree[id], self.visit(id));
            let keeps_templates = outer_keeps_templates || visit.hoisted && visit.pre;
            self.entities_in_attributes(element);
            self.static_style(element);
            self.missed_filters(element);
            self.uncalled_handlers(element);
            self.misread_targets(element);
            self.dropped_directives(element);
            self.compiled_despite_v_pre(id, keeps_templates);
            self.unflattened_branches(id);
            self.lost_slot_branches(element);
            self.ineffective_once(id);
            self.textarea(element);
            self.server_attributes(id);
            for child in element.children {
                if let Child::Text(text) = child {
                    self.interpolations(element, text);
                }
            }
            let first = pending.len();
            pending.extend(element.dependents().map(|next| (next, keeps_templates)));
            pending[first..].reverse();
        }
    }

    fn warn(&mut self, code: Code, span: Span, subject: &str) {
        self.diagnostics.report(code, span, subject);
    }

    /// Points at `text`, a part of the template that may since have been decoded or copied.
    fn warn_at(&mut self, code: Code, text: &str, fallback: Span) {
        self.warn(code, self.tree.origins.locate(text).unwrap_or(fallback), text);
    }

    fn is_done(&self) -> bool {
        self.diagnostics.is_full(Severity::Warning)
    }

    fn visit(&self, id: ElementId) -> Visit {
        self.generated.visits[id.index()]
    }

    fn source(&self, span: Span) -> &'a str {
        self.tree.source.get(span.range()).unwrap_or_default()
    }

    /// `text` as it was before it was decoded and condensed.
    fn as_written(&self, text: &'a str) -> &'a str {
        self.tree.origins.locate(text).map_or(text, |span| self.source(span))
    }

    /// The source between an element's tags.
    fn content(&self, element: &Element) -> &'a str {
        let rest = self.source(Span { start: element.start_tag_end, end: element.span.end });
        rest.rfind("</").map_or(rest, |end_tag| &rest[..end_tag])
    }
}

/// A `<template>` that stands for its children.
fn is_fragment(element: &Element) -> bool {
    element.tag == "template" && element.slot_target().is_none()
}

/// The element, and the later branches of its chain.
fn alternatives<'t>(tree: &'t Tree, id: ElementId) -> impl Iterator<Item = ElementId> + 't {
    [id].into_iter().chain(tree[id].branches().iter().map(|branch| branch.element))
}
