//! What is known of a piece alone must hold in the code around it.

use vuepeg_base::Role;
use vuepeg_js::{
    Context, Es5Options, Facts, Qualifier, Shape, Usage, Validity, lower_module_to_es5, read_fully,
    read_quickly, remove_with,
};

#[rustfmt::skip]
const TOKENS: &[&str] = &[
    "a", "a", "a", "b", "$c", "Math", "this", "null", "eval", "let", "in", "__proto__", "0", "1", "07", "1.5", "'s'", "\"", "`",
    "${", "$", "\\", "(", "(", ")", ")", "[", "]", "{", "}", "{a}", "{a:", ".", ".a", "?.", "?", ":", ",", "=", "==", "=>", "!",
    "<", ">", "+", "-", "*", "/", "&&", "||", "??", ";", " ", "\n", "é", "++", "+=",
    "a=>", "(a,b)=>", "()=>", "({a})=>", "_vm", "typeof ", "void ", "if(a)return", "if(", "return", "\0",
];

#[rustfmt::skip]
const HARDER_TOKENS: &[&str] = &[
    "a", "a", "b", "[...a]", "()=>{b}", "(", ")", ",", "+", " ", "\n", "/*", "*/", "/* c */", "/*\n*/", "//", "//c\n",
    "<!--", "-->", "await", "let $event;", "var a;", "var _vm;", "{function a(){}}", "}", "delete ", "\\u0061", "public",
];

/// The code around a piece in each role. The `return` is there for what a line break does to it.
const ROLES: [(Role, &str, &str); 4] = [
    (Role::Expression, "with(this){return [function(){return ", "}]}"),
    (Role::Statements, "with(this){return function($event){", "}}"),
    (Role::Parameters, "with(this){return function(", "){}}"),
    (Role::Arguments, "with(this){return this(0,", "}"),
];

fn texts(tokens: &[&str], count: usize, most_tokens: usize) -> Vec<String> {
    let mut random = fastrand::Rng::with_seed(1);
    let mut text =
        || (0..random.usize(1..=most_tokens)).map(|_| *random.choice(tokens).unwrap()).collect();
    (0..count).map(|_| text()).collect()
}

fn full(text: &str, role: Role) -> Facts<'static> {
    read_fully(text, role, Box::leak(Box::default()))
}

fn names(text: &str, role: Role, wanted: fn(&vuepeg_js::Name) -> bool) -> Vec<&str> {
    full(text, role).names.iter().filter(|it| wanted(it)).map(|it| &text[it.range()]).collect()
}

#[test]
fn the_quick_reader_finds_what_oxc_finds() {
    let (mut quick_names, mut full_names, mut accepted) = (Vec::new(), Vec::new(), 0);
    for text in texts(TOKENS, 200_000, 7) {
        for (role, ..) in ROLES {
            let Some(quick) = read_quickly(&text, role, &mut quick_names) else { continue };
            accepted += 1;
            let quick = Facts { is_surely_es5: false, ..quick };
            assert_eq!(quick, read_fully(&text, role, &mut full_names), "{text:?} as {role:?}");
        }
    }
    assert!(accepted > 2500, "{accepted}");
}

#[test]
fn what_the_quick_reader_takes_for_es5_has_nothing_to_lower() {
    let (mut names, mut counts) = (Vec::new(), [0, 0]);
    for text in texts(TOKENS, 200_000, 7) {
        for (role, before, after) in ROLES {
            let Some(facts) = read_quickly(&text, role, &mut names) else { continue };
            let module = ["function f(){{", &before["with(this){".len()..], &text, after, "}"];
            let pass =
                lower_module_to_es5(&module.concat(), &Es5Options::default(), false).unwrap();
            let is_es5 = pass.lowered.is_none() && !pass.needs_oxc && !pass.needs_buble;
            assert!(is_es5 || !facts.is_surely_es5, "{text:?} as {role:?}");
            counts[usize::from(is_es5)] += 1;
        }
    }
    assert!(counts.iter().all(|&count| count > 200), "{counts:?}");
}

#[test]
fn a_self_contained_piece_is_valid_in_place_and_has_the_same_free_names_there() {
    let (mut names, mut with_comments) = (Vec::new(), 0);
    for text in texts(HARDER_TOKENS, 15_000, 4) {
        for (role, before, after) in ROLES {
            let facts = read_fully(&text, role, &mut names);
            if !facts.is_self_contained() {
                continue;
            }
            with_comments += usize::from(text.contains('/'));
            let body = [before, &text, after].concat();
            let mut qualifier = Qualifier::new(&body, Context::default(), ["_vm", "_setup"], false);
            qualifier.open(0.."with(this){".len());
            for name in facts.names.iter().filter(|name| name.is_free()) {
                let at = before.len() + name.start as usize;
                qualifier.qualify(&text[name.range()], at, name.usage == Usage::FreeShorthand);
            }
            qualifier.close(body.len() - 1);
            assert_eq!(
                qualifier.finish().code,
                remove_with(&body, Context::default()).expect(&body).code
            );
        }
    }
    assert!(with_comments > 300, "{with_comments}");
}

#[test]
fn a_line_break_in_a_leading_comment_would_end_a_return() {
    assert_eq!(full("/*\n*/a", Role::Expression).validity, Validity::ValidAlone);
}

#[test]
fn every_form_of_assignment_is_seen() {
    let code = "a = 1; b++; [c] = x; ({ d, k: e } = x); for (f of x); x.y = 2";
    let assigned = names(code, Role::Statements, |name| name.assignment_end.is_some());
    assert_eq!(assigned, ["a", "b", "c", "d", "e", "f"]);
}

#[test]
fn only_a_function_has_its_own_this_and_arguments() {
    let uses_this = |code| full(code, Role::Expression).uses_this;
    assert!(uses_this("() => this.a") && uses_this("() => arguments"));
    assert!(!uses_this("function () { return () => this[arguments] }"));
}

#[test]
fn parameters_declare_the_names_in_their_patterns() {
    let declared =
        names("{ a, b: [c = d] }, e", Role::Parameters, |it| it.usage == Usage::Parameter);
    assert_eq!(declared, ["a", "c", "e"]);
}

#[test]
fn the_shape_is_that_of_the_whole_expression() {
    let shape = |code| full(code, Role::Expression).readable().map(|facts| facts.shape);
    assert_eq!(
        ["f(a, b)", "(a, b)", "function () {}.bind(this)"].map(shape),
        [Some(Shape::Other); 3]
    );
    assert_eq!(shape("a => b"), Some(Shape::Function));
    assert_eq!(shape("a, b"), Some(Shape::Sequence));
    assert_eq!(shape("a), (b"), None);
}
