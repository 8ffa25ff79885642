//! The names that a component's options declare.

use std::sync::Arc;

use rustc_hash::FxHashMap;
use vuepeg_base::ecma;

use crate::assignments::OptionFunctions;
use crate::evaluator::{Evaluator, Held, all_of};
use crate::names::{Names, directive_key};
use crate::script::Value;

/// Options of Vue, its router, vue-meta and Nuxt that give the template no name, and run no code before it renders.
#[rustfmt::skip]
const WITHOUT_NAMES: [&str; 32] = [
    "name", "components", "filters", "model", "provide", "emits", "inheritAttrs", "delimiters", "comments", "template",
    "render", "functional", "install", "mounted", "beforeUpdate", "updated", "activated", "deactivated", "beforeDestroy",
    "destroyed", "errorCaptured", "beforeRouteEnter", "beforeRouteUpdate", "beforeRouteLeave", "head", "metaInfo", "layout",
    "middleware", "transition", "validate", "validations", "i18n",
];

/// Options of vue-apollo, vue-async-computed, vue-rx, Vuefire and vue-meteor-tracker, whose keys become names.
const OF_PLUGINS: [&str; 6] =
    ["apollo", "asyncComputed", "subscriptions", "firestore", "firebase", "meteor"];

/// Misspellings of Vue's options, which no plugin reads.
const MISSPELLINGS: [&str; 8] =
    ["method", "methos", "metods", "mehtods", "prop", "computeds", "compute", "date"];

/// What has been found in one component's options and mixins.
#[derive(Default)]
pub(crate) struct Gathered {
    pub names: Names,
    pub functions: OptionFunctions,
    /// The objects that have been read, by address. Several mixins may share one.
    /// Each is kept, since an address stands for an object only while that lives.
    seen: FxHashMap<usize, Held>,
}

impl Evaluator<'_> {
    pub fn options(&mut self, options: &Held, into: &mut Gathered) -> Option<()> {
        self.step(|this| {
            for object in this.resolve(options)? {
                if into.seen.insert(Arc::as_ptr(&object.value).addr(), object.clone()).is_none() {
                    into.functions.note_module(&object.module);
                    for (option, value) in this.own_entries(&object)? {
                        this.option(&option, &value, into)?;
                        into.names.options.insert(option);
                    }
                }
            }
            Some(())
        })
    }

    fn option(&mut self, option: &str, value: &Held, into: &mut Gathered) -> Option<()> {
        let Gathered { names, functions, .. } = into;
        match option {
            "extends" => self.options(value, into)?,
            "mixins" => {
                self.items(value)?.iter().try_for_each(|mixin| self.options(mixin, into))?
            }
            "props" => names
                .declared
                .extend(self.keys(value)?.map(|name| ecma::camelize(&name).to_string())),
            "inject" => names.declared.extend(self.keys(value)?),
            "computed" | "methods" => {
                for (name, function) in self.entries(value)? {
                    names.declared.insert(name.clone());
                    functions.members.entry(name).or_default().push(function);
                }
            }
            "data" | "setup" | "asyncData" => {
                // `asyncData(context, callback)` gives its names to the callback.
                let has_callback = |it: &Held| it.function().is_some_and(|it| it.parameters > 1);
                if option == "asyncData" && self.resolve(value)?.iter().any(has_callback) {
                    return None;
                }
                names.declared.extend(self.returned_keys(value)?);
                functions.early.push(value.clone());
            }
            "beforeCreate" | "created" | "beforeMount" => match self.items(value) {
                Some(hooks) => functions.early.extend(hooks),
                None => functions.early.push(value.clone()),
            },
            "fetch" | "serverPrefetch" => functions.early.push(value.clone()),
            "watch" => functions.early.extend(self.immediate_watchers(value)),
            "directives" => names
                .directives
                .extend(self.keys(value).into_iter().flatten().map(|it| directive_key(&it))),
            _ if WITHOUT_NAMES.contains(&option) => {}
            _ if OF_PLUGINS.contains(&option) => names.declared.extend(self.returned_keys(value)?),
            _ if MISSPELLINGS.contains(&option) => {}
            _ => self.unknown_option(option, value, names)?,
        }
        Some(())
    }

    /// Some plugin may read it, as vue-timers gives `timers`, and Vuex 1 the keys of `vuex.getters`.
    fn unknown_option(&mut self, option: &str, value: &Held, names: &mut Names) -> Option<()> {
        let (keys, functions) = (self.returned_keys(value), self.functions(value));
        if keys.is_none() && functions.iter().flatten().any(may_return_names) {
            return None;
        }
        let inner = self.entries(value).unwrap_or_default();
        names.declared.extend(inner.iter().filter_map(|(_, it)| self.keys(it)).flatten());
        names.declared.extend(keys.into_iter().flatten());
        // A function is more likely a method that was put beside `methods`.
        names.declared.extend(functions.is_none().then(|| option.into()));
        Some(())
    }

    pub fn keys(&mut self, object: &Held) -> Option<impl Iterator<Item = String> + use<>> {
        Some(self.entries(object)?.into_iter().map(|(key, _)| key))
    }

    fn returned_keys(&mut self, function: &Held) -> Option<Vec<String>> {
        let functions = self.resolve(function)?;
        all_of(&self.results(&functions)?, |object| Some(self.keys(object)?.collect()))
    }

    fn immediate_watchers(&mut self, watch: &Held) -> Vec<Held> {
        let watchers = self.entries(watch).unwrap_or_default().into_iter();
        let options = watchers.filter_map(|(_, watcher)| self.entries(&watcher));
        let immediate = options.filter(|options| options.iter().any(|(key, _)| key == "immediate"));
        immediate.flatten().filter_map(|(key, value)| (key == "handler").then_some(value)).collect()
    }
}

/// An object, or what a helper such as `mapSharedData(…)` gives. `this.$t('title')` is neither.
fn may_return_names(function: &Held) -> bool {
    function.function().into_iter().flat_map(|it| &it.returns).any(|it| match &**it {
        Value::Call { callee, .. } => !matches!(**callee, Value::Member { .. }),
        other => matches!(other, Value::Object(_)),
    })
}
