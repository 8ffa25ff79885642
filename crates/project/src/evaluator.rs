//! Follows a value through variables, imports and properties, to the objects, lists, texts and functions that it may be.
//!
//! `None` always means that it can't be told.

use std::sync::Arc;

use vuepeg_base::deeper;

use crate::module::Module;
use crate::project::Project;
use crate::script::{Function, Shared, Value};

/// These end a circle of imports, and bound the work for one component.
const MOST_LEVELS: usize = 200;
const MOST_STEPS: usize = 200_000;

/// A value, with the module that holds it and declares its variables.
#[derive(Clone)]
pub(crate) struct Held {
    pub module: Arc<Module>,
    pub value: Shared,
}

impl Held {
    pub fn new(module: &Arc<Module>, value: &Shared) -> Self {
        Self { module: module.clone(), value: value.clone() }
    }

    /// Another value of the same module.
    pub fn with(&self, value: &Shared) -> Self {
        Self::new(&self.module, value)
    }

    /// Each value that a variable is given, in order. Any other value is given only itself.
    pub fn given_values(&self) -> Option<&[Shared]> {
        match &*self.value {
            Value::Variable(id) => Some(self.module.summary.variables.get(id)?),
            _ => Some(std::slice::from_ref(&self.value)),
        }
    }

    pub fn first_value(&self) -> Option<&Value> {
        Some(self.given_values()?.first()?)
    }

    pub fn function(&self) -> Option<&Function> {
        let Value::Function(id) = &*self.value else { return None };
        self.module.summary.functions.get(id)
    }
}

/// What `follow` gives for each item, in one list.
pub(crate) fn all_of<T, U>(
    items: &[T],
    follow: impl FnMut(&T) -> Option<Vec<U>>,
) -> Option<Vec<U>> {
    let lists: Option<Vec<_>> = items.iter().map(follow).collect();
    Some(lists?.into_iter().flatten().collect())
}

/// The state of following values for one question. The other files add methods.
pub(crate) struct Evaluator<'p> {
    pub project: &'p Project<'p>,
    follows_imports: bool,
    level: usize,
    steps: usize,
}

impl<'p> Evaluator<'p> {
    pub fn new(project: &'p Project<'p>) -> Self {
        Self { project, follows_imports: true, level: 0, steps: 0 }
    }

    /// For the files that say how imports are followed.
    pub fn within_a_file(project: &'p Project<'p>) -> Self {
        Self { follows_imports: false, ..Self::new(project) }
    }

    /// All recursion goes through here.
    pub fn step<T>(&mut self, work: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        self.steps += 1;
        if self.level == MOST_LEVELS || self.steps > MOST_STEPS {
            return None;
        }
        self.level += 1;
        let result = deeper(|| work(self));
        self.level -= 1;
        result
    }

    pub fn resolve(&mut self, held: &Held) -> Option<Vec<Held>> {
        self.step(|this| match &*held.value {
            Value::Nothing => Some(Vec::new()),
            Value::Variable(_) => this.resolve_all(held, held.given_values()?),
            Value::Either(branches) => this.resolve_all(held, branches),
            Value::Import { from, name } if name != "*" => this.import(held, from, name),
            Value::Member { object, key } => {
                let key = this.texts(&held.with(key))?.pop()?;
                this.member(&held.with(object), &key)
            }
            Value::Call { callee, arguments } => this.call(&held.with(callee), arguments),
            Value::Unknown | Value::New { .. } | Value::Global(_) | Value::Instance(_) => None,
            _ => Some(vec![held.clone()]),
        })
    }

    /// The values are of the same module as `beside`.
    pub fn resolve_all(&mut self, beside: &Held, values: &[Shared]) -> Option<Vec<Held>> {
        all_of(values, |value| self.resolve(&beside.with(value)))
    }

    fn modules(&self, importer: &Held, from: &str) -> Option<Vec<Arc<Module>>> {
        let paths =
            self.follows_imports.then(|| self.project.imported_files(&importer.module.path, from));
        paths.filter(|it| !it.is_empty())?.iter().map(|path| self.project.module(path)).collect()
    }

