//! Runs `compilerOptions.modules` and `.directives`, which are JavaScript.
//!
//! The JavaScript side keeps an object for each element. Each call sends it the elements' state as
//! JSON (`message`), and it replies with the fields that the hooks changed (`apply`).

mod apply;
mod apply_data;
mod generate;
mod message;

use std::cell::Cell;

use rustc_hash::FxHashMap;
use serde::Deserialize;
use serde_json::{Map, Value};
use vuepeg_base::{Code, Diagnostics};
use vuepeg_lower::{Hooks, Siblings, Stage};
use vuepeg_optimizer::StaticMarks;
use vuepeg_render_tree::{ElementId, Text, Tree};

use crate::views::Json;
use crate::{AssetUrls, Options};

/// Takes a message and gives the reply, or nothing once the hooks can't go on.
pub type Channel = Box<dyn FnMut(&str) -> Option<String>>;

thread_local! {
    static LENT: Cell<Option<Channel>> = const { Cell::new(None) };
}

/// The first compilation in `work` runs its hooks through `channel`. For the Node addon only.
pub fn with_hooks<T>(channel: Channel, work: impl FnOnce() -> T) -> T {
    LENT.set(Some(channel));
    let result = work();
    LENT.take();
    result
}

pub(crate) struct Session<'a> {
    channel: Channel,
    json: Json<'a>,
    asset_urls: Option<&'a AssetUrls>,
    /// The text nodes that were sent, by the key they were sent under.
    texts: FxHashMap<usize, &'a Text<'a>>,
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
    result: Value,
}

#[derive(Deserialize)]
struct Change {
    id: usize,
    fields: Vec<String>,
    node: Map<String, Value>,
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
        options: &Options,
        asset_urls: Option<&'a AssetUrls>,
    ) -> Option<Self> {
        Some(Self {
            channel: LENT.take()?,
            json: Json::new(template, options.output_source_range),
            asset_urls,
            texts: FxHashMap::default(),
            siblings_sent: FxHashMap::default(),
        })
    }

    /// Sends the message that was written, and applies the changes in the reply.
    fn exchange(&mut self, tree: &mut Tree<'a>, diagnostics: &mut Diagnostics) -> Reply {
        let answer = (self.channel)(&std::mem::take(&mut self.json.text));
        let Ok(reply) = answer.map_or(Ok(Reply::default()), |answer| serde_json::from_str(&answer))
        else {
            diagnostics.report(
                Code::HookUnsupported,
                Default::default(),
                "put a value in a node that isn't Unicode",
            );
            return Reply::default();
        };
        self.apply(&reply.changes, tree, diagnostics);
        for Problem { id, code, message } in &reply.problems {
            let span = id.and_then(|id| tree.elements.get(id)).map(|element| element.start_tag());
            let code =
                Code::ALL.iter().find(|known| known.name() == code).unwrap_or(&Code::HookError);
            diagnostics.report(*code, span.unwrap_or_default(), message);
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
        self.write_transform(stage, id, tree, siblings.as_ref().map(|it| &it.list[it.first..]));
        let reply = self.exchange(tree, diagnostics);
        if let (Some(changed), Some(Siblings { list, first }), Some(parent)) =
            (reply.siblings, siblings, tree[id].parent)
        {
            list.truncate(first);
            list.extend(self.read_children(parent, &changed, tree, diagnostics));
            self.siblings_sent.insert(parent, list.len() - first);
        }
    }

    fn finish(&mut self, tree: &mut Tree<'a>, diagnostics: &mut Diagnostics) {
        self.write_all("parsed", tree, &StaticMarks::default());
        self.exchange(tree, diagnostics);
        reject_shared_nodes(tree, diagnostics);
    }
}

/// A node in two places could make the code endless.
fn reject_shared_nodes(tree: &mut Tree, diagnostics: &mut Diagnostics) {
    let mut seen = vec![false; tree.elements.len()];
    let mut pending = Vec::from_iter(tree.root);
    while let Some(id) = pending.pop() {
        if std::mem::replace(&mut seen[id.index()], true) {
            diagnostics.report(
                Code::HookUnsupported,
                tree[id].start_tag(),
                "put one node in two places",
            );
            tree.root = None;
            return;
        }
        pending.extend(tree[id].dependents());
    }
}
