//! What the generator gives.

use vuepeg_base::Snippet;
use vuepeg_js::This;
use vuepeg_optimizer::Slots;
use vuepeg_render_tree::{Attributes, ByElement, Data, ElementId};

use crate::script::Script;

#[derive(Default)]
pub struct Generated<'a> {
    pub render: Script<'a>,
    pub static_render_fns: Vec<Script<'a>>,
    /// Then the code expects `vuepeg/runtime` in `_$`, the render function in `_$r`, and the blocks.
    pub uses_runtime: bool,
    pub blocks: Vec<Block<'a>>,
    /// Then the code expects [`SERVER_HELPERS`](crate::SERVER_HELPERS).
    pub calls_server_helpers: bool,
    pub progress: ByElement<Progress>,
    /// Elements whose `v-model`, `v-text` or `v-html` became more data.
    pub expansions: Vec<ExpandedElement<'a>>,
    /// An attribute is named `__proto__`. Two of them make an invalid object, though each is valid alone.
    pub has_proto_key: bool,
    /// Each `this` that was corrected, with the author's code that it is in.
    pub corrected_this: Vec<(Snippet<'a>, This)>,
}

/// What has been done for an element.
#[derive(Clone, Copy, Debug, Default)]
pub struct Progress {
    pub hoisted: bool,
    /// Its `v-once` only marks its vnodes, which are built on every render.
    pub is_marked_once: bool,
    /// The call to `vuepeg/runtime` around it has been opened, or it needs none.
    pub is_entered: bool,
    /// How many of its wrappers have been opened.
    pub wrappers: u8,
    /// Has `v-pre`, or inherited it from its parent.
    pub pre: bool,
    /// Its data object's place in the order of writing, from 1.
    pub data_order: u32,
    pub slots: Slots,
}

#[derive(Clone, Copy, Debug)]
pub struct ExpandedElement<'a> {
    pub element: ElementId,
    pub data: Data<'a>,
    pub attributes: Attributes<'a>,
}

/// Declared as `var _$N = _$.block(<arguments>, function (_$v, _$k, _$h, _$d) { <builder> }<constants>)`.
#[derive(Debug, Default)]
pub struct Block<'a> {
    pub arguments: String,
    pub builder: Script<'a>,
    /// The last argument with its comma, or nothing.
    pub constants: String,
}

impl<'a> Generated<'a> {
    /// Frees the code, for those who ask only what was done for each element.
    pub fn forget_code(&mut self) {
        (self.render, self.static_render_fns, self.blocks) = Default::default();
    }

    pub fn scripts_mut(&mut self) -> impl Iterator<Item = &mut Script<'a>> {
        let functions = [&mut self.render].into_iter().chain(&mut self.static_render_fns);
        functions.chain(self.blocks.iter_mut().map(|it| &mut it.builder))
    }

    /// The render function, the static ones, then the builders of blocks.
    pub fn scripts(&self) -> impl Iterator<Item = &Script<'a>> + Clone {
        let functions = [&self.render].into_iter().chain(&self.static_render_fns);
        functions.chain(self.blocks.iter().map(|it| &it.builder))
    }
}
