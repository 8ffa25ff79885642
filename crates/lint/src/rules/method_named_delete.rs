//! `:title="delete(item)"`: what looks like the call of a method is an operator.

use vuepeg_base::{Cause, Diagnostics};
use vuepeg_corrections::called_operators;

use crate::context::Context;
use crate::expressions::Expression;

pub fn check(cx: &Context, expression: &Expression, diagnostics: &mut Diagnostics) {
    // In a handler, it is an error already.
    if !expression.is_listener && !expression.is_in_handler() {
        for range in called_operators(cx.js(), expression.code.text, expression.role) {
            let operator = expression.code.part(range);
            diagnostics.report(Cause::OPERATOR_CALLED_IN_VALUE, operator.span, operator.text);
        }
    }
}
