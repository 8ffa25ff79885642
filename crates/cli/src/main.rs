use std::process::ExitCode;

fn main() -> ExitCode {
    ExitCode::from(vuepeg_cli::run(std::env::args_os().skip(1)))
}
