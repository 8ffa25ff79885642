//! `<a <!-- why --> href="x">`

use vuepeg_ast::Span;
use vuepeg_grammar::{Rule, scan};

use super::switch::{Action, Syntax};

pub(super) const SWITCH: Syntax = Syntax {
    name: "tag-comments",
    summary: "a start tag may hold `<!-- comments -->` among its attributes",
    action: Action::SkipInTag(skip),
};

fn skip(rest: &str) -> Result<usize, (Span, &'static str)> {
    match scan(Rule::tag_comment, rest).next() {
        Some(found) if found.rule == Rule::unclosed_comment => {
            let opening = Span::new(found.start, found.start + "<!--".len());
            Err((opening, "This comment inside a tag is never closed."))
        }
        found => Ok(found.map_or(0, |comment| comment.end)),
    }
}
