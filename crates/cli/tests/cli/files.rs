//! Which files are read, and how.

use crate::{GOOD, GOOD_RENDER, Project};

#[test]
fn a_directory_means_its_components_in_order() {
    let names = [
        ".vuepress/a.vue",
        "B.VUE",
        "a.vue/b.vue",
        "b.html",
        "built/a.vue",
        "node_modules/a/a.vue",
        "z/kept.gen.vue",
        "z/node_modules/a.vue",
        "z/other.gen.vue",
    ];
    let project =
        Project::new(&[(".gitignore", "built/\n*.gen.vue\n"), ("src/z/.gitignore", "!kept*")]);
    names.iter().for_each(|name| project.write(&format!("src/{name}"), GOOD));
    assert_eq!(
        project.run("compile src --format json").files(),
        ["src/.vuepress/a.vue", "src/B.VUE", "src/a.vue/b.vue", "src/z/kept.gen.vue"]
    );
    assert_eq!(
        project.run("compile src/built src/node_modules src/z/other.gen.vue --format json").files(),
        ["src/built/a.vue", "src/node_modules/a/a.vue", "src/z/other.gen.vue"]
    );
}

#[test]
fn what_is_ignored_is_what_git_ignores() {
    let rules = "\u{feff}/src/a.vue\r\nsrc/**/deep\r\n!b.vue\r\n# c.vue\r\nx/d.vue \r\n[e-f].vue\r\n{g,h}.vue\r\ni.vue/\r\n";
    let project =
        Project::new(&[(".gitignore", rules), ("src/x/.gitignore", "/c.vue\n!e.vue\ny/*.vue")]);
    for folder in ["", "x/", "x/y/", "x/y/z/", "x/deep/"] {
        "abcdefgi".chars().for_each(|name| project.write(&format!("src/{folder}{name}.vue"), GOOD));
    }
    let git = |line: &str| {
        let mut git = std::process::Command::new("git");
        String::from_utf8(
            git.args(line.split(' ')).current_dir(&project.0).output().unwrap().stdout,
        )
        .unwrap()
    };
    git("init");
    for folder in ["src", "src/x", "src/x/y"] {
        let kept =
            git(&format!("ls-files --others --exclude-per-directory=.gitignore {folder}/*.vue"));
        assert!((6..30).contains(&kept.lines().count()), "{kept}");
        let found = project.run(&format!("compile {folder} --format json")).files();
        assert_eq!(found, Vec::from_iter(kept.lines()));
    }
}

#[test]
fn a_gitignore_above_the_repository_does_not_count() {
    let project = Project::new(&[(".gitignore", "*"), ("app/.git/HEAD", ""), ("app/a.vue", GOOD)]);
    assert_eq!(project.run("compile app --format json").files(), ["app/a.vue"]);
}

#[test]
fn a_directory_without_components_says_so() {
    let run = Project::new(&[]).run("compile .");
    assert_eq!((run.status, &*run.stderr), (0, "No .vue files were found.\n"));
}

#[cfg(unix)]
#[test]
fn links_to_files_are_followed_and_links_to_directories_are_not() {
    let project = Project::new(&[("src/a.vue", GOOD)]);
    for (target, name) in [("a.vue", "b.vue"), ("gone", "c.vue"), (".", "loop.vue")] {
        std::os::unix::fs::symlink(target, project.path("src").join(name)).unwrap();
    }
    let run = project.run("compile src --format json");
    assert_eq!(run.files(), ["src/a.vue", "src/b.vue", "src/c.vue"]);
    assert_eq!(run.lines()[1]["render"], GOOD_RENDER);
    assert_eq!(run.status, 2);
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

#[test]
fn a_byte_order_mark_and_utf_16_change_nothing() {
    let source = "<template><p>汉😀<b></p></template>";
    let project = Project::new(&[("模板.vue", source)]);
    let clean = project.run("compile 模板.vue --format json").stdout;
    assert!(clean.contains("汉😀") && clean.contains("unclosed-tag"));
    let marked = format!("\u{feff}{source}");
    for bytes in [utf16(&marked, u16::to_le_bytes), utf16(&marked, u16::to_be_bytes), marked.into()]
    {
        project.write("模板.vue", bytes);
        assert_eq!(project.run("compile 模板.vue --format json").stdout, clean);
    }
}

#[test]
fn other_encodings_are_refused() {
    let gbk = b"<template><p>\xc4\xe3\xba\xc3</p></template>".to_vec();
    let latin_1 = b"<template><p>caf\xe9</p></template>".to_vec();
    for bytes in [gbk, latin_1, utf16(GOOD, u16::to_le_bytes), utf16(GOOD, u16::to_be_bytes)] {
        let project = Project::new(&[]);
        project.write("a.vue", bytes);
        let run = project.run("compile a.vue");
        assert!(
            run.status == 2 && run.stdout.is_empty() && run.stderr.contains("not UTF-8"),
            "{run:?}"
        );
    }
}

#[test]
fn sixteen_mib_is_the_limit() {
    let largest = "<p/>".to_owned() + &" ".repeat(16 * 1024 * 1024 - 4);
    let project = Project::new(&[("a.html", &largest)]);
    assert_eq!(project.run("check a.html").status, 0);
    project.write("a.html", largest + " ");
    let run = project.run("check a.html");
    assert!(run.status == 1 && run.stdout.contains("16 MiB"), "{run:?}");
}
