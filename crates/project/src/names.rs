//! The names that a component has, and those that a project gives every component.

use std::collections::BTreeSet;

use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

/// What one component has.
#[derive(Debug, Default)]
pub struct Names {
    pub declared: FxHashSet<String>,
    /// What its code assigns before the first render, as in `created`.
    pub assigned_early: FxHashSet<String>,
    /// For each of its functions, declared or not.
    pub assigned: Vec<Assigned>,
    /// The `a` of each `this.a` in its code.
    pub used: FxHashSet<String>,
    /// The names of its options, such as `props` or `apollo`.
    pub options: FxHashSet<String>,
    /// As `directive_key` spells them.
    pub directives: FxHashSet<String>,
    /// Whether a hook may add names that can't be told, as `Object.assign(this, settings)` does.
    pub is_open: bool,
    /// The same, but where the component has one of these options, which that hook reads.
    pub opened_by: FxHashSet<String>,
}

/// The names that one function assigns, as `this.chart = …` does.
#[derive(Debug, Default)]
pub struct Assigned {
    pub names: FxHashSet<String>,
    /// Whether there may be more, as with `this[key] = …`.
    pub is_open: bool,
}

/// What a project does to all its components. It crosses to JavaScript, which keeps it from one file to the next.
#[derive(Debug, Default, Deserialize, Serialize)]
pub struct Globals {
    pub root: String,
    pub names: BTreeSet<String>,
    pub directives: BTreeSet<String>,
    /// A component with one of these options gets names that can't be told.
    pub opened_by: BTreeSet<String>,
    /// The components that others build on. Their templates may use names that only those have.
    pub bases: BTreeSet<String>,
    /// Why there may be more names, as the end of a sentence.
    pub doubt: Option<String>,
}

/// Vue takes `my-tip`, `myTip` and `MyTip` for one directive.
pub(crate) fn directive_key(name: &str) -> String {
    name.replace('-', "").to_ascii_lowercase()
}
