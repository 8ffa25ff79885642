//! Turns an expression into a [`Value`].

use oxc_ast::AstKind;
use oxc_ast::ast::*;
use oxc_semantic::NodeId;

use super::summarizer::Summarizer;
use super::summary::{Instance, Shared, Value};

/// What lies deeper is unknown. This bounds the stack of any walk over a value.
const MOST_LEVELS: usize = 24;

impl<'a> Summarizer<'_, 'a> {
    pub fn value(&self, it: &Expression<'a>) -> Shared {
        self.value_at(it, 0)
    }

    pub fn value_at(&self, it: &Expression<'a>, level: usize) -> Shared {
        use Expression::*;
        let part = |it| self.value_at(it, level + 1);
        let value = match it.get_inner_expression() {
            _ if level > MOST_LEVELS => Value::Unknown,
            StringLiteral(it) => return Value::of_text(&it.value),
            TemplateLiteral(it) => self.template_literal(it, level),
            Identifier(it) => self.identifier(it),
            ThisExpression(it) => self.this_at(it.node_id.get()).unwrap_or(Value::Unknown),
            ObjectExpression(it) => {
                Value::Object(it.properties.iter().map(|it| self.property(it, level + 1)).collect())
            }
            ArrayExpression(it) => {
                Value::List(Vec::from_iter(it.elements.iter().map(|it| match it {
                    ArrayExpressionElement::SpreadElement(it) => {
                        Value::Spread(part(&it.argument)).into()
                    }
                    _ => it.as_expression().map_or(Value::Nothing.into(), part),
                })))
            }
            FunctionExpression(it) => Value::Function(it.node_id.get().index()),
            ArrowFunctionExpression(it) => Value::Function(it.node_id.get().index()),
            ClassExpression(it) => return self.class(it, level + 1),
            CallExpression(it) => return self.result_of(it, level + 1),
            NewExpression(it) => {
                let arguments = self.arguments(&it.arguments, level + 1);
                Value::New { class: part(&it.callee), arguments }
            }
            AwaitExpression(it) => return part(&it.argument),
            AssignmentExpression(it) => return part(&it.right),
            ConditionalExpression(it) => {
                Value::Either(vec![part(&it.consequent), part(&it.alternate)])
            }
            LogicalExpression(it) if it.operator.is_and() => return part(&it.right),
            LogicalExpression(it) => Value::Either(vec![part(&it.left), part(&it.right)]),
            BinaryExpression(it) if it.operator == BinaryOperator::Addition => {
                Value::Joined(vec![part(&it.left), part(&it.right)])
            }
            UnaryExpression(_) => Value::Nothing,
            other if other.is_literal() => Value::Nothing,
            other => match other.as_member_expression() {
                Some(member) => return self.member_value(member, level + 1),
                None => Value::Unknown,
            },
        };
        value.into()
    }

    pub fn identifier(&self, it: &IdentifierReference) -> Value {
        match (self.variable(it), it.name.as_str()) {
            (Some(variable), _) => Value::Variable(variable),
            (None, "undefined") => Value::Nothing,
            (None, "Vue") => Value::Vue,
            (None, name) => Value::Global(name.into()),
        }
    }

    /// A callback is taken to share the `this` around it, as with `.bind(this)`.
    fn this_at(&self, node: NodeId) -> Option<Value> {
        let has_own_this = |&id: &NodeId| {
            matches!(self.semantic.nodes().kind(id), AstKind::Function(_))
                && !matches!(
                    self.parent(id),
                    AstKind::CallExpression(_) | AstKind::StaticMemberExpression(_)
                )
        };
        let function = self.functions_around(node).find(has_own_this)?.index();
        Some(Value::Instance(Instance { function, parameter: None }))
    }

    pub fn member_value(&self, it: &MemberExpression<'a>, level: usize) -> Shared {
        let key = match it {
            MemberExpression::ComputedMemberExpression(it) => self.value_at(&it.expression, level),
            _ => it.static_property_name().map_or(Value::unknown(), Value::of_text),
        };
        Value::member(self.value_at(it.object(), level), key)
    }

    pub fn key(&self, it: &PropertyKey<'a>, level: usize) -> Shared {
        match (it.static_name(), it.as_expression()) {
            (Some(name), _) => Value::of_text(&name),
            (None, Some(computed)) => self.value_at(computed, level),
            // A private name of a class.
            (None, None) => Value::of_text(""),
        }
    }

    fn property(&self, it: &ObjectPropertyKind<'a>, level: usize) -> Shared {
        Shared::new(match it {
            ObjectPropertyKind::ObjectProperty(it) => Value::Entry {
                key: self.key(&it.key, level),
                value: self.value_at(&it.value, level),
            },
            ObjectPropertyKind::SpreadProperty(it) => {
                Value::Spread(self.value_at(&it.argument, level))
            }
        })
    }

    pub fn arguments(&self, all: &[Argument<'a>], level: usize) -> Vec<Shared> {
        let value = |it: &Argument<'a>| Some(self.value_at(it.as_expression()?, level));
        all.iter().map(|it| value(it).unwrap_or_else(Value::unknown)).collect()
    }

    fn result_of(&self, call: &CallExpression<'a>, level: usize) -> Shared {
        let CallExpression { callee, arguments, .. } = call;
        match &arguments[..] {
            [Argument::StringLiteral(from)] if callee.is_specific_id("require") => {
                Value::import(&from.value, "*")
            }
            _ => {
                let callee = self.value_at(callee, level);
                Value::Call { callee, arguments: self.arguments(arguments, level) }.into()
            }
        }
    }

    fn template_literal(&self, it: &TemplateLiteral<'a>, level: usize) -> Value {
        if let Some(text) = it.single_quasi() {
            return Value::Text(text.as_str().into());
        }
        let mut parts = Vec::new();
        for (index, text) in it.quasis.iter().enumerate() {
            parts.push(Value::of_text(&text.value.raw));
            parts.extend(it.expressions.get(index).map(|it| self.value_at(it, level + 1)));
        }
        Value::Joined(parts)
    }
}
