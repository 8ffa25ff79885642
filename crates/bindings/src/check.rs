//! `check`, and what the ESLint plugin needs beside it.

use std::path::Path;

use serde::Deserialize;
use serde_json::json;
use vuepeg::Source;
use vuepeg::checking::{self, Globals, Project};
use vuepeg_base::{Cause, Code};
use vuepeg_cli::Disk;

use crate::request::{Reply, Request, WrongOption};

#[derive(Default, Deserialize)]
struct Details {
    /// Only for a `.vue` file.
    path: Option<String>,
    html: Option<String>,
    /// What an earlier call has given.
    globals: Vec<Globals>,
}

/// Gives the report as JSON, and the globals of each project that it knows by now.
pub fn check(request: &Request) -> Result<Reply, WrongOption> {
    let Details { path, html, globals } = request.details()?;
    let project = &Project::new(&Disk);
    globals.into_iter().for_each(|globals| project.assume(globals));
    let source = if path.is_some() { Source::Component } else { Source::Template };
    let place = path.as_deref().map(|path| (project, Path::new(path)));
    let (report, _) =
        checking::check(source(request.text), &request.options()?, place, html.as_deref());
    let found = project.globals_found();
    let globals = Vec::from_iter(found.iter().map(|globals| &**globals));
    let texts = [serde_json::to_string(&report), serde_json::to_string(&globals)];
    Ok(Reply::List(texts.map(|json| json.expect("all keys are strings")).into()))
}

/// Takes the module's options as `details`.
pub fn corrections(request: &Request) -> Result<Reply, WrongOption> {
    Ok(Reply::json(&checking::corrections(request.text, &request.options()?, &request.details()?)))
}

/// Each code's name, severities and advice.
pub fn catalogue(_: &Request) -> Result<Reply, WrongOption> {
    let row = |code: &Code| {
        let severities = Vec::from_iter(code.severities().iter().map(|it| format!("{it:?}")));
        json!([code.name(), severities, Cause::from(*code).help]).to_string()
    };
    Ok(Reply::List(Code::ALL.iter().map(row).collect()))
}
