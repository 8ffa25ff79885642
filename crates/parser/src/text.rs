//! Text and comments, and which white space survives.

use vuepeg_ast::{Child, Code, Span, Text, TextKind, ecma};

use crate::{Parser, Whitespace};

impl<'a> Parser<'a, '_> {
    pub(crate) fn text(&mut self, written: &'a str) {
        let span = self.tree.origins.locate(written).unwrap_or_default();
        let trimmed = ecma::trim(written);
        let Some(parent) = self.open.last() else {
            if !trimmed.is_empty() {
                self.report_text(Code::TextOutsideRoot, trimmed);
            }
            return;
        };
        let previous = self.children[parent.first_child..].last().copied();
        let text = if self.in_pre_tag || !trimmed.is_empty() {
            let is_code = matches!(self.tree[parent.id].tag, "script" | "style");
            let decoded = if is_code { written } else { self.decode_text(written) };
            let condenses = !self.in_pre_tag && self.options.whitespace == Whitespace::Condense;
            if condenses { self.condense(decoded) } else { decoded }
        } else if previous.is_some() && self.keeps_blank(written) {
            " "
        } else {
            ""
        };
        let kind = match text {
            "" => return,
            " " if previous.is_some_and(is_one_space) => return,
            " " => TextKind::Plain,
            _ if self.in_v_pre => TextKind::Plain,
            _ => self.interpolate(text, span).map_or(TextKind::Plain, TextKind::Interpolated),
        };
        self.children.push(Child::Text(self.tree.arena.alloc(Text { text, span, kind })));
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
            let comment = Text { text, span, kind: TextKind::Comment };
            self.children.push(Child::Text(self.tree.arena.alloc(comment)));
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
