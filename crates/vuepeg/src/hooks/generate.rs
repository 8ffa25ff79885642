//! `directives` and `genData`, which Vue calls while it generates code.
//!
//! A trial run of the generator shows for which elements, and in which order. The hooks' results
//! then go into the tree, so that the generator itself never calls out.

use serde_json::Value;
use vuepeg_base::{Diagnostics, Role, Snippet};
use vuepeg_codegen::Generated;
use vuepeg_optimizer::StaticMarks;
use vuepeg_render_tree::{Data, Datum, Directive, ElementId, Fate, Tree};

use super::Session;
use super::apply::{is_truthy, items};

impl<'a> Session<'a> {
    pub(crate) fn generate(
        &mut self,
        tree: &mut Tree<'a>,
        marks: &StaticMarks,
        trial_run: impl FnOnce(&Tree<'a>, &mut Diagnostics) -> Generated<'a>,
        diagnostics: &mut Diagnostics,
    ) {
        self.write_all("optimized", tree, marks);
        let names = self.exchange(tree, diagnostics).result;
        let has_hook =
            |directive: &Directive| items(&names).iter().any(|name| name == directive.name);
        for id in (0..tree.elements.len()).map(ElementId::from_index) {
            set_fates(
                tree,
                id,
                |_, directive| if has_hook(directive) { Fate::Compiled } else { Fate::ByName },
            );
        }
        vuepeg_lower::expand_directives(tree);
        let mut trial = trial_run(tree, diagnostics);
        trial.expansions.sort_by_key(|expansion| expansion.element);
        let mut order: Vec<_> = (0..tree.elements.len())
            .filter(|&index| trial.progress[index].data_order > 0)
            .collect();
        order.sort_by_key(|&index| trial.progress[index].data_order);

        let mut removed = vec![false; tree.elements.len()];
        for id in order.into_iter().map(ElementId::from_index) {
            if removed[id.index()] {
                continue;
            }
            let children = tree[id].children;
            let expansion =
                trial.expansions.binary_search_by_key(&id, |expansion| expansion.element);
            let mut added = &[][..];
            if let Ok(expansion) = expansion.map(|found| trial.expansions[found]) {
                added = &expansion.data[tree[id].data.items().len()..];
                tree[id].attributes = expansion.attributes;
            }
            self.run_directives(id, added, tree, marks, diagnostics);
            if let Some(code) = self.call("genData", id, None, tree, marks, diagnostics).as_str() {
                let custom = tree.code(
                    Role::Fields,
                    Snippet::made_up(tree.arena.alloc_str(code), tree[id].start_tag()),
                );
                add_data(tree, id, &[Datum::Custom(custom)]);
            }
            if tree[id].component().is_some() {
                // Vue has generated these already.
                tree[id].children = children;
            } else if !std::ptr::eq(children, tree[id].children) {
                let dropped = children.iter().filter_map(|child| child.element()).collect();
                mark_trees(tree, dropped, &mut removed, true);
                mark_trees(tree, tree[id].child_elements().collect(), &mut removed, false);
            }
        }
        self.write_all("generated", tree, marks);
        self.exchange(tree, diagnostics);
    }

    /// `added` is what the built-in directives add. It goes in where the first of them stands.
    fn run_directives(
        &mut self,
        id: ElementId,
        mut added: &[Datum<'a>],
        tree: &mut Tree<'a>,
        marks: &StaticMarks,
        diagnostics: &mut Diagnostics,
    ) {
        let is_component_model = added.iter().any(|datum| matches!(datum, Datum::Model(_)));
        let mut fates = Vec::new();
        for (position, directive) in tree[id].directives().enumerate() {
            let stays = match (directive.fate, directive.name) {
                (Fate::Compiled, _) => {
                    is_truthy(&self.call("directive", id, Some(position), tree, marks, diagnostics))
                }
                (_, "model" | "text" | "html") => {
                    add_data(tree, id, std::mem::take(&mut added));
                    directive.name == "model" && !is_component_model
                }
                _ => continue,
            };
            fates.resize(position, Fate::ByName);
            fates.push(if stays { Fate::Runtime } else { Fate::Compiled });
        }
        set_fates(tree, id, |position, _| fates.get(position).copied().unwrap_or(Fate::ByName));
    }

    fn call(
        &mut self,
        stage: &str,
        id: ElementId,
        directive: Option<usize>,
        tree: &mut Tree<'a>,
        marks: &StaticMarks,
        diagnostics: &mut Diagnostics,
    ) -> Value {
        self.write(stage, [id].into_iter(), tree, marks, |json, _| {
            json.optional_value("directive", directive)
        });
        self.exchange(tree, diagnostics).result
    }
}

fn add_data<'a>(tree: &mut Tree<'a>, id: ElementId, added: &[Datum<'a>]) {
    if !added.is_empty() {
        tree[id].data = Data::new(tree.arena, &[tree[id].data.items(), added].concat());
    }
}

fn set_fates(tree: &mut Tree, id: ElementId, fate: impl Fn(usize, &Directive) -> Fate) {
    let mut data = tree[id].data.items().to_vec();
    let directives = data
        .iter_mut()
        .filter_map(|datum| if let Datum::Directive(it) = datum { Some(it) } else { None });
    for (position, directive) in directives.enumerate() {
        *directive = tree.arena.alloc(Directive { fate: fate(position, directive), ..**directive });
    }
    tree[id].data = Data::new(tree.arena, &data);
}

fn mark_trees(tree: &Tree, mut pending: Vec<ElementId>, removed: &mut [bool], value: bool) {
    while let Some(id) = pending.pop() {
        removed[id.index()] = value;
        pending.extend(tree[id].dependents());
    }
}
