//! What the two readers find in a piece.

mod texts;

use vuepeg_base::Role;
use vuepeg_js::{Facts, Shape, Usage, Validity, read_fully, read_quickly};

use texts::{ROLES, TOKENS, texts};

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
