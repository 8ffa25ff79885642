//! Directives that become plain data at compile time, and the list of those left for run time.

use vuepeg_ast::{Binding, Code, Datum, Directive, ElementId, Expr, Fate, Form};

use crate::Generator;
use crate::v_model::Expander;

pub(crate) struct CompiledDirectives<'a> {
    /// The element's data, and what its directives added.
    pub data: &'a [Datum<'a>],
    pub for_runtime: Vec<&'a Directive<'a>>,
    /// `v-bind="object"`
    pub binding_object: Option<&'a Directive<'a>>,
    /// `v-on="object"`
    pub listener_object: Option<&'a Directive<'a>>,
}

impl<'a> Generator<'a, '_> {
    pub(crate) fn compile_directives(&mut self, id: ElementId) -> CompiledDirectives<'a> {
        let element = &self.tree[id];
        let mut compiled = CompiledDirectives {
            data: element.data.items(),
            for_runtime: Vec::new(),
            binding_object: None,
            listener_object: None,
        };
        let mut expander = Expander::new(id);
        for directive in element.directives() {
            match directive.name {
                _ if directive.fate == Fate::Compiled => {}
                _ if directive.fate == Fate::Runtime => compiled.for_runtime.push(directive),
                "model" => compiled
                    .for_runtime
                    .extend(self.v_model(&mut expander, directive).then_some(directive)),
                "text" => expander.added.extend(self.content("textContent", directive)),
                "html" => expander.added.extend(self.content("innerHTML", directive)),
                "bind" => compiled.binding_object = Some(directive),
                "on" => {
                    compiled.listener_object = Some(directive);
                    if !directive.modifiers.is_empty() {
                        self.diagnostics.report(
                            Code::ListenerObjectModifiers,
                            directive.span,
                            directive.raw_name,
                        );
                    }
                }
                "cloak" => {}
                _ => compiled.for_runtime.push(directive),
            }
        }
        if !expander.added.is_empty() {
            compiled.data = self.finish_expansion(expander);
        }
        compiled
    }

    fn content(&self, name: &'a str, directive: &Directive<'a>) -> Option<Datum<'a>> {
        let value = directive.value.non_empty()?;
        let value = Expr::code(self.tree.concat(&["_s(", value.code, ")"]), value.span);
        Some(Datum::Prop(self.tree.arena.alloc(Binding {
            name,
            form: Form::Plain,
            value,
            span: directive.span,
        })))
    }

    #[inline]
    pub(crate) fn runtime_directives(&mut self, directives: &[&'a Directive<'a>]) {
        if !directives.is_empty() {
            self.out.push("directives:[");
            directives.iter().for_each(|directive| self.runtime_directive(directive));
            self.out.end_list("],");
        }
    }

    fn runtime_directive(&mut self, directive: &Directive<'a>) {
        let (out, span) = (&mut self.out, directive.span);
        out.push("{name:\"");
        out.unescaped(directive.name, span);
        out.push("\",rawName:\"");
        out.unescaped(directive.raw_name, span);
        out.push("\"");
        if let Some(value) = directive.value.non_empty() {
            out.wrapped(",value:(", value, "),expression:");
            out.string(value.code);
        }
        match directive.argument {
            None | Some("") => {}
            Some(code) if directive.dynamic_argument => {
                out.wrapped(",arg:", self.tree.expression(code, span), "")
            }
            Some(name) => {
                out.push(",arg:\"");
                out.unescaped(name, span);
                out.push("\"");
            }
        }
        if !directive.modifiers.is_empty() {
            out.push(",modifiers:{");
            for modifier in directive.modifiers {
                out.string(modifier);
                out.push(":true,");
            }
            out.end_list("}");
        }
        out.push("},");
    }
}
