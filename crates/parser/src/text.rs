//! Text and comments, and which white space survives.

use vuepeg_ast::{Child, Code, Span, Text, TextKind, ecma};

use crate::{Parser, Whitespace};

impl<'a> Parser<'a, '_> {
    #[inline]
    pub(crate) fn text(&mut self, written: &'a str) {
        // Most text only indents a tag, and a comparison shows that sooner than trimming does.
        const INDENTED: &str = "\n                                        ";
        if INDENTED.starts_with(written) && !self.in_pre_tag {
            self.blank(written)
        } else {
            self.any_text(written)
        }
    }

    fn any_text(&mut self, written: &'a str) {
        let trimmed = ecma::trim(written);
        let Some(parent) = self.open.last() else {
            if !trimmed.is_empty() {
                self.report_text(Code::TextOutsideRoot, trimmed);
            }
            return;
        };
        if trimmed.is_empty() && !self.in_pre_tag {
            return self.blank(written);
        }
        let previous = self.children[parent.first_child..].last().copied();
        let is_code = matches!(self.tree[parent.id].tag, "script" | "style");
        let decoded = if is_code { written } else { self.decode_text(written) };
        let condenses = !self.in_pre_tag && self.options.whitespace == Whitespace::Condense;
        let text = if condenses { self.condense(decoded) } else { decoded };
        let span = self.tree.origins.locate(written).unwrap_or_default();
        let kind = match text {
            "" => return,
            " " if previous.is_some_and(is_one_space) => return,
            " " => TextKind::Plain,
            _ if self.in_v_pre => TextKind::Plain,
            _ => self.interpolate(text, span).map_or(TextKind::Plain, TextKind::Interpolated),
        };
        self.push_text(Text { text, span, kind });
    }

    /// Text outside `<pre>` that is all white space.
    #[inline]
    fn blank(&mut self, written: &'a str) {
        let previous =
            self.open.last().and_then(|parent| self.children[parent.first_child..].last());
        if previous.is_some_and(|&child| !is_one_space(child)) && self.keeps_blank(written) {
            let span = self.tree.origins.locate(written).unwrap_or_default();
            self.push_text(Text { text: " ", span, kind: TextKind::Plain });
        }
    }

    #[inline]
    fn push_text(&mut self, text: Text<'a>) {
        self.children.push(Child::Text(self.tree.arena.alloc(text)));
    }

    /// The end of a template, where no markup could be read.
    pub(crate) fn leftover(&mut self, text: &'a str) {
        if self.open.is_empty() {
            return self.report_text(Code::MalformedEnd, text);
        }
        self.text(text);
    }

    pub(crate) fn comment(&mut self, text: &'a str, span: Span) {
        if self.options.comments && !self.open.is_empty() {
            self.push_text(Text { text, span, kind: TextKind::Comment });
        }
    }

    pub(crate) fn trim_trailing_space(&mut self, first_child: usize) {
        while !self.in_pre_tag
            && self.children[first_child..].last().copied().is_some_and(is_one_space)
        {
            self.children.pop();
        }
    }

    fn report_text(&mut self, code: Code, text: &str) {
        self.diagnostics.report(code, self.tree.origins.locate(text).unwrap_or_default(), text);
    }

    fn keeps_blank(&self, blank: &str) -> bool {
        match self.options.whitespace {
            _ if blank.is_empty() => false,
            Whitespace::Preserve => true,
            Whitespace::Condense => !blank.contains(['\r', '\n']),
            Whitespace::Drop => false,
        }
    }

    fn condense(&mut self, text: &'a str) -> &'a str {
        let mut end = 0;
        let runs =
            text.as_bytes().chunk_by(|a, b| a.is_ascii_whitespace() == b.is_ascii_whitespace());
        let blanks = runs.filter_map(|run| {
            end += run.len();
            run[0].is_ascii_whitespace().then(|| (end - run.len()..end, " ".into()))
        });
        self.rewrite(text, blanks)
    }
}

/// To Vue, the comment `<!-- -->` is such a space too.
pub(crate) fn is_one_space(child: Child) -> bool {
    matches!(child, Child::Text(Text { text: " ", .. }))
}
