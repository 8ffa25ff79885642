//! `--format module`, printed and written.

use std::fs;

use serde_json::{Value, json};

use crate::{BAD, GOOD, Project};

#[test]
fn a_module_is_the_default_and_several_are_named() {
    let project = Project::new(&[("a.vue", GOOD), ("bad.vue", BAD), ("c.vue", GOOD)]);
    let module = project.run("compile a.vue").stdout;
    assert!(module.contains("export") && module.contains("_vm.a") && !module.contains("with("));

    let run = project.run("compile a.vue bad.vue c.vue");
    assert_eq!(run.stdout, format!("// a.vue\n{module}\n// c.vue\n{module}\n"));
    assert!(run.status == 1 && run.stderr.contains("bad.vue:3:5"), "{run:?}");
}

#[test]
fn the_tree_is_mirrored() {
    let files = [("src/App.vue", GOOD), ("src/页 面/a.b.vue", GOOD), ("src/None.vue", "<script/>")];
    let project = Project::new(&files);
    let run = project.run("compile src --out-dir out/js");
    assert_eq!((run.status, &*run.stdout, &*run.stderr), (0, "", ""));
    let module = project.run("compile src/App.vue").stdout;
    assert_eq!(project.read("out/js/App.render.js"), module);
    assert_eq!(project.read("out/js/页 面/a.b.render.js"), module);
    assert_eq!(fs::read_dir(project.path("out/js")).unwrap().count(), 2);
}

#[test]
fn several_inputs_are_mirrored_from_the_folder_they_share() {
    let project =
        Project::new(&[("src/a/App.vue", GOOD), ("src/b/App.vue", GOOD), ("A.vue", GOOD)]);
    for (inputs, outputs) in [
        ("A.vue", &["A"][..]),
        ("src/a/App.vue", &["App"]),
        ("src/a/App.vue src/a/../b", &["a/App", "b/App"]),
        ("src ./src/a src/a/App.vue", &["a/App", "b/App"]),
        (". A.vue", &["A", "src/a/App"]),
    ] {
        assert_eq!(project.run(&format!("compile {inputs} --out-dir out")).status, 0, "{inputs}");
        for output in outputs {
            assert!(project.read(&format!("out/{output}.render.js")).contains("render"));
        }
        fs::remove_dir_all(project.path("out")).unwrap();
    }
}

#[test]
fn two_inputs_never_share_an_output() {
    let project = Project::new(&[("a.vue", GOOD), ("a.html", "<hr>")]);
    let run = project.run("compile a.vue a.html --out-dir out");
    assert!(run.status == 2 && run.stderr.contains("a.html") && run.stderr.contains("of a.vue"));
    assert!(project.read("out/a.render.js").contains("_vm.a"));
}

#[test]
fn errors_leave_the_old_output_alone() {
    let project = Project::new(&[("a.vue", BAD), ("b.vue", GOOD), ("out/a.render.js", "old")]);
    assert_eq!(project.run("compile a.vue b.vue --out-dir out --source-map").status, 1);
    assert_eq!(project.read("out/a.render.js"), "old");
    assert!(project.read("out/b.render.js").contains("_vm.a"));
}

#[test]
fn an_output_is_replaced_rather_than_written_into() {
    let project = Project::new(&[("a.vue", GOOD), ("out/a.render.js", "old")]);
    fs::hard_link(project.path("out/a.render.js"), project.path("opened")).unwrap();
    assert_eq!(project.run("compile a.vue --out-dir out").status, 0);
    assert_eq!(project.read("opened"), "old");
    let permissions = |name| fs::metadata(project.path(name)).unwrap().permissions();
    assert_eq!(permissions("out/a.render.js"), permissions("opened"));
}

#[test]
fn a_failed_write_is_reported_and_leaves_nothing_behind() {
    let project = Project::new(&[("a.vue", GOOD), ("out/a.render.js/taken", "")]);
    let run = project.run("compile a.vue --out-dir out");
    assert!(run.status == 2 && run.stderr.contains("a.render.js"), "{run:?}");
    assert_eq!(fs::read_dir(project.path("out")).unwrap().count(), 1);
}

/// Only the larger of the two files is past the limit on sizes: first the module, then its map.
#[cfg(unix)]
#[test]
fn a_failed_write_leaves_the_old_module_with_its_old_map() {
    let (much_code, long_comment) =
        ("<b/>".repeat(9_000), format!("<!--{}-->", "a".repeat(99_000)));
    for (content, larger) in [(much_code, 0), (long_comment, 1)] {
        let new = format!("<template><p :a='a'>{content}</p></template>");
        let project = Project::new(&[("a.vue", &new)]);
        let line = "compile a.vue --out-dir out --source-map";
        let outputs = || ["out/a.render.js", "out/a.render.js.map"].map(|name| project.read(name));
        project.run(line);
        let sizes = outputs().map(|text| text.len());
        let blocks = sizes[1 - larger] / 512 + 1;
        assert!(sizes[larger] > blocks * 1024, "{sizes:?}");

        project.write("a.vue", GOOD);
        project.run(line);
        let old = outputs();
        project.write("a.vue", new);
        let run =
            project.in_shell(&format!("trap '' XFSZ; ulimit -f {blocks}; \"$VUEPEG\" {line}"));
        assert_eq!((run.status, outputs()), (2, old), "{run:?}");
        assert_eq!(fs::read_dir(project.path("out")).unwrap().count(), 2);
    }
}

#[test]
fn a_source_map_leads_back_to_its_input() {
    let project = Project::new(&[("src/ui/My #1.vue", GOOD)]);
    assert_eq!(project.run("compile src --out-dir out --source-map").status, 0);
    let module = project.read("out/ui/My #1.render.js");
    assert!(module.ends_with("\n//# sourceMappingURL=My%20%231.render.js.map\n"));
    let map: Value = serde_json::from_str(&project.read("out/ui/My #1.render.js.map")).unwrap();
    assert_eq!(map["sources"], json!(["../../src/ui/My%20%231.vue"]));
    assert_eq!(map["sourcesContent"], json!([GOOD]));

    let printed = project.pipe("<p/>", "compile - --source-map").stdout;
    assert!(printed.contains("\n//# sourceMappingURL=data:application/json;base64,"));
}
