//! `vuepeg::parse`, through the public API alone.

use vuepeg::tree::*;
use vuepeg::{Options, Source};

/// A line for each node, which quotes the source at each span.
struct Lines<'s>(&'s str, Vec<String>);

impl Lines<'_> {
    fn at(&self, span: Span) -> &str {
        &self.0[span.range()]
    }

    fn expression(&self, it: Expression) -> String {
        let Some(pipeline) = it.pipeline else { return self.at(it.code.span).into() };
        let filters =
            pipeline.filters.iter().map(|filter| (filter.name.text, self.at(filter.span)));
        format!("{} {:?}", self.at(pipeline.input.span), Vec::from_iter(filters))
    }
}

impl<'a> Visitor<'a> for Lines<'_> {
    fn element(&mut self, element: &'a Element<'a>) {
        self.1.push(format!("{} {}", element.name.text, self.at(element.span)));
        walk_element(self, element);
    }

    fn directive(&mut self, it: &'a Directive<'a>) {
        let argument = it.argument.map(|it| (self.at(it.name.span), it.is_dynamic));
        let modifiers: Vec<_> = it.modifiers.iter().map(|it| self.at(it.span)).collect();
        let expression = it.expression.map_or("-".into(), |it| self.expression(it));
        self.1.push(format!("{:?} {} {argument:?} {modifiers:?} {expression}", it.kind, it.name));
    }

    fn text(&mut self, text: &'a Snippet<'a>) {
        self.1.push(format!("text {:?} {:?}", text.text, self.at(text.span)));
    }

    fn interpolation(&mut self, it: &'a Interpolation<'a>) {
        self.1.push(format!("{} {}", self.at(it.span), self.expression(it.expression)));
    }

    fn comment(&mut self, comment: &'a Comment<'a>) {
        self.1.push(format!("comment {:?} {}", comment.text.text, self.at(comment.span)));
    }
}

fn lines_with(template: &str, options: &Options) -> Vec<String> {
    let (arena, mut lines) = (Arena::default(), Lines(template, Vec::new()));
    vuepeg::parse(&arena, Source::Template(template), options).visit(&mut lines);
    lines.1
}

fn lines(template: &str) -> Vec<String> {
    lines_with(template, &Options::default())
}

#[test]
fn a_directive_has_its_parts() {
    let template =
        r#"<a id=b @click.stop.stop=" c " v-bind:[d].sync='e | f(1)' #g.h v-i:j v-on="k"/>"#;
    let expected = [
        r#"On on Some(("click", false)) ["stop", "stop"] c"#,
        r#"Bind bind Some(("d", true)) ["sync"] e [("f", "f(1)")]"#,
        r#"Slot slot Some(("g.h", false)) [] -"#,
        r#"Other i Some(("j", false)) [] -"#,
        r#"Other on None [] k"#,
    ];
    assert_eq!(lines(template)[1..], expected);
}

#[test]
fn spans_lead_back_through_entities() {
    let expected = [
        r#"text "é<" "é&lt;""#,
        r#"{{ a &gt; 1 | b }} a &gt; 1 [("b", "b")]"#,
        r#"text " " " ""#,
        r#"comment " c " <!-- c -->"#,
    ];
    assert_eq!(lines("<p>é&lt;{{ a &gt; 1 | b }} <!-- c --></p>")[1..], expected);
}

#[test]
fn nothing_is_lowered() {
    let found = lines("<i v-if='a'/> b <input v-else :type=c v-model=d><style/>");
    let kinds: Vec<_> = found.iter().map(|line| line.split(' ').next().unwrap()).collect();
    assert_eq!(kinds, ["i", "Other", "text", "input", "Other", "Bind", "Other", "style"]);
}

#[test]
fn v_pre_hides_directives_and_interpolations() {
    let found = lines("<p :a=b v-pre><i v-pre @c=d>{{ e }}</i></p><b :f=g></b>");
    assert_eq!(found[1], "Other pre None [] -");
    assert!(found[2].starts_with("i ") && found[3].starts_with("text"), "{found:?}");
    assert!(found[5].starts_with("Bind"), "{found:?}");
}

#[test]
fn the_options_give_the_delimiters() {
    let mut options = Options::default();
    options.delimiters = Some(("${".into(), "}".into()));
    assert_eq!(lines_with("<p>${a}${ b }</p>", &options)[1..], ["${a} a", "${ b } b"]);
}

#[test]
fn a_component_has_its_spans_in_the_file() {
    let file = "<script>\r\n</script>\r\n<template>\r\n  <p title='😀' v-a><b></p>\r\n</template>";
    let arena = Arena::default();
    let template = vuepeg::parse(&arena, Source::Component(file), &Options::default());
    let [Node::Element(root)] = template.nodes else { panic!("{template:?}") };
    let Position { line, column, .. } = template.position(root.attributes[1].span);
    assert_eq!((line, column), (4, 17));
    let errors: Vec<_> =
        template.errors.iter().map(|it| (it.code, &file[it.bytes.clone()])).collect();
    assert_eq!(errors, [("unclosed-tag", "<b>")]);
}

#[test]
fn input_past_a_limit_has_an_error_and_no_nodes() {
    let (deep, long) = ("<i>".repeat(100_000), " ".repeat(vuepeg::MAX_INPUT_BYTES + 1));
    for (source, code) in [(&deep, "nested-too-deeply"), (&long, "file-too-large")] {
        let arena = Arena::default();
        let template = vuepeg::parse(&arena, Source::Template(source), &Options::default());
        assert_eq!((template.nodes.len(), template.errors[0].code), (0, code));
    }
}

#[test]
fn what_is_left_out_is_reported() {
    let (arena, options) = (Arena::default(), Options::default());
    let dropped = vuepeg::parse(&arena, Source::Template("<p><a :b=c \"d>e</p>"), &options);
    assert_eq!(dropped.errors[0].code, "dropped-tag");
    let pug = vuepeg::parse(&arena, Source::Component("<template lang=pug>p</template>"), &options);
    assert_eq!((pug.nodes.len(), pug.tips[0].code), (0, "template-not-html"));
}
