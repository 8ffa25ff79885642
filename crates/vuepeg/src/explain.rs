//! What the block optimizer makes of each element, for `vuepeg explain`.

use std::ops::Range;

use vuepeg_base::{Positions, Span, sort_by_number};
use vuepeg_optimizer::{Hazards, Obstacles, Slots, mark_blocks, mark_skipping, mark_static};
pub use vuepeg_optimizer::{Obstacle, Reason, Rendering};
use vuepeg_render_tree::ElementId;

use crate::diagnostic::Report;
use crate::input::Source;
use crate::options::Options;
use crate::pipeline::{self, Compilation};

#[derive(Clone, Debug)]
pub struct Node {
    pub tag: String,
    /// The span of a cause lies in the file.
    pub rendering: Rendering,
    /// It is rebuilt for a second reason too.
    pub has_another_reason: bool,
    /// For a child that Vue renders whenever its parent renders.
    pub skipping: Option<Skipping>,
    /// How many nodes lie around it.
    pub depth: usize,
    pub in_loop: bool,
    /// In the file. It lies within those of the nodes around it.
    pub bytes: Range<usize>,
    pub line: usize,
    pub column: usize,
}

impl Node {
    /// Why it is rebuilt, if it is.
    pub fn reason(&self) -> Option<Reason> {
        if let Rendering::Rebuilt(reason, _) = self.rendering { Some(reason) } else { None }
    }

    /// What keeps it from being skipped, if something does.
    pub fn barrier(&self) -> Option<&Barrier> {
        if let Some(Skipping::Barred(barrier)) = &self.skipping { Some(barrier) } else { None }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Skipping {
    /// Unless a value on the page is an object, which may have been changed inside.
    Possible,
    Barred(Box<Barrier>),
}

/// The first obstacle in a child or in its content.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Barrier {
    pub obstacle: Obstacle,
    pub cause: Range<usize>,
    pub line: usize,
    pub is_the_only_one: bool,
}

/// The elements that render a vnode, in the order of the source. None if there are errors.
pub fn explain(source: Source, options: &Options) -> (Vec<Node>, Report) {
    let (nodes, report) = pipeline::run(source, options, |compilation| {
        compilation.generated.forget_code();
        nodes(compilation)
    });
    (nodes.filter(|_| report.errors.is_empty()).unwrap_or_default(), report)
}

fn nodes(Compilation { input, tree, facts, scopes, generated, .. }: &Compilation) -> Vec<Node> {
    let statics = mark_static(tree);
    let hazards = Hazards::new(tree, facts, scopes, &statics, input.functional);
    let (marks, skip_marks) = (mark_blocks(&hazards), mark_skipping(&hazards));
    let in_file = |span: Span| input.in_file(span).range();

    let mut found: Vec<(ElementId, bool)> = Vec::new();
    let mut pending = Vec::from_iter(tree.root.map(|root| (root, false)));
    while let Some((id, in_loop)) = pending.pop() {
        let in_loop = in_loop || tree[id].v_for().is_some();
        found.push((id, in_loop));
        pending.extend(tree[id].dependents().map(|inner| (inner, in_loop)));
    }
    found.retain(|&(id, _)| marks[id].rendering != Rendering::NoVnode);
    // By their start, and of two with the same start the outer one first.
    sort_by_number(&mut found, |&(id, _)| (u32::MAX - tree[id].span.end).into());
    sort_by_number(&mut found, |&(id, _)| tree[id].span.start.into());
    // An input with v-model and a bound type is copied for each type.
    found.dedup_by_key(|(id, _)| tree[*id].span.start);

    let positions = Positions::new(input.file);
    let obstacles = hazards.obstacles(&marks);
    let skipping = |id: ElementId| {
        let Obstacles { first, count } = obstacles[id];
        let has_changing_slots = generated.progress[id].slots == Slots::Changing;
        // Vue renders a child anew with its parent if it has content, slots that may change, or a new object as a prop.
        let has_literal = !skip_marks[id].literal_props.is_empty();
        let is_forced = !tree[id].children.is_empty() || has_changing_slots || has_literal;
        let is_child = tree[id].may_be_component() && !tree[id].is_template_or_slot();
        let is_marked = !matches!(
            marks[id].rendering,
            Rendering::Static | Rendering::Rebuilt(Reason::Functional | Reason::ReservedName, _)
        );
        (is_child && is_forced && is_marked).then_some(())?;
        let Some((obstacle, span)) = first else {
            return skip_marks[id].is_skippable.then_some(Skipping::Possible);
        };
        let cause = in_file(span);
        let (line, is_the_only_one) = (positions.at(cause.start).line + 1, count == 1);
        Some(Skipping::Barred(Box::new(Barrier { obstacle, cause, line, is_the_only_one })))
    };
    // Where each of the nodes around the next one ends.
    let mut open_ends: Vec<usize> = Vec::new();
    let node = |(id, in_loop): (ElementId, bool)| {
        let mut bytes = in_file(tree[id].span);
        while open_ends.pop_if(|end| *end <= bytes.start).is_some() {}
        bytes.end = open_ends.last().map_or(bytes.end, |&end| bytes.end.min(end));
        let (depth, start) = (open_ends.len(), positions.at(bytes.start));
        open_ends.push(bytes.end);
        let rendering = match marks[id].rendering {
            Rendering::Rebuilt(reason, cause) => Rendering::Rebuilt(reason, input.in_file(cause)),
            other => other,
        };
        let has_another_reason =
            matches!(rendering, Rendering::Rebuilt(reason, _) if hazards.has_another(id, reason));
        let (line, column) = (start.line + 1, start.column + 1);
        Node {
            tag: tree[id].tag.into(),
            rendering,
            has_another_reason,
            skipping: skipping(id),
            depth,
            in_loop,
            bytes,
            line,
            column,
        }
    };
    found.into_iter().map(node).collect()
}
