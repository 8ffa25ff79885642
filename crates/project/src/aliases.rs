//! The aliases in a project's configuration, which is read and not run.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::evaluator::{Evaluator, Held};
use crate::imports::normalized;
use crate::project::Project;
use crate::script::{Effect, Value};

#[rustfmt::skip]
const CONFIGURATIONS: [&str; 11] = [
    "vue.config", "vite.config", "nuxt.config", "webpack.config", "webpack.mix", "webpack.common", "webpack.base",
    "quasar.conf", "build/webpack.base.conf", "build/webpack.base.config", "build/webpack.config",
];
const MOST_EXTENDED: usize = 8;

type Aliases = Vec<(String, PathBuf)>;

impl Project<'_> {
    /// Each alias with its file or folder. An empty alias stands for a folder in which any import is looked for.
    pub(crate) fn aliases_of(&self, root: &Path) -> Arc<[(String, PathBuf)]> {
        self.aliases.get(root, || {
            let mut aliases = Aliases::new();
            // A library may import its own files by its name.
            let manifest = self.manifest(root).unwrap_or_default();
            let name = manifest["name"].as_str().unwrap_or_default();
            aliases.extend((!name.is_empty()).then(|| (name.into(), root.into())));
            for name in ["tsconfig.json", "jsconfig.json"] {
                (0..MOST_EXTENDED)
                    .try_fold(root.join(name), |path, _| self.add_paths(&path, &mut aliases));
            }
            // `../shell/` leads back into the package `@app/shell`, also where its folder has another name.
            let home = root.join("..").join(name.rsplit('/').next().unwrap_or_default());
            let back = aliases.iter().filter_map(|(alias, to)| {
                Some((alias.clone(), root.join(to.strip_prefix(&home).ok()?)))
            });
            aliases.extend(Vec::from_iter(back.filter(|_| !name.is_empty())));
            for name in CONFIGURATIONS {
                for extension in ["js", "ts", "mjs", "cjs", "mts"] {
                    let path = root.join(name).with_added_extension(extension);
                    self.add_bundlers(&path, root, &mut aliases);
                }
            }
            aliases.into()
        })
    }

    /// Reads a tsconfig.json, and gives the one that it extends.
    fn add_paths(&self, path: &Path, aliases: &mut Aliases) -> Option<PathBuf> {
        let (folder, evaluator) = (path.parent()?, &mut Evaluator::within_a_file(self));
        let settings = evaluator.export(&self.module(path)?, "default")?.pop()?;
        if let Some(options) = evaluator.field(&settings, "compilerOptions") {
            let base_url = evaluator.field(&options, "baseUrl");
            let base = base_url.map(|it| folder.join(evaluator.path_text(&it)));
            let paths = evaluator.field(&options, "paths").and_then(|it| evaluator.entries(&it));
            for (pattern, targets) in paths.unwrap_or_default() {
                for target in evaluator.items(&targets).unwrap_or_default() {
                    let target = evaluator.path_text(&target).replace('*', "");
                    let alias = pattern.trim_end_matches('*').trim_end_matches('/');
                    aliases.push((alias.into(), base.as_deref().unwrap_or(folder).join(target)));
                }
            }
            aliases.extend(base.map(|base| (String::new(), base)));
        }
        let extended = evaluator.field(&settings, "extends")?;
        let name = evaluator.path_text(&extended);
        Some(normalized(&folder.join(name.trim_end_matches(".json")).with_added_extension("json")))
    }

    fn add_bundlers(&self, path: &Path, root: &Path, aliases: &mut Aliases) -> Option<()> {
        let (module, evaluator) = (self.module(path)?, &mut Evaluator::within_a_file(self));
        for effect in &module.summary.effects {
            let Effect::Aliases(value) = effect else { continue };
            for (alias, target) in evaluator.aliases(&Held::new(&module, value)) {
                let (alias, target) =
                    (alias.trim_end_matches(['$', '/']), evaluator.path_text(&target));
                // A helper such as `resolve('src')` starts from one of the two.
                for folder in [path.parent()?, root].into_iter().filter(|_| !target.is_empty()) {
                    aliases.push((alias.into(), folder.join(target.trim_start_matches('/'))));
                }
            }
        }
        Some(())
    }
}

impl Evaluator<'_> {
    fn field(&mut self, object: &Held, key: &str) -> Option<Held> {
        self.member(object, key)?.pop()
    }

    /// Those that can be read.
    fn aliases(&mut self, given: &Held) -> Vec<(String, Held)> {
        let mut found = Vec::new();
        for part in self.resolve(given).unwrap_or_default() {
            let (Value::Object(items) | Value::List(items)) = &*part.value else { continue };
            for item in items.iter().map(|item| part.with(item)) {
                found.extend(match &*item.value {
                    Value::Entry { key, value } => {
                        key.text().map(|key| (key.into(), part.with(value)))
                    }
                    _ => self.vite_alias(&item),
                });
            }
        }
        found
    }

    fn vite_alias(&mut self, item: &Held) -> Option<(String, Held)> {
        let entries = self.entries(item)?;
        let get = |name| entries.iter().find(|(key, _)| key == name).map(|(_, value)| value);
        Some((get("find")?.value.text()?.into(), get("replacement")?.clone()))
    }

    /// The texts in a value, joined as a path: `./src` for `path.resolve(__dirname, 'src')`.
    fn path_text(&mut self, held: &Held) -> String {
        let joined = |this: &mut Self, parts: &[_], between| {
            let texts = parts.iter().map(|part| this.path_text(&held.with(part)));
            Vec::from_iter(texts.filter(|text| !text.is_empty())).join(between)
        };
        let text = self.step(|this| match &*held.value {
            Value::Text(text) => Some(text.clone()),
            Value::Global(name) if name == "__dirname" => Some(".".into()),
            Value::Variable(_) => Some(joined(this, held.given_values()?.get(..1)?, "")),
            Value::Call { arguments, .. } | Value::New { arguments, .. } => {
                Some(joined(this, arguments, "/"))
            }
            Value::Joined(parts) => Some(joined(this, parts, "")),
            _ => None,
        });
        text.unwrap_or_default()
    }
}
