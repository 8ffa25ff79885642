//! What is worth changing in a template, and how much each change would save.

use std::collections::BTreeMap;

use serde::Serialize;
use vuepeg::explain::{Node, Obstacle, Reason, Rendering};
use vuepeg_base::sort_by_number;

/// The template doesn't tell how long a list is.
pub const ITEMS_IN_A_LOOP: usize = 10;
/// A smaller child is not worth a component of its own.
const LEAST_TO_MOVE: usize = 10;
const MOVE_OUT: &str = "move it, with its content, into a component of its own, which renders only when its own data changes";

/// One kind of change, for all the places in a template that it suits.
#[derive(Clone, Serialize)]
pub struct Advice {
    /// The name of a reason or of an obstacle.
    pub about: &'static str,
    pub fix: &'static str,
    /// About how many elements would no longer be built or patched on every render.
    pub saves: usize,
    /// The first of the places.
    pub tag: String,
    pub line: usize,
    pub column: usize,
    pub places: usize,
}

/// What saves most comes first.
pub fn advice(source: &str, nodes: &[Node]) -> Vec<Advice> {
    let mut all: BTreeMap<(&str, &str), Advice> = BTreeMap::new();
    for (node, inside) in nodes.iter().zip(look_inside(nodes)) {
        let found = [for_reason(source, node, &inside), for_obstacle(node, &inside)];
        for (about, fix, saves) in found.into_iter().flatten() {
            let Node { line, column, .. } = *node;
            let first =
                || Advice { about, fix, saves: 0, tag: node.tag.clone(), line, column, places: 0 };
            let advice = all.entry((about, fix)).or_insert_with(first);
            (advice.saves, advice.places) = (advice.saves + saves, advice.places + 1);
        }
    }
    let mut all = Vec::from_iter(all.into_values());
    sort_by_number(&mut all, |advice| advice.line as u64);
    sort_by_number(&mut all, |advice| u64::MAX - advice.saves as u64);
    all
}

/// The `about`, `fix` and `saves` of an [`Advice`].
type Found = Option<(&'static str, &'static str, usize)>;

fn for_reason(source: &str, node: &Node, inside: &Inside) -> Found {
    let Rendering::Rebuilt(reason, cause) = node.rendering else { return None };
    let cause = cause.range();
    // What is rebuilt for a cause further out is counted there.
    node.bytes.contains(&cause.start).then_some(())?;
    // A wrapper with `v-bind="$attrs"` can't list what it passes on, so the fix would not help.
    let hands_on = matches!(reason, Reason::BindObject | Reason::OnObject)
        && ["$attrs", "$props", "$listeners"]
            .iter()
            .any(|it| source.get(cause.clone()).is_some_and(|code| code.contains(it)));
    let saves = match reason.fix_needs_a_loop() {
        true if node.in_loop => weight(node),
        true => 0,
        // The root is rebuilt anyway, and so is what holds something that stays rebuilt.
        false if node.depth == 0 || inside.has_other_cause => inside.same_cause,
        false => inside.same_cause + weight(node),
    };
    (!hands_on && saves > 0).then_some((reason.name(), reason.fix()?, saves))
}

fn for_obstacle(node: &Node, inside: &Inside) -> Found {
    let barrier = node.barrier()?;
    let saves = inside.rendered + weight(node);
    let can_move = node.depth > 0 && !inside.has_slot && barrier.obstacle != Obstacle::SlotOutlet;
    let fix = match barrier.obstacle.fix() {
        Some(fix) if barrier.is_the_only_one => fix,
        _ if can_move && saves >= LEAST_TO_MOVE => MOVE_OUT,
        _ => return None,
    };
    Some((barrier.obstacle.name(), fix, saves))
}

fn weight(node: &Node) -> usize {
    if node.in_loop { ITEMS_IN_A_LOOP } else { 1 }
}

/// What a node holds, at any depth.
#[derive(Clone, Default)]
struct Inside {
    /// The weight of what is rebuilt for the same cause as the node, and for no other.
    same_cause: usize,
    /// In the node itself too.
    has_other_cause: bool,
    /// The weight of what is patched when the node renders. A child within answers for its own content.
    rendered: usize,
    has_slot: bool,
}

fn look_inside(nodes: &[Node]) -> Vec<Inside> {
    let mut parents = Vec::with_capacity(nodes.len());
    let mut open = Vec::new();
    for (index, node) in nodes.iter().enumerate() {
        open.truncate(node.depth);
        parents.push(open.last().copied());
        open.push(index);
    }
    let mut all = vec![Inside::default(); nodes.len()];
    for (index, node) in nodes.iter().enumerate().rev() {
        all[index].has_other_cause |= node.has_another_reason;
        let Some(parent) = parents[index] else { continue };
        let (inside, outer) = (all[index].clone(), &mut all[parent]);
        let is_component = node.skipping.is_some();
        if node.rendering == nodes[parent].rendering && !is_component {
            outer.same_cause +=
                inside.same_cause + weight(node) * usize::from(!inside.has_other_cause);
            outer.has_other_cause |= inside.has_other_cause;
        } else {
            outer.has_other_cause |= matches!(node.rendering, Rendering::Rebuilt(..));
        }
        if node.rendering != Rendering::Static {
            outer.rendered += weight(node) + if is_component { 0 } else { inside.rendered };
        }
        outer.has_slot |= inside.has_slot || node.tag == "slot";
    }
    all
}
