//! `this` in a loop, a slot or a handler. Vue writes each of those as a `function`, which has another `this`.

use vuepeg_base::ecma::is_word_byte;
use vuepeg_base::{Code, Role, Snippet};
use vuepeg_js::{Inspector, This};

use crate::generator::Generator;
use crate::script::{Callback, Edit, HandlerKind, Script};

impl<'a> Generator<'a, '_> {
    pub(super) fn respell_this(
        &mut self,
        script: &Script<'a>,
        component: &str,
        edits: &mut Vec<Edit>,
        corrected: &mut Vec<(Snippet<'a>, This)>,
    ) {
        let js = Inspector { typescript: self.tree.typescript };
        for (piece, callback) in script.pieces_with_callbacks() {
            let code = piece.expression.snippet();
            let Some(callback) = callback.filter(|_| code.text.contains("this")) else { continue };
            let in_script =
                |it: &This| piece.at as usize + it.range.start..piece.at as usize + it.range.end;
            let mut found = js.each_this(code.text, piece.expression.role);
            found.retain(|it| self.means_component(it, code.text, callback));
            // The piece may have a variable of that name.
            let component = if code.text.contains("_self") { "_renderProxy" } else { component };
            edits.extend(found.iter().map(|it| (in_script(it), component.into())));
            if found.is_empty() {
                continue;
            }
            // Code that the compiler built, as for v-model, has only the span of the whole value.
            let mut written = code;
            if !code.is_written() {
                written = Snippet::source(self.tree.source).part(piece.span.range());
                found = js.each_this(written.text, Role::Expression);
            }
            let place = match callback {
                Callback::Handler(_) if code.is_written() => "a handler",
                Callback::Handler(_) | Callback::Model => "what v-model and `.sync` assign to",
                _ => "a loop or a slot",
            };
            if found.is_empty() {
                self.diagnostics.report(Code::ThisInCallback, piece.span, place);
            }
            for this in found {
                let cause = Code::ThisInCallback.into();
                if self.diagnostics.add(cause, written.span_of(this.range.clone()), place).is_some()
                {
                    corrected.push((written, this));
                }
            }
        }
    }

    fn means_component(&self, this: &This, code: &str, callback: Callback) -> bool {
        // `save.bind(this)` does no harm, since Vue has bound the method already.
        let binds_method = this.receiver_of.clone().map(|it| &code[it]).is_some_and(|callee| {
            let is_local = matches!(callback, Callback::LoopOrSlot(scope) if self.scopes.declaring(scope, callee).is_some());
            callee.bytes().all(|it| is_word_byte(it) || !it.is_ascii()) && !is_local
        });
        match callback {
            _ if this.is_in_function || binds_method => false,
            Callback::Handler(HandlerKind::ElementStatements) => {
                !this.is_bare && !this.may_mean_element
            }
            Callback::Handler(HandlerKind::ComponentStatements) => !this.is_bare,
            Callback::Handler(HandlerKind::Wrapped)
            | Callback::LoopOrSlot(_)
            | Callback::Fallback
            | Callback::Model => true,
            Callback::Captures(_) => false,
        }
    }
}
