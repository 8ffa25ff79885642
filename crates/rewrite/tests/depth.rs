//! No shape of code makes a rewriter overflow a small stack.

#[path = "../../js-parser/tests/shapes/mod.rs"]
mod shapes;

use vuepeg_rewrite::{Context, SourceType, remove_with};

use shapes::{CHAINS, NESTED, STATEMENTS, on_small_stack, repeat};

#[test]
fn every_walk_has_room_far_beyond_the_limits() {
    on_small_stack(|| {
        for (shapes, before, times) in
            [(NESTED, "return ", 1_500), (STATEMENTS, "", 1_500), (CHAINS, "return ", 30_000)]
        {
            for &shape in shapes {
                let body = format!("with(this){{{before}{}}}", repeat(shape, times));
                assert!(remove_with(&body, Context::default()).is_ok(), "{shape:?}");
                assert!(lay_out(&body).len() > body.len(), "{shape:?}");
            }
        }
    });
}

/// CommonJS allows the `with` and the `return` of a function's body.
fn lay_out(body: &str) -> String {
    vuepeg_rewrite::lay_out(body, SourceType::cjs()).map_or(body.into(), |it| it.code)
}
