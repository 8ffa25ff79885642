//! Reads each input with and without the shortcuts, and expects the same of both.

use std::collections::BTreeSet;
use std::fmt::Debug;
use std::fs;
use std::sync::LazyLock;

use pest_meta::ast::Expr;
use pest_meta::parser::{self, Rule};
use vuepeg_grammar::{Markup, MarkupPiece, rules, trace};

use crate::examples;

const SHORTCUTS: &str = include_str!("../shortcuts.pest");

/// Where a word can stand in markup.
const PLACES: [&str; 12] = [
    "<_>a<b></_>",
    "<a _=\"b\">",
    "<a _b=\"c\">",
    "<a b_=\"c\"/>",
    "<a :_=\"b\">",
    "<a @b_=\"c\">",
    "<a v-_=\"b\">",
    "<a b=\"_\">",
    "<a @b=\"_\">",
    "<a b _ c\n_>",
    "<a v-b.c._=\"d\">",
    "a_<b></b_>",
];

/// The rules' examples and every string in the grammar, each alone and in each place; the snapshot
/// cases; and mixtures of the words.
static INPUTS: LazyLock<Vec<String>> = LazyLock::new(|| {
    let mut words = BTreeSet::from_iter(examples::texts());
    for rule in grammar_rules(examples::GRAMMAR) {
        words.extend(rule.expr.iter_top_down().filter_map(|part| match part {
            Expr::Str(text) | Expr::Insens(text) => Some(text),
            _ => None,
        }));
    }
    let words = Vec::from_iter(words);
    let mut inputs = words.clone();
    inputs.extend(PLACES.iter().flat_map(|place| words.iter().map(|it| place.replace('_', it))));
    inputs.extend(snapshot_cases());
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..3000 {
        let mixture = (0..random.usize(2..7)).map(|_| &*words[random.usize(..words.len())]);
        let mixture: String = mixture.collect();
        inputs.extend([random.choice(PLACES).unwrap().replace('_', &mixture), mixture]);
    }
    inputs
});

fn grammar_rules(grammar: &str) -> Vec<pest_meta::ast::Rule> {
    parser::consume_rules(parser::parse(Rule::grammar_rules, grammar).unwrap()).unwrap()
}

fn snapshot_cases() -> Vec<String> {
    let entries = |folder| fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let files = entries("../snapshots/cases".into()).flat_map(entries);
    let cases = files.filter(|file| file.extension().is_some_and(|it| it == "html"));
    let cases: Vec<_> = cases.map(|file| fs::read_to_string(file).unwrap()).collect();
    assert!(cases.len() > 50);
    cases
}

fn assert_same<T: Debug + PartialEq>(what: &str, input: &str, specified: T, quick: T) {
    assert!(
        specified == quick,
        "\n\nA shortcut reads {input:?} differently ({what}).\n\n\
         template.pest alone: {specified:?}\n\nwith the shortcuts:  {quick:?}\n\n\
         template.pest is the truth. Make the rule in grammar/shortcuts.pest (or the check in \
         grammar/searches.rs) fail on this input or read it the same way, or delete that shortcut. \
         A tag's name is read by `quick_tag_name`, and an attribute by `quick_attribute`.\n"
    );
}

/// Each piece, with all that other crates can learn of its attributes.
fn pieces(source: &str) -> Vec<(MarkupPiece, Vec<impl Debug + PartialEq>)> {
    let (mut markup, mut all) = (Markup::new(source, 0), Vec::new());
    while let Some(piece) = markup.next(&mut |_| None) {
        let attributes =
            markup.attributes().iter().filter(|_| matches!(piece, MarkupPiece::StartTag(_)));
        let attributes = attributes.map(|it| {
            let name = &source[it.name.clone()];
            let value = it.value.clone().map_or("", |range| &source[range]);
            assert_eq!(it.may_have_entity_or_filter, value.contains(['&', '|']), "{source:?}");
            let shape = it.handler_shape(value);
            (name, it.form.directive(name, |parts| parts), it.value.clone(), it.end, shape)
        });
        let attributes = attributes.collect();
        all.push((piece, attributes));
    }
    all
}

#[test]
fn markup_is_read_the_same() {
    // Long input is read in batches, by other rules.
    let long = "<a b=\"c\" :d=e>f</a >".repeat(4000);
    for input in INPUTS.iter().chain([&long]) {
        assert_same("as markup", input, trace(input, drop, || pieces(input)), pieces(input));
    }
}

#[test]
fn other_entry_rules_yield_the_same_matches() {
    let entries = rules::PUBLIC_ENTRIES;
    assert!(entries.len() > 15);
    for input in INPUTS.iter().filter(|input| input.len() < 200) {
        for (entry, scan) in entries {
            assert_same(entry, input, trace(input, drop, || scan(input)), scan(input));
        }
    }
}

#[test]
fn a_search_skips_only_text_in_which_its_rule_finds_nothing() {
    macro_rules! ranges {
        ($entry:ident, $input:expr, $($part:ident)|*) => {
            rules::$entry::scan($input)
                .filter(|found| matches!(found.rule, $(rules::$entry::Part::$part)|*))
                .map(|found| found.range())
                .collect::<Vec<_>>()
        };
    }
    for input in &*INPUTS {
        let found = vuepeg_grammar::text_entities(input).into_iter().flatten().collect();
        assert_same("entities", input, ranges!(text_entities, input, entity), found);

        let found = vuepeg_grammar::attribute_entities(input, || true).into_iter().flatten();
        let specified = ranges!(attribute_entities, input, attribute_entity | spacing_entity);
        assert_same("entities in a value", input, specified, found.collect());

        let mut found = Vec::new();
        vuepeg_grammar::interpolations(input, None, |range| found.push(range));
        assert_same("interpolations", input, ranges!(interpolated_text, input, expression), found);

        let found = Vec::from_iter(vuepeg_grammar::model_target_parts(input));
        assert_same("a target", input, rules::model_target::scan(input).collect(), found);

        // With no brackets, every pipe starts a filter.
        let flat = &input.replace(['(', ')', '[', ']', '{', '}'], "");
        let found = vuepeg_grammar::filter_pipes(flat);
        assert_same("filters", flat, ranges!(filter_chain, flat, pipe), found);
    }
}

#[test]
fn a_shortcut_replaces_a_rule_or_is_named_quick() {
    for rule in parser::parse(Rule::grammar_rules, SHORTCUTS).unwrap() {
        let Some(name) = rule.into_inner().next().map(|name| name.as_str()) else { continue };
        let replaces = examples::GRAMMAR.contains(&format!("\n{name} = "));
        assert!(replaces != name.starts_with("quick_"), "template.pest has no `{name}`");
    }
}
