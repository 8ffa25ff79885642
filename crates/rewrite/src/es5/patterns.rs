//! Destructuring. A pattern becomes a list of steps, each `name=value`, which suits a `var` and a comma operator alike.
//!
//! ```text
//! { a, b: [c = 1] } = t    a=t.a, t1=_es5_steps(t.b), c=(t2=t1.at(0))===void 0?1:t2, t3=t1.close(1)
//! ```

use oxc_ast::ast::*;
use oxc_ast_visit::Visit;
use oxc_span::GetSpan;

use super::helpers;
use super::lowerer::Lowerer;

/// oxc has one family of types for patterns that declare, and another for those that assign. This is either.
pub(super) struct Pattern<'n, 'a> {
    pub span: Span,
    target: Target<'n, 'a>,
    pub default: Option<&'n Expression<'a>>,
}

enum Target<'n, 'a> {
    Declared(&'n BindingIdentifier<'a>),
    Assigned(&'n SimpleAssignmentTarget<'a>),
    /// The `a` of `({ a } = b)`.
    Shorthand(&'n IdentifierReference<'a>),
    Object(Vec<(Key<'n, 'a>, Pattern<'n, 'a>)>, Option<Box<Pattern<'n, 'a>>>),
    /// A hole is `None`.
    Array(Vec<Option<Pattern<'n, 'a>>>, Option<Box<Pattern<'n, 'a>>>),
}

enum Key<'n, 'a> {
    Name(&'n str, Span),
    Value(&'n PropertyKey<'a>),
}

impl<'n, 'a> Key<'n, 'a> {
    fn new(key: &'n PropertyKey<'a>) -> Self {
        match key {
            PropertyKey::StaticIdentifier(it) => Self::Name(&it.name, it.span),
            other => Self::Value(other),
        }
    }
}

impl<'n, 'a> Pattern<'n, 'a> {
    pub fn declaring(it: &'n BindingPattern<'a>) -> Self {
        let rest = |rest: Option<&'n BindingRestElement<'a>>| {
            rest.map(|it| Box::new(Self::declaring(&it.argument)))
        };
        let target = match it {
            BindingPattern::BindingIdentifier(name) => Target::Declared(name),
            BindingPattern::AssignmentPattern(it) => {
                return Self { default: Some(&it.right), ..Self::declaring(&it.left) };
            }
            BindingPattern::ObjectPattern(it) => {
                let parts = it.properties.iter();
                let parts = parts.map(|it| (Key::new(&it.key), Self::declaring(&it.value)));
                Target::Object(parts.collect(), rest(it.rest.as_deref()))
            }
            BindingPattern::ArrayPattern(it) => {
                let parts = it.elements.iter().map(|it| it.as_ref().map(Self::declaring));
                Target::Array(parts.collect(), rest(it.rest.as_deref()))
            }
        };
        Self { span: it.span(), target, default: None }
    }

    fn assigning(it: &'n AssignmentTarget<'a>) -> Self {
        let rest = |rest: Option<&'n AssignmentTargetRest<'a>>| {
            rest.map(|it| Box::new(Self::assigning(&it.target)))
        };
        let target = match it {
            AssignmentTarget::ObjectAssignmentTarget(it) => {
                let parts = it.properties.iter().map(Self::assigned_property);
                Target::Object(parts.collect(), rest(it.rest.as_deref()))
            }
            AssignmentTarget::ArrayAssignmentTarget(it) => {
                let parts = it.elements.iter().map(|it| it.as_ref().map(Self::assigned_part));
                Target::Array(parts.collect(), rest(it.rest.as_deref()))
            }
            simple => Target::Assigned(simple.to_simple_assignment_target()),
        };
        Self { span: it.span(), target, default: None }
    }

    fn assigned_property(it: &'n AssignmentTargetProperty<'a>) -> (Key<'n, 'a>, Self) {
        match it {
            AssignmentTargetProperty::AssignmentTargetPropertyIdentifier(it) => {
                let (span, target) = (it.binding.span, Target::Shorthand(&it.binding));
                let pattern = Self { span, target, default: it.init.as_ref() };
                (Key::Name(&it.binding.name, span), pattern)
            }
            AssignmentTargetProperty::AssignmentTargetPropertyProperty(it) => {
                (Key::new(&it.name), Self::assigned_part(&it.binding))
            }
        }
    }

    fn assigned_part(it: &'n AssignmentTargetMaybeDefault<'a>) -> Self {
        match it {
            AssignmentTargetMaybeDefault::AssignmentTargetWithDefault(it) => {
                Self { default: Some(&it.init), ..Self::assigning(&it.binding) }
            }
            plain => Self::assigning(plain.to_assignment_target()),
        }
    }
}

/// What a pattern takes apart.
#[derive(Clone, Copy)]
pub(super) enum Value<'v, 's> {
    /// Nothing assigns to it meanwhile, so it can be read as often as needed.
    Temporary(&'v str),
    Code(&'v dyn Fn(&mut Lowerer<'s>)),
}

/// A list of steps that is being written.
pub(super) struct Steps {
    /// A `var`, `let` or `const` stands before it, and so declares its temporaries.
    declares: bool,
    is_empty: bool,
}

impl Steps {
    pub fn declaring() -> Self {
        Self { declares: true, is_empty: true }
    }
}

impl<'s> Lowerer<'s> {
    /// `[a] = b` becomes `(t=b,…,t)`.
    pub(super) fn destructuring_assignment(&mut self, it: &AssignmentExpression) {
        self.replace(it.span, &mut |this| {
            let mut steps = Steps { declares: false, is_empty: true };
            this.push("(");
            let value = this.keep(&mut steps, &|this| this.expression(&it.right));
            this.bind(&mut steps, &Pattern::assigning(&it.left), Value::Temporary(&value));
            this.push_all(&[",", &value, ")"]);
        });
    }

