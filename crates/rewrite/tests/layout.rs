use vuepeg_rewrite::SourceType;

#[test]
fn short_code_stays_on_one_line() {
    assert_eq!(
        lay_out("with(this){return _c('p',{key:a+b},[c])}"),
        "with(this) { return _c('p', { key: a + b }, [c]) }"
    );
}

#[test]
fn long_code_breaks_at_objects_arrays_and_branches() {
    let code = r#"with(this){return _c('div',{staticClass:"a rather long list of class names",on:{"click":function($event){$event.stopPropagation();return go($event)}}},[(first)?_c('p',[_v("the first branch")]):(second)?_c('p',[_v("the second branch")]):_e(),_v(" ")],1)}"#;
    let expected = r#"with(this) {
  return _c('div', {
    staticClass: "a rather long list of class names",
    on: { "click": function($event) {
      $event.stopPropagation();
      return go($event)
    } }
  }, [
    (first)
      ? _c('p', [_v("the first branch")])
      : (second)
      ? _c('p', [_v("the second branch")])
      : _e(),
    _v(" ")
  ], 1)
}"#;
    assert_eq!(lay_out(code), expected);
}

#[test]
fn comments_templates_and_broken_code_are_kept() {
    assert_eq!(lay_out("f(a,// why\nb,`${[c,d]}`)"), "f(a,// why\nb, `${[c,d]}`)");
    assert_eq!(lay_out("with(this){return _s(a +)}"), "with(this){return _s(a +)}");
}

/// CommonJS allows the `with` and the `return` of a function's body.
fn lay_out(body: &str) -> String {
    vuepeg_rewrite::lay_out(body, SourceType::cjs()).map_or(body.into(), |it| it.code)
}
