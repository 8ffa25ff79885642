//! The plugins that a project installs with `Vue.use`.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use rustc_hash::FxHashSet;

use crate::module::Module;
use crate::project::Project;

/// `install` is near a plugin's first file. What lies further on is a library's components.
const MOST_FILES: usize = 20;

const OF_NUXT_I18N: &[&str] =
    &["localePath", "localeRoute", "localeLocation", "switchLocalePath", "getRouteBaseName"];
/// Packages whose names can't be read off their files: they work them out, or Nuxt installs them.
const KNOWN_PLUGINS: [(&str, &[&str]); 5] = [
    ("vee-validate", &["errors", "fields"]),
    ("vue-axios", &["axios"]),
    ("vue-lodash", &["lodash"]),
    ("nuxt-i18n", OF_NUXT_I18N),
    ("@nuxtjs/i18n", OF_NUXT_I18N),
];

pub(crate) fn known_names(is_used: impl Fn(&str) -> bool) -> impl Iterator<Item = String> {
    let used = KNOWN_PLUGINS.iter().filter(move |(package, _)| is_used(package));
    used.flat_map(|(_, names)| names.iter().map(|&name| name.into()))
}

impl Project<'_> {
    /// The plugin's first file and the nearest of its own that it imports, less those that have been `seen`.
    pub(crate) fn plugin_modules(
        &self,
        importer: &Path,
        specifier: &str,
        seen: &mut FxHashSet<PathBuf>,
    ) -> Vec<Arc<Module>> {
        let (mut paths, mut modules) = (self.imported_files(importer, specifier), Vec::new());
        if paths.is_empty() {
            paths.extend(self.package_entry(importer, specifier));
        }
        for next in 0..MOST_FILES {
            let Some(path) = paths.get(next) else { break };
            let Some(module) = seen.insert(path.clone()).then(|| self.module(path)).flatten()
            else {
                continue;
            };
            for from in module.summary.imports.iter().filter(|from| from.starts_with('.')) {
                if paths.len() < MOST_FILES {
                    paths.extend(self.imported_files(&module.path, from));
                }
            }
            modules.push(module);
        }
        modules
    }
}
