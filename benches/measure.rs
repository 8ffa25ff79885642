//! The program that `benches/compare` builds from each tree: `measure CORPUS RUNS FILTER`.
//! It prints a line of JSON for each benchmark, with the best time of its runs.

use std::time::Instant;

use serde_json::json;
use vuepeg_benches::{STAGES, corpus, shapes};

/// Valgrind finds this function by its name, and reports each call's instructions.
#[inline(never)]
fn measured(work: &mut dyn FnMut()) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64()
}

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [file, runs, filter] = &arguments[..] else { panic!("usage: measure CORPUS RUNS FILTER") };
    let runs: usize = runs.parse().expect("RUNS is a number");
    let inputs: Vec<_> = [corpus(file.as_ref())].into_iter().chain(shapes()).collect();
    for (stage_name, stage) in STAGES {
        for input in &inputs {
            let name = format!("{stage_name}/{}", input.name);
            if name.contains(filter) {
                stage(&input.templates, &mut |work| {
                    let seconds = (0..runs).map(|_| measured(work)).fold(f64::INFINITY, f64::min);
                    let bytes = input.bytes();
                    println!("{}", json!({ "name": name, "bytes": bytes, "seconds": seconds }));
                });
            }
        }
    }
}
