//! The state of one generation. The other files add its methods.

use std::collections::BTreeMap;
use std::mem::take;

use vuepeg_base::{Code, Diagnostics, Snippet, Span};
use vuepeg_js::FactTable;
use vuepeg_optimizer::{
    BlockMarks, Hazards, ServerMarks, SkipMarks, SlotMarks, SlotRuntime, StaticMarks,
};
use vuepeg_render_tree::{
    ByElement, CopyAllowance, Correction, Element, ElementId, Expr, Tree, Value,
};
use vuepeg_scopes::{Scopes, Wrapper};

use crate::generated::{Block, ExpandedElement, Generated, Progress};
use crate::script::Script;

/// A tree, and what the earlier stages have found out about it.
#[derive(Clone, Copy)]
pub struct Analysis<'a, 'g> {
    pub tree: &'g Tree<'a>,
    pub facts: &'g FactTable<'a>,
    pub scopes: &'g Scopes<'a>,
    pub statics: &'g StaticMarks,
    pub server: &'g ServerMarks,
    pub slots: &'g SlotMarks<'a>,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct CodegenOptions<'o> {
    /// Generates code for `vue-server-renderer`.
    pub ssr: bool,
    /// The kind of each name that `<script setup>` declares.
    pub setup_bindings: Option<&'o BTreeMap<String, String>>,
    /// The attribute that scoped styles select. Only server code writes it.
    pub scope_id: Option<&'o str>,
    pub slot_runtime: SlotRuntime,
    /// The code is for a module of `<template functional>`.
    pub functional: bool,
    /// Fills [`Script::nodes`].
    pub with_nodes: bool,
}

/// What an element is written as, inside its loop or branch.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Output {
    Client,
    ScopedSlot,
    Server,
    ServerString,
}

#[derive(derive_more::Deref)]
pub(crate) struct Generator<'a, 'g> {
    #[deref]
    analysis: Analysis<'a, 'g>,
    pub options: &'g CodegenOptions<'g>,
    pub diagnostics: &'g mut Diagnostics,
    pub out: Script<'a>,
    pub component: ComponentState<'a>,
    pub progress: ByElement<Progress>,
    pub expansions: Vec<ExpandedElement<'a>>,
    pub has_proto_key: bool,
    pub data_count: u32,
    pub copy_allowance: CopyAllowance,
    pub blocks: Option<BlockState<'a, 'g>>,
    /// Server code is specialised for each binding.
    pub specialises: bool,
    pub calls_server_helpers: bool,
    /// Where the node starts that is being written, if [`CodegenOptions::with_nodes`].
    node: Option<u32>,
}

/// An inline template starts these afresh.
#[derive(Default)]
pub(crate) struct ComponentState<'a> {
    pub static_render_fns: Vec<Script<'a>>,
    pub once_count: usize,
    pub in_hoisted_pre: bool,
}

/// What code for `vuepeg/runtime` is made from. A pass that is switched off has no marks.
#[derive(Clone, Copy)]
pub struct RuntimeMarks<'a, 'g> {
    pub hazards: &'g Hazards<'a, 'g>,
    pub blocks: Option<&'g BlockMarks>,
    pub skipping: Option<&'g SkipMarks<'a>>,
}

pub(crate) struct BlockState<'a, 'g> {
    pub marks: RuntimeMarks<'a, 'g>,
    pub declared: Vec<Block<'a>>,
    pub wraps_child: bool,
    /// The block whose builder is being written.
    pub open: Option<OpenBlock<'a>>,
    pub compares_handlers: bool,
    pub handler_count: usize,
}

#[derive(Default)]
pub(crate) struct OpenBlock<'a> {
    /// The script that calls the block, which has reached the list of values.
    pub caller: Script<'a>,
    /// A letter for each value.
    pub kinds: String,
    /// For each element that can be kept alone: its depth, its index among its siblings, and its range of values.
    pub parts: Vec<[usize; 4]>,
    /// The data objects that hold no value.
    pub constants: Vec<String>,
}

