//! `<a <!-- why --> href="x">`

use vuepeg_grammar::rules::tag_comment::{Part, scan};

use super::switch::{Action, Skipped, Syntax};

pub(super) const SWITCH: Syntax = Syntax {
    name: "tag-comments",
    summary: "a start tag may hold `<!-- comments -->` among its attributes",
    action: Action::SkipInTag(skip),
};

fn skip(rest: &str) -> Skipped {
    scan(rest).next().map_or(Ok(0), |found| match found.rule {
        Part::closed_comment => Ok(found.end),
        Part::unclosed_comment => {
            Err((found.range(), "This comment inside a tag is never closed."))
        }
    })
}
