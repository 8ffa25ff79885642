//! Which white space survives.

use vuepeg_base::{Cause, Code, Snippet, ecma};
use vuepeg_corrections::{condense, is_condensed};
use vuepeg_render_tree::{BuiltIn, Child, Correction, ElementId, Text, TextKind, TextToken};

use crate::lowerer::{Lowerer, Whitespace};

impl<'a> Lowerer<'a, '_> {
    /// Text outside `<pre>` that is all white space.
    pub(crate) fn blank(&mut self, written: Snippet<'a>) {
        let previous =
            self.open.last().and_then(|parent| self.children[parent.first_child..].last());
        if self.leaves_a_space(written.text, previous.copied()) {
            self.push_text(Snippet::made_up(" ", written.span), TextKind::Constant);
        }
    }

    fn leaves_a_space(&self, blank: &str, previous: Option<Child>) -> bool {
        previous.is_some_and(|child| !is_one_space(child))
            && match self.options.whitespace {
                _ if blank.is_empty() => false,
                Whitespace::Preserve => true,
                Whitespace::Condense => !blank.contains(['\r', '\n']),
                Whitespace::Drop => false,
            }
    }

    pub(crate) fn trim_trailing_space(&mut self, first_child: usize) {
        while let Some(&child @ Child::Text(&Text { span, .. })) =
            self.children[first_child..].last()
            && is_one_space(child)
        {
            if self.pre_depth > 0 {
                let code = Code::NestedPreLosesWhitespace;
                let correction = Correction { owner: span.start, code, span, subject: "" };
                return self.tree.corrections.extend((!self.is_pre_to_vue).then_some(correction));
            }
            self.children.pop();
        }
    }

    /// To JavaScript, and so to Vue, a no-break space is white space. To HTML it is content.
    pub(crate) fn keeps_wide_space(&mut self, blank: Snippet<'a>) -> bool {
        let is_wide =
            |it: char| !matches!(it, '\0'..='\x7f' | '\u{2028}' | '\u{2029}' | '\u{feff}');
        let Some((at, space)) = blank.text.char_indices().find(|(_, it)| is_wide(*it)) else {
            return false;
        };
        let span = blank.span_of(at..at + space.len_utf8());
        let name = self.tree.arena.alloc_str(&format!("U+{:04X}", space as u32));
        let is_indentation = blank.text.contains(['\n', '\r']);
        match is_indentation {
            true => self.diagnostics.report(Cause::UNICODE_SPACE_IN_INDENTATION, span, name),
            false => self.correct(Code::UnicodeSpaceDropped, span, name),
        }
        !is_indentation
    }

    /// Notes the correction, if Vue would not have kept the text as it is.
    pub(crate) fn after_inner_pre(
        &mut self,
        written: Snippet<'a>,
        decoded: Snippet,
        kind: TextKind,
        previous: Option<Child>,
    ) {
        let is_same = match (ecma::trim(written.text), kind) {
            ("", _) => written.text == " " && self.leaves_a_space(" ", previous),
            _ if self.options.whitespace != Whitespace::Condense => true,
            (_, TextKind::Interpolated(tokens)) => tokens.iter().all(|token| match token {
                TextToken::Literal(text) => is_condensed(text.text),
                TextToken::Binding(expression) | TextToken::Code(expression) => {
                    is_condensed(expression.code)
                }
            }),
            _ => is_condensed(decoded.text),
        };
        if !is_same {
            self.remark(Code::NestedPreLosesWhitespace.into(), written);
        }
    }

    /// The content without the line break after the tag, and whether it is the field's value, whose white space counts.
    /// It is not where a binding replaces it, or where it is only layout, which would hide a placeholder.
    pub(crate) fn textarea_content(
        &mut self,
        id: ElementId,
        written: Snippet<'a>,
    ) -> (Snippet<'a>, bool) {
        let textarea = &self.tree[id];
        let without = |start: &str| match written.text.starts_with(start) {
            true => written.part(start.len()..written.text.len()),
            false => written,
        };
        // The parser has dropped one line feed, and Vue drops a second.
        let by_vue = without("\n");
        let replaces = |it: &vuepeg_ast::Directive| match BuiltIn::of(it.name) {
            Some(BuiltIn::Bind) => it.argument.is_some_and(|it| it.name.text == "value"),
            other => other.is_some_and(BuiltIn::expands),
        };
        let is_replaced = !self.in_v_pre
            && textarea.attributes.iter().filter_map(|it| it.directive).any(replaces);
        let is_value =
            textarea.tag == "textarea" && !is_replaced && !ecma::trim(written.text).is_empty();
        let content = match is_value {
            true if written.span.start == textarea.start_tag_end => without("\r\n"),
            true => written,
            false => by_vue,
        };
        self.owner = content.span.start;
        if content.span != by_vue.span {
            self.remark(Code::TextareaWhitespaceLost.into(), content);
        }
        (content, is_value)
    }

    /// Takes the value with its white space kept.
    pub(crate) fn textarea_value(
        &mut self,
        mut text: Snippet<'a>,
        kind: TextKind<'a>,
    ) -> (Snippet<'a>, TextKind<'a>) {
        let arena = self.tree.arena;
        let mut tokens = match kind {
            TextKind::Interpolated(tokens) => tokens.to_vec(),
            _ => vec![TextToken::Literal(text)],
        };
        let is_spaced =
            |it: &TextToken| matches!(it, TextToken::Literal(it) if !is_condensed(it.text));
        if self.options.whitespace == Whitespace::Condense && !self.is_pre_to_vue {
            match tokens.iter().any(is_spaced) {
                true => self.remark(Code::TextareaWhitespaceLost.into(), text),
                false => text = condense(arena, text),
            }
        }
        // A browser drops the first line break of what the server writes.
        if let Some(TextToken::Literal(first)) = tokens.first_mut()
            && self.options.ssr
            && first.text.starts_with(['\n', '\r'])
        {
            self.remark(Code::TextareaWhitespaceLost.into(), text);
            [*first, text] = [*first, text]
                .map(|it| Snippet::made_up(self.tree.concat(&["\n", it.text]), it.span));
        }
        match kind {
            TextKind::Interpolated(_) => {
                (text, TextKind::Interpolated(arena.alloc_slice_copy(&tokens)))
            }
            _ => (text, kind),
        }
    }
}

/// To Vue, the comment `<!-- -->` is such a space too.
pub(crate) fn is_one_space(child: Child) -> bool {
    matches!(child, Child::Text(Text { text: " ", .. }))
}
