//! The Node addon. It carries calls to crates/bindings.

mod strings;

use napi::bindgen_prelude::Function;
use napi::{Either, Env, Error, JsString, JsTypeError, Result};
use napi_derive::napi;
use vuepeg_bindings::{Hooks, Reply, Request, WrongOption};

/// Without `catch_unwind`, a panic would abort Node.
#[napi(catch_unwind)]
pub fn call<'env>(
    env: &'env Env,
    name: String,
    text: JsString,
    options: Option<String>,
    ssr: Option<bool>,
    details: Option<String>,
    hooks: Option<(String, Function<String, Option<String>>)>,
) -> Result<Either<JsString<'env>, Vec<String>>> {
    let (text, options, details) = (&strings::text(text)?, options.as_deref(), details.as_deref());
    let request =
        Request { text, options, ssr: ssr.unwrap_or_default(), details, is_too_deep: false };
    let hooks = hooks.as_ref().map(|(wanted, answer)| lend(*env, wanted, answer)).transpose()?;
    match vuepeg_bindings::call(&name, &request, hooks) {
        Ok(Reply::Text(text)) => Ok(Either::A(strings::js_string(env, &text)?)),
        Ok(Reply::List(list)) => Ok(Either::B(list)),
        Err(WrongOption(message)) => {
            Err(JsTypeError::from(Error::from_reason(message)).into_unknown(*env).into())
        }
    }
}

fn lend<'a>(
    env: Env,
    wanted: &'a str,
    answer: &Function<String, Option<String>>,
) -> Result<Hooks<'a>> {
    let answer = answer.create_ref()?;
    let answer = move |message: &str| answer.borrow_back(&env).ok()?.call(message.into()).ok()?;
    Ok(Hooks { wanted, answer: Box::new(answer) })
}
