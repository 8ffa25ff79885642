//! The state of one lowering. The other files add its methods.

use std::cell::OnceCell;

use bumpalo::collections::Vec as ArenaVec;
use vuepeg_ast::DirectiveKind;
use vuepeg_base::{Cause, Code, Diagnostics, Severity, Snippet, Span};
use vuepeg_parser::{MAX_LEVELS, ParseOptions};
use vuepeg_render_tree::{
    Attribute, BuiltIn, Child, Correction, Datum, ElementId, NamedSlot, TextToken, Tree,
};

use crate::hooks::Hooks;

/// JavaScript engines can't load code much past these.
const MAX_BRANCHES: usize = 2000;
const MAX_FILTERS: usize = 1000;
/// Keeps memory well below 2 GB. `npm run bench -- ceiling` measures that.
const MAX_PARTS: usize = 1_000_000;
/// `v-model` and `.sync` stand for a binding, a listener and their code, which repeats the value up to nine times.
const PARTS_OF_A_MODEL: usize = 4;

#[derive(Clone, Copy, Debug, Default)]
pub struct LowerOptions<'o> {
    pub parse: ParseOptions<'o>,
    pub whitespace: Whitespace,
    pub comments: bool,
    /// The code will write HTML, which a browser then reads.
    pub ssr: bool,
    /// Vue 2.6 keeps a static `class` as it is written.
    pub keep_class_whitespace: bool,
    pub strip_attributes: &'o [String],
}

/// What becomes of white space between elements.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Whitespace {
    /// One space.
    #[default]
    Preserve,
    /// Nothing if it holds a line break. Runs inside text shrink to one space too.
    Condense,
    Drop,
}

pub(crate) struct Lowerer<'a, 'l> {
    pub tree: Tree<'a>,
    pub options: &'l LowerOptions<'l>,
    pub hooks: Option<&'l mut dyn Hooks<'a>>,
    pub diagnostics: &'l mut Diagnostics,
    pub open: ArenaVec<'a, Open<'a>>,
    /// The children of all open elements, outermost first.
    pub children: Vec<Child<'a>>,
    /// The data of the element whose attributes are being processed.
    pub data: ArenaVec<'a, Datum<'a>>,
    pub tokens: ArenaVec<'a, TextToken<'a>>,
    pub in_v_pre: bool,
    /// How many `<pre>` are open.
    pub pre_depth: usize,
    /// Vue keeps a flag where it would need a count, so that an inner `</pre>` ends an outer one too.
    pub is_pre_to_vue: bool,
    /// Where the element or the text starts that is being read.
    pub owner: u32,
    pub is_past_a_limit: bool,
    parts: usize,
}

pub(crate) struct Open<'a> {
    pub id: ElementId,
    /// Finding out reads all its attributes, and each child may ask.
    pub receives_slots: OnceCell<bool>,
    /// Where its children start in the lowerer's list.
    pub first_child: usize,
    pub scoped_slots: Vec<NamedSlot<'a>>,
    /// A child may hold a scoped slot that Vue would keep from its component.
    pub has_stray_slots: bool,
    /// Its attributes were processed when it was opened.
    pub processed: bool,
}

impl<'a, 'l> Lowerer<'a, 'l> {
    pub fn new(
        tree: Tree<'a>,
        options: &'l LowerOptions,
        hooks: Option<&'l mut dyn Hooks<'a>>,
        diagnostics: &'l mut Diagnostics,
    ) -> Self {
        let arena = tree.arena;
        Self {
            tree,
            options,
            hooks,
            diagnostics,
            open: ArenaVec::with_capacity_in(16, arena),
            children: Vec::with_capacity(32),
            data: ArenaVec::with_capacity_in(24, arena),
            tokens: ArenaVec::with_capacity_in(8, arena),
            in_v_pre: false,
            pre_depth: 0,
            is_pre_to_vue: false,
            owner: 0,
            is_past_a_limit: false,
            parts: 0,
        }
    }

    /// Notes a correction of what is being read.
    pub fn correct(&mut self, code: Code, span: Span, subject: &'a str) {
        self.tree.corrections.push(Correction { owner: self.owner, code, span, subject });
    }

    /// A correction, or a warning about what is left as it is.
    pub fn remark(&mut self, cause: Cause, at: Snippet<'a>) {
        match cause.severity {
            Severity::Correction => self.correct(cause.code, at.span, at.text),
            _ => self.diagnostics.report(cause, at.span, at.text),
        }
    }

    pub fn add_datum<T: 'a>(&mut self, kind: fn(&'a T) -> Datum<'a>, value: Option<T>) {
        if let Some(value) = value {
            self.data.push(kind(self.tree.arena.alloc(value)));
        }
    }

    pub fn count_levels(&mut self, levels: usize, span: Span) {
        self.tree.maxima.levels = self.tree.maxima.levels.max(levels);
        self.limit(levels > MAX_LEVELS, Code::NestedTooDeeply, span);
    }

    pub fn count_branches(&mut self, branches: usize, span: Span) {
        self.tree.maxima.branches = self.tree.maxima.branches.max(branches);
        self.limit(branches > MAX_BRANCHES, Code::TooManyBranches, span);
    }

    pub fn count_filters(&mut self, filters: usize, span: Span) {
        self.tree.maxima.filters = self.tree.maxima.filters.max(filters);
        self.limit(filters > MAX_FILTERS, Code::TooManyFilters, span);
        self.count_parts(filters, span);
    }

    /// Elements, attributes, modifiers, filters, texts and interpolations. Tells whether there is room for them.
    pub fn count_parts(&mut self, parts: usize, span: Span) -> bool {
        self.parts += parts;
        if self.parts > MAX_PARTS && !self.is_past_a_limit {
            self.is_past_a_limit = true;
            let limit = "1,000,000 elements, attributes, texts and other parts";
            self.diagnostics.report(Code::TemplateTooLarge, span, limit);
        }
        self.parts <= MAX_PARTS
    }

    /// What its attributes add to an element's parts, beyond one each.
    pub fn count_directives(&mut self, attributes: &[Attribute], span: Span) -> bool {
        let parts = |it: &vuepeg_ast::Directive| {
            let is_model = match it.kind {
                DirectiveKind::Other if BuiltIn::of(it.name) == Some(BuiltIn::Model) => true,
                _ => it.modifiers.iter().any(|it| it.text == "sync"),
            };
            let target = it.expression.filter(|_| is_model).map(|it| it.code.text);
            it.modifiers.len() + target.map_or(0, |code| PARTS_OF_A_MODEL - 1 + code.len() / 2)
        };
        self.count_parts(attributes.iter().filter_map(|it| it.directive).map(parts).sum(), span)
    }

    fn limit(&mut self, is_passed: bool, code: Code, span: Span) {
        if is_passed {
            self.is_past_a_limit = true;
            self.diagnostics.report(code, span, "");
        }
    }
}
