//! Threads, pipes, terminals and memory.

use std::io::{BufRead, BufReader};
use std::time::Duration;

use crate::{GOOD, Project};

fn many(count: usize) -> Project {
    let project = Project::new(&[]);
    for index in 0..count {
        // Most are empty, since a debug build is slow.
        let text = if index % 10 == 0 { GOOD } else { "" };
        project.write(&format!("src/{:03}/{index:05}.vue", index / 100), text);
    }
    project
}

#[test]
fn the_order_holds_when_the_first_file_is_the_slowest() {
    let project = many(600);
    project.write("slow.html", format!("<p>{}</p>", "<b :a='b'/>".repeat(5_000)));
    let alone = project.run("compile slow.html src --format json --jobs 1");
    assert!(alone.files().len() == 601 && alone.files().is_sorted());
    assert_eq!(project.run("compile slow.html src --format json --jobs 8").stdout, alone.stdout);
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let project = many(1_000);
    for line in ["compile src", "ast src --format json", "check src", "tokens src/000/00000.vue"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = project.command(line).stdout(writer).output().unwrap();
        assert_eq!((output.status.code(), &*output.stderr), (Some(0), &b""[..]), "{line}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_a_failure() {
    let full = std::fs::File::create("/dev/full").unwrap();
    let output = many(1).command("compile src").stdout(full).output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8(output.stderr).unwrap().contains("can't be written"));
}

/// Which thread draws standard input is a matter of chance, so there are many runs.
#[test]
fn standard_input_that_stays_open_holds_up_no_earlier_file() {
    let project = Project::new(&[("a.vue", GOOD), ("b.vue", GOOD), ("c.vue", GOOD)]);
    for jobs in (1..=4).cycle().take(60) {
        let line = format!("compile a.vue b.vue c.vue - --format json --jobs {jobs}");
        let mut child = project.command(&line).spawn().unwrap();
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
        let (send, third) = std::sync::mpsc::channel();
        let reader = std::thread::spawn(move || (send.send(lines.nth(2)), lines.count()));
        let third = third.recv_timeout(Duration::from_secs(60)).expect("the third line comes");
        assert!(third.unwrap().unwrap().contains("c.vue"));
        assert!(child.wait().unwrap().success());
        assert_eq!(reader.join().unwrap().1, 1);
    }
}

/// Standard input comes last and is held open, so the lines must stream and the process stays.
#[test]
fn lines_stream_and_fifty_thousand_files_take_under_50_mb() {
    let project = many(50_000);
    let mut child = project.command("compile src - --format json --jobs 2").spawn().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    assert!(lines.nth(49_999).unwrap().unwrap().contains("49999.vue"));
    #[cfg(target_os = "linux")]
    {
        let status = std::fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
        let peak = status.split("VmHWM:").nth(1).unwrap().split_whitespace().next().unwrap();
        // Node and V8's compiler take about 100 MB, however few the files.
        let most = if crate::other_program().is_some() { 150_000 } else { 50_000 };
        assert!(peak.parse::<u32>().unwrap() < most, "{peak} kB");
    }
    assert!(child.wait().unwrap().success());
}

/// `script`, of util-linux, gives a command a terminal.
#[cfg(target_os = "linux")]
#[test]
fn a_terminal_gets_colour_and_a_long_run_a_progress_bar() {
    let project = Project::new(&[("good.vue", GOOD), ("bad.vue", crate::BAD)]);
    let on_terminal = |line: &str| {
        let mut script = std::process::Command::new("script");
        script.args(["-qc", line, "/dev/null"]).current_dir(&project.0);
        script.env("VUEPEG", crate::program()).env("TERM", "xterm");
        script.env_remove("NO_COLOR").env_remove("CLICOLOR").env_remove("CLICOLOR_FORCE");
        String::from_utf8(script.output().expect("`script` is on PATH").stdout).unwrap()
    };
    assert!(on_terminal("\"$VUEPEG\" check bad.vue").contains("\u{1b}["));
    let plain = on_terminal("NO_COLOR=1 \"$VUEPEG\" check bad.vue");
    assert!(plain.contains("unclosed-tag") && !plain.contains("\u{1b}["), "{plain}");
    // Opening the pipe waits for vuepeg to open it, so the pause always falls within the run.
    let slow = "mkfifo slow; (sleep 1; echo '<p/>') > slow & \"$VUEPEG\" compile slow good.vue --out-dir out";
    assert!(on_terminal(slow).contains("/2 files"));
    assert_eq!(on_terminal(&format!("rm slow; export TERM=dumb; {slow}")), "");
}

#[test]
fn the_bare_binary_sends_setup_and_verify_to_the_npm_package() {
    for (command, rest) in [("setup", "--dry-run"), ("verify", "src --help")] {
        let mut binary = std::process::Command::new(env!("CARGO_BIN_EXE_vuepeg"));
        let run = crate::Run::from(binary.arg(command).args(rest.split(' ')).output().unwrap());
        assert!(
            run.status == 2 && run.stderr.contains(&format!("npx vuepeg {command}")),
            "{run:?}"
        );
    }
}
