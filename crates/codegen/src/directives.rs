//! Directives that become data at compile time, and the list of those left for run time.

use vuepeg_base::Code;
use vuepeg_render_tree::{BuiltIn, Data, Datum, Directive, ElementId, Expansion, Handling};

use crate::generated::ExpandedElement;
use crate::generator::Generator;

pub(crate) struct CompiledDirectives<'a> {
    /// The element's data, and what its directives added.
    pub data: Data<'a>,
    pub for_runtime: bumpalo::collections::Vec<'a, &'a Directive<'a>>,
    /// `v-bind="object"`
    pub binding_object: Option<&'a Directive<'a>>,
    /// `v-on="object"`
    pub listener_object: Option<&'a Directive<'a>>,
}

impl<'a> Generator<'a, '_> {
    pub(crate) fn compile_directives(&mut self, id: ElementId) -> CompiledDirectives<'a> {
        let element = &self.tree[id];
        let mut compiled = CompiledDirectives {
            data: element.data,
            for_runtime: bumpalo::vec![in self.tree.arena],
            binding_object: None,
            listener_object: None,
        };
        let mut expanded = bumpalo::vec![in self.tree.arena];
        for directive in element.directives() {
            match directive.built_in {
                _ if directive.handling == Handling::Compiled => {}
                _ if directive.handling == Handling::Runtime => {
                    compiled.for_runtime.push(directive)
                }
                _ if let Some(expansion) = directive.expansion => {
                    expanded.push(expansion);
                    // On an HTML control, `v-model` has work to do at run time too.
                    let stays = directive.is(BuiltIn::Model)
                        && !matches!(expansion.data, [Datum::Model(_)]);
                    compiled.for_runtime.extend(stays.then_some(directive));
                }
                Some(BuiltIn::Bind) => compiled.binding_object = Some(directive),
                Some(BuiltIn::On) => {
                    compiled.listener_object = Some(directive);
                    if !directive.modifiers.is_empty() {
                        self.diagnostics.report(
                            Code::ListenerObjectModifiers,
                            directive.span,
                            directive.raw_name,
                        );
                    }
                }
                Some(BuiltIn::Cloak) => {}
                _ => compiled.for_runtime.push(directive),
            }
        }
        if expanded.iter().any(|expansion| !expansion.data.is_empty()) {
            compiled.data = self.expanded_data(id, &expanded);
        }
        compiled
    }

    /// The element's data, and what these directives add to it.
    pub(crate) fn expanded_data(&mut self, id: ElementId, added: &[&Expansion<'a>]) -> Data<'a> {
        let element = &self.tree[id];
        let (mut data, mut attributes) = (bumpalo::vec![in self.tree.arena], element.attributes);
        data.reserve(element.data.0.len() + 3);
        data.extend_from_slice_copy(element.data.0);
        for expansion in added {
            data.extend_from_slice_copy(expansion.data);
            attributes = expansion.attributes.unwrap_or(attributes);
            for &(cause, span, subject) in expansion.errors {
                self.diagnostics.report(cause, span, subject);
            }
        }
        let data = Data(data.into_bump_slice());
        self.expansions.push(ExpandedElement { element: id, data, attributes });
        data
    }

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
            _ if let Some(code) = directive.naming.dynamic() => out.wrapped(",arg:", code, ""),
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
