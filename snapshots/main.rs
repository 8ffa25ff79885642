//! Each `cases/<topic>/x.html` has its snapshot in `x.snap`, beside it.
//!
//! A snapshot only shows change. tests/reference/snapshots.test.js compares the same cases with
//! Vue's compiler, out of the reach of `npm test -- grammar --update`.

mod case;
mod examples;
mod marks;
mod report;
mod spans;

use case::Case;

#[test]
fn snapshots() {
    insta::glob!("cases/**/*.html", |path| {
        let mut settings = insta::Settings::clone_current();
        settings.set_snapshot_path(path.parent().unwrap());
        settings.set_prepend_module_to_snapshot(false);
        settings.set_omit_expression(true);
        settings.remove_snapshot_suffix();
        settings.remove_input_file();
        let name = path.file_stem().unwrap().to_str().unwrap();
        settings.bind(|| insta::assert_snapshot!(name, report::of(&Case::read(path))));
    });
}

#[test]
fn spans_are_sound() {
    insta::glob!("cases/**/*.html", |path| {
        let faults = spans::faults(&Case::read(path));
        assert!(faults.is_empty(), "{}:\n{}", path.display(), faults.join("\n"));
    });
}
