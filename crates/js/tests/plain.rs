//! What is read without oxc must be what oxc finds: valid, and with the same free names.

use vuepeg_js::{Context, Role, is_plain, remove_with, remove_with_spliced};

#[rustfmt::skip]
const TOKENS: &[&str] = &[
    "a", "a", "a", "b", "$c", "Math", "this", "null", "eval", "let", "in", "__proto__", "0", "1", "07", "1.5", "'s'", "\"", "`",
    "${", "$", "\\", "(", "(", ")", ")", "[", "]", "{", "}", "{a}", "{a:", ".", ".a", "?.", "?", ":", ",", "=", "==", "=>", "!",
    "<", ">", "+", "-", "*", "/", "&&", "||", "??", ";", " ", "\n", "é",
    "a=>", "(a,b)=>", "()=>", "({a})=>", "_vm", "typeof ", "void ", "if(a)return", "if(", "return", "\0",
];

#[test]
fn plain_code_is_valid_and_has_the_names_that_scope_analysis_finds() {
    let mut random = fastrand::Rng::with_seed(1);
    let (mut names, mut accepted) = (Vec::new(), 0);
    for _ in 0..200_000 {
        let tokens = (0..random.usize(2..8)).map(|_| TOKENS[random.usize(..TOKENS.len())]);
        let text: String = tokens.collect();
        for (role, before, after) in [
            (Role::Expression, "with(this){return [", "]}"),
            (Role::Statements, "with(this){return function(){", "}}"),
            (Role::Parameters, "with(this){return function(", "){return a}}"),
        ] {
            if !is_plain(&text, role, &mut names) {
                continue;
            }
            accepted += 1;
            let body = [before, &text, after].concat();
            let resolved = remove_with(&body, Context::default()).expect(&body);
            let pieces = [(before.len()..before.len() + text.len(), &names[..])];
            let spliced = remove_with_spliced(&body, pieces.into_iter(), Context::default());
            assert_eq!(spliced.expect(&body).code, resolved.code);
        }
    }
    assert!(accepted > 2500, "{accepted}");
}
