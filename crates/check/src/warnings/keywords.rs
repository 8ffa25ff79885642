//! `this` where it is not the component, and operators that look like methods.

use vuepeg_base::{Code, Rewrite, Role, Snippet, Span, WordSet};
use vuepeg_codegen::{Callback, Piece};
use vuepeg_js::{This, is_global};

use super::linter::Linter;

/// In a handler, `this.value` may be meant as in `onclick="…"`, where `this` is the element.
#[rustfmt::skip]
static OF_ELEMENTS: WordSet = WordSet::new(&[
    "value", "checked", "selected", "disabled", "hidden", "id", "name", "title", "type", "src", "href", "files", "form",
    "style", "className", "classList", "dataset", "innerHTML", "innerText", "textContent", "parentNode", "parentElement",
    "children", "options", "selectedIndex", "width", "height", "scrollTop", "focus", "blur", "select", "click", "remove",
    "submit", "reset", "play", "pause", "closest", "getAttribute", "setAttribute", "onerror", "onload", "muted",
]);

impl<'a> Linter<'a, '_> {
    pub(crate) fn keywords(&mut self) {
        for script in self.generated.scripts() {
            let mut last = None;
            for (piece, callback) in script.pieces_with_callbacks() {
                // The parts of one v-model follow each other, and all stand for its value.
                if !self.is_done()
                    && last.replace((piece.span, callback)) != Some((piece.span, callback))
                {
                    self.keywords_in(piece, callback);
                }
            }
        }
    }

    fn keywords_in(&mut self, piece: &Piece<'a>, callback: Option<Callback>) {
        let is_written = piece.expression.snippet().is_written();
        let (code, role) = match is_written {
            true => (piece.expression.snippet(), piece.expression.role),
            false => (self.written(piece.span), Role::Expression),
        };
        let is_called = |word: &&str| {
            code.text.split(*word).skip(1).any(|rest| rest.trim_start().starts_with('('))
        };
        if ["delete", "typeof", "void"].iter().any(is_called) {
            // Vue returns what a lone call gives, but nobody reads that.
            let is_statement =
                callback == Some(Callback::Handler) && !code.text.starts_with("function");
            let role = if is_statement { Role::Statements } else { role };
            for operator in self.js.called_operators(code.text, role) {
                self.warn_at(Code::MethodNamedDelete, code.part(operator));
            }
        }
        if !code.text.contains("this") || !piece.expression.code.contains("this") {
            return;
        }
        let is_listener = || self.listener_spans().binary_search(&piece.span).is_ok();
        let each_this = self.js.each_this(code.text, role);
        let is_in_listener = each_this.iter().any(|it| it.is_in_function) && is_listener();
        for this in each_this {
            let is_handler =
                this.is_in_function || is_written && callback == Some(Callback::Handler);
            let place = match callback {
                // A function that is given as a prop gets whatever `this` its caller likes.
                _ if this.is_in_function && !is_in_listener => continue,
                _ if self.functional => "a functional template",
                _ if is_handler => "a handler",
                Some(_) if is_written => "a loop or a slot",
                Some(_) => "a loop, a slot, or what v-model and `.sync` assign to",
                None => {
                    this.member
                        .into_iter()
                        .for_each(|name| self.names_by_this.push(code.part(name)));
                    continue;
                }
            };
            let span = code.span_of(this.range.clone());
            if !self.is_done() && !self.diagnostics.is_silenced(Code::ThisInCallback, span) {
                let rewrite = self.without_this(code, &this, is_handler);
                if let Some(added) = self.diagnostics.add(Code::ThisInCallback.into(), span, place)
                {
                    added.rewrite = rewrite;
                }
            }
        }
    }

    fn without_this(&self, code: Snippet<'a>, this: &This, is_handler: bool) -> Option<Rewrite> {
        let member = code.part(this.member.clone().filter(|_| this.can_go && !self.functional)?);
        let (name, span) = (
            member.text,
            Span { start: code.span_of(this.range.clone()).start, end: member.span.start },
        );
        // Alone, these would mean something else.
        if is_global(name)
            || matches!(name, "$event" | "eval")
            || self.locals_at(span).any(|local| local == name)
        {
            return None;
        }
        // An element's `remove` and its like take no argument.
        let after = &code.text[this.member.as_ref()?.end..];
        let is_own_call = after.starts_with('(')
            && !after.starts_with("()")
            && !name.ends_with("Attribute")
            && name != "closest";
        let may_mean_element = is_handler && OF_ELEMENTS.contains(name.as_bytes()) && !is_own_call;
        let is_certain = name.starts_with('$')
            || !may_mean_element && !self.scope().is_some_and(|scope| scope.lacks(name));
        let is_plain = matches!(self.source(span), "this." | "this?.");
        let title = format!("Remove `{}`", if is_plain { self.source(span) } else { "this." });
        Some(Rewrite { span, text: String::new(), title, is_certain: is_certain && is_plain })
    }

    /// Those of the handlers, sorted.
    pub(super) fn listener_spans(&self) -> &[Span] {
        self.listener_spans.get_or_init(|| {
            let listeners = self.tree.elements.iter().flat_map(|element| element.listeners());
            let mut spans = Vec::from_iter(listeners.map(|listener| listener.handler.span));
            spans.sort_by_cached_key(|span| span.start);
            spans
        })
    }
}
