//! What is kept of a script.

use std::sync::Arc;

use rustc_hash::FxHashMap;

pub type Shared = Arc<Value>;

/// An expression, without all that has no bearing on names.
#[derive(Debug, PartialEq)]
pub enum Value {
    Unknown,
    /// A value without keys, such as `null` or `1`.
    Nothing,
    Text(String),
    /// The parts of `a + b`, or of a template literal.
    Joined(Vec<Shared>),
    List(Vec<Shared>),
    /// Each part is an `Entry` or a `Spread`.
    Object(Vec<Shared>),
    Entry {
        key: Shared,
        value: Shared,
    },
    Spread(Shared),
    /// A key of [`Summary::functions`].
    Function(usize),
    /// A key of [`Summary::variables`].
    Variable(usize),
    /// A variable that the script does not declare.
    Global(String),
    Instance(Instance),
    /// The constructor.
    Vue,
    /// `name` is `*` for the whole module.
    Import {
        from: String,
        name: String,
    },
    Member {
        object: Shared,
        key: Shared,
    },
    Call {
        callee: Shared,
        arguments: Vec<Shared>,
    },
    New {
        class: Shared,
        arguments: Vec<Shared>,
    },
    /// The branches of `a ? b : c` or `a || b`.
    Either(Vec<Shared>),
}

/// A function's `this`, or one of its parameters. Either may be given a component.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Instance {
    pub function: usize,
    pub parameter: Option<usize>,
}

#[derive(Debug, Default)]
pub struct Function {
    pub returns: Vec<Shared>,
    pub parameters: usize,
}

/// What a function does with an [`Instance`], before it returns or first waits.
#[derive(Debug, Default)]
pub struct Uses {
    /// An object whose keys the instance gets. For `this.a = 1` it has the key `a`.
    pub gains: Vec<Shared>,
    /// The same for what it gets afterwards, as in a callback of `then`.
    pub gains_later: Vec<Shared>,
    /// The `a` of `this.a`, which may be a method that runs.
    pub members: Vec<String>,
    /// The `a` of `this.$options.a`.
    pub options: Vec<String>,
    /// The functions that it is handed to, and as which parameter. `None` is their `this`.
    pub handed_to: Vec<(Shared, Option<usize>)>,
}

/// What a script does that may bear on other files.
#[derive(Debug)]
pub enum Effect {
    /// `owner.prototype` gets the keys of an object.
    Prototype { owner: Shared, keys: Shared },
    /// `owner.mixin(options)`
    Mixin { owner: Shared, options: Shared },
    /// The argument of `Vue.use`.
    Plugin(Shared),
    /// The name in `Vue.directive(name, …)`.
    Directive(Shared),
    /// Options that another component builds on, as with `extends`.
    Base(Shared),
    /// A bundler's aliases: an object, or a list of `{ find, replacement }`.
    Aliases(Shared),
}

#[derive(Debug, Default)]
pub struct Summary {
    /// What it imports or requires, in order.
    pub imports: Vec<String>,
    pub exports: FxHashMap<String, Vec<Shared>>,
    /// Objects whose keys are exported too, by `export *` or `module.exports =`.
    pub export_all: Vec<Shared>,
    /// Each value that a variable is given. `a.b = 1` counts as giving it `{ b: 1 }` too.
    pub variables: FxHashMap<usize, Vec<Shared>>,
    pub functions: FxHashMap<usize, Function>,
    pub uses: FxHashMap<Instance, Uses>,
    pub effects: Vec<Effect>,
    /// What the top level declares, with the kinds that Vue gives the bindings of `<script setup>`.
    pub top_level: Vec<(String, &'static str)>,
    /// The options that `defineProps` and `defineOptions` stand for.
    pub macro_options: Vec<Shared>,
}

impl Value {
    pub fn text(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }

    pub(super) fn unknown() -> Shared {
        Self::Unknown.into()
    }

    pub(super) fn of_text(text: &str) -> Shared {
        Self::Text(text.into()).into()
    }

    /// `{ [key]: value }`
    pub(super) fn with_key(key: Shared, value: Shared) -> Shared {
        Self::Object(vec![Self::Entry { key, value }.into()]).into()
    }

    pub(super) fn import(from: &str, name: &str) -> Shared {
        let is_vue = from == "vue" || from.starts_with("vue/dist/");
        match name {
            "default" | "*" if is_vue => Self::Vue.into(),
            // As from vue-property-decorator.
            "Vue" => Self::Vue.into(),
            _ => Self::Import { from: from.into(), name: name.into() }.into(),
        }
    }

    pub(super) fn member(object: Shared, key: Shared) -> Shared {
        match (&*object, key.text()) {
            (_, Some("Vue")) | (Self::Vue, Some("default")) => Self::Vue.into(),
            (Self::Import { from, name }, Some(key)) if name == "*" => Self::import(from, key),
            _ => Self::Member { object, key }.into(),
        }
    }
}
