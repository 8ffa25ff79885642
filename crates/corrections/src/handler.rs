//! Handlers that call nothing. Vue knows a method or a function by its looks, and takes all else for statements.

use std::ops::Range;

use vuepeg_base::{HandlerShape, Role, ecma};
use vuepeg_js::Inspector;

/// The range and the true shape of a handler that is wholly a path or a function, although Vue finds `shape`.
#[inline]
pub fn uncalled_handler(
    js: Inspector,
    code: &str,
    shape: HandlerShape,
) -> Option<(Range<usize>, HandlerShape)> {
    (shape == HandlerShape::Statements && may_be_whole_callee(code))
        .then(|| js.whole_callee(code))?
}

/// False for the usual statements, which then need no parse: `a = b`, `a[b]++`, `a(b())`.
fn may_be_whole_callee(code: &str) -> bool {
    if code.contains("=>")
        || code.contains("function")
        || code.contains(" as ")
        || code.contains(['/', '<'])
    {
        return true;
    }
    let code = code.trim_end_matches(|it| it == ';' || ecma::is_space(it));
    // Outside all brackets, a path has no operator.
    let is_bracket = |it: char| "()[]`'\"".contains(it);
    let outside = [code.split(is_bracket).next(), code.rsplit(is_bracket).next()];
    let has_operator =
        outside.into_iter().flatten().any(|it| it.contains(['=', '+', '-', '&', ';', ':']));
    !code.is_empty() && !has_operator && (!code.ends_with(')') || code.starts_with('('))
}

/// The operators in a handler that look like a call of a method, as in `delete(id)`.
#[inline]
pub fn called_operators(js: Inspector, code: &str, role: Role) -> Vec<Range<usize>> {
    let follows_operator = |at: usize| {
        let before = code[..at].trim_ascii_end();
        ["delete", "typeof", "void"].iter().any(|operator| before.ends_with(operator))
    };
    match memchr::memchr_iter(b'(', code.as_bytes()).any(follows_operator) {
        true => js.called_operators(code, role),
        false => Vec::new(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_path_or_function_is_ruled_out_before_it_is_parsed() {
        let words = [
            "a", "é", ".b", "?.b", "[", "]", "(", ")", "[a+1]", "['=']", "(a=1)", "`-`", "!", ";",
            " ", "=>", "async ", "/*=*/", " as any", "<b>", "=", "++", "new ",
        ];
        let (js, mut random, mut whole) =
            (Inspector { typescript: true }, fastrand::Rng::with_seed(1), 0);
        for _ in 0..40_000 {
            let code = String::from_iter(
                (0..random.usize(1..6)).map(|_| words[random.usize(..words.len())]),
            );
            if js.whole_callee(&code).is_some() {
                whole += 1;
                assert!(may_be_whole_callee(ecma::trim(&code)), "{code}");
            }
        }
        assert!(whole > 1000, "{whole}");
    }
}