    pub(super) fn destructuring_declarator(&mut self, it: &VariableDeclarator, value: &Expression) {
        self.replace(it.span, &mut |this| {
            let value = Value::Code(&|this| this.expression(value));
            this.bind(&mut Steps::declaring(), &Pattern::declaring(&it.id), value);
        });
    }

    /// Writes at least one step.
    pub(super) fn bind(&mut self, steps: &mut Steps, pattern: &Pattern, value: Value<'_, 's>) {
        let write = |this: &mut Self| this.value_or_default(value, pattern.default);
        match &pattern.target {
            Target::Object(parts, rest) => {
                let object = match value {
                    Value::Temporary(name) if pattern.default.is_none() && !parts.is_empty() => {
                        name.to_owned()
                    }
                    _ => self.keep(steps, &write),
                };
                return self.bind_properties(steps, parts, rest.as_deref(), &object);
            }
            Target::Array(parts, rest) => {
                let reader = self.keep(steps, &|this| {
                    this.stand_for(pattern.span);
                    this.open_call(helpers::STEPS);
                    write(this);
                    this.push(")");
                });
                return self.bind_items(steps, parts, rest.as_deref(), &reader);
            }
            _ => self.start_step(steps),
        }
        self.copy(pattern.span, &mut |this| match pattern.target {
            Target::Declared(name) => this.visit_binding_identifier(name),
            Target::Assigned(target) => this.visit_simple_assignment_target(target),
            Target::Shorthand(name) => this.visit_identifier_reference(name),
            Target::Object(..) | Target::Array(..) => {}
        });
        self.push("=");
        write(self);
    }

    fn bind_properties(
        &mut self,
        steps: &mut Steps,
        parts: &[(Key, Pattern)],
        rest: Option<&Pattern>,
        object: &str,
    ) {
        let mut taken = Vec::new();
        for (key, part) in parts {
            let (access, span) = match *key {
                Key::Name(name, span) => {
                    self.check_name(span);
                    taken.push(["\"", name, "\""].concat());
                    ([".", name].concat(), span)
                }
                Key::Value(key) => {
                    let kept = self.keep(steps, &|this| this.key_value(key));
                    let access = ["[", &kept, "]"].concat();
                    taken.push(kept);
                    (access, key.span())
                }
            };
            let read = |this: &mut Self| {
                this.stand_for(span);
                this.push_all(&[object, &access]);
            };
            self.bind(steps, part, Value::Code(&read));
        }
        let read_rest = |this: &mut Self| {
            this.open_call(helpers::COPY);
            this.push_all(&["{},", object, ",[", &taken.join(","), "])"]);
        };
        rest.into_iter().for_each(|rest| self.bind(steps, rest, Value::Code(&read_rest)));
    }

    fn bind_items(
        &mut self,
        steps: &mut Steps,
        parts: &[Option<Pattern>],
        rest: Option<&Pattern>,
        reader: &str,
    ) {
        let read = |method: &'static str, index: usize| {
            move |this: &mut Self| this.push(&format!("{reader}.{method}({index})"))
        };
        for (index, part) in parts.iter().enumerate() {
            part.iter().for_each(|part| self.bind(steps, part, Value::Code(&read("at", index))));
        }
        match rest {
            Some(rest) => self.bind(steps, rest, Value::Code(&read("from", parts.len()))),
            None => _ = self.keep(steps, &read("close", parts.len())),
        }
    }

    fn value_or_default(&mut self, value: Value<'_, 's>, default: Option<&Expression>) {
        let write = |this: &mut Self| match value {
            Value::Temporary(name) => this.push(name),
            Value::Code(write) => write(this),
        };
        let Some(default) = default else { return write(self) };
        let kept = self.temporary();
        self.push_all(&["(", &kept, "="]);
        write(self);
        self.push(")===void 0?");
        self.expression(default);
        self.push_all(&[":", &kept]);
    }

    /// Writes a step that puts a value into a new temporary.
    fn keep(&mut self, steps: &mut Steps, write: &dyn Fn(&mut Self)) -> String {
        let name = if steps.declares { self.unused_name() } else { self.temporary() };
        self.start_step(steps);
        self.push_all(&[&name, "="]);
        write(self);
        name
    }

    fn start_step(&mut self, steps: &mut Steps) {
        self.push(if std::mem::take(&mut steps.is_empty) { "" } else { "," });
    }
}
