//! Pieces that the survey vouches for must be valid together, with the names that scope analysis finds.

use vuepeg_js::{Context, Role, Survey, remove_with, remove_with_spliced, validate_module};

#[rustfmt::skip]
const TOKENS: &[&str] = &[
    "a", "a", "b", "[...a]", "()=>{b}", "(", ")", ",", "+", " ", "\n", "/*", "*/", "/* c */", "/*\n*/", "//", "//c\n",
    "<!--", "-->",
];

/// The code around a piece in each role. The `return` is there for what a line break does to it.
const ROLES: [(Role, &str, &str); 3] = [
    (Role::Expression, "function(){return ", "}"),
    (Role::Statements, "function(){", "}"),
    (Role::Parameters, "function(", "){return a}"),
];

/// Tells whether the survey vouched for the pieces.
fn check(pieces: &[(String, (Role, &str, &str))]) -> bool {
    let Some(survey) = Survey::of(pieces.iter().map(|(text, (role, ..))| (&**text, *role))) else {
        return false;
    };
    let (mut body, mut placed) = ("with(this){return [".to_owned(), Vec::new());
    for (index, (text, (_, before, after))) in pieces.iter().enumerate() {
        body += before;
        placed.push((body.len()..body.len() + text.len(), survey.names(index)));
        body.extend([text, *after, ","]);
    }
    body += "]}";
    let resolved = remove_with(&body, Context::default()).expect(&body).code;
    let spliced = remove_with_spliced(&body, placed.into_iter(), Context::default());
    assert_eq!(spliced.expect(&body).code, resolved);
    validate_module(&format!("function f(){{{resolved}}}"), false).expect(&body);
    true
}

#[test]
fn a_comment_passes_only_where_it_changes_nothing_around_its_piece() {
    let mut random = fastrand::Rng::with_seed(1);
    let mut with_comments = 0;
    for _ in 0..40_000 {
        let pieces = [(); 2].map(|()| {
            let tokens = (0..random.usize(1..4)).map(|_| TOKENS[random.usize(..TOKENS.len())]);
            (tokens.collect::<String>(), ROLES[random.usize(..ROLES.len())])
        });
        let has_comment = pieces.iter().any(|(text, _)| text.contains('/'));
        with_comments += usize::from(check(&pieces) && has_comment);
    }
    assert!(with_comments > 500, "{with_comments}");
}

#[test]
fn pieces_keep_their_names_across_batches() {
    let pieces = (0..8000).map(|number| (format!("[...list{number}, x => y]"), ROLES[number % 2]));
    assert!(check(&pieces.collect::<Vec<_>>()));
}
