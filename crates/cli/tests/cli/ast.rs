//! `ast` and `tokens`.

use serde_json::json;

use crate::{BAD, Project, pipe};

#[test]
fn json_is_the_tree_without_cycles() {
    let line = pipe("<p v-if='a'>b</p>", "ast - --format json").line();
    let keys: Vec<_> = line.as_object().unwrap().keys().collect();
    assert_eq!(keys, ["file", "ast", "errors", "tips"]);
    assert_eq!(line["ast"]["ifConditions"], json!([{ "exp": "a" }]));
    assert_eq!(line["ast"]["children"], json!([{ "type": 3, "text": "b", "static": true }]));
}

#[test]
fn the_outline_shows_what_is_static() {
    let template = "<div :a='b'><section><hr></section></div>";
    let line_of =
        |outline: &str, tag| outline.lines().find(|line| line.contains(tag)).unwrap().to_owned();
    let outline = pipe(template, "ast -").stdout;
    assert!(
        line_of(&outline, "section").contains("static")
            && !line_of(&outline, "div").contains("static")
    );
    let unoptimized = pipe(template, "ast - --optimize none").stdout;
    assert!(unoptimized.contains("section") && !unoptimized.contains("static"), "{unoptimized}");
}

#[test]
fn the_outline_shows_the_parts_of_a_directive() {
    let outline = pipe("<a @[b].stop='c()' :d='e | f(1)'/>", "ast -").stdout;
    let expected = [
        r#"  · on  dynamic argument "b"  modifier "stop"  Call "c()""#,
        r#"  · bind  argument "d"  expression "e"  filter "f" with "(1)""#,
    ];
    assert_eq!(Vec::from_iter(outline.lines().skip(1)), expected);
}

#[test]
fn a_broken_template_has_a_tree_and_errors() {
    for command in ["ast", "tokens"] {
        let run = Project::new(&[("a.vue", BAD)]).run(&format!("{command} a.vue"));
        assert!(
            run.status == 1 && run.stdout.contains("div") && run.stderr.contains("a.vue:3:5"),
            "{run:?}"
        );
    }
}

#[test]
fn the_deepest_template_has_a_tree_on_any_thread() {
    let deep = "<i>".repeat(500) + &"</i>".repeat(500);
    let project = Project::new(&[("a.html", &deep)]);
    for format in ["json", "tree"] {
        let run =
            project.run(&format!("ast a.html a.html a.html a.html --jobs 4 --format {format}"));
        assert_eq!((run.status, &*run.stderr), (0, ""));
    }
}

#[test]
fn tokens_lists_each_match_at_its_place() {
    let source = "<template>\n  <li v-for=\"a in b\"/>\n</template>\n<script>c</script>";
    let listing = Project::new(&[("a.vue", source)]).run("tokens a.vue").stdout;
    let lines: Vec<_> =
        listing.lines().map(|line| line.split_whitespace().collect::<Vec<_>>()).collect();
    for line in [&["markup"][..], &["2:4", "tag_name", "\"li\""], &["2:14", "for_alias", "\"a\""]] {
        assert!(lines.contains(&line.to_vec()), "{line:?} in\n{listing}");
    }
    assert!(!listing.contains("script"));
}
