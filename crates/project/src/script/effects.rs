//! Notes the objects that assignments and calls change.

use oxc_ast::ast::*;
use oxc_semantic::{NodeId, SymbolId};

use super::summarizer::{Path, Summarizer};
use super::summary::{Effect, Shared, Value};

/// These take an object, and leave its keys as they are.
#[rustfmt::skip]
const READ_ONLY_FUNCTIONS: [&str; 14] = [
    "reactive", "shallowReactive", "readonly", "observable", "toRefs", "toRef", "watch", "provide", "freeze", "keys",
    "entries", "stringify", "log", "resolve",
];

impl<'a> Summarizer<'_, 'a> {
    pub fn assignment(&mut self, id: NodeId, it: &AssignmentExpression<'a>) {
        let Some(member) = it.left.as_member_expression() else { return };
        let Path { root, mut keys } = self.path(self.member_value(member, 0));
        let Some(key) = keys.pop() else { return };
        let value = self.value(&it.right);
        match (&*root, &*keys, key.text()) {
            (Value::Global(name), [], Some("exports")) if name == "module" => {
                self.add_export("default", value.clone());
                self.summary.export_all.push(value);
            }
            (.., Some("alias")) => self.note(Effect::Aliases(value)),
            _ => self.gain(id, Path { root, keys }, Value::with_key(key, value)),
        }
    }

    /// The object at `path` gets what `part` holds.
    fn gain(&mut self, id: NodeId, path: Path, part: Shared) {
        let within = |object, key: &Shared| Value::member(object, key.clone());
        let around = |inner, key: &Shared| Value::with_key(key.clone(), inner);
        match (&*path.root, &*path.names()) {
            (_, [before @ .., "prototype"]) => {
                let owner = path.keys[..before.len()].iter().fold(path.root.clone(), within);
                self.note(Effect::Prototype { owner, keys: part });
            }
            (_, [.., "alias"]) => self.note(Effect::Aliases(part)),
            (Value::Instance(instance), names) => self.instance_gain(id, *instance, names, part),
            (Value::Variable(variable), _) => {
                self.note_instance(*variable);
                self.give(*variable, path.keys.iter().rfold(part, around))
            }
            (Value::Global(name), [] | ["exports"]) if name == "exports" || name == "module" => {
                // After `module.exports = …`, this adds to what a default import gives.
                if let Some(default) = self.summary.exports.get_mut("default") {
                    default.push(part.clone());
                }
                self.summary.export_all.push(part)
            }
            _ => {}
        }
    }

    pub fn call(&mut self, id: NodeId, it: &CallExpression<'a>) {
        let callee = it.callee.get_inner_expression();
        let receiver = callee.as_member_expression().map(|it| self.value(it.object()));
        let (name, arguments) =
            (it.callee_name().unwrap_or_default(), self.arguments(&it.arguments, 0));
        let is_installer = |owner: &Shared| {
            let Path { root, .. } = self.path(owner.clone());
            matches!(*root, Value::Vue | Value::Instance(_) | Value::Variable(_))
        };
        match (name, receiver, &*arguments) {
            ("defineProps" | "defineOptions", None, _) => self.compiler_macro(name, it, &arguments),
            ("mixin", Some(owner), [options]) => {
                self.note(Effect::Mixin { owner, options: options.clone() })
            }
            ("use", Some(owner), [plugin, ..]) if is_installer(&owner) => {
                self.note(Effect::Plugin(plugin.clone()))
            }
            ("require", None, [from]) => self.summary.imports.extend(from.text().map(String::from)),
            ("alias", _, [aliases]) => self.note(Effect::Aliases(aliases.clone())),
            ("directive", _, [name, _]) => self.note(Effect::Directive(name.clone())),
            ("extend", Some(base), [_]) => self.note(Effect::Base(base)),
            ("mixins" | "Mixins", None, _) => {
                self.note(Effect::Base(Value::List(arguments).into()))
            }
            ("set", Some(receiver), [key, value]) if is_alias_chain(&receiver) => {
                self.note(Effect::Aliases(Value::with_key(key.clone(), value.clone())))
            }
            ("push" | "unshift" | "splice", Some(list), _) => {
                self.gain(id, self.path(list), Value::List(arguments).into())
            }
            ("defineProperty" | "defineReactive" | "set" | "$set", _, [target, key, _, ..]) => {
                let keys = Value::with_key(key.clone(), Value::unknown());
                self.gain(id, self.path(target.clone()), keys)
            }
            (
                "assign" | "extend" | "merge" | "defaults" | "defineProperties",
                _,
                [target, parts @ ..],
            ) => self.gain(id, self.path(target.clone()), Value::Either(parts.into()).into()),
            ("call" | "apply", Some(function), [this, ..]) => {
                self.hand_over(id, this, &function, None)
            }
            _ if READ_ONLY_FUNCTIONS.contains(&name) => {}
            _ => self.other_call(id, callee, &arguments),
        }
    }

    fn other_call(&mut self, id: NodeId, callee: &Expression<'a>, arguments: &[Shared]) {
        let (callee, scoping) = (self.value(callee), self.semantic.scoping());
        for (index, argument) in arguments.iter().enumerate() {
            self.hand_over(id, argument, &callee, Some(index));
            // `fill(state)` may add to the object. One at the top level is only registered, as a component is.
            if let Value::Variable(variable) = **argument
                && let Some([first, ..]) = self.summary.variables.get(&variable).map(Vec::as_slice)
                && matches!(**first, Value::Object(_) | Value::List(_) | Value::Call { .. })
                && scoping.symbol_scope_id(SymbolId::from_usize(variable))
                    != scoping.root_scope_id()
            {
                self.give(variable, Value::unknown());
            }
        }
    }

    /// `new Toast({ data })` gives a component more than it declares.
    pub fn construction(&mut self, it: &NewExpression<'a>) {
        let adds_nothing = |option: &ObjectPropertyKind| {
            let name = option.as_property().and_then(|it| it.key.static_name());
            matches!(
                name.as_deref(),
                Some("el" | "parent" | "propsData" | "store" | "router" | "i18n")
            )
        };
        match it.arguments.first() {
            None => {}
            Some(Argument::ObjectExpression(options))
                if options.properties.iter().all(adds_nothing) => {}
            Some(_) => self.note(Effect::Base(self.value(&it.callee))),
        }
    }

    /// After `const toast = new Toast()`, `toast.text = …` gives a component more than it declares.
    fn note_instance(&mut self, variable: usize) {
        let first_values = self.summary.variables.get(&variable).into_iter().flatten().take(4);
        let classes = first_values
            .filter_map(|it| if let Value::New { class, .. } = &**it { Some(class) } else { None });
        self.summary.effects.extend(classes.cloned().map(Effect::Base));
    }

    /// `{ ...Toast, data }` gives a component more than it declares.
    pub fn spread(&mut self, it: &SpreadElement<'a>) {
        if it.argument.is_identifier_reference() {
            self.note(Effect::Base(self.value(&it.argument)));
        }
    }

    pub fn option(&mut self, it: &ObjectProperty<'a>) {
        let effect = match it.key.static_name().as_deref() {
            Some("extends" | "mixins") => Effect::Base,
            Some("alias") => Effect::Aliases,
            _ => return,
        };
        self.note(effect(self.value(&it.value)));
    }
}

/// `config.resolve.alias`, or a call of its `set`, which gives it back.
fn is_alias_chain(receiver: &Value) -> bool {
    match receiver {
        Value::Member { object, key } => {
            key.text() == Some("alias") || key.text() == Some("set") && is_alias_chain(object)
        }
        Value::Call { callee, .. } => is_alias_chain(callee),
        _ => false,
    }
}
