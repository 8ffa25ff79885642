//! Each limit is met exactly and refused one past it, by every entry point, on a small stack.

use serde_json::json;
use vuepeg::{Diagnostic, MAX_INPUT_BYTES, ModuleOptions, Options, Source};

const STACK_BYTES: usize = 2 << 20;

fn options(value: serde_json::Value) -> Options {
    serde_json::from_value(value).unwrap()
}

fn errors_by_task(source: Source) -> Vec<(&'static str, Vec<Diagnostic>)> {
    let (client, server) = (options(json!({})), options(json!({ "ssr": true })));
    let mut mapped = ModuleOptions::default();
    mapped.source_map = Some("a.vue".into());
    let module = |options: &Options| {
        let module = vuepeg::compile_module(source, options, &mapped);
        assert!(module.code.is_some() || !module.errors.is_empty());
        module.errors
    };
    vec![
        ("compile", vuepeg::compile(source, &client).errors),
        ("server", vuepeg::compile(source, &server).errors),
        ("check", vuepeg::check(source, &client).errors),
        ("ast", vuepeg::ast(source, &client).errors),
        ("outline", vuepeg::outline(source, &client).errors),
        ("module", module(&client)),
        ("server module", module(&server)),
        ("blocks", module(&options(json!({ "optimize": "blocks" })))),
    ]
}

#[track_caller]
fn assert_errors(source: Source, expected: &[&str]) {
    let found = std::thread::scope(|scope| {
        let thread = std::thread::Builder::new().stack_size(STACK_BYTES);
        thread.spawn_scoped(scope, || errors_by_task(source)).unwrap().join().unwrap()
    });
    for (task, errors) in found {
        assert_eq!(errors.iter().map(|error| error.code).collect::<Vec<_>>(), expected, "{task}");
    }
}

/// Far past the limit too, nothing overflows and there is just the one error.
#[track_caller]
fn assert_limit(code: &str, most: usize, shape: impl Fn(usize) -> String) {
    assert_errors(Source::Template(&shape(most)), &[]);
    assert_errors(Source::Template(&shape(most + 1)), &[code]);
    assert_errors(Source::Template(&shape(most * 25)), &[code]);
}

fn nest(open: &str, middle: &str, close: &str, times: usize) -> String {
    open.repeat(times) + middle + &close.repeat(times)
}

#[test]
fn levels_of_elements() {
    for (open, close) in [
        ("<div>", "</div>"),
        ("<div :a='a'>", "</div>"),
        ("<x-y>", "</x-y>"),
        ("<div v-once>", "</div>"),
        ("<div v-pre>", "</div>"),
        ("<component :is='a'>", "</component>"),
        ("<div v-if='a'>", "</div>"),
    ] {
        assert_limit("nested-too-deeply", 500, |levels| nest(open, "{{ a }}", close, levels));
    }
    let fragments =
        |levels| format!("<p>{}</p>", nest("<template>", "a", "</template>", levels - 1));
    assert_limit("nested-too-deeply", 500, fragments);
    assert_limit("nested-too-deeply", 500, |levels| nest("<b>", "<br>", "</b>", levels - 1));
}

#[test]
fn branches_in_a_chain() {
    let chain =
        |branches| format!("<b v-if='a'/>{}<b v-else/>", "<b v-else-if='a'/>".repeat(branches - 2));
    assert_limit("too-many-branches", 2000, chain);
    assert_limit("too-many-branches", 2000, |branches| format!("<p>{}</p>", chain(branches)));
    assert_limit("too-many-branches", 2000, |branches| {
        let later = "<template #a v-else-if='a'/>".repeat(branches - 1);
        format!("<x-y><template #a v-if='a'/>{later}</x-y>")
    });
}

#[test]
fn filters_in_a_chain() {
    assert_limit("too-many-filters", 1000, |count| {
        format!("<p>{{{{ a{} }}}}</p>", "|f".repeat(count))
    });
    assert_limit("too-many-filters", 1000, |count| format!("<p :a='a{}'/>", "|f(a)".repeat(count)));
}

