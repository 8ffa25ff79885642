//! The memory that one large template takes.
#![cfg(target_os = "linux")]

use std::io::Read;

use crate::Project;

/// In bytes. The output is larger than a pipe holds, so the process is still there when its work is done.
fn peak(project: &Project, line: &str) -> usize {
    let mut child = project.command(line).spawn().unwrap();
    let status = format!("/proc/{}/status", child.id());
    let (mut stdout, mut chunk, mut peak) = (child.stdout.take().unwrap(), vec![0; 1 << 16], 0);
    while stdout.read(&mut chunk).unwrap() > 0 {
        let status = std::fs::read_to_string(&status).unwrap();
        let kilobytes = status.split("VmHWM:").nth(1).and_then(|it| it.split_whitespace().next());
        peak = kilobytes.map_or(peak, |it| it.parse::<usize>().unwrap() * 1024);
    }
    assert!(child.wait().unwrap().success() && peak > 0, "{line}");
    peak
}

/// What the program itself takes is left out, by taking the growth from one size to the next.
#[test]
fn dense_markup_takes_under_50_times_its_size() {
    const UNIT: &str = r#"<p :b="c" @click="d(e)">{{ f }}</p>"#;
    let project = Project::new(&[]);
    for (name, units) in [("small", 10_000), ("large", 70_000)] {
        project.write(name, format!("<div>{}</div>", UNIT.repeat(units)));
    }
    let modules = ["compile", "compile --source-map", "compile --ssr", "compile --format json"];
    for command in modules.into_iter().chain(["ast", "ast --format json", "explain", "tokens"]) {
        let [small, large] =
            ["small", "large"].map(|name| peak(&project, &format!("{command} {name}")));
        let times = (large - small) / (60_000 * UNIT.len());
        assert!(times < 50, "{command}: {times} times");
    }
}
