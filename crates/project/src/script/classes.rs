//! A class of vue-class-component, as the options that it stands for.

use oxc_ast::ast::*;

use super::summarizer::Summarizer;
use super::summary::{Shared, Value};

/// The methods that become options, and that may bring names.
const HOOKS: [&str; 8] = [
    "data",
    "asyncData",
    "setup",
    "fetch",
    "serverPrefetch",
    "beforeCreate",
    "created",
    "beforeMount",
];

impl<'a> Summarizer<'_, 'a> {
    pub fn class(&self, it: &Class<'a>, level: usize) -> Shared {
        let mut bases =
            Vec::from_iter(it.heritage.iter().map(|it| self.value_at(&it.expression, level)));
        for Decorator { expression, .. } in &it.decorators {
            match expression {
                _ if expression.is_specific_id("Component") => {}
                Expression::CallExpression(call) if call.callee.is_specific_id("Component") => {
                    bases.extend(self.arguments(&call.arguments, level))
                }
                _ => bases.push(Value::unknown()),
            }
        }
        let (mut options, mut members) = (Vec::new(), Vec::new());
        for element in &it.body.body {
            let (key, decorators, value) = match element {
                ClassElement::MethodDefinition(it) => {
                    (&it.key, &it.decorators, Value::Function(it.value.node_id.get().index()))
                }
                ClassElement::PropertyDefinition(it) => (&it.key, &it.decorators, Value::Unknown),
                ClassElement::AccessorProperty(it) => (&it.key, &it.decorators, Value::Unknown),
                ClassElement::StaticBlock(_) | ClassElement::TSIndexSignature(_) => continue,
            };
            let (key, value) = (self.key(key, level), Shared::new(value));
            match key.text() {
                Some("constructor") => options.push(entry(Value::of_text("created"), value)),
                Some(name) if HOOKS.contains(&name) => options.push(entry(key, value)),
                _ => members.push(entry(key, value)),
            }
            let props = decorators.iter().filter_map(declared_prop);
            members.extend(props.map(|name| entry(Value::of_text(name), Value::unknown())));
        }
        options.push(entry(Value::of_text("mixins"), Value::List(bases).into()));
        options.push(entry(Value::of_text("methods"), Value::Object(members).into()));
        Value::Object(options).into()
    }
}

fn entry(key: Shared, value: Shared) -> Shared {
    Value::Entry { key, value }.into()
}

/// These decorators of vue-property-decorator declare a prop beside their member.
fn declared_prop<'d>(it: &'d Decorator) -> Option<&'d str> {
    let Expression::CallExpression(call) = &it.expression else { return None };
    match (call.callee_name()?, call.arguments.first()) {
        ("PropSync" | "ModelSync", Some(Argument::StringLiteral(name))) => Some(&name.value),
        ("VModel", _) => Some("value"),
        _ => None,
    }
}