impl<'a, 'g> Generator<'a, 'g> {
    pub fn new(
        analysis: Analysis<'a, 'g>,
        options: &'g CodegenOptions<'g>,
        diagnostics: &'g mut Diagnostics,
    ) -> Self {
        let tree = analysis.tree;
        let progress = |it: &Element| Progress { pre: it.pre, ..Progress::default() };
        Self {
            analysis,
            options,
            diagnostics,
            out: Script::with_room(tree.source.len(), tree.expression_count()),
            component: ComponentState::default(),
            progress: tree.elements.iter().map(progress).collect(),
            has_proto_key: false,
            expansions: Vec::new(),
            data_count: 0,
            copy_allowance: tree.copy_allowance(),
            blocks: None,
            specialises: false,
            calls_server_helpers: false,
            node: None,
        }
    }

    pub fn finish(mut self) -> Generated<'a> {
        let blocks = self.blocks.take();
        let mut generated = Generated {
            render: take(&mut self.out),
            static_render_fns: take(&mut self.component.static_render_fns),
            uses_runtime: blocks
                .as_ref()
                .is_some_and(|it| it.wraps_child || !it.declared.is_empty()),
            blocks: blocks.map_or(Vec::new(), |it| it.declared),
            calls_server_helpers: self.calls_server_helpers,
            progress: take(&mut self.progress),
            expansions: take(&mut self.expansions),
            has_proto_key: self.has_proto_key,
            corrected_this: Vec::new(),
        };
        self.respell(&mut generated);
        generated
    }

    pub fn function_body(&mut self, root: Option<ElementId>, output: Output) {
        self.out.open_with();
        match root {
            None => self.out.push("_c(\"div\")"),
            Some(root) if output == Output::Client && self.tree[root].tag == "script" => {
                self.out.push("null")
            }
            Some(root) => self.write_as(output, root),
        }
        self.out.close_with();
    }

    pub fn write_as(&mut self, output: Output, id: ElementId) {
        match output {
            Output::Client => self.element(id),
            Output::ScopedSlot => self.scoped_slot(id),
            Output::Server => self.server_element(id),
            Output::ServerString => self.server_string(id),
        }
    }

    /// Reports the corrections of the element or the text at `owner`: all of them, or those that have one of the `codes`.
    #[inline]
    pub fn report_corrections(&mut self, owner: Span, codes: Option<&[Code]>) {
        let is_written = |it: &&Correction| codes.is_none_or(|codes| codes.contains(&it.code));
        for it in self.tree.corrections_of(owner).iter().filter(is_written) {
            self.diagnostics.report(it.code, it.span, it.subject);
        }
    }

    /// Reports that the code for what was written at `span` is corrected.
    pub fn report_corrected(&mut self, code: Code, span: Span) {
        let written = Snippet::source(self.tree.source).part(span.range()).trim();
        self.diagnostics.report(code, written.span, written.text);
    }

    /// The outermost of the element's wrappers that is still to be written.
    pub fn next_wrapper(&self, id: ElementId) -> Option<Wrapper> {
        self.scopes.wrapper(id, self.progress[id].wrappers.into())
    }

    /// Runs `write`, which writes the node at `span`.
    pub fn as_node(&mut self, span: Span, write: impl FnOnce(&mut Self)) {
        let outer = self.options.with_nodes.then(|| self.turn_to(Some(span.start)));
        write(self);
        outer.map(|outer| self.turn_to(outer));
    }

    /// Gives the node that was being written.
    fn turn_to(&mut self, node: Option<u32>) -> Option<u32> {
        self.out.nodes.push((self.out.text.len() as u32, node));
        std::mem::replace(&mut self.node, node)
    }

    /// What `write` writes, kept out of the current script.
    pub fn aside(&mut self, write: impl FnOnce(&mut Self)) -> Script<'a> {
        let outer = std::mem::replace(&mut self.out, Script::with_room(256, 0));
        write(self);
        std::mem::replace(&mut self.out, outer)
    }

    /// Another copy of `value`.
    pub fn copy_of(&mut self, value: Value<'a>) -> Value<'a> {
        if self.copy_allowance.spend(value.code().len()) {
            return value;
        }
        self.diagnostics.report(Code::CodeTooLarge, value.span(), "");
        Expr::literal("null", value.span()).into()
    }
}
