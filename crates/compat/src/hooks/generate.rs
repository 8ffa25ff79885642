//! `directives` and `genData`, which Vue calls while it generates code.
//!
//! A trial run of the generator shows for which elements, and in which order. The hooks' results
//! then go into the tree, so that the generator itself never calls out.

use rustc_hash::FxHashMap;
use vuepeg_base::{Diagnostics, Role, Snippet, sort_by_number};
use vuepeg_codegen::{ExpandedElement, Generated};
use vuepeg_lower::expand_directives;
use vuepeg_optimizer::StaticMarks;
use vuepeg_render_tree::{
    BuiltIn, ByElement, Data, Datum, Directive, Element, ElementId, Handling, Tree,
};

use super::session::Session;

impl<'a> Session<'a> {
    pub fn generate(
        &mut self,
        tree: &mut Tree<'a>,
        marks: &StaticMarks,
        mut generate: impl FnMut(&Tree<'a>, &mut Diagnostics) -> Generated<'a>,
        diagnostics: &mut Diagnostics,
    ) -> Generated<'a> {
        // Each of the three is unset (0), false (1) or true (2).
        let marks = tree.elements.indices().map(|id| marks.of(id));
        let marks = marks.flat_map(|mark| [mark.is_static, mark.in_loop, mark.is_root]);
        let marks = marks.map(|mark| mark.map_or(0, |is| 1 + usize::from(is)));
        let has_hook = |directive: &Directive| {
            self.wanted.iter().any(|wanted| wanted.strip_prefix("v-") == Some(directive.name))
        };
        let hooked: Vec<_> =
            tree.elements.indices().filter(|&id| tree[id].directives().any(has_hook)).collect();
        for &id in &hooked {
            set_handlings(tree, id, |_, it| {
                if has_hook(it) { Handling::Compiled } else { Handling::ByName }
            });
        }
        if !hooked.is_empty() || self.wants("genData") {
            self.call(("optimized", None), marks.clone(), tree, diagnostics);
            // Hooks may have added directives.
            expand_directives(tree);
            self.call_in_order_of(generate(tree, diagnostics), tree, diagnostics);
            expand_directives(tree);
        }
        let generated = generate(tree, diagnostics);
        if self.elements_sent > 0 {
            self.write_outdated(tree);
            for &ExpandedElement { element: id, data, attributes } in &generated.expansions {
                self.write_element(id, &Element { data, attributes, ..tree[id].clone() });
            }
            self.call(("generated", tree.root), marks, tree, diagnostics);
        }
        generated
    }

    fn call_in_order_of(
        &mut self,
        trial: Generated<'a>,
        tree: &mut Tree<'a>,
        diagnostics: &mut Diagnostics,
    ) {
        let expansions = FxHashMap::from_iter(trial.expansions.iter().map(|it| (it.element, it)));
        let place = |&id: &ElementId| trial.progress[id].data_order;
        let mut order: Vec<_> = tree.elements.indices().filter(|id| place(id) > 0).collect();
        sort_by_number(&mut order, |id| place(id).into());

        let mut removed = tree.table_of(false);
        for id in order {
            if removed[id] {
                continue;
            }
            let children = tree[id].children;
            let mut added = &[][..];
            if let Some(expansion) = expansions.get(&id) {
                added = &expansion.data.0[tree[id].data.0.len()..];
                tree[id].attributes = expansion.attributes;
                self.outdated.push(id);
            }
            self.run_directives(id, added, tree, diagnostics);
            if self.wants("genData")
                && let Some(code) = self.call(("genData", Some(id)), [], tree, diagnostics).fields
            {
                let custom = Snippet::made_up(tree.arena.alloc_str(&code), tree[id].start_tag());
                let fields = tree.arena.alloc(tree.code(Role::Fields, custom));
                add_data(tree, id, &[Datum::Custom(fields)]);
            }
            let before = children.iter().filter_map(|child| child.element());
            if tree[id].component().is_some() {
                // Vue has generated these already.
                tree[id].children = children;
            } else if tree[id].child_elements().ne(before.clone()) {
                set_removed(tree, before.collect(), &mut removed, true);
                set_removed(tree, tree[id].child_elements().collect(), &mut removed, false);
            }
        }
    }

    /// `added` is what the built-in directives add. It goes in where the first of them stands.
    fn run_directives(
        &mut self,
        id: ElementId,
        mut added: &[Datum<'a>],
        tree: &mut Tree<'a>,
        diagnostics: &mut Diagnostics,
    ) {
        let is_component_model = added.iter().any(|datum| matches!(datum, Datum::Model(_)));
        let mut handlings = Vec::new();
        for (position, directive) in tree[id].directives().enumerate() {
            let stays = match (directive.handling, directive.built_in) {
                (Handling::Compiled, _) => {
                    self.call(("directive", Some(id)), [position], tree, diagnostics).result
                }
                (_, Some(built_in)) if built_in.expands() => {
                    add_data(tree, id, std::mem::take(&mut added));
                    self.outdated.push(id);
                    directive.is(BuiltIn::Model) && !is_component_model
                }
                _ => continue,
            };
            handlings.resize(position, Handling::ByName);
            handlings.push(if stays { Handling::Runtime } else { Handling::Compiled });
        }
        set_handlings(tree, id, |position, _| {
            handlings.get(position).copied().unwrap_or(Handling::ByName)
        });
    }
}

fn add_data<'a>(tree: &mut Tree<'a>, id: ElementId, added: &[Datum<'a>]) {
    tree[id].data = Data(tree.arena.alloc_slice_copy(&[tree[id].data.0, added].concat()));
}

fn set_handlings(tree: &mut Tree, id: ElementId, handling: impl Fn(usize, &Directive) -> Handling) {
    let mut data = tree[id].data.0.to_vec();
    let directives = data
        .iter_mut()
        .filter_map(|datum| if let Datum::Directive(it) = datum { Some(it) } else { None });
    for (position, directive) in directives.enumerate() {
        *directive =
            tree.arena.alloc(Directive { handling: handling(position, directive), ..**directive });
    }
    tree[id].data = Data(tree.arena.alloc_slice_copy(&data));
}

fn set_removed(
    tree: &Tree,
    mut pending: Vec<ElementId>,
    removed: &mut ByElement<bool>,
    value: bool,
) {
    while let Some(id) = pending.pop() {
        removed[id] = value;
        pending.extend(tree[id].dependents());
    }
}
