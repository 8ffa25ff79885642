//! What a call gives: that of the project's own functions, and of the helpers that Vue and its libraries have.

use crate::evaluator::{Evaluator, Held, all_of};
use crate::script::{Shared, Value};

impl Evaluator<'_> {
    pub fn call(&mut self, callee: &Held, arguments: &[Shared]) -> Option<Vec<Held>> {
        if let Some(functions) = self.functions(callee) {
            return self.results(&functions);
        }
        let (name, receiver) = name_of(callee)?;
        let receiver = receiver.map(|it| callee.with(&it));
        match (&*name, receiver, arguments) {
            // Only the keys matter, and these keep those of their last argument.
            (
                "mapState" | "mapGetters" | "mapActions" | "mapMutations" | "mapWritableState"
                | "component",
                _,
                [.., last],
            ) => self.resolve(&callee.with(last)),
            (
                "defineComponent"
                | "defineNuxtComponent"
                | "reactive"
                | "shallowReactive"
                | "readonly"
                | "toRefs"
                | "observable"
                | "freeze"
                | "seal"
                | "resolve",
                _,
                [only],
            ) => self.resolve(&callee.with(only)),
            ("assign", ..) | ("mixins" | "Mixins", None, _) => self.resolve_all(callee, arguments),
            ("extend" | "concat", Some(receiver), _) => {
                Some([self.resolve(&receiver)?, self.resolve_all(callee, arguments)?].concat())
            }
            ("then", Some(_), [_] | [_, _]) => self.results_of(callee, arguments),
            ("catch", Some(promise), [_]) => {
                Some([self.resolve(&promise)?, self.results_of(callee, arguments)?].concat())
            }
            _ => None,
        }
    }

    /// A function may have been given properties, which are left out.
    pub fn functions(&mut self, held: &Held) -> Option<Vec<Held>> {
        let mut all = self.resolve(held)?;
        all.retain(|it| matches!(*it.value, Value::Function(_)));
        Some(all).filter(|all| !all.is_empty())
    }

    fn results_of(&mut self, beside: &Held, functions: &[Shared]) -> Option<Vec<Held>> {
        let functions = self.resolve_all(beside, functions)?;
        self.results(&functions)
    }

    /// What resolved functions return. An object stands for itself, as `data` may be either.
    pub fn results(&mut self, functions: &[Held]) -> Option<Vec<Held>> {
        all_of(functions, |held| match &*held.value {
            Value::Function(_) => self.resolve_all(held, &held.function()?.returns),
            _ => Some(vec![held.clone()]),
        })
    }
}

/// The name that a function has where it comes from, and the object that it is a method of.
fn name_of(callee: &Held) -> Option<(String, Option<Shared>)> {
    match callee.first_value()? {
        Value::Import { from, .. } if from == "vue-typed-mixins" => Some(("mixins".into(), None)),
        Value::Global(name) | Value::Import { name, .. } => Some((name.clone(), None)),
        Value::Member { object, key } => Some((key.text()?.into(), Some(object.clone()))),
        _ => None,
    }
}
