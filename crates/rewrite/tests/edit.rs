use vuepeg_rewrite::Editor;

#[test]
fn offsets_follow_edits_that_touch() {
    let mut editor = Editor::new("with{a+b}", true);
    editor.replace(0..5, &["var v;"]);
    editor.replace(5..5, &["v."]);
    editor.replace(7..7, &["v."]);
    editor.replace(8..9, &[]);
    let edited = editor.finish();
    assert_eq!(edited.code, "var v;v.a+v.b");
    // What is inserted before a name counts as a part of that name.
    assert_eq!([0, 5, 6, 7, 8, 9].map(|old| edited.new_offset(old)), [0, 6, 9, 10, 13, 13]);
    assert_eq!([0, 6, 8, 9, 12, 13].map(|new| edited.old_offset(new)), [0, 5, 5, 6, 7, 8]);
}
