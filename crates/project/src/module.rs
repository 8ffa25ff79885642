//! One file's script.

use std::path::{Path, PathBuf};

use vuepeg_sfc::{Component, Scripts, split};

use crate::script::{Dialect, Shared, Summary, Value, summarize};

pub(crate) struct Module {
    pub path: PathBuf,
    pub summary: Summary,
    /// Whether it has a `<script setup>`.
    pub is_setup: bool,
}

pub(crate) fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_ascii_lowercase()
}

impl Module {
    /// `None` if it is no script, or a broken one.
    pub fn read(path: &Path, text: &str) -> Option<Self> {
        let summary = match &*extension(path) {
            "vue" => return Self::of_component(path, text, &split(text, |_| None)),
            // This also reads the comments and the trailing commas of a tsconfig.json.
            "json" => summarize(&format!("export default {text}"), Dialect::JavaScript)?,
            language => summarize(text, Dialect::of(language)?)?,
        };
        Some(Self { path: path.into(), summary, is_setup: false })
    }

    pub fn of_component(path: &Path, text: &str, component: &Component) -> Option<Self> {
        let scripts = Scripts::of(component);
        let mut summary = summarize(&scripts.code(text), Dialect::of(scripts.language())?)?;
        if let Some(from) = scripts.plain.and_then(|script| script.non_empty_attribute("src")) {
            let options = Value::Import { from: from.to_string(), name: "default".into() };
            summary.exports.insert("default".into(), vec![Shared::new(options)]);
        }
        Some(Self { path: path.into(), summary, is_setup: scripts.setup.is_some() })
    }
}
