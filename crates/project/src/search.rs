//! Searches a project's scripts for what they do to other components, as by `Vue.prototype` and `Vue.mixin`.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use rustc_hash::FxHashSet;

use crate::census::Census;
use crate::evaluator::{Evaluator, Held};
use crate::module::{Module, extension};
use crate::names::{Globals, directive_key};
use crate::options::Gathered;
use crate::plugins::known_names;
use crate::project::Project;
use crate::script::{Dialect, Effect, Value};

/// A larger script is taken for the output of a build.
const MOST_SOURCE_BYTES: usize = 500_000;
/// No project has so many, so the root is probably a home folder.
const MOST_FILES: usize = 200_000;

pub(crate) fn search(project: &Project, root: &Path) -> Globals {
    let globals = Globals { root: root.to_string_lossy().into(), ..Globals::default() };
    let mut search = Search { project, root, globals, plugins: FxHashSet::default() };
    search.sources();
    search.globals
}

struct Search<'p> {
    project: &'p Project<'p>,
    root: &'p Path,
    globals: Globals,
    /// The files of plugins that have been read.
    plugins: FxHashSet<PathBuf>,
}

impl Search<'_> {
    fn sources(&mut self) {
        let mut census = Census::default();
        for (count, path) in self.project.files.under(self.root).enumerate() {
            if count == MOST_FILES {
                self.globals.doubt =
                    Some(format!("{} holds too many files to search", self.root.display()));
                return;
            }
            let within = path.strip_prefix(self.root).unwrap_or(&path);
            let language = extension(&path);
            let is_script =
                language == "vue" || !language.is_empty() && Dialect::of(&language).is_some();
            if !is_script || is_built(within) {
                continue;
            }
            let text = self.project.files.read(&path);
            let Some(text) = text.filter(|it| it.len() <= MOST_SOURCE_BYTES) else { continue };
            if language == "vue" {
                census.add(self.project, &path, &text);
            }
            if !may_have_effect(&text) || text.contains("__webpack_require__") {
                continue;
            }
            let is_read = match Module::read(&path, &text) {
                Some(module) => self.effects(&Arc::new(module), false),
                None => !text.contains("Vue.prototype") && !text.contains("Vue.mixin"),
            };
            if !is_read && !is_test(within) && self.globals.doubt.is_none() {
                self.globals.doubt =
                    Some(format!("what {} gives every component can't be read", path.display()));
            }
        }
        self.globals.names.extend(census.names_from_outside());
    }

    /// Notes what a module does to other components. False if it surely changes Vue, in a way that can't be read.
    fn effects(&mut self, module: &Arc<Module>, is_plugin: bool) -> bool {
        let mut is_read = true;
        let held = |value| Held::new(module, value);
        for effect in &module.summary.effects {
            let evaluator = &mut Evaluator::new(self.project);
            match effect {
                Effect::Prototype { owner, keys: given }
                | Effect::Mixin { owner, options: given } => {
                    let is_vue = evaluator.is_vue(&held(owner));
                    // A plugin may call its parameter anything.
                    if is_vue || matches!(held(owner).first_value(), Some(Value::Instance(_))) {
                        let is_mixin = matches!(effect, Effect::Mixin { .. });
                        is_read &=
                            self.install(evaluator, &held(given), is_mixin).is_some() || !is_vue;
                    }
                }
                _ if is_plugin => {}
                Effect::Plugin(plugin) => self.plugin(&held(plugin)),
                Effect::Directive(name) => {
                    self.globals.directives.extend(name.text().map(directive_key))
                }
                Effect::Base(base) => self.bases(evaluator, &held(base)),
                Effect::Aliases(_) => {}
            }
        }
        is_read
    }

    fn install(&mut self, evaluator: &mut Evaluator, given: &Held, is_mixin: bool) -> Option<()> {
        if !is_mixin {
            self.globals.names.extend(evaluator.keys(given)?);
            return Some(());
        }
        let mut gathered = Gathered::default();
        let is_read = evaluator.options(given, &mut gathered);
        let Gathered { mut names, functions, .. } = gathered;
        evaluator.assigned_names(functions, &mut names);
        self.globals.names.extend(names.declared.into_iter().chain(names.assigned_early));
        self.globals.names.extend(names.assigned.into_iter().flat_map(|it| it.names));
        self.globals.directives.extend(names.directives);
        self.globals.opened_by.extend(names.opened_by);
        is_read.filter(|()| !names.is_open)
    }

    /// A plugin may lie in `node_modules`, which is not searched. Few plugins give names without a `$`, so one that can't
    /// be read raises no doubt.
    fn plugin(&mut self, plugin: &Held) {
        let Some(Value::Import { from, .. }) = plugin.first_value() else { return };
        self.globals.names.extend(known_names(|package| package == from));
        for module in self.project.plugin_modules(&plugin.module.path, from, &mut self.plugins) {
            self.effects(&module, true);
        }
    }

    fn bases(&mut self, evaluator: &mut Evaluator, given: &Held) {
        for base in evaluator.items(given).unwrap_or_else(|| vec![given.clone()]) {
            for Held { module, value } in evaluator.resolve(&base).unwrap_or_default() {
                if *value != Value::Vue
                    && module.path != given.module.path
                    && extension(&module.path) == "vue"
                {
                    self.globals.bases.insert(module.path.to_string_lossy().into());
                }
            }
        }
    }
}

impl Evaluator<'_> {
    /// Whether any of the values that it may have is Vue, or a constructor made from Vue.
    fn is_vue(&mut self, held: &Held) -> bool {
        let given = held.given_values().unwrap_or_default();
        let is_vue = |this: &mut Self, it: Held| match *it.value {
            Value::Variable(_) => this.is_vue(&it),
            _ => this.resolve(&it).into_iter().flatten().any(|it| *it.value == Value::Vue),
        };
        self.step(|this| given.iter().find(|value| is_vue(this, held.with(value)))).is_some()
    }
}

/// A script without any of these has no [`Effect`] of interest, and is not parsed.
fn may_have_effect(script: &str) -> bool {
    let has = |signs: &[&str]| signs.iter().any(|sign| script.contains(sign));
    // `{ ...Dialog }` may spread a component, and `{ ...DEFAULTS }` doesn't.
    let is_class_name = |rest: &str| matches!(rest.as_bytes(), [b'A'..=b'Z', b'a'..=b'z', ..] if !rest.starts_with("Object."));
    has(&[
        "prototype",
        ".mixin",
        "mixins:",
        "mixins(",
        "Mixins(",
        ".extend(",
        "extends:",
        ".use(",
        "directive(",
        "@Component",
    ]) || script.split("...").skip(1).any(is_class_name)
}

fn is_built(path: &Path) -> bool {
    path.iter().any(|name| ["dist", ".nuxt", "coverage", ".yarn"].iter().any(|it| name == *it))
        || path.to_string_lossy().ends_with(".min.js")
}

fn is_test(path: &Path) -> bool {
    let path = path.to_string_lossy();
    let mut words = path.split(['/', '\\', '.']);
    words.any(|word| matches!(word, "test" | "tests" | "__tests__" | "spec" | "cypress"))
}