#[test]
fn levels_of_an_expression() {
    for (open, close) in
        [("(", ")"), ("[", "]"), ("!", ""), ("a=>", ""), ("a?a:", ""), ("`${", "}`")]
    {
        assert_limit("expression-too-deep", 200, |levels| {
            let code = nest(open, "a", close, levels);
            format!("<p><b v-for='a in b' @click='{code}'/></p>")
        });
    }
}

/// Lowering makes code deeper, so it may refuse what is just within the limits.
#[test]
fn lowering_to_es5_overflows_no_stack() {
    let errors = |code: String| {
        let mut how = ModuleOptions::default();
        (how.es5, how.source_map) = (Some(Default::default()), Some("a.vue".into()));
        let template = format!("<p :a='{code}'/>");
        let compile = move || {
            vuepeg::compile_module(Source::Template(&template), &Options::default(), &how).errors
        };
        let errors = std::thread::Builder::new().stack_size(STACK_BYTES).spawn(compile).unwrap();
        Vec::from_iter(errors.join().unwrap().iter().map(|error| error.code))
    };
    for (open, close) in [("`${", "}`"), ("[...", "]"), ("{...", "}"), ("a(...", ")"), ("a=>", "")]
    {
        assert_eq!(errors(nest(open, "a", close, 95)), [""; 0], "{open}");
        assert!(errors(nest(open, "a", close, 200)).iter().all(|code| code.ends_with("too-deep")));
    }
    assert_eq!(errors(format!("({})=>a", nest("[", "a", "]", 195))), [""; 0]);
    assert_eq!(errors(format!("a{}", "(...a)".repeat(100))), [""; 0]);
    assert_eq!(errors(format!("[{}]", "...a,".repeat(50_000))), [""; 0]);
    for long in [format!("{{{}}}", "...a,".repeat(50_000)), format!("a{}", ".a(...a)".repeat(999))]
    {
        assert_eq!(errors(long), ["code-too-deep"]);
    }
}

#[test]
fn levels_of_a_regular_expression() {
    for (open, close, flags) in
        [("(", ")", ""), ("(?:", ")", ""), ("(?=", ")", ""), ("[", "]", "v")]
    {
        assert_limit("expression-too-deep", 200, |levels| {
            format!("<p :a='/{}/{flags}'/>", nest(open, "a", close, levels))
        });
    }
}

#[test]
fn broken_code_overflows_no_stack() {
    for (start, unit) in [
        ("/", "("),
        ("/", "([)]"),
        ("() => {} /", "("),
        ("a as ", "keyof "),
        ("a as ", "readonly "),
        ("a as ", "asserts a is "),
        ("a as ", "b<c,"),
        ("(a: ", "b<c,"),
    ] {
        let template = format!("<p :a='{start}{}b/'/>", unit.repeat(10_000));
        let thread = std::thread::Builder::new().stack_size(STACK_BYTES);
        let found = thread.spawn(move || errors_by_task(Source::Template(&template)));
        assert!(found.unwrap().join().unwrap().iter().all(|(_, errors)| !errors.is_empty()));
    }
}

/// Each piece is within the limit on slashes that only the parser can read, and all of them together are past it.
#[test]
fn self_contained_pieces_are_parsed_one_by_one() {
    let bindings = String::from_iter((0..1500).map(|n| format!(" :a{n}='() => {{ {{}} /a/ }}'")));
    let is_refused = |last: &str, how: serde_json::Value| {
        let template = format!("<p{bindings}>{last}</p>");
        let how = serde_json::from_value(how).unwrap();
        let module = vuepeg::compile_module(Source::Template(&template), &Options::default(), &how);
        module.errors.iter().any(|error| error.code == "expression-too-complex")
    };
    assert!(!is_refused("", json!({})));
    assert!(!is_refused("{{ a => b }}", json!({ "es5": {} })));
    assert!(is_refused("{{ a, b }}", json!({})));
    assert!(is_refused("", json!({ "lowerSyntax": true })));
}

#[test]
fn links_of_an_expression() {
    for link in ["+a", ".a", "()", "-a"] {
        assert_limit("expression-too-long", 2000, |links| {
            format!("<p :a='a{}'/>", link.repeat(links))
        });
    }
}

