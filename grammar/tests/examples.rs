//! Runs the `yes` and `no` examples that stand above each rule in `template.pest`.

use serde::de::DeserializeOwned;

pub const GRAMMAR: &str = include_str!("../template.pest");

#[derive(Debug, Default)]
struct Example {
    should_match: bool,
    text: String,
    /// What follows the text in the input.
    before: String,
    /// What is on pest's stack, from the bottom.
    with: Vec<String>,
}

struct Definition {
    rule: String,
    line: usize,
    is_entry: bool,
    examples: Vec<Example>,
}

/// The text of every example, with what follows it.
pub fn texts() -> Vec<String> {
    let examples = definitions().into_iter().flat_map(|it| it.examples);
    examples.map(|example| example.text + &example.before).collect()
}

pub fn entries() -> Vec<String> {
    definitions().into_iter().filter(|it| it.is_entry).map(|it| it.rule).collect()
}

fn definitions() -> Vec<Definition> {
    let lines: Vec<&str> = GRAMMAR.lines().collect();
    let define = |rule: String| {
        let defines = |line: &&str| line.split('=').next().is_some_and(|left| left.trim() == rule);
        let at = lines.iter().position(defines).expect("a rule starts its own line");
        let comments = lines[..at].iter().rev().map_while(|line| line.strip_prefix("// "));
        let listed =
            comments.clone().filter(|it| it.starts_with("yes \"") || it.starts_with("no \""));
        Definition {
            rule,
            line: at + 1,
            is_entry: comments.clone().any(|comment| comment.starts_with("ENTRY")),
            examples: listed.flat_map(read_examples).collect(),
        }
    };
    rule_names().map(define).collect()
}

fn rule_names() -> impl Iterator<Item = String> {
    pest_meta::parse_and_optimize(GRAMMAR).unwrap().1.into_iter().map(|rule| rule.name)
}

fn read_examples(mut rest: &str) -> Vec<Example> {
    let mut examples: Vec<Example> = Vec::new();
    let mut should_match = true;
    while !rest.is_empty() {
        let (word, after) = rest.split_at(rest.find(['"', '[']).unwrap_or(rest.len()));
        rest = after;
        match (word.trim(), examples.last_mut()) {
            ("before", Some(last)) => last.before = read_json(&mut rest),
            ("with", Some(last)) => last.with = read_json(&mut rest),
            (label @ ("yes" | "no" | ""), _) => {
                should_match = label == "yes" || label.is_empty() && should_match;
                examples.push(Example {
                    should_match,
                    text: read_json(&mut rest),
                    ..Example::default()
                });
            }
            (other, _) => panic!("`{other}` has no meaning in a line of examples, at: {rest}"),
        }
    }
    examples
}

fn read_json<T: DeserializeOwned>(rest: &mut &str) -> T {
    let mut values = serde_json::Deserializer::from_str(rest).into_iter();
    let Some(Ok(value)) = values.next() else { panic!("expected JSON at: {rest}") };
    *rest = &rest[values.byte_offset()..];
    value
}

/// The grammar, plus a rule `try_NAME` for each rule, which fills the stack and then tells how far
/// the rule read. A silent rule cannot tell that itself.
fn grammar_with_probes() -> pest_vm::Vm {
    let mut source = format!(r#"{GRAMMAR} fill_stack = _{{ ("␂" ~ PUSH((!"␃" ~ ANY)*) ~ "␃")* }}"#);
    for rule in rule_names() {
        source += &format!("\ntry_{rule} = {{ fill_stack ~ {rule} }}");
    }
    pest_vm::Vm::new(pest_meta::parse_and_optimize(&source).unwrap().1)
}

#[test]
fn every_rule_has_examples_of_both_kinds() {
    let mut missing = Vec::new();
    for Definition { rule, line, examples, .. } in definitions() {
        for (label, kind) in [("yes", true), ("no", false)] {
            if !examples.iter().any(|example| example.should_match == kind) {
                missing.push(format!("template.pest:{line}: `{rule}` has no `{label}` example"));
            }
        }
    }
    assert!(missing.is_empty(), "\n{}", missing.join("\n"));
}

#[test]
fn every_example_holds() {
    let grammar = grammar_with_probes();
    let mut wrong = Vec::new();
    for Definition { rule, line, examples, .. } in definitions() {
        for Example { should_match, text, before, with } in examples {
            let stack: String = with.iter().map(|entry| format!("␂{entry}␃")).collect();
            let (probe, input) = (format!("try_{rule}"), format!("{stack}{text}{before}"));
            let pair = grammar.parse(&probe, &input).ok().and_then(|mut pairs| pairs.next());
            let read = pair.map(|pair| &pair.as_str()[stack.len()..]);
            if (read == Some(&text)) != should_match {
                let label = if should_match { "yes" } else { "no" };
                let outcome = read.map_or("fails".into(), |read| format!("matches {read:?}"));
                wrong.push(format!(
                    "template.pest:{line}: {label} {text:?}, but `{rule}` {outcome}"
                ));
            }
        }
    }
    assert!(wrong.is_empty(), "\n{}", wrong.join("\n"));
}

#[test]
fn entry_rules_accept_any_text_and_yield_flat_matches() {
    let (grammar, entries) = (grammar_with_probes(), entries());
    assert!(entries.iter().any(|entry| entry == "markup"));
    for text in &texts() {
        for entry in &entries {
            let Ok(mut pairs) = grammar.parse(entry, text) else {
                panic!("`{entry}` fails on {text:?}")
            };
            let is_flat = pairs.all(|pair| pair.into_inner().next().is_none());
            assert!(is_flat, "`{entry}` nests its matches of {text:?}");
        }
    }
}
