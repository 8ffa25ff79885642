//! Object literals: computed keys, spreads, methods and shorthands.

use oxc_ast::ast::*;
use oxc_ast_visit::{Visit, walk};
use oxc_span::GetSpan;

use super::functions::MethodTraits;
use super::helpers;
use super::lowerer::Lowerer;

/// How a property gets into an object that has been made already.
#[derive(Clone, Copy, PartialEq)]
enum Way {
    Copy,
    Define,
    Member(&'static str),
}

fn is_named_proto(it: &ObjectProperty) -> bool {
    !it.computed && it.key.is_specific_static_name("__proto__")
}

fn way_of(it: &ObjectPropertyKind) -> Way {
    let ObjectPropertyKind::ObjectProperty(it) = it else { return Way::Copy };
    match it.kind {
        PropertyKind::Get => Way::Member("get"),
        PropertyKind::Set => Way::Member("set"),
        _ if is_named_proto(it) && !it.shorthand && !it.method => Way::Member("prototype"),
        PropertyKind::Init => Way::Define,
    }
}

impl Lowerer<'_> {
    /// `{ a: 1, ...b, [c]: 2 }` becomes `_es5_define(_es5_copy({a: 1},b),[_es5_key(c),2])`. The calls nest, so that the
    /// getters of `b` run before `c` is read.
    pub(super) fn object(&mut self, it: &ObjectExpression) {
        let Some(count) = it.properties.iter().position(|it| self.ends_literal(it)) else {
            return walk::walk_object_expression(self, it);
        };
        let (first, rest) = it.properties.split_at(count);
        let groups = Vec::from_iter(
            rest.chunk_by(|it, next| way_of(it) == Way::Define && way_of(next) == Way::Define),
        );
        self.replace(it.span, &mut |this| {
            for group in groups.iter().rev() {
                match (way_of(&group[0]), &this.options.object_assign) {
                    (Way::Copy, Some(assign)) => this.out.code.extend([assign, "("]),
                    (Way::Copy, None) => this.open_call(helpers::COPY),
                    (Way::Define, _) => this.open_call(helpers::DEFINE),
                    (Way::Member(_), _) => this.open_call(helpers::MEMBER),
                }
            }
            this.push("{");
            for (index, property) in first.iter().enumerate() {
                this.push(if index > 0 { "," } else { "" });
                this.copy(property.span(), &mut |this| this.visit_object_property_kind(property));
            }
            this.push("}");
            groups.iter().for_each(|group| this.add_group(group));
        });
    }

    /// A property that stays in its literal.
    pub(super) fn property(&mut self, it: &ObjectProperty) {
        let is_long_form = *self.options.concise_method_property;
        if it.shorthand {
            if is_long_form || self.lexical.renames_arguments {
                self.insert(it.span.start, &[self.text(it.key.span()), ":"].concat());
            }
            return self.visit_expression(&it.value);
        }
        let Some(method) = method_of(it) else { return walk::walk_object_property(self, it) };
        if !it.method || !(is_long_form || self.lowers_async(method.r#async)) {
            self.visit_property_key(&it.key);
            return self.function_from_parameters(method, traits_of(it));
        }
        self.replace(it.span, &mut |this| {
            this.push(if it.computed { "[" } else { "" });
            this.copy(it.key.span(), &mut |this| this.visit_property_key(&it.key));
            this.push(if it.computed { "]:" } else { ":" });
            this.property_value(it);
        });
    }

    /// The key as an expression whose value is text or a symbol.
    pub(super) fn key_value(&mut self, key: &PropertyKey) {
        match key.as_expression() {
            Some(text @ (Expression::StringLiteral(_) | Expression::TemplateLiteral(_))) => {
                self.expression(text)
            }
            Some(other) => {
                self.open_call(helpers::KEY);
                self.expression(other);
                self.push(")");
            }
            None => self.quoted(&key.static_name().unwrap_or_default(), false),
        }
    }

    /// Whether ES5 has no way to write it in a literal.
    fn ends_literal(&self, it: &ObjectPropertyKind) -> bool {
        let ObjectPropertyKind::ObjectProperty(it) = it else { return true };
        // Unlike `{ __proto__ }`, `{ __proto__: a }` sets the prototype.
        it.computed && *self.options.computed_property
            || is_named_proto(it) && (it.shorthand || it.method)
    }

    /// The later arguments of the group's call.
    fn add_group(&mut self, group: &[ObjectPropertyKind]) {
        let way = way_of(&group[0]);
        match way {
            Way::Copy => self.push(","),
            Way::Define => self.push(",["),
            Way::Member(kind) => self.push_all(&[",\"", kind, "\","]),
        }
        for (index, property) in group.iter().enumerate() {
            self.push(if index > 0 { "," } else { "" });
            match property {
                ObjectPropertyKind::SpreadProperty(it) => self.expression(&it.argument),
                ObjectPropertyKind::ObjectProperty(it) => {
                    self.key_value(&it.key);
                    self.push(",");
                    self.property_value(it);
                }
            }
        }
        self.push(if way == Way::Define { "])" } else { ")" });
    }

    fn property_value(&mut self, it: &ObjectProperty) {
        let Some(method) = method_of(it) else { return self.expression(&it.value) };
        self.keyword(method.r#async, method.generator);
        self.copy(method.span, &mut |this| this.function_from_parameters(method, traits_of(it)));
    }
}

/// The function of a method, a getter or a setter. Its span starts at its parameters.
fn method_of<'n, 'a>(it: &'n ObjectProperty<'a>) -> Option<&'n Function<'a>> {
    match &it.value {
        Expression::FunctionExpression(function) if it.method || it.kind.is_accessor() => {
            Some(function)
        }
        _ => None,
    }
}

fn traits_of(it: &ObjectProperty) -> MethodTraits {
    MethodTraits { is_setter: it.kind == PropertyKind::Set, is_in_class: false }
}
