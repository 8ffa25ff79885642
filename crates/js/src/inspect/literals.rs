//! The structure of a value that is written out, such as `['row', { odd: i % 2 }]`.

use std::collections::HashSet;
use std::ops::Range;

use oxc_ast::ast::{ArrayExpressionElement, Expression, ObjectPropertyKind, PropertyKind};
use oxc_span::GetSpan;
use vuepeg_base::{Role, deeper};

use super::inspector::{Inspector, Offset};

#[derive(Debug, PartialEq, Eq)]
pub struct Literal {
    pub range: Range<usize>,
    pub form: Form,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Form {
    String(String),
    Array(Vec<Literal>),
    /// Its keys are known, and no two are the same.
    Object(Vec<(String, Literal)>),
    /// Any other expression, such as an object with a spread or a computed key.
    Unknown,
}

impl Literal {
    /// How many objects and arrays it is known to create.
    pub fn object_count(&self) -> usize {
        let count = |it: &Literal| deeper(|| it.object_count());
        match &self.form {
            Form::Array(items) => 1 + items.iter().map(count).sum::<usize>(),
            Form::Object(entries) => 1 + entries.iter().map(|(_, it)| count(it)).sum::<usize>(),
            Form::String(_) | Form::Unknown => 0,
        }
    }
}

impl Inspector {
    /// `None` unless the code starts as an object or an array does, and is valid.
    pub fn literal(self, code: &str) -> Option<Literal> {
        code.trim_start().starts_with(['{', '[']).then_some(())?;
        // The code may end in a comment.
        self.read(&format!("{code}\n"), Role::Expression, |it, offset| Some(literal(it, offset)))
    }
}

fn literal(expression: &Expression, offset: Offset) -> Literal {
    let form = deeper(|| form(expression, offset)).unwrap_or(Form::Unknown);
    Literal { range: offset.range(expression.span()), form }
}

fn form(expression: &Expression, offset: Offset) -> Option<Form> {
    match expression {
        Expression::StringLiteral(text) if !text.lone_surrogates => {
            Some(Form::String(text.value.to_string()))
        }
        Expression::ArrayExpression(array) => {
            let item = |it: &ArrayExpressionElement| Some(literal(it.as_expression()?, offset));
            array.elements.iter().map(item).collect::<Option<_>>().map(Form::Array)
        }
        Expression::ObjectExpression(object) => {
            let mut keys = HashSet::new();
            let entry = |it: &ObjectPropertyKind| {
                let it = it.as_property()?;
                let is_plain = it.kind == PropertyKind::Init && !it.method && !it.computed;
                let key = it.key.static_name().filter(|key| is_plain && key != "__proto__")?;
                keys.insert(key.to_string()).then(|| (key.into_owned(), literal(&it.value, offset)))
            };
            object.properties.iter().map(entry).collect::<Option<_>>().map(Form::Object)
        }
        _ => None,
    }
}
