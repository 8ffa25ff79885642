//! A `package.json`, and where a project starts.

use std::path::{Path, PathBuf};

use serde_json::Value;

use crate::project::Project;

impl Project<'_> {
    /// `Null` if there is none, and an error if it is no JSON.
    pub(crate) fn manifest(&self, folder: &Path) -> Result<Value, serde_json::Error> {
        let text = self.files.read(&folder.join("package.json"));
        text.map_or(Ok(Value::Null), |text| serde_json::from_str(&text))
    }

    /// The nearest folder with a package.json. Without one: the folder that holds `src`, the one that was given, or the
    /// file's own.
    pub(crate) fn root_of(&self, file: &Path) -> PathBuf {
        let folder = file.parent().unwrap_or(file);
        self.roots.get(folder, || {
            let package =
                folder.ancestors().find(|it| self.files.is_file(&it.join("package.json")));
            let sources = || folder.ancestors().find(|it| it.ends_with("src"))?.parent();
            let given =
                || self.given.iter().map(PathBuf::as_path).find(|it| folder.starts_with(it));
            package.or_else(sources).or_else(given).unwrap_or(folder).into()
        })
    }

    /// The version of the Vue that is installed for a file. With none, the one that a package.json above it names.
    pub fn vue_version(&self, file: &Path) -> Option<String> {
        let real = self.files.real_path(file)?;
        let installed = |folder: &Path| {
            Some(self.manifest(&folder.join("node_modules/vue")).ok()?["version"].as_str()?.into())
        };
        let declared = |folder: &Path| {
            let manifest = self.manifest(folder).ok()?;
            let lists = ["dependencies", "devDependencies", "peerDependencies"];
            lists.iter().find_map(|list| first_version(manifest[list]["vue"].as_str()?))
        };
        real.ancestors().find_map(installed).or_else(|| real.ancestors().find_map(declared))
    }

    /// The workspace that the package is in. Its other packages may install what this one uses.
    pub(crate) fn workspace_of<'p>(&self, root: &'p Path) -> Option<&'p Path> {
        root.ancestors().skip(1).find(|folder| {
            let has = |name| self.files.is_file(&folder.join(name));
            has("pnpm-workspace.yaml")
                || has("lerna.json")
                || self.manifest(folder).is_ok_and(|manifest| !manifest["workspaces"].is_null())
        })
    }
}

/// `2.6.10` for `^2.6.10`, and `2.6.0` for `2.6.x`.
fn first_version(range: &str) -> Option<String> {
    let from_digit = &range[range.find(|it: char| it.is_ascii_digit())?..];
    let version = from_digit.split(|it: char| !it.is_ascii_digit() && it != '.').next()?;
    let numbers = version.split('.').filter(|it| !it.is_empty()).chain(["0"; 2]).take(3);
    Some(Vec::from_iter(numbers).join("."))
}
