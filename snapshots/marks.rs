//! What each pass of the optimizer has marked: a line for each element, indented by depth.

use vuepeg::Optimize;
use vuepeg_base::{Bump, Diagnostics};
use vuepeg_js::FactTable;
use vuepeg_lower::Whitespace;
use vuepeg_optimizer::{
    BlockMarks, Hazards, Rendering, ServerMark, ServerMarks, SkipMark, SlotMark, SlotRuntime,
    Slots, mark_blocks, mark_server, mark_skipping, mark_stale_slots, mark_static,
};
use vuepeg_render_tree::{ElementId, Tree};
use vuepeg_scopes::Scopes;

use crate::case::Case;

/// The title and text of a section for each pass that bears on the case. The static marks are in the section `tree`.
pub fn sections(case: &Case) -> Vec<(String, String)> {
    let (arena, options) = (Bump::new(), &case.options);
    let tree = &case.lower(&arena, Whitespace::Condense, &mut Diagnostics::default());
    let facts = &FactTable::new(tree);
    let scopes = &Scopes::new(tree, facts, None);
    let statics = &mark_static(tree);
    let hazards = &Hazards::new(tree, facts, scopes, statics, false);
    let server = mark_server(tree);
    let slots = mark_stale_slots(tree, facts, scopes, SlotRuntime::Current);
    let blocks = mark_blocks(hazards);
    let skipping = mark_skipping(hazards);

    let has_blocks = options.optimize == Optimize::Blocks;
    let has_scoped_slots = tree.elements.iter().any(|it| it.scoped_slots().next().is_some());
    let passes: [(&str, bool, Describe); 4] = [
        ("server", options.ssr || has_blocks, &|id| of_server(&server, id)),
        ("stale slots", has_scoped_slots, &|id| of_slots(slots.of(id))),
        ("blocks", has_blocks, &|id| of_blocks(tree, &blocks, hazards, id)),
        ("skipping", options.skip_unchanged_children, &|id| of_skipping(skipping[id])),
    ];
    let shown = passes.into_iter().filter(|(_, is_shown, _)| *is_shown);
    let section = |(title, _, describe): (&str, bool, Describe)| {
        (title.to_owned(), tree.root.map(|root| lines(tree, root, 0, describe)).unwrap_or_default())
    };
    shown.map(section).collect()
}

/// Gives an element's marks in words.
type Describe<'d> = &'d dyn Fn(ElementId) -> Vec<String>;

/// The column of the marks is fixed, so that a new element moves no other line.
fn lines(tree: &Tree, id: ElementId, depth: usize, describe: Describe) -> String {
    let element = &tree[id];
    let label = format!("{}<{}>", "  ".repeat(depth), element.tag);
    let mut all = format!("{label:<21} {}", describe(id).join(", ")).trim_end().to_owned() + "\n";
    let content = element.child_elements().chain(element.scoped_slots());
    all.extend(content.map(|inner| lines(tree, inner, depth + 1, describe)));
    all.extend(element.branches().iter().map(|it| lines(tree, it.element, depth, describe)));
    all
}

fn those_set<const N: usize>(marks: [(bool, &str); N]) -> Vec<String> {
    marks.iter().filter(|(is_set, _)| *is_set).map(|(_, words)| words.to_string()).collect()
}

fn of_server(server: &ServerMarks, id: ElementId) -> Vec<String> {
    let Some(mark) = server.of(id) else { return Vec::new() };
    let words = match mark {
        ServerMark::Client => "client code",
        ServerMark::String => "string",
        ServerMark::StringTags => "string tags",
        ServerMark::StringChildren => "vnode with string children",
        ServerMark::Vnode => "vnode",
    };
    those_set([(true, words), (server.is_forced_vnode(id), "a string would drop a binding")])
}

fn of_slots(SlotMark { slots, correction }: SlotMark) -> Vec<String> {
    let words = format!("{slots:?}").to_lowercase();
    those_set([(slots != Slots::None, &words), (correction.is_some(), "corrected")])
}

fn of_blocks(tree: &Tree, blocks: &BlockMarks, hazards: &Hazards, id: ElementId) -> Vec<String> {
    let mark = blocks[id];
    let fate = match mark.rendering {
        Rendering::NoVnode => return Vec::new(),
        Rendering::Static => "static".to_owned(),
        Rendering::Block => "block".to_owned(),
        Rendering::Rebuilt(reason, _) => format!("rebuilt ({})", reason.name()),
    };
    let captured = tree[id].data.listeners().filter_map(|it| hazards.captures(it.handler.code));
    let captured = captured.flatten().copied().collect::<Vec<_>>().join(" and ");
    let is_block = mark.rendering == Rendering::Block;
    those_set([
        (true, &fate),
        (is_block && mark.has_varying_children, "children vary"),
        (is_block && !captured.is_empty(), &format!("captures {captured}")),
    ])
}

fn of_skipping(mark: SkipMark) -> Vec<String> {
    let literals = Vec::from_iter(mark.literal_props.iter().map(|it| it.name)).join(" and ");
    those_set([
        (mark.is_skippable, "skippable"),
        (mark.needs_child_wrapper, "child wrapper"),
        (mark.compares_handlers, "compares handlers"),
        (!literals.is_empty(), &format!("literal {literals}")),
    ])
}
