//! The speeds in docs/performance.md, and linear time, hold for one version of pest.

#[test]
fn no_build_can_get_another_pest() {
    let manifest = include_str!("../../Cargo.toml");
    assert!(manifest.contains("\npest = \"=2.5.3\""), "measure first: see docs/performance.md");
    for lock in [include_str!("../../Cargo.lock"), include_str!("../../fuzz/Cargo.lock")] {
        let locked: Vec<_> = lock.split("name = \"pest\"").skip(1).collect();
        assert!(matches!(locked[..], [only] if only.trim().starts_with("version = \"2.5.3\"")));
    }
}
