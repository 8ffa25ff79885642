fn leaf_texts(code: &str) -> Vec<&str> {
    let leaves = vuepeg_js::Inspector { typescript: false }.leaves(code).unwrap();
    leaves.into_iter().map(|leaf| &code[leaf.range]).collect()
}

#[test]
fn literals_are_taken_apart_in_order() {
    let code = "['é', a, { b: c > 1, [d]: 0, e }, [, (f, g)]]";
    assert_eq!(leaf_texts(code), ["a", "c > 1", "d", "e", "(f, g)"]);
}

#[test]
fn spreads_and_accessors_stay_whole() {
    let code = "[{ ...a }, [...b], { get c() {} }]";
    assert_eq!(leaf_texts(code), ["{ ...a }", "[...b]", "{ get c() {} }"]);
}
