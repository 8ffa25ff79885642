use std::collections::BTreeMap;

use serde::Deserialize;
use vuepeg_codegen::{CodegenOptions, SlotFallback};
use vuepeg_lower::LowerOptions;
use vuepeg_optimizer::SlotRuntime;
use vuepeg_parser::{ParseOptions, Syntax};

/// Start from [`Options::default`] and set fields, or deserialize Vue's own camel-case options.
#[derive(Clone, Debug, Deserialize)]
#[serde(default, rename_all = "camelCase")]
#[non_exhaustive]
pub struct Options {
    /// Overrides `preserve_whitespace`.
    pub whitespace: Option<Whitespace>,
    /// `false` drops the white space between elements.
    pub preserve_whitespace: bool,
    /// Renders HTML comments.
    pub comments: bool,
    /// In place of `{{` and `}}`.
    pub delimiters: Option<(String, String)>,
    /// `false` turns off HTML's implied end tags, as when a `<div>` closes an open `<p>`.
    #[serde(rename = "expectHTML")]
    pub expect_html: bool,
    /// What is not built again on every render.
    pub optimize: Optimize,
    /// In a module, a child component doesn't render again when it is given the same as before.
    pub skip_unchanged_children: bool,
    /// The Vue that will run the code.
    pub target: Target,
    /// Syntax beyond Vue 2's to switch on.
    #[serde(deserialize_with = "syntax_by_name")]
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
    pub lone_surrogate: Option<usize>,
}

/// What becomes of white space.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Whitespace {
    /// White space between elements becomes one space.
    Preserve,
    /// It is dropped if it holds a line break, and runs of it inside text become one space.
    Condense,
}

/// Deserialized from its name in lower case, or from a boolean.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "serde_json::Value")]
#[non_exhaustive]
pub enum Optimize {
    /// Everything is built on every render.
    None,
    /// Trees that never change are built once.
    Static,
    /// In a module, other trees are built only when their values change. Elsewhere the same as `Static`.
    Blocks,
}

/// The Vue that will run the code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[non_exhaustive]
pub enum Target {
    /// 2.7.4 and later.
    #[serde(rename = "2.7")]
    Vue2_7,
    /// 2.6.13 and 2.6.14. A static `class` keeps its white space, and a functional template finds its own `_c`.
    #[serde(rename = "2.6")]
    Vue2_6,
    /// 2.6.7 to 2.6.12. As well, a slot's fallback content is given as nodes, not as a function.
    #[serde(rename = "2.6.12")]
    Vue2_6_12,
    /// 2.6.0 to 2.6.6. As well, scoped slots that may change are marked as such in another way.
    #[serde(rename = "2.6.6")]
    Vue2_6_6,
    /// 2.7.0 to 2.7.3. As for 2.7, but a functional template finds its own `_c`.
    #[serde(rename = "2.7.3")]
    Vue2_7_3,
    /// Every Vue from 2.6.0 to 2.7. Where they differ, the code does the work itself, or takes the slower way.
    #[serde(rename = "any")]
    Any,
}

/// What a component's scripts declare, as `compileScript` reports it.
#[derive(Clone, Debug, Default, Deserialize)]
#[non_exhaustive]
pub struct Bindings {
    /// Only `Some(false)` means that there is no `<script setup>`.
    #[serde(rename = "__isScriptSetup")]
    pub is_script_setup: Option<bool>,
    /// Each name's kind, such as `setup-const` or `props`.
    #[serde(flatten)]
    pub kinds: BTreeMap<String, String>,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            whitespace: None,
            preserve_whitespace: true,
            comments: false,
            delimiters: None,
            expect_html: true,
            optimize: Optimize::Static,
            skip_unchanged_children: false,
            target: Target::Vue2_7,
            syntax: Vec::new(),
            should_decode_newlines: false,
            should_decode_newlines_for_href: false,
            bindings: None,
            ssr: false,
            scope_id: None,
            strip_attributes: Vec::new(),
            remove_types: false,
            output_source_range: false,
            maps_nodes: false,
            is_too_deep: false,
            lone_surrogate: None,
        }
    }
}

impl TryFrom<serde_json::Value> for Optimize {
    type Error = String;

    fn try_from(value: serde_json::Value) -> Result<Self, String> {
        match (value.as_bool(), value.as_str()) {
            (Some(false), _) | (_, Some("none")) => Ok(Self::None),
            (Some(true), _) | (_, Some("static")) => Ok(Self::Static),
            (_, Some("blocks")) => Ok(Self::Blocks),
            _ => Err(format!("`optimize` can't be {value}")),
        }
    }
}

fn syntax_by_name<'de, D: serde::Deserializer<'de>>(names: D) -> Result<Vec<Syntax>, D::Error> {
    let names = Vec::<String>::deserialize(names)?;
    names.iter().map(|name| name.parse().map_err(serde::de::Error::custom)).collect()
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
            slot_fallback: match self.target {
                Target::Vue2_6_12 | Target::Vue2_6_6 => SlotFallback::Nodes,
                Target::Any => SlotFallback::AroundCall,
                _ => SlotFallback::Function,
            },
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
