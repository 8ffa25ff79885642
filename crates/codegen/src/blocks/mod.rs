//! Code for `vuepeg/runtime`. A block's markup moves to a builder, and the render function keeps only its values:
//!
//! ```text
//! builder 0:  _c('p',[_$k(0)||_c('b',[_v(_$v[0])])])
//! render:     _$.settle(this,_$r,_c('div',[_$0([_s(name)])]))
//! ```

mod children;
mod values;

use vuepeg_base::{Diagnostics, deeper};
use vuepeg_optimizer::Kind;
use vuepeg_render_tree::{Child, ElementId, TextKind, TextToken};

use crate::generated::{Block, Generated};
use crate::generator::{
    Analysis, BlockOptions, BlockState, CodegenOptions, Generator, OpenBlock, Output,
};
use values::ValueKind;

/// For a template that has no errors. `None` if its code would not use the runtime.
pub fn generate_blocks<'a>(
    analysis: Analysis<'a, '_>,
    blocks: BlockOptions<'a, '_>,
    options: &CodegenOptions,
) -> Option<Generated<'a>> {
    let (tree, mut repeated) = (analysis.tree, Diagnostics::default());
    let mut generator = Generator::new(analysis, options, &mut repeated);
    generator.blocks = Some(BlockState {
        options: blocks,
        runtime: None,
        entered: vec![false; tree.elements.len()],
        open: None,
        marks_handlers: false,
        marked_handlers: 0,
    });
    generator.settled_body(tree.root?);
    Some(generator.finish()).filter(|generated| generated.runtime.is_some())
}

impl<'a, 'g> Generator<'a, 'g> {
    fn state(&mut self) -> &mut BlockState<'a, 'g> {
        self.blocks.as_mut().expect("only called when blocks are on")
    }

    fn open_block(&mut self) -> &mut OpenBlock<'a> {
        self.state().open.as_mut().expect("only called inside a builder")
    }

    fn declared_blocks(&mut self) -> &mut Vec<Block<'a>> {
        &mut self.state().runtime.get_or_insert_default().blocks
    }

    /// The body of the render function.
    fn settled_body(&mut self, root: ElementId) {
        let tree = self.aside(|this| this.element(root));
        let has_blocks =
            self.state().runtime.as_ref().is_some_and(|runtime| !runtime.blocks.is_empty());
        self.out.open_with();
        self.out.push(if has_blocks { "_$.settle(this,_$r," } else { "" });
        self.out.append(&tree);
        self.out.push(if has_blocks { ")" } else { "" });
        self.out.close_with();
    }

    /// Writes the element as a block or as a child that can be skipped, if it is one and its turn has come.
    pub(crate) fn optimized_element(&mut self, id: ElementId) -> bool {
        let is_wrapped = self.next_wrapper(id).is_some();
        if is_wrapped || std::mem::replace(&mut self.state().entered[id.index()], true) {
            return false;
        }
        let options = self.state().options;
        let mark = options.marks.of(id);
        // Nothing inside a static render function is split off.
        let in_static_tree = self.state().open.is_some();
        if options.blocks && mark.kind == Kind::Block && !in_static_tree {
            self.block(id);
        } else if options.skip_unchanged_children && (mark.compared || mark.is_hooked) {
            self.compared_element(id, mark);
        } else {
            return false;
        }
        true
    }

    fn block(&mut self, id: ElementId) {
        let number = self.declared_blocks().len();
        self.declared_blocks().push(Block::default());
        self.out.push(&format!("_${number}(["));
        let caller = std::mem::take(&mut self.out);
        self.state().open = Some(OpenBlock { caller, ..OpenBlock::default() });

        self.out.open_with();
        self.part(id, 0);
        self.out.close_with();
        if self.statics.of(id).is_root == Some(true) {
            let key = format!("\"__static__{}\"", self.component.static_render_fns.len() - 1);
            self.value(ValueKind::Key, |this| this.out.push(&key));
        }

        let OpenBlock { caller, kinds, parts } = self.state().open.take().unwrap_or_default();
        let mut builder = std::mem::replace(&mut self.out, caller);
        builder.pieces.shrink_to_fit();
        self.out.end_list("])");
        let parts = format!("{parts:?}").replace(' ', "");
        let arguments =
            format!("'{}',{},\"{kinds}\",{parts}", self.tree[id].tag, self.paired_data(id));
        self.declared_blocks()[number] = Block { arguments, builder };
    }

    /// As much of the element's data as Vue reads to pair vnodes.
    fn paired_data(&self, id: ElementId) -> String {
        let element = &self.tree[id];
        if !element.has_data_object() {
            return "null".into();
        }
        if element.tag != "input" || element.attrs().next().is_none() {
            return "{}".into();
        }
        let kind =
            element.attrs().filter(|attr| attr.name == "type" && attr.value.is_literal()).last();
        format!("{{attrs:{{type:{}}}}}", kind.map_or("void 0".into(), |kind| kind.value.code()))
    }

    /// One element of the open block.
    fn part(&mut self, id: ElementId, depth: usize) {
        self.state().entered[id.index()] = true;
        if self.statics.of(id).is_root == Some(true) {
            return self.hoist(id);
        }
        let element = &self.tree[id];
        self.create_call(id);
        if element.has_data_object() {
            self.out.push(",");
            self.lifted_data(id, depth == 0);
        }
        if self.state().options.marks.of(id).varies {
            let mut normalization = "";
            let children = self.value(ValueKind::Children, |this| {
                normalization = this.normalized_children(id, Output::Client)
            });
            self.out.push_all([",", children.code, normalization]);
        } else if !element.children.is_empty() {
            self.out.push(",[");
            deeper(|| self.fixed_children(id, depth));
            self.out.end_list("]");
        }
        self.out.push(")");
    }

    fn fixed_children(&mut self, id: ElementId, depth: usize) {
        // What never changes is kept or built whole.
        let has_parts = self.statics.of(id).is_static != Some(true);
        for (index, child) in self.tree[id].children.iter().enumerate() {
            match *child {
                Child::Element(child) if has_parts => {
                    let open = self.open_block();
                    let (number, from) = (open.parts.len(), open.kinds.len());
                    open.parts.push([depth, index, from, from]);
                    self.out.push(&format!("_$k({number})||"));
                    self.part(child, depth + 1);
                    let open = self.open_block();
                    open.parts[number][3] = open.kinds.len();
                }
                Child::Element(child) => self.part(child, depth + 1),
                Child::Text(text) => match text.kind {
                    TextKind::Interpolated(tokens) => self.lifted_text(tokens),
                    TextKind::Constant | TextKind::Comment => self.text_node(text, Output::Client),
                },
            }
            self.out.push(",");
        }
    }

    fn lifted_text(&mut self, tokens: &[TextToken<'a>]) {
        for (position, token) in tokens.iter().enumerate() {
            if position == 0 {
                self.out.helper("_v(")
            } else {
                self.out.push("+")
            }
            match *token {
                TextToken::Literal(text) => self.out.string(text.text),
                TextToken::Code(code) => {
                    let text = self.value(ValueKind::Identity, |this| this.out.expression(code));
                    self.out.expression(text);
                }
                TextToken::Binding(shown) => {
                    let text =
                        self.value(ValueKind::Identity, |this| this.out.call("_s(", shown, ")"));
                    self.out.expression(text);
                }
            }
        }
        self.out.push(")");
    }
}
