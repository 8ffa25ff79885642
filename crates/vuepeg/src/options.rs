//! The one definition of the compiler's options. The command takes its choices from here, and
//! crates/vuepeg/tests/options.rs writes them into the npm package.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;
use vuepeg_codegen::CodegenOptions;
use vuepeg_lower::LowerOptions;
use vuepeg_optimizer::SlotRuntime;
use vuepeg_parser::{ParseOptions, Syntax};

/// Start from [`Options::default`] and set fields, or deserialize Vue's own camel-case options.
#[derive(Clone, Debug, Deserialize, Serialize, SmartDefault)]
#[serde(default, rename_all = "camelCase")]
#[non_exhaustive]
pub struct Options {
    /// Overrides `preserve_whitespace`.
    pub whitespace: Option<Whitespace>,
    /// `false` drops the white space between elements.
    #[default = true]
    pub preserve_whitespace: bool,
    /// Renders HTML comments.
    pub comments: bool,
    /// In place of `{{` and `}}`.
    pub delimiters: Option<(String, String)>,
    /// `false` turns off HTML's implied end tags, as when a `<div>` closes an open `<p>`.
    #[serde(rename = "expectHTML")]
    #[default = true]
    pub expect_html: bool,
    /// What is not built again on every render.
    #[default(Optimize::Static)]
    pub optimize: Optimize,
    /// In a module, a child component doesn't render again when it is given the same as before.
    pub skip_unchanged_children: bool,
    /// The Vue that will run the code.
    #[default(Target::Vue2_7)]
    pub target: Target,
    /// Syntax beyond Vue 2's to switch on.
    #[serde(deserialize_with = "syntax_by_name", serialize_with = "syntax_names")]
    pub syntax: Vec<Syntax>,
    /// Decodes `&#10;` and `&#9;` in attribute values.
    pub should_decode_newlines: bool,
    /// The same, for the `href` of an `<a>`.
    pub should_decode_newlines_for_href: bool,
    /// What `<script setup>` declares, so that tags and names can refer to it.
    pub bindings: Option<Bindings>,
    /// Generates code for `vue-server-renderer`.
    pub ssr: bool,
    /// The attribute that scoped styles select. Only server code writes it.
    pub scope_id: Option<String>,
    /// Attributes to leave out, such as `data-test`. Their bound forms go too.
    pub strip_attributes: Vec<String>,
    /// Accepts TypeScript in expressions, and leaves it out of the code, unless a module's `typescript` keeps it.
    /// A `Source::Component` with `lang="ts"` says so itself.
    pub remove_types: bool,
    /// Adds `start`, `end` and `rawAttrsMap` to the JSON tree.
    pub output_source_range: bool,
    /// A source map leads from the code of elements and texts too, and not only from expressions.
    #[serde(skip)]
    pub(crate) maps_nodes: bool,
    /// For the npm package, whose WebAssembly has run out of stack on this input. It is refused.
    #[doc(hidden)]
    #[serde(skip)]
    pub is_too_deep: bool,
    /// For the npm package: where its string has half of a surrogate pair, in UTF-16 units. The input is refused.
    #[doc(hidden)]
    #[serde(skip_serializing)]
    pub lone_surrogate: Option<usize>,
}

