//! `preTransformNode`, `transformNode`, `postTransformNode` and `mustUseProp`, which Vue calls while it parses.

use vuepeg_base::{Code, Diagnostics};
use vuepeg_lower::{Hooks, Siblings, Stage};
use vuepeg_render_tree::{ElementId, Special, Tree};

use super::session::Session;
use crate::vue_ast::Json;

impl<'a> Hooks<'a> for Session<'a> {
    fn transform(
        &mut self,
        stage: Stage,
        id: ElementId,
        tree: &mut Tree<'a>,
        siblings: Option<Siblings<'a, '_>>,
        diagnostics: &mut Diagnostics,
    ) {
        if let (Stage::Closed, Some(asset_urls)) = (stage, self.asset_urls) {
            asset_urls.rewrite_element(tree, id);
        }
        if !self.wants("parsed") {
            return;
        }
        let parent = tree[id].parent.filter(|_| siblings.is_some());
        if let (Some(parent), Some(Siblings { list, first })) = (parent, &siblings) {
            self.write_siblings(parent, &list[*first..], tree);
        }
        let name = ["preTransformNode", "transformNode", "postTransformNode"][stage as usize];
        // A hook may have edited the element while it was called for one inside it.
        let is_called = self.wants(name)
            || self.latest > Some(id)
                && self.call(("edited", Some(id)), [], tree, diagnostics).result;
        self.siblings_sent.remove(&id);
        self.outdated.push(id);
        if !is_called {
            return;
        }
        let reply = self.call((name, Some(id)), parent.map(ElementId::index), tree, diagnostics);
        self.outdated.extend((stage == Stage::Filled).then_some(id));
        let edited = reply.siblings.zip(siblings).zip(parent);
        if let Some(((changed, Siblings { list, first }), parent)) = edited {
            list.truncate(first);
            list.extend(self.read_children(parent, &changed, tree, diagnostics));
            self.siblings_sent.insert(parent, list.len() - first);
        }
    }

    fn must_use_prop(
        &mut self,
        id: ElementId,
        name: &str,
        tree: &mut Tree<'a>,
        diagnostics: &mut Diagnostics,
    ) -> Option<bool> {
        self.wants("mustUseProp").then(|| {
            let kind = tree[id].attribute(Special::Type).map(|it| it.value.text);
            self.json.key("mustUseProp").value(());
            self.json.array([name, tree[id].tag].into_iter().chain(kind), Json::string);
            self.send(tree, diagnostics).result
        })
    }

    fn finish(&mut self, tree: &mut Tree<'a>, diagnostics: &mut Diagnostics) {
        if self.wants("parsed") {
            // A branch joins its chain after the first one was closed, and a correction moves slots later still.
            let is_corrected = !tree.corrections.is_empty();
            self.outdated.extend(
                tree.elements
                    .indices()
                    .filter(|&id| is_corrected || !tree[id].branches().is_empty()),
            );
            self.call(("parsed", None), [], tree, diagnostics);
            reject_shared_nodes(tree, diagnostics);
        }
    }
}

/// A node in two places could make the code endless.
fn reject_shared_nodes(tree: &mut Tree, diagnostics: &mut Diagnostics) {
    let mut seen = tree.table_of(false);
    let mut pending = Vec::from_iter(tree.root);
    while let Some(id) = pending.pop() {
        if std::mem::replace(&mut seen[id], true) {
            let what = "put one node in two places";
            diagnostics.report(Code::HookUnsupported, tree[id].start_tag(), what);
            tree.root = None;
            return;
        }
        pending.extend(tree[id].dependents());
    }
}
