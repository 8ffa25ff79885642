//! The expressions that reach the generated code, each as its author wrote it.

use vuepeg_base::{Role, Snippet};
use vuepeg_codegen::Callback;
use vuepeg_js::This;
use vuepeg_render_tree::Expr;

use crate::context::Context;

pub struct Expression<'a> {
    /// The author's text. For `v-model="a"` it is `a`, where `generated` is `a=$$v`.
    pub code: Snippet<'a>,
    pub role: Role,
    pub generated: Expr<'a>,
    /// The function around it, unless that is the render function itself.
    pub callback: Option<Callback>,
    /// Whether it is the value of a `v-on`.
    pub is_listener: bool,
}

pub fn expressions<'a>(cx: &Context<'a, '_>) -> impl Iterator<Item = Expression<'a>> {
    let pieces = cx.generated.scripts().flat_map(|script| {
        let mut pieces = script.pieces_with_callbacks();
        // The parts of one v-model follow each other, and all stand for its value.
        pieces.dedup_by_key(|(piece, callback)| (piece.span, *callback));
        pieces
    });
    let listeners = cx.listener_spans();
    pieces.map(move |(piece, callback)| {
        let (generated, is_listener) = (piece.expression, listeners.contains(&piece.span));
        let (code, role) = match generated.snippet().is_written() {
            true => (generated.snippet(), generated.role),
            false => (cx.source(piece.span), Role::Expression),
        };
        Expression { code, role, generated, callback, is_listener }
    })
}

impl Expression<'_> {
    pub fn is_in_handler(&self) -> bool {
        matches!(self.callback, Some(Callback::Handler(_)))
    }

    /// Leaves out that of `save.bind(this)`, which does no harm, since Vue has bound each method already.
    pub fn each_this(&self, cx: &Context) -> impl Iterator<Item = This> {
        let has_this = self.code.text.contains("this") && self.generated.code.contains("this");
        let all = has_this.then(|| cx.js().each_this(self.code.text, self.role));
        all.into_iter().flatten().filter(|this| this.receiver_of.is_none())
    }
}
