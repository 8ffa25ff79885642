//! Nothing in a template or in a file's name can steer a terminal.
#![cfg(unix)]

use crate::Project;

const STEERING: &str = "\u{1b}]0;x\u{7}\u{9b}2J\u{8}\u{7f}";

#[test]
fn no_command_prints_a_control_character() {
    let valid = format!(
        "<x-y :a=\"['{STEERING}']\" b{STEERING}><p v-b=\"'{STEERING}'\">{STEERING}</p></x-y>"
    );
    let broken = format!("<p :a=\"{STEERING} b\" {STEERING}=\"a\" {STEERING}=\"b\"/>{STEERING}");
    let project = Project::new(&[]);
    for (name, template) in [("valid", valid), ("broken", broken)] {
        project.write(&format!("{name}{STEERING}.vue"), format!("<template>{template}</template>"));
    }
    let commands =
        ["check", "check --format github", "check --format json", "compile --format json"];
    let more =
        ["ast", "ast --format json", "explain", "explain --format json", "compile --out-dir out"];
    let mut lines = Vec::from_iter(
        commands.iter().chain(&more).map(|it| format!("{it} . missing{STEERING}.vue")),
    );
    lines.extend(["valid", "broken"].map(|name| format!("tokens {name}{STEERING}.vue")));
    lines.extend(["", "no/"].map(|folder| format!("explain . --html {folder}{STEERING}.html")));
    lines.push(format!("compile . --out-dir valid{STEERING}.vue"));
    for line in lines {
        let run = project.run(&line);
        let printed = run.stdout + &run.stderr;
        assert!(printed.contains("2J"), "{line:?}: {printed:?}");
        assert!(
            !printed.contains(|it: char| it.is_control() && it != '\n'),
            "{line:?}: {printed:?}"
        );
    }
}
