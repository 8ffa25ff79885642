use crate::{BAD, GOOD, Project, pipe};

const WARNED: &str = "<p v-on.stop=\"listeners\"/>";
const WARNING: &str = "listener-object-modifiers";

#[test]
fn people_get_a_code_frame_and_a_count() {
    let source = "<template>\r\n\t<div>\r\n\t\t汉字😀 <b>a\r\n\t</div>\r\n</template>\r\n";
    let run = Project::new(&[("a.vue", source), ("b.vue", GOOD)]).run("check a.vue b.vue");
    let expected = "\
a.vue:3:8: error[unclosed-tag]: <b> is never closed.
  |
3 |         汉字😀 <b>a
  |                ^^^
  |
  = help: Add its end tag, or close it with `/>`.

Checked 2 files: 1 error, 0 warnings, 0 tips.
";
    assert_eq!((run.status, &*run.stdout, &*run.stderr), (1, expected, ""));
}

#[test]
fn a_frame_stays_small_on_a_huge_line() {
    let padding = "汉".repeat(20_000);
    let run = pipe(&format!("<p>{padding}<b title='{padding}'>{padding}</p>"), "check -");
    assert!(run.stdout.contains("-:1:20004") && run.stdout.len() < 2_000, "{run:?}");
}

#[test]
fn a_template_cannot_steer_the_terminal() {
    let run = pipe("<p/>\u{1b}[2J", "check -");
    assert!(run.status == 1 && run.stdout.contains("[2J"), "{run:?}");
    assert!(!run.stdout.contains('\u{1b}'), "{run:?}");
}

#[test]
fn json_has_the_errors_and_tips_of_compile() {
    let template = "<div><a-b v-for='a in b'/><p v-on.stop='a' :b='1 +'/></div>";
    let checked = pipe(template, "check - --format json").line();
    let compiled = pipe(template, "compile - --format json").line();
    let keys: Vec<_> = checked.as_object().unwrap().keys().collect();
    assert_eq!(keys, ["file", "errors", "tips", "warnings", "corrections"]);
    for list in ["errors", "tips"] {
        assert!(checked[list] == compiled[list] && checked[list][0].is_object(), "{list}");
    }
    assert_eq!(checked["warnings"][0]["code"], WARNING);
}

#[test]
fn a_correction_fails_nothing_and_shows_only_when_asked_for() {
    let (template, code) = ("<a @click='löschen'/>", "handler-never-called");
    for format in ["human", "github"] {
        let quiet = pipe(template, &format!("check - --deny-warnings --format {format}"));
        let shown =
            pipe(template, &format!("check - --deny-warnings --format {format} --corrections"));
        assert!(quiet.status == 0 && !quiet.stdout.contains(code), "{quiet:?}");
        assert!(shown.status == 0 && shown.stdout.contains(code), "{shown:?}");
    }
    let line = pipe(template, "check - --format json").line();
    assert!(line["corrections"][0]["code"] == code && line["warnings"][0].is_null(), "{line}");
    let allowed = pipe(template, &format!("check - --format json --allow {code}")).line();
    assert_eq!(allowed["corrections"], serde_json::json!([]));
    let compiled = pipe(template, "compile -");
    assert_eq!((compiled.status, &*compiled.stderr), (0, ""));
}

#[test]
fn github_gets_escaped_annotations() {
    let project = Project::new(&[("a,100%.vue", BAD)]);
    assert_eq!(
        project.run("check . --format github").stdout,
        "::error file=a%2C100%25.vue,line=3,col=5,title=unclosed-tag::\
         <b> is never closed. Add its end tag, or close it with `/>`.\n"
    );
    assert!(pipe(WARNED, "check - --format github").stdout.starts_with("::warning file=-,line=1,"));
}

#[test]
fn warnings_fail_only_when_denied_and_not_allowed() {
    for (flags, status, shown) in [
        ("", 0, true),
        ("--deny-warnings", 1, true),
        ("--deny-warnings --allow dropped-tag", 1, true),
        (&format!("--deny-warnings --allow {WARNING} --allow dropped-tag"), 0, false),
    ] {
        let run = pipe(WARNED, &format!("check - {flags}"));
        assert_eq!((run.status, run.stdout.contains(WARNING)), (status, shown), "{flags}");
    }
}

#[test]
fn tips_can_be_allowed_and_never_fail() {
    let template = "<p><a-b v-for='a in b'/></p>";
    let run = pipe(template, "check - --deny-warnings");
    assert!(run.status == 0 && run.stdout.contains("tip[unkeyed-component-loop]"), "{run:?}");
    let run = pipe(template, "check - --allow unkeyed-component-loop");
    assert_eq!(run.stdout, "Checked 1 file: 0 errors, 0 warnings, 0 tips.\n");
}

const LACKING: &str =
    "<template><p>{{ a }} {{ t }}</p></template><script>export default {}</script>";

#[test]
fn an_unsaved_buffer_is_checked_in_the_project_of_its_name() {
    let project = Project::new(&[
        ("package.json", "{}"),
        ("main.js", "Vue.prototype.t = 1"),
        ("src/A.vue", BAD),
    ]);
    for (name, line) in
        [("src/A.vue", "check"), ("src/A.vue", "check -"), ("src/new/B.vue", "check")]
    {
        let found =
            project.pipe(LACKING, &format!("{line} --stdin-filename {name} --format json")).line();
        assert_eq!((&found["file"], &found["errors"]), (&name.into(), &serde_json::json!([])));
        assert!(
            matches!(&found["warnings"].as_array().unwrap()[..], [it] if it["column"] == 17),
            "{found}"
        );
    }
    assert_eq!(project.run("check src --stdin-filename A.vue").status, 2);
}

#[test]
fn the_last_line_counts_what_was_passed_over() {
    let (pug, none) = ("<template lang='pug'>p</template>", "<script></script>");
    let project =
        Project::new(&[("a/A.vue", GOOD), ("b/B.vue", pug), ("b/C.vue", none), ("c/d.txt", "")]);
    let last = |line| project.run(line).stdout.lines().last().unwrap().to_owned();
    let passed = "Passed over 2 files with no template in HTML.";
    assert_eq!(last("check ."), format!("Checked 1 file: 0 errors, 0 warnings, 1 tip. {passed}"));
    assert_eq!(last("check b"), format!("There were no templates to check. {passed}"));
    assert_eq!(last("check c"), "There were no templates to check.");
}

#[test]
fn it_says_when_the_projects_globals_cant_be_read() {
    let project = Project::new(&[
        ("package.json", "{}"),
        ("main.js", "Vue.mixin(unknown)"),
        ("A.vue", LACKING),
    ]);
    let run = project.run("check . --deny-warnings");
    assert!(
        run.status == 0
            && run.stdout.starts_with("Names were not checked")
            && run.stdout.contains("main.js"),
        "{run:?}"
    );
    assert!(project.run("check . --format json").stderr.contains("vuepeg.globals"));
}

#[test]
fn without_a_package_the_given_folder_is_the_project() {
    let project =
        Project::new(&[("app/main.js", "Vue.prototype.t = 1"), ("app/pages/A.vue", LACKING)]);
    assert!(project.run("check app").stdout.contains(" 1 warning,"));
}

#[test]
fn a_script_counts_with_a_mark_or_in_an_old_encoding() {
    let project = Project::new(&[("package.json", "\u{feff}{}"), ("A.vue", LACKING)]);
    project.write("a.js", b"// caf\xe9\r\nVue.prototype.t = 1");
    assert_eq!(
        project.run("check . --format json").line()["warnings"].as_array().unwrap().len(),
        1
    );
}
