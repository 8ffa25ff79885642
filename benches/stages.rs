//! `cargo bench`: every stage on every input, in bytes of template per second.

use std::path::Path;
use std::time::{Duration, Instant};

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use vuepeg_benches::{Input, STAGES, Stage, corpus, shapes};

fn stages(criterion: &mut Criterion) {
    let file = Path::new(env!("CARGO_MANIFEST_DIR")).join("../.cache/corpus.json");
    let inputs: Vec<_> = [corpus(&file)].into_iter().chain(shapes()).collect();
    for (name, stage) in STAGES {
        let mut group = criterion.benchmark_group(*name);
        for input in &inputs {
            group.throughput(Throughput::BytesDecimal(input.bytes() as u64));
            group.bench_function(input.name, |bencher| {
                bencher.iter_custom(|runs| (0..runs).map(|_| time(*stage, input)).sum())
            });
        }
    }
}

/// Prepares afresh for each run, since the generator adds to the arena of its tree.
fn time(stage: Stage, input: &Input) -> Duration {
    let mut taken = Duration::ZERO;
    stage(&input.templates, &mut |work| {
        let start = Instant::now();
        work();
        taken = start.elapsed();
    });
    taken
}

criterion_group! {
    name = benches;
    config = Criterion::default()
        .sample_size(20)
        .warm_up_time(Duration::from_millis(500))
        .measurement_time(Duration::from_secs(2));
    targets = stages
}
criterion_main!(benches);