    fn import(&mut self, importer: &Held, from: &str, name: &str) -> Option<Vec<Held>> {
        all_of(&self.modules(importer, from)?, |module| self.export(module, name))
    }

    pub fn export(&mut self, module: &Arc<Module>, name: &str) -> Option<Vec<Held>> {
        let (summary, beside) = (&module.summary, Held::new(module, &Shared::new(Value::Nothing)));
        match summary.exports.get(name) {
            // What a component has from `<script setup>` is not in its options.
            _ if module.is_setup && name == "default" => None,
            Some(values) => self.resolve_all(&beside, values),
            None => summary.export_all.iter().find_map(|all| self.member(&beside.with(all), name)),
        }
    }

    pub fn member(&mut self, object: &Held, key: &str) -> Option<Vec<Held>> {
        self.step(|this| {
            let mut found = None::<Vec<Held>>;
            for object in this.resolve(object)? {
                if let Value::Import { from, .. } = &*object.value {
                    found.get_or_insert_default().extend(this.import(&object, from, key)?);
                    continue;
                }
                for (_, value) in this.own_entries(&object)?.iter().filter(|(name, _)| name == key)
                {
                    found.get_or_insert_default().extend(this.resolve(value)?);
                }
            }
            found
        })
    }

    /// An object's keys and values. The texts in a list count as keys, as in `props: ['a']`.
    pub fn entries(&mut self, object: &Held) -> Option<Vec<(String, Held)>> {
        self.step(|this| all_of(&this.resolve(object)?, |object| this.own_entries(object)))
    }

    /// `object` has been resolved.
    pub fn own_entries(&mut self, object: &Held) -> Option<Vec<(String, Held)>> {
        let mut all = Vec::new();
        match &*object.value {
            Value::Object(parts) | Value::List(parts) => {
                for part in parts {
                    let (key, value) = match &**part {
                        Value::Spread(inner) => {
                            all.extend(self.entries(&object.with(inner))?);
                            continue;
                        }
                        Value::Entry { key, value } => (key, value),
                        _ => (part, part),
                    };
                    let keys = self.texts(&object.with(key))?;
                    all.extend(keys.into_iter().map(|key| (key, object.with(value))));
                }
            }
            Value::Import { from, .. } => {
                for module in self.modules(object, from)? {
                    for (name, values) in &module.summary.exports {
                        all.extend(values.iter().map(|it| (name.clone(), Held::new(&module, it))));
                    }
                    for inner in &module.summary.export_all {
                        all.extend(self.entries(&Held::new(&module, inner))?);
                    }
                }
            }
            Value::Vue => {}
            _ => return None,
        }
        Some(all)
    }

    pub fn items(&mut self, list: &Held) -> Option<Vec<Held>> {
        self.step(|this| {
            all_of(&this.resolve(list)?, |list| {
                let Value::List(items) = &*list.value else { return None };
                all_of(items, |item| match &**item {
                    Value::Spread(inner) => this.items(&list.with(inner)),
                    _ => Some(vec![list.with(item)]),
                })
            })
        })
    }

    /// What a key may be. One that starts with `$` or `_` is of no interest, however it goes on.
    pub fn texts(&mut self, key: &Held) -> Option<Vec<String>> {
        if let Some(text) = key.value.text() {
            return Some(vec![text.into()]);
        }
        if self.is_reserved(key).is_some() {
            return Some(Vec::new());
        }
        self.resolve(key)?.iter().map(|it| it.value.text().map(String::from)).collect()
    }

    fn is_reserved(&mut self, key: &Held) -> Option<()> {
        self.step(|this| match &*key.value {
            Value::Text(text) => text.starts_with(['$', '_']).then_some(()),
            Value::Joined(parts) => {
                this.is_reserved(&key.with(parts.iter().find(|it| it.text() != Some(""))?))
            }
            // The last value counts, as in `key = '$' + key`.
            Value::Variable(_) => this.is_reserved(&key.with(key.given_values()?.last()?)),
            _ => None,
        })
    }
}
