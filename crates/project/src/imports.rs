//! Which files an import may mean.

use std::path::{Component, Path, PathBuf};

use crate::project::Project;

const EXTENSIONS: [&str; 7] = ["js", "ts", "vue", "jsx", "tsx", "mjs", "cjs"];

impl Project<'_> {
    /// Which of `a.js` and `a.vue` a bundler takes lies in its settings, so this gives both. None is in a package.
    pub(crate) fn imported_files(&self, importer: &Path, specifier: &str) -> Vec<PathBuf> {
        let folder = importer.parent().unwrap_or(importer);
        if matches!(specifier.split('/').next(), Some("." | "..")) {
            return self.files_at(&folder.join(specifier));
        }
        let root = self.root_of(importer);
        let (aliases, mut found) = (self.aliases_of(&root), Vec::new());
        for (alias, target) in aliases.iter() {
            let rest = match specifier.strip_prefix(alias) {
                Some(rest) if alias.is_empty() || rest.is_empty() => rest,
                Some(rest) if let Some(rest) = rest.strip_prefix('/') => rest,
                _ => continue,
            };
            found.extend(self.files_at(&target.join(rest)));
        }
        // Vue CLI, Nuxt and VuePress bring these aliases. Nuxt's lead to its `srcDir`, which holds the importer.
        if let (Some(("@" | "~" | "@@" | "~~" | "@theme", rest)), []) =
            (specifier.split_once('/'), &*found)
        {
            let folders = folder.ancestors().take_while(|it| it.starts_with(&root));
            for folder in folders.chain([&*root.join("src")]) {
                found.extend(self.files_at(&folder.join(rest)));
            }
        }
        found
    }

    /// The file that an installed package starts with.
    pub(crate) fn package_entry(&self, importer: &Path, specifier: &str) -> Option<PathBuf> {
        importer.ancestors().skip(1).find_map(|folder| {
            let package = folder.join("node_modules").join(specifier);
            let manifest = self.manifest(&package).ok()?;
            let entry =
                manifest["module"].as_str().or(manifest["main"].as_str()).unwrap_or_default();
            self.files_at(&package.join(entry)).into_iter().chain(self.files_at(&package)).next()
        })
    }

    fn files_at(&self, path: &Path) -> Vec<PathBuf> {
        let path = normalized(path);
        self.completions.get(&path, || self.completed(&path))
    }

    /// The file itself, or else those with an extension added, or else the folder's `index`.
    fn completed(&self, path: &Path) -> Vec<PathBuf> {
        if self.files.is_file(path) {
            return vec![path.into()];
        }
        let existing = |stem: &Path| {
            let paths = EXTENSIONS.iter().map(|extension| stem.with_added_extension(extension));
            Vec::from_iter(paths.filter(|path| self.files.is_file(path)))
        };
        let found = existing(path);
        if found.is_empty() { existing(&path.join("index")) } else { found }
    }
}

/// Without `.` and `..`, so that a file has one path.
pub(crate) fn normalized(path: &Path) -> PathBuf {
    let mut plain = PathBuf::new();
    for part in path.components() {
        match part {
            Component::ParentDir => _ = plain.pop(),
            _ => plain.push(part),
        }
    }
    plain
}