/// Declares an enum with the name that each variant has in JSON, in JavaScript and on the command line.
macro_rules! choices {
    ($(#[$meta:meta])* pub enum $Enum:ident { $($(#[$doc:meta])* $Variant:ident = $name:literal,)* }) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
        $(#[$meta])*
        #[non_exhaustive]
        pub enum $Enum { $($(#[$doc])* #[serde(rename = $name)] $Variant,)* }

        impl $Enum {
            /// Each variant's name.
            pub const NAMES: &[&str] = &[$($name),*];

            /// The variant of this name.
            pub fn named(name: &str) -> Option<Self> {
                match name { $($name => Some(Self::$Variant),)* _ => None }
            }
        }
    };
}

choices! {
    /// What becomes of white space.
    pub enum Whitespace {
        /// White space between elements becomes one space.
        Preserve = "preserve",
        /// It is dropped if it holds a line break, and runs of it inside text become one space.
        Condense = "condense",
    }
}

choices! {
    /// Deserialized from its name, or from a boolean.
    #[serde(try_from = "serde_json::Value")]
    pub enum Optimize {
        /// Everything is built on every render.
        None = "none",
        /// Trees that never change are built once.
        Static = "static",
        /// In a module, other trees are built only when their values change. Elsewhere the same as `Static`.
        Blocks = "blocks",
    }
}

choices! {
    /// The Vue that will run the code. A name stands for the versions up to it.
    pub enum Target {
        /// 2.7.4 and later.
        Vue2_7 = "2.7",
        /// 2.7.0 to 2.7.3. As for 2.7, but a functional template finds its own `_c`.
        Vue2_7_3 = "2.7.3",
        /// 2.6.13 and 2.6.14. As well, a static `class` keeps its white space.
        Vue2_6 = "2.6",
        /// 2.6.7 to 2.6.12. As well, a slot's fallback content is given as nodes, not as a function.
        Vue2_6_12 = "2.6.12",
        /// 2.6.0 to 2.6.6. As well, scoped slots that may change are marked as such in another way.
        Vue2_6_6 = "2.6.6",
        /// Every Vue from 2.6.0 to 2.7. Where they differ, the code does the work itself, or takes the slower way.
        Any = "any",
    }
}

/// What a component's scripts declare, as `compileScript` reports it.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[non_exhaustive]
pub struct Bindings {
    /// Only `Some(false)` means that there is no `<script setup>`.
    #[serde(rename = "__isScriptSetup")]
    pub is_script_setup: Option<bool>,
    /// Each name's kind, such as `setup-const` or `props`.
    #[serde(flatten)]
    pub kinds: BTreeMap<String, String>,
}

impl TryFrom<serde_json::Value> for Optimize {
    type Error = String;

    fn try_from(value: serde_json::Value) -> Result<Self, String> {
        let from_flag = value.as_bool().map(|is_on| if is_on { Self::Static } else { Self::None });
        let level = from_flag.or_else(|| Self::named(value.as_str()?));
        level.ok_or_else(|| format!("`optimize` can't be {value}"))
    }
}

fn syntax_by_name<'de, D: serde::Deserializer<'de>>(names: D) -> Result<Vec<Syntax>, D::Error> {
    let names = Vec::<String>::deserialize(names)?;
    names.iter().map(|name| name.parse().map_err(serde::de::Error::custom)).collect()
}

fn syntax_names<S: serde::Serializer>(switches: &[Syntax], to: S) -> Result<S::Ok, S::Error> {
    to.collect_seq(switches.iter().map(|switch| switch.name()))
}

impl Options {
    /// What is wrong with the options, if anything.
    pub(crate) fn fault(&self) -> Option<&'static str> {
        let is_unusable = |delimiter: &String| delimiter.is_empty() || delimiter.contains('\0');
        let (open, close) = self.delimiters.as_ref()?;
        (is_unusable(open) || is_unusable(close))
            .then_some("A delimiter is empty, or holds a NUL character.")
    }

    pub(crate) fn setup_bindings(&self) -> Option<&BTreeMap<String, String>> {
        self.bindings.as_ref().filter(|it| it.is_script_setup != Some(false)).map(|it| &it.kinds)
    }

    pub(crate) fn for_lowering(&self, typescript: bool) -> LowerOptions<'_> {
        LowerOptions {
            whitespace: match self.whitespace {
                Some(Whitespace::Condense) => vuepeg_lower::Whitespace::Condense,
                None if !self.preserve_whitespace => vuepeg_lower::Whitespace::Drop,
                _ => vuepeg_lower::Whitespace::Preserve,
            },
            comments: self.comments,
            ssr: self.ssr,
            parse: ParseOptions {
                delimiters: self
                    .delimiters
                    .as_ref()
                    .map(|(open, close)| (open.as_str(), close.as_str())),
                syntax: &self.syntax,
                decode_newlines: self.should_decode_newlines,
                decode_newlines_in_href: self.should_decode_newlines_for_href,
                no_implied_end_tags: !self.expect_html,
                typescript,
            },
            keep_class_whitespace: matches!(
                self.target,
                Target::Vue2_6 | Target::Vue2_6_12 | Target::Vue2_6_6
            ),
            strip_attributes: &self.strip_attributes,
        }
    }

    pub(crate) fn for_codegen(&self, functional: bool) -> CodegenOptions<'_> {
        CodegenOptions {
            ssr: self.ssr,
            setup_bindings: self.setup_bindings(),
            scope_id: self.scope_id.as_deref(),
            slot_runtime: match self.target {
                Target::Vue2_6_6 => SlotRuntime::HasNoHashes,
                Target::Vue2_6_12 => SlotRuntime::MissesRemoval,
                Target::Any => SlotRuntime::Unknown,
                _ => SlotRuntime::Current,
            },
            functional,
            with_nodes: self.maps_nodes,
        }
    }
}
