//! Lets a compilation call back into JavaScript.

use napi::bindgen_prelude::{Function, Unknown};
use napi::{Env, Result};
use napi_derive::napi;

/// Runs `work`, whose first compilation sends its messages for the `wanted` hooks to `answer`.
#[napi(catch_unwind)]
pub fn with_hooks<'e>(
    env: Env,
    answer: Function<String, Option<String>>,
    wanted: Vec<String>,
    work: Function<'e, (), Unknown<'e>>,
) -> Result<Unknown<'e>> {
    let answer = answer.create_ref()?;
    let channel = move |message: &str| answer.borrow_back(&env).ok()?.call(message.into()).ok()?;
    vuepeg::with_hooks(Box::new(channel), wanted, || work.call(()))
}
