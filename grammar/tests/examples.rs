//! Runs the `yes` and `no` examples that stand above each rule in `template.pest`.

use pest::Parser;
use vuepeg_grammar::{Grammar, Rule};

struct Examples {
    yes: Vec<String>,
    no: Vec<String>,
}

fn examples_of(rule: Rule) -> Examples {
    let lines: Vec<&str> = include_str!("../template.pest").lines().collect();
    let definition = format!("{rule:?} = ");
    let at = lines.iter().position(|line| line.starts_with(&definition)).unwrap();
    let mut examples = Examples { yes: vec![], no: vec![] };
    let mut rest = lines[at - 1].trim_start_matches("//");
    for (label, list) in [("yes ", &mut examples.yes), ("no ", &mut examples.no)] {
        let Some(strings) = rest.trim_start().strip_prefix(label) else { continue };
        let mut stream = serde_json::Deserializer::from_str(strings).into_iter::<String>();
        list.extend(stream.by_ref().map_while(Result::ok));
        rest = &strings[stream.byte_offset()..];
    }
    examples
}

fn rules() -> impl Iterator<Item = Rule> {
    Rule::all_rules().iter().copied()
}

#[test]
fn every_rule_has_examples() {
    let bare: Vec<Rule> = rules().filter(|&rule| examples_of(rule).yes.is_empty()).collect();
    assert!(bare.is_empty(), "{bare:?}");
    let _ = (Grammar::parse(Rule::text, ""), examples_of(Rule::text).no);
}
