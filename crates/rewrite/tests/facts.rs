//! What is known of a piece alone must hold in the code around it.

#[path = "../../js/tests/texts/mod.rs"]
mod texts;

use vuepeg_js::{Usage, read_fully, read_quickly};
use vuepeg_rewrite::{Context, Es5Options, Qualifier, lower_module_to_es5, remove_with};

use texts::{ROLES, TOKENS, texts};

#[rustfmt::skip]
const HARDER_TOKENS: &[&str] = &[
    "a", "a", "b", "[...a]", "()=>{b}", "(", ")", ",", "+", " ", "\n", "/*", "*/", "/* c */", "/*\n*/", "//", "//c\n",
    "<!--", "-->", "await", "let $event;", "var a;", "var _vm;", "{function a(){}}", "}", "delete ", "\\u0061", "public",
];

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
fn a_name_in_a_type_is_no_variable() {
    let code = "interface A extends B {} class C implements D {} return e as [F, typeof g]";
    let context = Context { typescript: true, ..Context::default() };
    let strict = remove_with(&format!("with(this){{{code}}}"), context).unwrap().code;
    assert!(strict.ends_with(&code.replace("return e", "return _vm.e")), "{strict}");
}
