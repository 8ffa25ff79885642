//! The state of one compilation with hooks, and the form of JavaScript's replies.

use std::cell::Cell;

use rustc_hash::FxHashMap;
use serde::Deserialize;
use serde_json::Value;
use vuepeg_base::Bump;
use vuepeg_module::AssetUrls;
use vuepeg_render_tree::{ElementId, Text};

use crate::vue_ast::Json;

/// Takes a message and gives the reply, if it is not empty.
pub type Channel = Box<dyn FnMut(&str) -> Option<String>>;

thread_local! {
    /// A closure can't be among the public `Options`, which are `Clone` and `Send`.
    static PENDING: Cell<Option<(Channel, Vec<String>)>> = const { Cell::new(None) };
}

/// The first compilation in `work` calls `channel` at the `wanted` stages and `v-` names. For the npm package only.
pub fn with_hooks<T>(channel: Channel, wanted: Vec<String>, work: impl FnOnce() -> T) -> T {
    PENDING.set(Some((channel, wanted)));
    let result = work();
    PENDING.take();
    result
}

#[derive(Default)]
pub struct Session<'a> {
    pub(super) channel: Option<Channel>,
    pub(super) wanted: Vec<String>,
    pub(super) json: Json<'a>,
    pub(super) asset_urls: Option<&'a AssetUrls>,
    /// The texts that were sent, by where they start.
    pub(super) texts: FxHashMap<u32, &'a Text<'a>>,
    pub(super) elements_sent: usize,
    pub(super) outdated: Vec<ElementId>,
    /// The element of the latest call. Those that are open around it have lower ids.
    pub(super) latest: Option<ElementId>,
    /// How many of an open element's children were sent.
    pub(super) siblings_sent: FxHashMap<ElementId, usize>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Reply {
    pub changes: Vec<Change>,
    /// The parent's children, if a hook changed them.
    pub siblings: Option<Vec<Value>>,
    pub problems: Vec<Problem>,
    /// Whether the element was edited, its directive is needed at run time, or a name is bound as a property.
    pub result: bool,
    /// What `genData` gave.
    pub fields: Option<String>,
}

#[derive(Deserialize)]
pub(super) struct Change {
    pub id: usize,
    pub fields: Vec<String>,
    pub node: Value,
}

#[derive(Deserialize)]
pub(super) struct Problem {
    pub id: Option<usize>,
    pub code: String,
    pub message: String,
}

impl<'a> Session<'a> {
    /// `None` outside [`with_hooks`].
    pub fn start(
        template: &'a str,
        arena: &'a Bump,
        with_ranges: bool,
        asset_urls: Option<&'a AssetUrls>,
    ) -> Option<Self> {
        let (channel, wanted) = PENDING.take()?;
        let mut json = Json::new(template, with_ranges);
        json.strings = Some((FxHashMap::default(), arena));
        Some(Self { channel: Some(channel), wanted, json, asset_urls, ..Self::default() })
    }

    pub(super) fn wants(&self, stage: &str) -> bool {
        self.wanted.iter().any(|wanted| wanted == stage)
    }
}
