//! Runs the `vuepeg` binary as a user would. tests/cli at the root compares it with the reference.

mod ast;
mod check;
mod compile;
mod explain;
mod files;
mod fix;
mod memory;
mod out_dir;
mod printable;
mod process;

use std::ffi::OsString;
use std::fs;
use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Output, Stdio};

use serde_json::Value;
use tempfile::TempDir;

const GOOD: &str = "<template>\n  <p>{{ a }}</p>\n</template>\n";
const GOOD_RENDER: &str = "with(this){return _c('p',[_v(_s(a))])}";
const BAD: &str = "<template>\n  <div>\n    <b>a\n  </div>\n</template>\n";

/// `npm test -- wasm` names the npm package's command here, to run these tests on WebAssembly.
fn other_program() -> Option<OsString> {
    std::env::var_os("VUEPEG_TEST_COMMAND")
}

fn program() -> OsString {
    other_program().unwrap_or(env!("CARGO_BIN_EXE_vuepeg").into())
}

/// A folder to run the command in.
struct Project(TempDir);

#[derive(Debug)]
struct Run {
    status: i32,
    stdout: String,
    stderr: String,
}

impl Project {
    fn new(files: &[(&str, &str)]) -> Self {
        let project = Self(TempDir::new().unwrap());
        files.iter().for_each(|(name, text)| project.write(name, text));
        project
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).expect(name)
    }

    fn command(&self, line: &str) -> Command {
        let mut command = Command::new(program());
        command.args(line.split_whitespace()).current_dir(&self.0).env_remove("CLICOLOR_FORCE");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    fn run(&self, line: &str) -> Run {
        self.pipe("", line)
    }

    fn pipe(&self, stdin: &str, line: &str) -> Run {
        let mut child = self.command(line).spawn().unwrap();
        child.stdin.take().unwrap().write_all(stdin.as_bytes()).unwrap();
        child.wait_with_output().unwrap().into()
    }

    /// The script finds the command in `$VUEPEG`.
    #[cfg(unix)]
    fn in_shell(&self, script: &str) -> Run {
        let mut shell = Command::new("sh");
        shell.args(["-c", script]).env("VUEPEG", program());
        shell.current_dir(&self.0).output().unwrap().into()
    }
}

impl From<Output> for Run {
    fn from(output: Output) -> Self {
        let [stdout, stderr] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Self { status: output.status.code().unwrap(), stdout, stderr }
    }
}

fn pipe(stdin: &str, line: &str) -> Run {
    Project::new(&[]).pipe(stdin, line)
}

impl Run {
    fn lines(&self) -> Vec<Value> {
        self.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    fn line(&self) -> Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|_| panic!("{self:?}"))
    }

    fn files(&self) -> Vec<String> {
        self.lines().iter().map(|line| line["file"].as_str().unwrap().replace('\\', "/")).collect()
    }
}
