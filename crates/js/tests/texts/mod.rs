//! Random pieces of code, few of which are valid.

use vuepeg_base::Role;

#[rustfmt::skip]
pub const TOKENS: &[&str] = &[
    "a", "a", "a", "b", "$c", "Math", "this", "null", "eval", "let", "in", "__proto__", "0", "1", "07", "1.5", "'s'", "\"", "`",
    "${", "$", "\\", "(", "(", ")", ")", "[", "]", "{", "}", "{a}", "{a:", ".", ".a", "?.", "?", ":", ",", "=", "==", "=>", "!",
    "<", ">", "+", "-", "*", "/", "&&", "||", "??", ";", " ", "\n", "é", "++", "+=",
    "a=>", "(a,b)=>", "()=>", "({a})=>", "_vm", "typeof ", "void ", "if(a)return", "if(", "return", "\0",
];

/// The code around a piece in each role. The `return` is there for what a line break does to it.
pub const ROLES: [(Role, &str, &str); 4] = [
    (Role::Expression, "with(this){return [function(){return ", "}]}"),
    (Role::Statements, "with(this){return function($event){", "}}"),
    (Role::Parameters, "with(this){return function(", "){}}"),
    (Role::Arguments, "with(this){return this(0,", "}"),
];

pub fn texts(tokens: &[&str], count: usize, most_tokens: usize) -> Vec<String> {
    let mut random = fastrand::Rng::with_seed(1);
    let mut text =
        || (0..random.usize(1..=most_tokens)).map(|_| *random.choice(tokens).unwrap()).collect();
    (0..count).map(|_| text()).collect()
}