#[test]
fn the_deepest_expression_fits_in_the_deepest_element() {
    let text = format!("{{{{ {} }}}}", nest("(", "a", ")", 200));
    assert_errors(Source::Template(&nest("<div :a='a'>", &text, "</div>", 500)), &[]);
}

/// tests/limits/loads.test.js holds this limit against V8.
#[test]
fn depth_of_the_code() {
    assert_errors(Source::Template(&nest("<x-y v-slot='a'>", "{{ a }}", "</x-y>", 200)), &[]);
    assert_errors(
        Source::Template(&nest("<x-y v-slot='a'>", "{{ a }}", "</x-y>", 500)),
        &["code-too-deep"],
    );
    let loops = |levels| format!("<p>{}</p>", nest("<b v-for='a in a'>", "", "</b>", levels));
    assert_errors(Source::Template(&loops(300)), &[]);
    assert_errors(Source::Template(&loops(499)), &["code-too-deep"]);
}

#[test]
fn size_of_the_code() {
    let template = |copies| {
        let (key, content) = ("a".repeat(100_000), "<x-y v-once/>".repeat(copies));
        format!("<p><b v-for='a in a' :key='{key}'>{content}</b></p>")
    };
    let errors =
        |copies| vuepeg::compile(Source::Template(&template(copies)), &Options::default()).errors;
    assert_eq!(errors(16), []);
    assert_eq!(errors(17).iter().map(|error| error.code).collect::<Vec<_>>(), ["code-too-large"]);
}

#[test]
fn parts_of_a_template() {
    let errors = |text: String| {
        let compiled = vuepeg::compile(Source::Template(&text), &Options::default());
        Vec::from_iter(compiled.errors.iter().map(|error| error.code))
    };
    // Each has the start, a unit of so many parts, and the end. The start and the end have one part.
    for (start, unit, parts, end) in [
        ("<p>", "<b/>", 1, "</p>"),
        ("<p>", "{{a|f}}b", 3, "</p>"),
        ("<p>", "<b a @b.c.d/>c", 6, "</p>"),
        ("<p>", "<input v-model='a' :type='b'>", 18, "</p>"),
    ] {
        let template = |units: usize| [start, &unit.repeat(units), end].concat();
        assert_eq!(errors(template(999_999 / parts)), [""; 0], "{unit}");
        assert_eq!(errors(template(999_999 / parts + 1)), ["template-too-large"], "{unit}");
    }
    for (start, unit) in [("<p", " a"), ("<p @a", ".b")] {
        let template = [start, &unit.repeat(1_000_000), "/>"].concat();
        assert_errors(Source::Template(&template), &["template-too-large"]);
    }
}

#[test]
fn size_of_the_input() {
    let padded = |start: &str, end: &str, size: usize| {
        format!(
            "{start}<!--{}-->{end}",
            "a".repeat(size - start.len() - end.len() - "<!---->".len())
        )
    };
    for (size, expected) in [(MAX_INPUT_BYTES, &[][..]), (MAX_INPUT_BYTES + 1, &["file-too-large"])]
    {
        assert_errors(Source::Template(&padded("<p>", "</p>", size)), expected);
        assert_errors(Source::Component(&padded("<template><p/></template>", "", size)), expected);
    }
    assert_eq!(MAX_INPUT_BYTES, 16 * 1024 * 1024);
}

#[test]
fn where_only_the_optimized_code_is_too_deep_the_module_has_the_plain_code() {
    let nested = |depth| {
        let (open, close) = (r#"<x-a v-for="a in b" :key="a">"#, "</x-a>");
        format!("<div>{}{{{{ a }}}}{}</div>", open.repeat(depth), close.repeat(depth))
    };
    let code = |depth, options: &Options| {
        let template = nested(depth);
        vuepeg::compile_module(Source::Template(&template), options, &ModuleOptions::default()).code
    };
    let plain = &Options::default();
    let optimized = &options(json!({ "optimize": "blocks", "skipUnchangedChildren": true }));
    let deepest = Vec::from_iter(1..500).partition_point(|&depth| code(depth, plain).is_some());
    assert_ne!(code(deepest / 2, optimized), code(deepest / 2, plain));
    assert_eq!(code(deepest, optimized), code(deepest, plain));
}
