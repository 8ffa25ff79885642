//! Text, interpolations and comments.

use vuepeg_base::{Code, Snippet};
use vuepeg_corrections::{Extent, TextRules};
use vuepeg_parser::{TextPart, WrittenText, has_entities_decoded};
use vuepeg_render_tree::{Child, Text, TextKind, TextToken};

use crate::lowerer::{Lowerer, Whitespace};
use crate::white_space::is_one_space;

impl<'a> Lowerer<'a, '_> {
    #[inline]
    pub(crate) fn add_text(&mut self, written: Snippet<'a>, extents: &[Extent]) {
        // Most text only indents a tag, and a comparison shows that sooner than trimming does.
        const INDENTED: &str = "\n                                        ";
        if INDENTED.starts_with(written.text) && self.pre_depth == 0 {
            self.blank(written)
        } else {
            self.any_text(written, extents)
        }
    }

    fn any_text(&mut self, mut written: Snippet<'a>, extents: &[Extent]) {
        let trimmed = written.trim();
        let Some(parent) = self.open.last() else {
            if !trimmed.text.is_empty() {
                self.diagnostics.report(Code::TextOutsideRoot, trimmed.span, trimmed.text);
            }
            return;
        };
        let (id, previous) = (parent.id, self.children[parent.first_child..].last().copied());
        let (tag, mut is_value) = (self.tree[id].tag, false);
        self.owner = written.span.start;
        if tag.eq_ignore_ascii_case("textarea") {
            (written, is_value) = self.textarea_content(id, written);
        }
        if trimmed.text.is_empty() && self.pre_depth == 0 && !self.keeps_wide_space(written) {
            return self.blank(written);
        }
        let condenses = self.pre_depth == 0 && self.options.whitespace == Whitespace::Condense;
        let reading = WrittenText {
            arena: self.tree.arena,
            options: &self.options.parse,
            written,
            extents,
            rules: TextRules { decodes: has_entities_decoded(tag), condenses },
            keeps_white_space: is_value,
        };
        let mut text = reading.plain();
        let mut kind = match text.text {
            "" => return,
            " " if previous.is_some_and(is_one_space) => return,
            " " => TextKind::Constant,
            _ if self.in_v_pre => TextKind::Constant,
            _ => self.interpolate(&reading, text),
        };
        if is_value {
            (text, kind) = self.textarea_value(text, kind);
        } else if self.pre_depth > 0 && !self.is_pre_to_vue {
            self.after_inner_pre(written, text, kind, previous);
        }
        self.push_text(text, kind);
    }

    fn interpolate(&mut self, reading: &WrittenText<'a, '_>, text: Snippet<'a>) -> TextKind<'a> {
        self.tokens.clear();
        reading.split(text, &mut |part| {
            let token = match part {
                TextPart::Remark(cause, at) => return self.remark(cause, at),
                _ if !self.count_parts(1, text.span) => return,
                TextPart::Interpolation(interpolation) => {
                    TextToken::Binding(self.filtered(&interpolation.expression))
                }
                TextPart::Text(text) => TextToken::Literal(text),
            };
            self.tokens.push(token);
        });
        match &self.tokens[..] {
            [] => TextKind::Constant,
            tokens => TextKind::Interpolated(self.tree.arena.alloc_slice_copy(tokens)),
        }
    }

    #[inline]
    pub(crate) fn push_text(&mut self, text: Snippet<'a>, kind: TextKind<'a>) {
        self.count_parts(usize::from(!matches!(kind, TextKind::Interpolated(_))), text.span);
        let Snippet { text, span, .. } = text;
        self.children.push(Child::Text(self.tree.arena.alloc(Text { text, span, kind })));
    }
}
