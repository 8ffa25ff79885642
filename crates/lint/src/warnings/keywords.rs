//! `this` where it is not the component, the fix that drops it, and operators that look like methods.

use vuepeg_base::{Cause, Code, Rewrite, Role, Snippet, Span, sort_by_number};
use vuepeg_codegen::{Callback, Piece};
use vuepeg_corrections::called_operators;
use vuepeg_js::{This, is_global};

use super::linter::Linter;

impl<'a> Linter<'a, '_> {
    pub(crate) fn keywords(&mut self) {
        for (code, this) in &self.generated.corrected_this {
            self.names_by_this.extend(this.member.clone().map(|name| code.part(name)));
            let rewrite = self.without_this(*code, this, false);
            if let Some(it) = self
                .diagnostics
                .correction_mut(Code::ThisInCallback, code.span_of(this.range.clone()))
            {
                it.rewrite = rewrite;
            }
        }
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
        let is_listener = self.listener_spans().binary_search(&piece.span).is_ok();
        let is_in_handler = matches!(callback, Some(Callback::Handler(_)));
        // In a handler, it is an error.
        if !is_listener && !is_in_handler {
            for operator in called_operators(self.js, code.text, role) {
                self.warn_at(Cause::OPERATOR_CALLED_IN_VALUE, code.part(operator));
            }
        }
        if !code.text.contains("this") || !piece.expression.code.contains("this") {
            return;
        }
        let each_this = self.js.each_this(code.text, role);
        // Vue has bound a method already, so `save.bind(this)` does no harm.
        for this in each_this.into_iter().filter(|it| it.receiver_of.is_none()) {
            let is_handler = this.is_in_function || is_written && is_in_handler;
            let place = match callback {
                // A function that is given as a prop gets whatever `this` its caller likes.
                _ if this.is_in_function && !is_listener => continue,
                _ if self.functional => "a functional template",
                _ if is_handler => "a handler",
                Some(_) => continue,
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
                if let Some(added) =
                    self.diagnostics.add(Cause::THIS_IS_NOT_THE_COMPONENT, span, place)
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
        let may_mean_element = is_handler && this.may_mean_element;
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
            sort_by_number(&mut spans, |span| span.start.into());
            spans
        })
    }
}
