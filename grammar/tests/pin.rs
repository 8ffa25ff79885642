//! Why pest is pinned: later versions index the lines of their input on every call. See docs/performance.md.

use vuepeg_grammar::rules::raw_text;

#[test]
fn a_call_takes_no_memory_for_the_lines_that_it_reads() {
    let bytes_for = |lines: usize| {
        let text = "a\n".repeat(lines) + "</";
        allocation_counter::measure(|| assert_eq!(raw_text::scan(&text).count(), 2)).bytes_total
    };
    assert_eq!(bytes_for(10_000), bytes_for(1));
}
