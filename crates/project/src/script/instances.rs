//! Notes what each function does with its `this` and its parameters.

use oxc_ast::AstKind;
use oxc_ast::ast::{Expression, StaticMemberExpression};
use oxc_semantic::NodeId;
use oxc_span::GetSpan;

use super::summarizer::{Path, Summarizer};
use super::summary::{Instance, Shared, Uses, Value};

/// These call their callback after the code around them has ended.
#[rustfmt::skip]
const DEFERRING: [&str; 12] = [
    "then", "catch", "finally", "setTimeout", "setInterval", "requestAnimationFrame", "nextTick", "$nextTick", "$on",
    "$once", "on", "addEventListener",
];

impl<'a> Summarizer<'_, 'a> {
    fn uses(&mut self, instance: Instance) -> &mut Uses {
        self.summary.uses.entry(instance).or_default()
    }

    /// `names` lead from the instance to the object that gets the `keys`.
    pub fn instance_gain(&mut self, id: NodeId, instance: Instance, names: &[&str], keys: Shared) {
        let is_names = |entry: &Shared| {
            matches!(&**entry, Value::Entry { key, .. }
            if matches!(key.text(), Some("computed" | "methods" | "props" | "data")))
        };
        let keys = match (names, &*keys) {
            ([] | ["$options", "computed" | "methods" | "props"], _) => keys,
            // `this.$options.computed = …`
            (["$options"], Value::Object(entries)) if entries.iter().any(is_names) => {
                Value::unknown()
            }
            _ => return,
        };
        let is_later = self.runs_later(id, instance);
        let uses = self.uses(instance);
        if is_later { &mut uses.gains_later } else { &mut uses.gains }.push(keys);
    }

    pub fn member_use(&mut self, id: NodeId, it: &StaticMemberExpression<'a>) {
        let (path, name) = (self.path(self.value_near(it)), it.property.name.as_str());
        let Value::Instance(instance) = *path.root else { return };
        match (&*path.names(), self.parent(id)) {
            // `[this.a] = list`
            (
                [],
                AstKind::ArrayAssignmentTarget(_)
                | AstKind::AssignmentTargetPropertyProperty(_)
                | AstKind::AssignmentTargetWithDefault(_),
            ) => {
                let keys = Value::with_key(Value::of_text(name), Value::unknown());
                self.instance_gain(id, instance, &[], keys)
            }
            ([], _) if !self.runs_later(id, instance) => {
                self.uses(instance).members.push(name.into())
            }
            (["$options"], _) => self.uses(instance).options.push(name.into()),
            _ => {}
        }
    }

    /// The object of a member, if that is `a` or `a.b`. Reading each link of a long chain would take quadratic time.
    fn value_near(&self, it: &StaticMemberExpression<'a>) -> Shared {
        let object = it.object.get_inner_expression();
        let root =
            object.as_member_expression().map_or(object, |it| it.object().get_inner_expression());
        match root {
            Expression::Identifier(_) | Expression::ThisExpression(_) => self.value(object),
            _ => Value::unknown(),
        }
    }

    pub fn hand_over(
        &mut self,
        id: NodeId,
        argument: &Shared,
        callee: &Shared,
        parameter: Option<usize>,
    ) {
        let path = self.path(argument.clone());
        if let (Value::Instance(instance), []) = (&*path.root, &*path.keys)
            && !self.runs_later(id, *instance)
        {
            // After `const { title } = this.$options`, `title` is a method of that object.
            let Path { root, keys } = self.path(callee.clone());
            let callee = keys.into_iter().fold(root, Value::member);
            self.uses(*instance).handed_to.push((callee, parameter));
        }
    }

    /// Whether the node runs only after the instance's function has returned, or has waited.
    fn runs_later(&self, node: NodeId, instance: Instance) -> bool {
        let end = self.semantic.nodes().kind(node).span().end;
        for function in self.functions_around(node) {
            let is_own = function.index() == instance.function;
            let is_deferred = matches!(self.parent(function), AstKind::CallExpression(call)
                if call.callee_name().is_some_and(|name| DEFERRING.contains(&name)));
            if self.first_waits.get(&function.index()).is_some_and(|&wait| wait < end)
                || is_deferred && !is_own
            {
                return true;
            }
            if is_own {
                break;
            }
        }
        false
    }
}
