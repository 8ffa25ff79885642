//! Code for `vuepeg/runtime`. A block's markup moves to a function, its builder, and the render function keeps its values:
//!
//! ```text
//! render:   _$.settle(this,_$r,_c('div',[_$0([_s(name)])]))
//! builder:  _$h('p',_$d[0],[_$k(0)||_$h('b',void 0,[_v(_$v[0])])])
//! ```
//!
//! `_$r` is the render function, `_$0` a block, and `_$v` its values. `_$k(0)` gives the last vnode of its first part,
//! if that part's values are unchanged. `_$h` makes a vnode without the checks of `_c`, and `_$d` holds the data objects
//! that never change. `settle` puts a reused or a new vnode in the place of each block.

mod skipping;
mod values;

use vuepeg_base::{Diagnostics, deeper};
use vuepeg_optimizer::Rendering;
use vuepeg_render_tree::{Child, ElementId, TextKind, TextToken};

use crate::generated::{Block, Generated};
use crate::generator::{
    Analysis, BlockState, CodegenOptions, Generator, OpenBlock, Output, RuntimeMarks,
};
use values::ValueKind;

/// For a template that has no errors. `None` if its code would not use the runtime.
pub fn generate_for_runtime<'a>(
    analysis: Analysis<'a, '_>,
    marks: RuntimeMarks<'a, '_>,
    options: &CodegenOptions,
) -> Option<Generated<'a>> {
    // The ordinary code has given the diagnostics already.
    let (tree, mut repeated) = (analysis.tree, Diagnostics::default());
    let mut generator = Generator::new(analysis, options, &mut repeated);
    generator.blocks = Some(BlockState {
        marks,
        declared: Vec::new(),
        wraps_child: false,
        open: None,
        compares_handlers: false,
        handler_count: 0,
    });
    generator.write_render_function(tree.root?);
    let generated = generator.finish();
    debug_assert!(!repeated.has_errors(), "only the code for the runtime has {repeated:?}");
    generated.uses_runtime.then_some(generated)
}

impl<'a, 'g> Generator<'a, 'g> {
    fn state(&mut self) -> &mut BlockState<'a, 'g> {
        self.blocks.as_mut().expect("only called when blocks are on")
    }

