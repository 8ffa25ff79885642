//! `check --fix`. tests/check at the root renders what it writes.

use std::fs;

use crate::{Project, pipe};

const WRONG: &str = "<template>\r\n\t<ul>\r\n\t\t<li v-for='a in b' v-esle>汉😀 &lt; {{ this.c }} \r\n\t\t{{ this.d }}</li>\n</ul>\r\n</template>";

#[test]
fn only_the_fixed_bytes_change_in_every_encoding() {
    let encodings: [fn(&str) -> Vec<u8>; 4] = [
        |text| text.into(),
        |text| format!("\u{feff}{text}").into(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect(),
    ];
    for encode in encodings {
        let project = Project::new(&[]);
        project.write("A.vue", encode(WRONG));
        assert!(project.run("check .").stdout.ends_with("1 warning, 0 tips. --fix can fix 2.\n"));
        assert_eq!(fs::read(project.path("A.vue")).unwrap(), encode(WRONG));
        let run = project.run("check . --fix");
        assert!(run.stdout.ends_with("1 warning, 0 tips. Fixed 2 places.\n"), "{run:?}");
        assert_eq!(fs::read(project.path("A.vue")).unwrap(), encode(&WRONG.replace("this.", "")));
        assert_eq!(fs::read_dir(project.path("")).unwrap().count(), 1);
    }
}

#[test]
fn more_faults_than_the_list_holds_are_all_fixed() {
    let wrong = format!("<p><b v-for='a in b'>{}</b></p>", "{{ this.c }}".repeat(250));
    let project = Project::new(&[("a.html", &wrong)]);
    assert_eq!(project.run("check a.html a.html --fix --deny-warnings").status, 0);
    assert_eq!(project.read("a.html"), wrong.replace("this.", ""));
}

#[test]
fn a_fix_that_would_bring_an_error_is_not_kept() {
    // With the script whole, the template after it is seen, and that is broken.
    let hidden =
        "<template><p/></template><script>a = '</script><docs>'</script><template><b></template>";
    let project = Project::new(&[("B.vue", hidden)]);
    assert!(project.run("check B.vue").stdout.contains("--fix can fix 1"));
    project.run("check B.vue --fix");
    assert_eq!(project.read("B.vue"), hidden);
}

#[test]
fn what_is_allowed_or_ignored_is_left_alone() {
    let ignored = WRONG.replace("<li", "<!-- vuepeg-ignore this-in-callback --><li");
    let project = Project::new(&[("A.vue", WRONG), ("B.vue", &ignored)]);
    project.run("check A.vue --fix --allow this-in-callback");
    project.run("check B.vue --fix");
    assert_eq!([project.read("A.vue"), project.read("B.vue")], [WRONG, &ignored]);
}

#[test]
fn json_has_fixes_and_suggestions_and_standard_input_is_not_fixed() {
    let template = "<b title='😀' @click.prevnt='this.a++'/>";
    let line = pipe(template, "check - --format json").line();
    let rewrite = |title, start, end, text| serde_json::json!({"title": title, "start": start, "end": end, "text": text});
    assert_eq!(
        line["warnings"][0]["suggestions"][0],
        rewrite("Write `prevent`", 21, 27, "prevent")
    );
    assert_eq!(line["corrections"][0]["fix"], rewrite("Remove `this.`", 29, 34, ""));
    assert_eq!(pipe("", "check - --fix").status, 2);
}

#[cfg(unix)]
#[test]
fn the_mode_and_a_link_stay_and_a_failed_write_loses_nothing() {
    let project =
        Project::new(&[("real/A.vue", WRONG), ("B.vue", &format!("{WRONG}{}", " ".repeat(9_000)))]);
    let run = project.in_shell(
        "chmod 751 real/A.vue && ln -s real/A.vue L.vue && $VUEPEG check L.vue --fix >/dev/null
        test -L L.vue && ls -l real/A.vue",
    );
    assert!(
        run.stdout.starts_with("-rwxr-x--x") && !project.read("real/A.vue").contains("this."),
        "{run:?}"
    );

    // No file may grow past 2 KB.
    let run = project.in_shell("trap '' XFSZ; ulimit -f 4; $VUEPEG check B.vue --fix");
    assert!(run.status == 2 && run.stderr.contains("fix-not-written"), "{run:?}");
    assert!(project.read("B.vue").starts_with(WRONG));
    assert_eq!(fs::read_dir(project.path("")).unwrap().count(), 3);
}
