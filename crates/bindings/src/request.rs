//! What every function takes and gives.

use serde::Serialize;
use serde::de::DeserializeOwned;
use vuepeg::Options;

pub struct Request<'a> {
    /// The template, the file or the code to work on.
    pub text: &'a str,
    /// The compiler options, as JSON.
    pub options: Option<&'a str>,
    /// It comes apart from the options, so that most calls have no JSON to read.
    pub ssr: bool,
    /// What else the function takes, as JSON.
    pub details: Option<&'a str>,
    /// The same request has run out of stack before. This time it is to be refused, in the function's own form.
    pub is_too_deep: bool,
}

/// Lets a compilation call back into JavaScript.
pub struct Hooks<'a> {
    /// The stages and directives to call at, as JSON.
    pub wanted: &'a str,
    pub answer: vuepeg::Channel,
}

pub enum Reply {
    Text(String),
    List(Vec<String>),
}

/// The message of a `TypeError`.
pub struct WrongOption(pub String);

impl Request<'_> {
    pub(crate) fn options(&self) -> Result<Options, WrongOption> {
        let mut options: Options = read(self.options)?;
        (options.ssr, options.is_too_deep) = (self.ssr, self.is_too_deep);
        Ok(options)
    }

    pub(crate) fn details<T: DeserializeOwned + Default>(&self) -> Result<T, WrongOption> {
        read(self.details)
    }
}

impl Reply {
    pub(crate) fn json(value: &impl Serialize) -> Self {
        Self::Text(serde_json::to_string(value).expect("all keys are strings"))
    }
}

pub(crate) fn read<T: DeserializeOwned + Default>(json: Option<&str>) -> Result<T, WrongOption> {
    let Some(json) = json else { return Ok(T::default()) };
    // Keeping track of the path costs, so that waits for a second reading.
    serde_json::from_str(json).or_else(|_| {
        let mut reader = serde_json::Deserializer::from_str(json);
        serde_path_to_error::deserialize(&mut reader).map_err(|error| {
            let reason = error.inner().to_string();
            let reason = reason.rsplit_once(" at line ").map_or(&*reason, |(words, _)| words);
            WrongOption(format!("vuepeg: `options.{}` is wrong: {reason}", error.path()))
        })
    })
}