    fn open_block(&mut self) -> &mut OpenBlock<'a> {
        self.state().open.as_mut().expect("only called inside a builder")
    }

    fn write_render_function(&mut self, root: ElementId) {
        let tree = self.aside(|this| this.element(root));
        let has_blocks = !self.state().declared.is_empty();
        self.out.open_with();
        self.out.push(if has_blocks { "_$.settle(this,_$r," } else { "" });
        self.out.append(&tree);
        self.out.push(if has_blocks { ")" } else { "" });
        self.out.close_with();
    }

    /// Writes the element as its marks ask, once its loop and its test are written. False if it is left to ordinary code.
    pub(crate) fn optimized_element(&mut self, id: ElementId) -> bool {
        let is_wrapped = self.next_wrapper(id).is_some();
        if is_wrapped || std::mem::replace(&mut self.progress[id].is_entered, true) {
            return false;
        }
        let RuntimeMarks { blocks, skipping, .. } = self.state().marks;
        let is_block = blocks.is_some_and(|it| it[id].rendering == Rendering::Block);
        let skip_mark = skipping.map(|it| it[id]).unwrap_or_default();
        // A builder gets here only through a static tree, and no block is split off from that.
        if is_block && self.state().open.is_none() {
            self.write_block(id);
        } else if skip_mark.compares_handlers || skip_mark.needs_child_wrapper {
            self.write_for_skipping(id, skip_mark);
        } else {
            return false;
        }
        true
    }

    fn write_block(&mut self, id: ElementId) {
        let number = self.state().declared.len();
        self.state().declared.push(Block::default());
        self.out.push(&format!("_${number}(["));
        let caller = std::mem::take(&mut self.out);
        self.state().open = Some(OpenBlock { caller, ..OpenBlock::default() });

        self.out.open_with();
        self.write_part(id, 0);
        self.out.close_with();
        // Vue gives a static tree this key, and pairs its vnode by that.
        if self.statics.is_root(id) {
            let key = format!("\"__static__{}\"", self.component.static_render_fns.len() - 1);
            self.add_value(ValueKind::Key, |this| this.out.push(&key));
        }

        let OpenBlock { caller, kinds, parts, constants } =
            self.state().open.take().unwrap_or_default();
        let mut builder = std::mem::replace(&mut self.out, caller);
        builder.pieces.shrink_to_fit();
        self.out.end_list("])");
        let parts = format!("{parts:?}").replace(' ', "");
        let arguments =
            format!("'{}',{},\"{kinds}\",{parts}", self.tree[id].tag, self.paired_data(id));
        let constants = match constants.is_empty() {
            true => String::new(),
            false => format!(",function(){{return [{}]}}", constants.join(",")),
        };
        self.state().declared[number] = Block { arguments, builder, constants };
    }

    /// As much of the element's data as Vue reads to pair vnodes.
    fn paired_data(&self, id: ElementId) -> String {
        let element = &self.tree[id];
        if !element.has_data_object() {
            return "null".into();
        }
        if element.tag != "input" || element.data.attrs().next().is_none() {
            return "{}".into();
        }
        let kind = element
            .data
            .attrs()
            .filter(|attr| attr.name == "type" && attr.value.is_literal())
            .last();
        format!("{{attrs:{{type:{}}}}}", kind.map_or("void 0".into(), |kind| kind.value.code()))
    }

    /// One element of the open block.
    fn write_part(&mut self, id: ElementId, depth: usize) {
        self.progress[id].is_entered = true;
        if self.statics.is_root(id) {
            // In a loop, Vue patches a static tree like any other.
            let [open, close] =
                if self.statics.is_in_loop(id) { ["_$.patched(", ")"] } else { [""; 2] };
            self.out.push(open);
            self.hoist(id);
            return self.out.push(close);
        }
        let element = &self.tree[id];
        let has_varying_children =
            self.state().marks.blocks.is_some_and(|it| it[id].has_varying_children);
        // `_c` also flattens children, passes a namespace on, and warns of `.native` on an element.
        let is_direct = !has_varying_children
            && !element.facts.is_svg()
            && !element.data.listeners().any(|it| it.native);
        match is_direct {
            true => self.out.push_all(["_$h('", element.tag, "'"]),
            false => self.create_call(id),
        }
        if element.has_data_object() {
            self.out.push(",");
            self.write_lifted_data(id, depth == 0);
        } else if is_direct && !element.children.is_empty() {
            self.out.push(",void 0");
        }
        if has_varying_children {
            let mut normalization = "";
            let children = self.add_value(ValueKind::Children, |this| {
                normalization = this.normalized_children(id, Output::Client)
            });
            self.out.push_all([",", children.code, normalization]);
        } else if !element.children.is_empty() {
            self.out.push(",[");
            deeper(|| self.write_fixed_children(id, depth));
            self.out.end_list("]");
        }
        self.out.push(")");
    }

    fn write_fixed_children(&mut self, id: ElementId, depth: usize) {
        // What never changes is kept or built whole.
        let has_parts = self.statics.of(id).is_static != Some(true);
        for (index, child) in self.tree[id].children.iter().enumerate() {
            match *child {
                Child::Element(child) if has_parts => {
                    let open = self.open_block();
                    let (number, from) = (open.parts.len(), open.kinds.len());
                    open.parts.push([depth, index, from, from]);
                    self.out.push(&format!("_$k({number})||"));
                    self.write_part(child, depth + 1);
                    let open = self.open_block();
                    open.parts[number][3] = open.kinds.len();
                }
                Child::Element(child) => self.write_part(child, depth + 1),
                Child::Text(text) => match text.kind {
                    TextKind::Interpolated(tokens) => self.write_lifted_text(tokens),
                    TextKind::Constant | TextKind::Comment => self.text_node(text, Output::Client),
                },
            }
            self.out.push(",");
        }
    }

    fn write_lifted_text(&mut self, tokens: &[TextToken<'a>]) {
        let lifted = Vec::from_iter(tokens.iter().map(|&token| match token {
            TextToken::Literal(_) => token,
            _ => TextToken::Code(
                self.add_value(ValueKind::Identity, |it| it.interpolation(&[token])),
            ),
        }));
        self.out.helper("_v(");
        self.interpolation(&lifted);
        self.out.push(")");
    }
}
