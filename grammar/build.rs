//! Makes two parsers: one of `template.pest` alone, and one with `shortcuts.pest` laid over it.
//! Each ENTRY rule also gets a module, with an enum of the rules that it can yield. So a `match`
//! that misses a new rule does not compile.

use std::collections::BTreeSet;
use std::{env, fs, process};

use pest_meta::ast::{Expr, Rule, RuleType};
use pest_meta::parser;

fn main() {
    let (specification, shortcuts) = (read("template.pest"), read("shortcuts.pest"));
    let specified = rules(&specification, "template.pest");
    let replaced: Vec<_> = definitions(&shortcuts).map(|(name, _)| name).collect();
    let kept = definitions(&specification).filter(|(name, _)| !replaced.contains(name));
    let merged = kept.fold(shortcuts.clone(), |merged, (_, text)| merged + text + "\n");
    let quick = rules(&merged, "shortcuts.pest");

    let mut code = String::new();
    for (module, grammar) in [("specified", &specification), ("quick", &merged)] {
        code += &format!(
            "pub(crate) mod {module} {{
                #[derive(pest_derive::Parser)] #[grammar_inline = {grammar:?}] pub struct Grammar;
            }}"
        );
    }
    let names = || specified.iter().map(|rule| &*rule.name).chain(["EOI"]);
    for (function, from, to) in
        [("as_quick", "specified", "quick"), ("as_specified", "quick", "specified")]
    {
        let arms: String =
            names().map(|it| format!("{from}::Rule::{it} => {to}::Rule::{it},")).collect();
        code += &format!(
            "#[allow(unreachable_patterns)] pub(crate) fn {function}(rule: {from}::Rule) -> {to}::Rule {{
                match rule {{ {arms} shortcut => unreachable!(\"{{shortcut:?}} is a shortcut\") }}
            }}"
        );
    }
    let mut public = String::new();
    for entry in entries(&specification) {
        let mut parts = BTreeSet::new();
        // markup.rs reads the matches of all these with one `match`.
        let shared = ["markup_batch", "markup_step", "more_text", "rest_of_tag"]
            .into_iter()
            .filter(|_| entry == "markup");
        let rules: Vec<_> = shared.chain([entry]).map(|name| Expr::Ident(name.into())).collect();
        rules.iter().for_each(|rule| add_yielded(rule, &specified, &mut parts));
        let count = parts.len();
        rules.iter().for_each(|rule| add_yielded(rule, &quick, &mut parts));
        // What shows a shortcut stays inside this crate.
        let visibility = if parts.len() == count { "pub" } else { "pub(crate)" };
        code += &format!("entry!({visibility} {entry}: {});", Vec::from_iter(parts).join(" "));
        let describe = format!("|it| format!(\"{{:?}}\", Vec::from_iter({entry}::scan(it)))");
        public.extend((visibility == "pub").then(|| format!("({entry:?}, {describe}),")));
    }
    code += &format!("pub const PUBLIC_ENTRIES: &[(&str, Describe)] = &[{public}];");
    let text_of = |name| match specified.iter().find(|rule| rule.name == name).map(|it| &it.expr) {
        Some(Expr::Str(text)) => text,
        _ => panic!("`{name}` must be one string"),
    };
    let delimiters = (text_of("open_delimiter"), text_of("close_delimiter"));
    code += &format!("pub const DELIMITERS: (&str, &str) = {delimiters:?};");
    fs::write(env::var("OUT_DIR").unwrap() + "/rules.rs", code).unwrap();
}

fn read(file: &str) -> String {
    println!("cargo::rerun-if-changed={file}");
    let text = fs::read_to_string(file).unwrap();
    if let Err(error) = parser::parse(parser::Rule::grammar_rules, &text) {
        stop(file, [error]);
    }
    text
}

fn stop(file: &str, errors: impl IntoIterator<Item = pest::error::Error<parser::Rule>>) -> ! {
    errors.into_iter().for_each(|error| eprintln!("{}", error.with_path(file)));
    process::exit(1)
}

fn rules(grammar: &str, file: &str) -> Vec<Rule> {
    pest_meta::parse_and_optimize(grammar).unwrap_or_else(|errors| stop(file, errors));
    parser::consume_rules(parser::parse(parser::Rule::grammar_rules, grammar).unwrap()).unwrap()
}

/// Each rule's name and whole text.
fn definitions(grammar: &str) -> impl Iterator<Item = (&str, &str)> {
    let pairs = parser::parse(parser::Rule::grammar_rules, grammar).unwrap();
    pairs.filter_map(|rule| Some((rule.clone().into_inner().next()?.as_str(), rule.as_str())))
}

/// The rules that stand under a comment which starts with ENTRY.
fn entries(grammar: &str) -> impl Iterator<Item = &str> {
    grammar.split("\n// ENTRY").skip(1).filter_map(|rest| {
        rest.lines().skip(1).find(|line| !line.starts_with("//"))?.split([' ', '=']).next()
    })
}

/// Nothing inside an atomic rule or a lookahead yields a match.
fn add_yielded(expression: &Expr, rules: &[Rule], found: &mut BTreeSet<String>) {
    use Expr::*;
    match expression {
        Ident(name) => match rules.iter().find(|rule| rule.name == *name) {
            Some(rule) if rule.ty == RuleType::Silent => add_yielded(&rule.expr, rules, found),
            None if name != "EOI" => {}
            _ => _ = found.insert(name.clone()),
        },
        Seq(first, second) | Choice(first, second) => {
            add_yielded(first, rules, found);
            add_yielded(second, rules, found);
        }
        Opt(inner)
        | Rep(inner)
        | RepOnce(inner)
        | Push(inner)
        | RepExact(inner, _)
        | RepMin(inner, _)
        | RepMax(inner, _)
        | RepMinMax(inner, ..) => add_yielded(inner, rules, found),
        Str(_) | Insens(_) | Range(..) | PeekSlice(..) | PosPred(_) | NegPred(_) | Skip(_) => {}
    }
}
