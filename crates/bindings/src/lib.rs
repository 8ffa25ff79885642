//! The functions that npm/vuepeg/engine/bindings.js calls, once it has checked the arguments.
//!
//! They all take and give text. So an engine, crates/node or crates/wasm, has one call to carry across, and a new
//! function needs no change there. Each value that crosses costs, so what is rare or deep crosses as JSON.

mod check;
mod compile;
mod component;
mod module;
mod playground;
mod request;

pub use request::{Hooks, Reply, Request, WrongOption};

/// Runs the function of this name.
pub fn call(name: &str, request: &Request, hooks: Option<Hooks>) -> Result<Reply, WrongOption> {
    let function = match name {
        "compile" => compile::compile,
        "compileModule" => module::compile_module,
        "splitComponent" => component::split_component,
        "ast" => compile::ast,
        "namesUsed" => compile::names_used,
        "check" => check::check,
        "catalogue" => check::catalogue,
        "corrections" => check::corrections,
        "declarationsOf" => module::declarations_of,
        "assetCode" => module::asset_code,
        "runCommand" => run_command,
        "inspect" => playground::inspect,
        "switches" => playground::switches,
        _ => panic!("this engine has no function `{name}`: it is from another version of vuepeg"),
    };
    let Some(Hooks { wanted, answer }) = hooks else { return function(request) };
    vuepeg::with_hooks(answer, request::read(Some(wanted))?, || function(request))
}

/// Takes the arguments as `details`, and gives the exit status.
fn run_command(request: &Request) -> Result<Reply, WrongOption> {
    let arguments: Vec<String> = request.details()?;
    Ok(Reply::json(&vuepeg_cli::run(arguments.into_iter().map(Into::into))))
}
