//! Lifts expressions out of a builder, into the list of values that the render function evaluates.

use vuepeg_base::{Role, Snippet, Span, sort_by_number};
use vuepeg_js::Inspector;
use vuepeg_optimizer::is_enforced;
use vuepeg_render_tree::{Binding, Data, Datum, Directive, ElementId, Expr, Value};

use crate::directives::CompiledDirectives;
use crate::generator::Generator;
use crate::listeners::sort_listeners;
use crate::script::Callback;

/// How the runtime compares a value, by the letter that it knows.
#[derive(Clone, Copy)]
#[repr(u8)]
pub(super) enum ValueKind {
    Identity = b'.',
    /// The key of the block's own element.
    Key = b'k',
    /// Vue reads inside it on every patch, so an object counts as changed.
    Content = b'c',
    /// The list of an element's children, where they vary.
    Children = b'n',
}

impl<'a> Generator<'a, '_> {
    /// Adds what `write` writes to the open block's values. Returns the builder's code for that value.
    pub(super) fn add_value(&mut self, kind: ValueKind, write: impl FnOnce(&mut Self)) -> Expr<'a> {
        let mut open = self.state().open.take().expect("only called inside a builder");
        std::mem::swap(&mut self.out, &mut open.caller);
        write(self);
        self.out.push(",");
        std::mem::swap(&mut self.out, &mut open.caller);
        let code = self.tree.arena.alloc_str(&format!("_$v[{}]", open.kinds.len()));
        open.kinds.push(kind as u8 as char);
        self.state().open = Some(open);
        Expr::literal(code, Span::default())
    }

    /// The element's data object. Its handlers stay in the builder, where the variables they capture are bound again.
    pub(super) fn write_lifted_data(&mut self, id: ElementId, is_root: bool) {
        let hazards = self.state().marks.hazards;
        let captures =
            self.tree[id].data.listeners().filter_map(|it| hazards.captures(it.handler.code));
        let mut captured = Vec::from_iter(captures.flatten().copied());
        captured.retain(|_| is_enforced("captures"));
        captured.sort_unstable();
        captured.dedup();
        let mut directives = self.compile_directives(id);
        self.lift_all(&mut directives, is_root);
        if is_constant(&directives) {
            return self.hoist_data(id, &directives);
        }
        if captured.is_empty() {
            return self.compiled_data(id, &directives);
        }
        let span = self.tree[id].start_tag();
        let parameters = self.tree.arena.alloc_str(&captured.join(","));
        self.out.open_scope(Callback::Captures(self.scopes.inside(id)), "function(");
        self.out.expression(self.tree.code(Role::Parameters, Snippet::made_up(parameters, span)));
        self.out.push("){return ");
        self.compiled_data(id, &directives);
        self.out.close_scope("}(");
        for name in captured {
            let value = self.lift_code(ValueKind::Identity, self.tree.made_up(name, span));
            self.out.wrapped("", value, ",");
        }
        self.out.end_list(")");
    }

    /// All of the block's vnodes for this element share one data object.
    fn hoist_data(&mut self, id: ElementId, directives: &CompiledDirectives<'a>) {
        let data = self.aside(|this| this.compiled_data(id, directives));
        // An odd name in it still has to be validated.
        if !data.pieces.is_empty() {
            return self.out.append(&data);
        }
        let constants = &mut self.open_block().constants;
        let code = format!("_$d[{}]", constants.len());
        constants.push(data.text);
        self.out.push(&code);
    }

    /// Values are evaluated in the order in which the data object would have evaluated them.
    fn lift_all(&mut self, directives: &mut CompiledDirectives<'a>, is_root: bool) {
        let arena = self.tree.arena;
        for directive in &mut directives.for_runtime {
            if let Some(value) = directive.value.non_empty() {
                let value =
                    self.add_value(ValueKind::Identity, |this| this.out.wrapped("(", value, ")"));
                *directive = arena.alloc(Directive { value, ..**directive });
            }
        }
        let mut listeners = Vec::from_iter(directives.data.listeners());
        let mut data = directives.data.0.to_vec();
        data.retain(|datum| !matches!(datum, Datum::Listener(_)));
        sort_by_number(&mut data, |datum| evaluation_order(datum).into());
        sort_listeners(&mut listeners);
        sort_by_number(&mut listeners, |listener| listener.native.into());
        data.extend(listeners.into_iter().map(Datum::Listener));
        let lifted = data.into_iter().map(|datum| self.lift_datum(datum, is_root));
        directives.data = Data(arena.alloc_slice_fill_iter(lifted));
    }

    fn lift_datum(&mut self, datum: Datum<'a>, is_root: bool) -> Datum<'a> {
        let arena = self.tree.arena;
        let mut binding = |binding: &Binding<'a>, kind| {
            let value = self.lift(kind, self.on_one_line(binding.value));
            &*arena.alloc(Binding { value, ..*binding })
        };
        match datum {
            Datum::Attr(attr) => Datum::Attr(binding(attr, ValueKind::Identity)),
            Datum::Prop(prop) if prop.name == "value" => {
                Datum::Prop(binding(prop, ValueKind::Content))
            }
            Datum::Prop(prop) => Datum::Prop(binding(prop, ValueKind::Identity)),
            Datum::Key(key) if is_root => {
                Datum::Key(arena.alloc(self.add_code(ValueKind::Key, *key).into()))
            }
            Datum::Key(key) => Datum::Key(arena.alloc(self.lift(ValueKind::Identity, *key))),
            Datum::Ref { name, in_loop } => {
                Datum::Ref { name: arena.alloc(self.lift(ValueKind::Identity, *name)), in_loop }
            }
            Datum::Class(class) => Datum::Class(arena.alloc(self.lift_leaves(*class))),
            Datum::Style(style) => Datum::Style(arena.alloc(self.lift_leaves(*style))),
            Datum::Listener(listener) if !listener.is_closure() => {
                let lifted = arena.alloc(*listener);
                lifted.handler.code = self.lift_code(ValueKind::Identity, listener.handler.code);
                Datum::Listener(lifted)
            }
            other => other,
        }
    }

    fn lift(&mut self, kind: ValueKind, value: Value<'a>) -> Value<'a> {
        value.expression().map_or(value, |code| self.lift_code(kind, code).into())
    }

    fn lift_code(&mut self, kind: ValueKind, code: Expr<'a>) -> Expr<'a> {
        if code.is_literal() { code } else { self.add_code(kind, code.into()) }
    }

    fn add_code(&mut self, kind: ValueKind, value: Value<'a>) -> Expr<'a> {
        // In TypeScript, the two values of `a<b, c>(d)` would be one call.
        let [open, close] =
            if self.facts.typescript && value.code().contains('<') { ["(", ")"] } else { [""; 2] };
        self.add_value(kind, |this| this.out.wrapped(open, value, close))
    }

    /// An object or array literal is new on every render, so its parts are compared instead.
    fn lift_leaves(&mut self, literal: Expr<'a>) -> Expr<'a> {
        let js = Inspector { typescript: self.facts.typescript };
        let is_literal = literal.code.trim_start().starts_with(['{', '[']);
        let leaves = is_literal.then(|| js.leaves(literal.code)).flatten();
        let Some(leaves) = leaves else { return self.lift_code(ValueKind::Content, literal) };
        let (mut rest, mut read) = (String::new(), 0);
        for leaf in leaves {
            let code = &literal.code[leaf.range.clone()];
            rest.push_str(&literal.code[read..leaf.range.start]);
            if leaf.shorthand {
                rest.extend([code, ":"]);
            }
            let value = self.tree.expression(literal.snippet().part(leaf.range.clone()));
            rest.push_str(self.lift_code(ValueKind::Content, value).code);
            read = leaf.range.end;
        }
        self.tree.made_up(self.tree.concat(&[&rest, &literal.code[read..]]), literal.span)
    }
}

/// Whether it holds no value, and nothing that Vue writes to as it patches, such as listeners.
fn is_constant(directives: &CompiledDirectives) -> bool {
    let is_fixed = |datum: &Datum| match datum {
        Datum::StaticClass(value) | Datum::StaticStyle(value) => value.expression().is_none(),
        Datum::Attr(attr) => attr.value.expression().is_none(),
        _ => false,
    };
    directives.for_runtime.is_empty() && directives.data.iter().all(is_fixed)
}

fn evaluation_order(datum: &Datum) -> u8 {
    match datum {
        Datum::Key(_) => 0,
        Datum::Ref { .. } => 1,
        Datum::Class(_) => 2,
        Datum::Style(_) => 3,
        Datum::Attr(_) => 4,
        _ => 5,
    }
}
