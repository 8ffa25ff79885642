//! Text and comments, and which white space survives.

use vuepeg_ast::Comment;
use vuepeg_base::{Code, Snippet};
use vuepeg_parser::{TextPart, decode_text, split_text};
use vuepeg_render_tree::{Child, Text, TextKind, Token};

use crate::lowerer::{Lowerer, Whitespace};

impl<'a> Lowerer<'a, '_> {
    #[inline]
    pub(crate) fn add_text(&mut self, written: Snippet<'a>) {
        // Most text only indents a tag, and a comparison shows that sooner than trimming does.
        const INDENTED: &str = "\n                                        ";
        if INDENTED.starts_with(written.text) && !self.in_pre_tag {
            self.blank(written)
        } else {
            self.any_text(written)
        }
    }

    fn any_text(&mut self, written: Snippet<'a>) {
        let trimmed = written.trim();
        let Some(parent) = self.open.last() else {
            if !trimmed.text.is_empty() {
                self.diagnostics.report(Code::TextOutsideRoot, trimmed.span, trimmed.text);
            }
            return;
        };
        if trimmed.text.is_empty() && !self.in_pre_tag {
            return self.blank(written);
        }
        let previous = self.children[parent.first_child..].last().copied();
        let decoded = decode_text(self.tree.arena, written, self.tree[parent.id].tag);
        let condenses = !self.in_pre_tag && self.options.whitespace == Whitespace::Condense;
        let text = if condenses { self.condense(decoded) } else { decoded };
        let kind = match text.text {
            "" => return,
            " " if previous.is_some_and(is_one_space) => return,
            " " => TextKind::Constant,
            _ if self.in_v_pre => TextKind::Constant,
            _ => self.interpolate(text),
        };
        self.push_text(text, kind);
    }

    fn interpolate(&mut self, text: Snippet<'a>) -> TextKind<'a> {
        self.tokens.clear();
        split_text(self.tree.arena, text, &self.options.parse, |part| {
            let token = match part {
                _ if !self.count_parts(1, text.span) => return,
                TextPart::Interpolation(interpolation) => {
                    Token::Binding(self.filtered(&interpolation.expression))
                }
                TextPart::Text(text) => Token::Literal(text),
            };
            self.tokens.push(token);
        });
        match &self.tokens[..] {
            [] => TextKind::Constant,
            tokens => TextKind::Interpolated(self.tree.arena.alloc_slice_copy(tokens)),
        }
    }

    /// Text outside `<pre>` that is all white space.
    #[inline]
    fn blank(&mut self, written: Snippet<'a>) {
        let previous =
            self.open.last().and_then(|parent| self.children[parent.first_child..].last());
        if previous.is_some_and(|&child| !is_one_space(child)) && self.keeps_blank(written.text) {
            self.push_text(Snippet::made_up(" ", written.span), TextKind::Constant);
        }
    }

    #[inline]
    fn push_text(&mut self, text: Snippet<'a>, kind: TextKind<'a>) {
        self.count_parts(usize::from(!matches!(kind, TextKind::Interpolated(_))), text.span);
        self.children.push(Child::Text(self.tree.arena.alloc(Text::new(text, kind))));
    }

    pub(crate) fn add_comment(&mut self, comment: Comment<'a>) {
        if self.options.comments && !self.open.is_empty() {
            self.push_text(Snippet::made_up(comment.text.text, comment.span), TextKind::Comment);
        }
    }

    pub(crate) fn trim_trailing_space(&mut self, first_child: usize) {
        while !self.in_pre_tag
            && self.children[first_child..].last().copied().is_some_and(is_one_space)
        {
            self.children.pop();
        }
    }

    fn keeps_blank(&self, blank: &str) -> bool {
        match self.options.whitespace {
            _ if blank.is_empty() => false,
            Whitespace::Preserve => true,
            Whitespace::Condense => !blank.contains(['\r', '\n']),
            Whitespace::Drop => false,
        }
    }

    fn condense(&self, text: Snippet<'a>) -> Snippet<'a> {
        let mut end = 0;
        let runs = text
            .text
            .as_bytes()
            .chunk_by(|a, b| a.is_ascii_whitespace() == b.is_ascii_whitespace());
        let blanks = runs.filter_map(|run| {
            end += run.len();
            run[0].is_ascii_whitespace().then(|| (end - run.len()..end, " "))
        });
        text.rewrite(self.tree.arena, blanks)
    }
}

/// To Vue, the comment `<!-- -->` is such a space too.
fn is_one_space(child: Child) -> bool {
    matches!(child, Child::Text(Text { text: " ", .. }))
}
