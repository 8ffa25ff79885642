//! The arguments that several commands share.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::Args;
use clap::builder::{
    NonEmptyStringValueParser, PathBufValueParser, PossibleValue, PossibleValuesParser,
    TypedValueParser,
};
use serde::Serialize;
use vuepeg::{Optimize, Options, Syntax, Target, Whitespace};

use crate::status::Stop;
use crate::system;

/// Reads an argument that names a file or a folder.
pub fn path() -> impl TypedValueParser<Value = PathBuf> {
    PathBufValueParser::new().map(|path| system::given_path(path.into()))
}

#[derive(Args)]
pub struct InputArguments {
    /// A .vue file, a directory of them, any other file as a bare template, or - for standard input
    #[arg(required = true, value_name = "FILE|DIR|-", value_parser = path())]
    pub paths: Vec<PathBuf>,

    /// How many files to work on at once [default: one for each core]
    #[arg(short, long, value_name = "N")]
    pub jobs: Option<NonZeroUsize>,
}

impl InputArguments {
    pub fn may_be_several(&self) -> bool {
        self.paths.len() > 1 || self.paths.iter().any(|path| system::is_folder(path))
    }
}

#[derive(Args, Serialize)]
#[serde(rename_all = "camelCase")]
#[command(next_help_heading = "Template options")]
pub struct TemplateArguments {
    /// What becomes of white space between tags and in text [default: preserve]
    #[arg(long, value_name = "MODE", value_parser = Whitespace::NAMES.to_vec())]
    whitespace: Option<String>,

    /// Keep HTML comments
    #[arg(long)]
    comments: bool,

    /// The marks around an interpolation [default: {{ }}]
    #[arg(long, num_args = 2, value_names = ["OPEN", "CLOSE"], allow_hyphen_values = true)]
    #[arg(action = clap::ArgAction::Set, value_parser = NonEmptyStringValueParser::new())]
    delimiters: Option<Vec<String>>,

    /// What to reuse between renders: nothing, static trees, or also blocks whose values are unchanged
    #[arg(long, value_name = "LEVEL", default_value = "static", value_parser = Optimize::NAMES.to_vec())]
    optimize: String,

    /// Let a child component skip a render when its props, attributes and slot content are unchanged
    #[arg(long)]
    skip_unchanged_children: bool,

    /// The Vue that will run the code; take the oldest of these that is not older than yours
    #[arg(long, value_name = "VUE", default_value = "2.7", value_parser = Target::NAMES.to_vec())]
    target: String,

    /// Syntax beyond Vue 2's to switch on, separated by commas
    #[arg(long, value_name = "NAMES", value_delimiter = ',', value_parser = switches())]
    syntax: Vec<String>,

    /// Compile for vue-server-renderer
    #[arg(long)]
    ssr: bool,
}

fn switches() -> PossibleValuesParser {
    let described = |switch: Syntax| PossibleValue::new(switch.name()).help(switch.summary());
    PossibleValuesParser::new(Syntax::all().map(described))
}

impl TemplateArguments {
    /// Goes by way of the names that the Node API has, so that both accept the same values.
    pub fn options(&self) -> Result<Options, Stop> {
        // As text, like the API's: `from_value` would add a second reader to the WebAssembly module.
        serde_json::to_string(self)
            .and_then(|json| serde_json::from_str(&json))
            .map_err(|error| Stop(format!("wrong option: {error}")))
    }
}
