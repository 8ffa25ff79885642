//! A static `style`. Vue splits it with two regular expressions, and keeps one value for each property.
//! Here it is read as CSS is.

mod declaration;
mod repeats;
mod tokens;

use vuepeg_base::{Cause, Code, Severity, Snippet, ecma};

use crate::remarks::Remarks;
pub use declaration::{Declaration, StylePlace};

/// Vue's way to split a style into properties and values.
type SplitAsVue = fn(&str) -> Vec<(&str, &str)>;

/// False for a style that Vue surely reads as CSS does, if no property is repeated.
pub fn may_be_misread(style: &str) -> bool {
    let mut depth = 0;
    style.bytes().any(|byte| {
        depth += i32::from(byte == b'(') - i32::from(byte == b')');
        !(0..=1).contains(&depth)
            || matches!(byte, b'\'' | b'"' | b'*' | b'\n' | b'\r' | b'\\' | b'{' | b'[' | 0xe2)
    })
}

/// The declarations, if they differ from Vue's.
pub fn reread_style<'a>(
    style: Snippet<'a>,
    place: StylePlace,
    as_vue: SplitAsVue,
    remarks: Remarks<'_, 'a>,
) -> Option<Vec<Declaration<'a>>> {
    let mut found = Vec::new();
    let declarations = as_css(style, as_vue, &mut |cause, at| found.push((cause, at)));
    let settled = declarations
        .map(|all| repeats::settle(all, place, &mut |cause, at| found.push((cause, at))));
    let mut by_vue = as_vue(style.text);
    ecma::assign_to_object(&mut by_vue, |(property, _)| *property);
    let corrected = settled
        .filter(|it| !is_same(it, &by_vue) && !differs_in_harmless_comments(it, &by_vue, place));
    // A fault that a later declaration overrides is none.
    found.retain(|(cause, _)| corrected.is_some() || cause.severity == Severity::Warning);
    // Vue takes a semicolon to be inside parentheses if the next one closes, even in a later string.
    if corrected.is_some() && found.iter().all(|(cause, _)| cause.severity == Severity::Warning) {
        found.push((Code::StyleSplitInString.into(), style.trim()));
    }
    found.into_iter().for_each(|(cause, at)| remarks(cause, at));
    corrected
}

fn is_same(declarations: &[Declaration], pairs: &[(&str, &str)]) -> bool {
    let is_pair = |(it, (property, value)): (&Declaration, &(&str, &str))| {
        it.property == *property && it.values == [*value]
    };
    declarations.len() == pairs.len() && declarations.iter().zip(pairs).all(is_pair)
}

/// A browser skips a comment in a value, and a property such as `/* left`. The server writes that property as the
/// start of a comment, so nothing may follow it.
fn differs_in_harmless_comments(
    declarations: &[Declaration],
    pairs: &[(&str, &str)],
    place: StylePlace,
) -> bool {
    let Some((own, rest)) = pairs.split_at_checked(declarations.len()) else { return false };
    let is_pair = |(it, (property, value)): (&Declaration, &(&str, &str))| {
        let ([ours], [theirs]) = (&it.values[..], &tokens::split(value)[..]) else { return false };
        // Vue's runtime looks for the priority at the very end.
        let hides_priority = ours.contains('!') && value.ends_with("*/");
        it.property == *property
            && (ours == value
                || !hides_priority
                    && theirs.first_comment.is_some()
                    && value.matches("/*").count() == value.matches("*/").count()
                    && theirs.code.split_ascii_whitespace().eq(ours.split_ascii_whitespace()))
    };
    declarations.iter().zip(own).all(is_pair)
        && (rest.is_empty() || !(place.has_show || place.has_binding))
        && rest.iter().all(|(property, _)| property.starts_with("/*"))
}

/// `None` if a quote or a bracket is never closed. A browser would then drop the rest, on which the page may rely.
fn as_css<'a>(
    style: Snippet<'a>,
    as_vue: SplitAsVue,
    remarks: Remarks<'_, 'a>,
) -> Option<Vec<Declaration<'a>>> {
    let mut all = Vec::new();
    for part in tokens::split(style.text) {
        let (written, first) = (style.part(part.range.clone()), all.len());
        if part.is_unclosed {
            remarks(Cause::STYLE_NEVER_CLOSED, written.trim());
            return None;
        }
        let mut add = |property: &str, value: String| {
            all.push(Declaration {
                property: property.into(),
                values: vec![value],
                written: written.trim(),
            })
        };
        match part.property_and_value() {
            Some((property, value)) => add(property, tokens::on_one_line(value)),
            None => as_vue(&part.code)
                .into_iter()
                .for_each(|(property, value)| add(property, value.into())),
        }
        if part.lacks_semicolon {
            remarks(Cause::STYLE_LACKS_SEMICOLON, written.trim());
        }
        let by_vue = as_vue(written.text);
        match &part.first_comment {
            _ if is_same(&all[first..], &by_vue) => {}
            Some(comment) => remarks(Code::StyleComment.into(), style.part(comment.clone())),
            None if written.text.contains(';')
                && !written.trim().text.contains(tokens::is_line_break) =>
            {
                remarks(Code::StyleSplitInString.into(), written.trim())
            }
            None => remarks(Code::StyleValueCutAtLineBreak.into(), written.trim()),
        }
    }
    Some(all)
}
