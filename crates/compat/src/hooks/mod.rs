//! Runs `compilerOptions.modules` and `.directives`, which are JavaScript.
//!
//! The JavaScript side keeps an object for each element. It is called only where it has a hook, with
//! the elements that changed since the last call (`message`), and replies with the hooks' edits (`apply`).

mod apply;
mod apply_data;
mod generate;
mod message;
mod reader;

use std::cell::Cell;

use rustc_hash::FxHashMap;
use serde::Deserialize;
use serde_json::Value;
use vuepeg_base::{Bump, Code, Diagnostics};
use vuepeg_lower::{Hooks, Siblings, Stage};
use vuepeg_module::AssetUrls;
use vuepeg_render_tree::{ElementId, Special, Text, Tree};

use crate::vue_ast::Json;

/// Takes a message and gives the reply, if there is anything to say.
pub type Channel = Box<dyn FnMut(&str) -> Option<String>>;

thread_local! {
    static LENT: Cell<Option<(Channel, Vec<String>)>> = const { Cell::new(None) };
}

/// The first compilation in `work` calls `channel` at the `wanted` stages and `v-` names. For the npm package only.
pub fn with_hooks<T>(channel: Channel, wanted: Vec<String>, work: impl FnOnce() -> T) -> T {
    LENT.set(Some((channel, wanted)));
    let result = work();
    LENT.take();
    result
}

#[derive(Default)]
pub struct Session<'a> {
    channel: Option<Channel>,
    wanted: Vec<String>,
    json: Json<'a>,
    asset_urls: Option<&'a AssetUrls>,
    /// The texts that were sent, by where they start.
    texts: FxHashMap<u32, &'a Text<'a>>,
    elements_sent: usize,
    outdated: Vec<ElementId>,
    /// The element of the latest call. Those that are open around it have lower ids.
    latest: Option<ElementId>,
    /// How many of an open element's children were sent.
    siblings_sent: FxHashMap<ElementId, usize>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Reply {
    changes: Vec<Change>,
    /// The parent's children, if a hook changed them.
    siblings: Option<Vec<Value>>,
    problems: Vec<Problem>,
    /// Whether the element was edited, its directive is needed at run time, or a name is bound as a property.
    result: bool,
    /// What `genData` gave.
    fields: Option<String>,
}

#[derive(Deserialize)]
struct Change {
    id: usize,
    fields: Vec<String>,
    node: Value,
}

#[derive(Deserialize)]
struct Problem {
    id: Option<usize>,
    code: String,
    message: String,
}

impl<'a> Session<'a> {
    /// `None` unless a channel was lent.
    #[inline]
    pub fn start(
        template: &'a str,
        arena: &'a Bump,
        with_ranges: bool,
        asset_urls: Option<&'a AssetUrls>,
    ) -> Option<Self> {
        let (channel, wanted) = LENT.take()?;
        let mut json = Json::new(template, with_ranges);
        let room = template.len().min(1 << 16) / 8;
        json.strings = Some((FxHashMap::with_capacity_and_hasher(room, <_>::default()), arena));
        Some(Self { channel: Some(channel), wanted, json, asset_urls, ..Self::default() })
    }

    fn wants(&self, stage: &str) -> bool {
        self.wanted.iter().any(|wanted| wanted == stage)
    }

    /// Sends the stage, with `details` that depend on it, and the elements that are out of date.
    fn call(
        &mut self,
        (stage, id): (&str, Option<ElementId>),
        details: impl IntoIterator<Item = usize>,
        tree: &mut Tree<'a>,
        diagnostics: &mut Diagnostics,
    ) -> Reply {
        self.latest = id;
        self.json.key(stage).value(id.map(ElementId::index));
        self.json.array(details, Json::value);
        self.write_outdated(tree);
        self.send(tree, diagnostics)
    }

    /// Sends what has been written, and applies the changes in the reply.
    fn send(&mut self, tree: &mut Tree<'a>, diagnostics: &mut Diagnostics) -> Reply {
        let answer = self.channel.as_mut().and_then(|channel| channel(&self.json.text));
        self.json.text.clear();
        let Some(answer) = answer else { return Reply::default() };
        let Ok(reply) = serde_json::from_str::<Reply>(&answer) else {
            let what = "put a value in a node that isn't Unicode";
            diagnostics.report(Code::HookUnsupported, Default::default(), what);
            return Reply::default();
        };
        self.apply(&reply.changes, tree, diagnostics);
        for Problem { id, code, message } in &reply.problems {
            let span = id.and_then(|id| tree.elements.get(id)).map(|element| element.start_tag());
            let code = Code::ALL.iter().copied().find(|known| known.name() == code);
            diagnostics.report(code.unwrap_or(Code::HookError), span.unwrap_or_default(), message);
        }
        reply
    }
}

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
            let kind = tree[id].attribute(Special::Type).map(|it| it.value);
            self.json.key("mustUseProp").value(());
            self.json.array([name, tree[id].tag].into_iter().chain(kind), Json::string);
            self.send(tree, diagnostics).result
        })
    }

    fn finish(&mut self, tree: &mut Tree<'a>, diagnostics: &mut Diagnostics) {
        if self.wants("parsed") {
            // A branch joins its chain after the first one was closed, and a correction moves slots later still.
            let is_corrected = !tree.corrections.is_empty();
            self.outdated
                .extend(ids(tree).filter(|&id| is_corrected || !tree[id].branches().is_empty()));
            self.call(("parsed", None), [], tree, diagnostics);
            reject_shared_nodes(tree, diagnostics);
        }
    }
}

fn ids(tree: &Tree) -> impl Iterator<Item = ElementId> + Clone + use<> {
    (0..tree.elements.len()).map(ElementId::from_index)
}

/// A node in two places could make the code endless.
fn reject_shared_nodes(tree: &mut Tree, diagnostics: &mut Diagnostics) {
    let mut seen = vec![false; tree.elements.len()];
    let mut pending = Vec::from_iter(tree.root);
    while let Some(id) = pending.pop() {
        if std::mem::replace(&mut seen[id.index()], true) {
            let what = "put one node in two places";
            diagnostics.report(Code::HookUnsupported, tree[id].start_tag(), what);
            tree.root = None;
            return;
        }
        pending.extend(tree[id].dependents());
    }
}
