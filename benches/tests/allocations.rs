//! How often each stage calls the allocator. The counts are a snapshot, so a change shows in review.

use vuepeg_benches::{STAGES, shapes};

#[test]
fn allocations() {
    let mut lines = Vec::new();
    for (name, stage) in STAGES {
        for input in shapes() {
            stage(&input.templates, &mut |work| {
                // The first run also fills what later runs reuse.
                work();
                let count = allocation_counter::measure(work).count_total;
                lines.push(format!("{:<36}{count:>7}", format!("{name}/{}", input.name)));
            });
        }
    }
    insta::with_settings!(
        { snapshot_path => "..", prepend_module_to_snapshot => false, omit_expression => true },
        { insta::assert_snapshot!(lines.join("\n")) }
    );
}
