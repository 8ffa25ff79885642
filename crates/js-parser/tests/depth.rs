//! No shape of code overflows a small stack, below the limits or above them.

mod shapes;

use vuepeg_base::Role;
use vuepeg_js_parser::engine::overflows_engine_at;
use vuepeg_js_parser::{Limit, exceeded_limit, validate_piece};

use shapes::{CHAINS, NESTED, STATEMENTS, Shape, on_small_stack, repeat};

fn assert_limit(shapes: &'static [Shape], role: Role, most: usize, limit: Limit) {
    on_small_stack(move || {
        for &shape in shapes {
            let text = repeat(shape, most);
            assert_eq!(exceeded_limit(&text, role, 0, false), None, "{shape:?}");
            assert_eq!(validate_piece(&text, role, false), Ok(()), "{shape:?}");
            for times in [most + 1, 5_000] {
                assert_eq!(
                    exceeded_limit(&repeat(shape, times), role, 0, false),
                    Some(limit),
                    "{shape:?}"
                );
            }
        }
    });
}

#[test]
fn expressions_nest_200_levels() {
    assert_limit(NESTED, Role::Expression, 200, Limit::Nesting);
}

#[test]
fn statements_nest_200_levels() {
    assert_limit(STATEMENTS, Role::Statements, 200, Limit::Nesting);
}

#[test]
fn a_try_with_its_block_and_a_new_with_its_parentheses_are_one_level() {
    const TRIES: &[Shape] = &[["try{", "a", "}catch(e){}"], ["try{}catch(e){", "a", "}"]];
    assert_limit(TRIES, Role::Statements, 200, Limit::Nesting);
    assert_limit(&[["new (", "a", ")"]], Role::Expression, 200, Limit::Nesting);
}

#[test]
fn patterns_nest_200_levels() {
    assert_limit(&[["[", "a", "]"], ["{a:", "a", "}"]], Role::Parameters, 200, Limit::Nesting);
}

#[test]
fn chains_have_2000_links() {
    assert_limit(CHAINS, Role::Expression, 2_000, Limit::Chain);
}

#[test]
fn what_looks_like_a_string_hides_no_depth() {
    on_small_stack(|| {
        let deep = repeat(["(", "a", ")"], 5_000);
        let decoys = [
            "if(a)/'/;",
            "{}/'/;",
            "a={}/1;",
            "a\n++/'/.b;",
            "1. in /'/;",
            "a.in/1;",
            "<!--'\n",
            "//'\u{2028}",
            "a=/[/']/;",
        ];
        for decoy in decoys {
            assert_eq!(
                exceeded_limit(&format!("{decoy}{deep}"), Role::Statements, 0, false),
                Some(Limit::Nesting),
                "{decoy}"
            );
        }
        let types = format!("a as {}", repeat(["A<B,", "C", ">"], 5_000));
        assert_eq!(exceeded_limit(&types, Role::Expression, 0, true), Some(Limit::Guesses));
    });
}

#[test]
fn absurd_depth_is_refused_unparsed() {
    for shape in [["(", "a", ""], ["!", "a", ""], ["if(a)", "b", ""], ["a:", "b", ""]] {
        assert_eq!(
            exceeded_limit(&repeat(shape, 500_000), Role::Statements, 0, false),
            Some(Limit::Nesting)
        );
    }
}

#[test]
fn a_list_may_hold_any_number_of_slashes_that_only_the_parser_can_tell() {
    for item in ["{a:[b?.c]\n / 2},", "{a:[{}/2]},", "function(){var a=[],b\n/c/},"] {
        let text = format!("[{}]", item.repeat(1_500));
        assert_eq!(exceeded_limit(&text, Role::Expression, 0, false), None, "{item}");
    }
}

#[test]
fn a_line_may_start_with_a_division_any_number_of_times() {
    assert_eq!(exceeded_limit(&"a=b\n/c;".repeat(1_500), Role::Statements, 0, false), None);
}

#[test]
fn the_parser_is_asked_about_only_so_many_slashes_among_statements() {
    let limit = |slashes| {
        let (before, after) = ("a=[b];".repeat(2_000), "c=[d];".repeat(10));
        let text = [before, "{}/e/;".repeat(slashes), after].concat();
        exceeded_limit(&text, Role::Statements, 0, false)
    };
    assert_eq!(limit(32), None);
    assert_eq!(limit(33), Some(Limit::Guesses));
}

#[test]
fn types_nest_200_levels() {
    for shape in [["(", "A", ")"], ["[", "A", "]"], ["keyof ", "A", ""], ["{a:", "A", "}"]] {
        let limit = |times| {
            exceeded_limit(&format!("a as {}", repeat(shape, times)), Role::Expression, 0, true)
        };
        // The name in the middle is a type, and so a level.
        assert_eq!([limit(199), limit(200)], [None, Some(Limit::Nesting)], "{shape:?}");
    }
}

#[test]
fn a_try_with_its_block_takes_the_engine_stack_of_one_statement() {
    let overflows = |times| {
        let body = repeat(["try{", "a", "}catch(e){}"], times);
        overflows_engine_at(&body, false).unwrap().is_some()
    };
    assert_eq!([overflows(2_000), overflows(2_100)], [false, true]);
}
