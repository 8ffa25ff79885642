//! Arrows, parameters and `async`.

use std::mem::{replace, take};

use oxc_ast::ast::*;
use oxc_ast_visit::{Visit, walk};
use oxc_span::GetSpan;
use rustc_hash::FxHashSet;

use super::helpers;
use super::lowerer::{Declared, Frame, Lexical, Lowerer};
use super::patterns::{Pattern, Steps, Value};

/// What sets a method apart from a plain function, which has the default.
#[derive(Clone, Copy, Default)]
pub(super) struct MethodTraits {
    pub is_setter: bool,
    pub is_in_class: bool,
}

#[derive(Clone, Copy)]
enum Body<'n, 'a> {
    Block(&'n FunctionBody<'a>),
    Value(&'n Expression<'a>),
}

/// The names in parameters that have moved into a body.
#[derive(Default)]
struct Moved {
    read: Vec<Span>,
    declared: Vec<Declared>,
}

impl Lowerer<'_> {
    /// `a => this.b` becomes `function(a){return this.b}.bind(this)`.
    pub(super) fn arrow(&mut self, it: &ArrowFunctionExpression) {
        if !*self.options.arrow && !self.rewrites(&it.params) && !self.lowers_async(it.r#async) {
            return walk::walk_arrow_function_expression(self, it);
        }
        let body = match &it.body {
            ArrowFunctionBody::FunctionBody(block) => Body::Block(block),
            value => Body::Value(value.to_expression()),
        };
        let outer = self.lexical;
        let passes_arguments = !outer.renames_arguments && self.text(it.span).contains("arguments");
        let renames_arguments = outer.renames_arguments || passes_arguments;
        self.lexical = Lexical { renames_arguments, ..Lexical::default() };
        self.replace(it.span, &mut |this| {
            // No statement may start with a nameless function, and a `(` would call the line before.
            this.push(if this.statement_start == Some(it.span.start) { "0," } else { "" });
            if passes_arguments {
                this.push(&format!("function({}arguments){{return ", this.prefix));
            }
            this.keyword(it.r#async, false);
            this.write_function(&it.params, body, it.r#async, MethodTraits::default());
            this.push(if this.lexical.uses_this { ".bind(this)" } else { "" });
            this.push(if passes_arguments { "}.call(this,arguments)" } else { "" });
        });
        let uses_this = outer.uses_this || self.lexical.uses_this;
        (self.lexical, self.last_arrow_end) = (Lexical { uses_this, ..outer }, Some(it.span.end));
    }

    /// A function that starts with `function` or `async`, unlike a method.
    pub(super) fn function(&mut self, it: &Function) {
        if self.lowers_async(it.r#async) {
            self.replace(Span::sized(it.span.start, "async".len() as u32), &mut |_| {});
        }
        if let Some(name) = &it.id {
            self.check_name(name.span);
            let declared = Declared { name: name.span, is_function: true };
            self.frame.declared.extend(it.is_declaration().then_some(declared));
        }
        self.function_from_parameters(it, MethodTraits::default());
    }

    pub(super) fn function_from_parameters(&mut self, it: &Function, traits: MethodTraits) {
        let Some(body) = &it.body else { return };
        if *self.options.generator && it.generator {
            self.refuse(it.span, "a generator", Some("generator"));
        } else if self.lowers_async(it.r#async) && traits.is_in_class {
            self.refuse(it.span, "an `async` method of a class", Some("generator"));
        }
        let own = Lexical { has_super: traits.is_in_class, ..Lexical::default() };
        let outer = replace(&mut self.lexical, own);
        if self.rewrites(&it.params) || self.lowers_async(it.r#async) {
            self.replace(Span::new(it.params.span.start, it.span.end), &mut |this| {
                this.write_function(&it.params, Body::Block(body), it.r#async, traits)
            });
        } else {
            self.visit_parameters_in_place(&it.params);
            self.statements(body);
        }
        self.lexical = outer;
    }

    /// A function's body that stays where it is.
    pub(super) fn statements(&mut self, body: &FunctionBody) {
        let outer = take(&mut self.frame);
        self.visit_function_body(body);
        if let Some(declaration) = declaration_of(&replace(&mut self.frame, outer)) {
            self.insert(body.span.end - 1, &[";", &declaration].concat());
        }
    }

    /// The parameters of a function whose body is not at hand, from their `(` to its `{`.
    pub(super) fn parameters_alone(&mut self, it: &FormalParameters) {
        if self.rewrites(it) {
            let head = it.span.expand_right(1);
            self.replace(head, &mut |this| _ = this.write_head(it, MethodTraits::default()));
        } else {
            self.visit_parameters_in_place(it);
        }
    }

    pub(super) fn lowers_async(&self, is_async: bool) -> bool {
        is_async && *self.options.generator
    }

    pub(super) fn keyword(&mut self, is_async: bool, is_generator: bool) {
        self.push(if is_async && !self.lowers_async(is_async) { "async " } else { "" });
        self.push(if is_generator { "function*" } else { "function" });
    }

    fn rewrites(&self, it: &FormalParameters) -> bool {
        let last = it.items.last().map(GetSpan::span).filter(|_| it.rest.is_none());
        self.moves(it) || self.drops_trailing_comma(last, it.span)
    }

    /// If one parameter moves into the body, all that are more than a name do, or their order would change.
    fn moves(&self, it: &FormalParameters) -> bool {
        let is_lowered = |it: &BindingPattern| {
            *self.options.parameter_destructuring && it.is_destructuring_pattern()
        };
        it.rest
            .as_ref()
            .is_some_and(|it| *self.options.spread_rest || is_lowered(&it.rest.argument))
            || it.items.iter().any(|it| {
                is_lowered(&it.pattern)
                    || *self.options.default_parameter && it.initializer.is_some()
            })
    }

    /// What they declare is not declared by the body around them.
    fn visit_parameters_in_place(&mut self, it: &FormalParameters) {
        let declared = self.frame.declared.len();
        self.visit_formal_parameters(it);
        self.frame.declared.truncate(declared);
    }

    /// Writes a function from its `(` on.
    fn write_function(
        &mut self,
        parameters: &FormalParameters,
        body: Body,
        is_async: bool,
        traits: MethodTraits,
    ) {
        let is_wrapped = self.lowers_async(is_async);
        if is_wrapped {
            // These give the outer function its `length`.
            let counted = parameters.items.iter().take_while(|it| it.initializer.is_none());
            let names = Vec::from_iter(counted.map(|_| self.unused_name()));
            self.push_all(&["(", &names.join(","), "){return "]);
            self.open_call(helpers::ASYNC);
            self.push("function");
        }
        let moved = self.write_head(parameters, traits);
        let outer = take(&mut self.frame);
        match body {
            Body::Block(it) => {
                self.copy(it.span.shrink(1), &mut |this| this.visit_function_body(it))
            }
            Body::Value(it) => {
                self.push("return ");
                self.expression(it);
            }
        }
        let own = replace(&mut self.frame, outer);
        self.refuse_clashes(&moved, &own);
        declaration_of(&own).into_iter().for_each(|it| self.push_all(&[";", &it]));
        self.push(if is_wrapped { "},this,arguments)}" } else { "}" });
    }

    /// `({ a }, b = 1)` becomes `(t){var a=t.a,b=(t1=arguments[1])===void 0?1:t1;var t1;`.
    fn write_head(&mut self, it: &FormalParameters, traits: MethodTraits) -> Moved {
        self.push("(");
        if !self.moves(it) {
            let all = it.items.iter().map(GetSpan::span).chain(it.rest.iter().map(|it| it.span));
            if let Some(span) = all.reduce(Span::merge) {
                self.copy(span, &mut |this| this.visit_parameters_in_place(it));
            }
            self.push("){");
            return Moved::default();
        }
        let outer_frame = take(&mut self.frame);
        let outer_read = self.read_by_parameters.replace(Vec::new());
        let patterns = self.write_names(it, traits);
        self.push("){var ");
        let mut steps = Steps::declaring();
        for (pattern, value) in &patterns {
            self.bind(&mut steps, pattern, Value::Temporary(value));
        }
        let own = replace(&mut self.frame, outer_frame);
        let read = replace(&mut self.read_by_parameters, outer_read).unwrap_or_default();
        self.read_by_parameters.iter_mut().for_each(|outer| outer.extend(&read));
        self.push_all(&[";", &declaration_of(&own).unwrap_or_default()]);
        Moved { read, declared: own.declared }
    }

    /// Gives each parameter that is more than a name, with the code for its argument.
    fn write_names<'n, 'a>(
        &mut self,
        all: &'n FormalParameters<'a>,
        traits: MethodTraits,
    ) -> Vec<(Pattern<'n, 'a>, String)> {
        // A function's `length` ends at the first default. A setter has to have its parameter all the same.
        let named =
            all.items.iter().take_while(|it| it.initializer.is_none() || traits.is_setter).count();
        let mut patterns = Vec::new();
        for (index, it) in all.items.iter().enumerate() {
            let mut pattern = Pattern::declaring(&it.pattern);
            pattern.default = it.initializer.as_deref();
            if index >= named {
                patterns.push((pattern, format!("arguments[{index}]")));
                continue;
            }
            self.push(if index > 0 { "," } else { "" });
            if it.pattern.is_binding_identifier() && pattern.default.is_none() {
                self.copy(it.span, &mut |this| this.visit_binding_pattern(&it.pattern));
            } else {
                let name = self.unused_name();
                self.push(&name);
                patterns.push((pattern, name));
            }
        }
        patterns.extend(all.rest.iter().map(|it| {
            let rest = format!("[].slice.call(arguments,{})", all.items.len());
            (Pattern::declaring(&it.rest.argument), rest)
        }));
        patterns
    }

    /// In `(a = b) => { var b }` the two `b` are two variables, and in one body they would be one.
    fn refuse_clashes(&mut self, moved: &Moved, body: &Frame) {
        if body.declared.is_empty() {
            return;
        }
        let read = FxHashSet::from_iter(moved.read.iter().map(|&it| self.text(it)));
        let declared = FxHashSet::from_iter(moved.declared.iter().map(|it| self.text(it.name)));
        for &Declared { name, is_function } in &body.declared {
            if read.contains(self.text(name)) || is_function && declared.contains(self.text(name)) {
                self.refuse(name, "a function that declares a name which its parameters use", None);
            }
        }
    }
}

fn declaration_of(frame: &Frame) -> Option<String> {
    (!frame.temporaries.is_empty()).then(|| ["var ", &frame.temporaries.join(","), ";"].concat())
}
