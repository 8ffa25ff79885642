//! `check --fix`.

use std::io;

use vuepeg_base::Code;

use crate::file::{self, File};
use crate::findings::Findings;
use crate::inputs::Fault;
use crate::write;

/// Each pass sees a hundred warnings at most.
const MOST_PASSES: usize = 50;

/// Applies the fixes in `findings`, and those that come to light after them, and saves the file.
/// Gives the text that the file has now, and what is found in that.
pub fn fix(
    file: &File,
    mut findings: Findings,
    find: impl Fn(&File) -> Findings,
) -> Result<(String, Findings), Fault> {
    let (mut text, mut fixed) = (file.text.to_owned(), 0);
    for _ in 0..MOST_PASSES {
        let Some((new_text, count)) = with_fixes(&text, &findings) else { break };
        let left = find(&File { text: &new_text, ..*file });
        if has_new_errors(&findings, &left) {
            break;
        }
        (text, findings, fixed) = (new_text, left, fixed + count);
    }
    if fixed > 0 {
        save(file, &text).map_err(|error| Fault(Code::FixNotWritten, error.to_string()))?;
    }
    Ok((text, Findings { fixed, ..findings }))
}

/// Also gives their number. One that overlaps another waits for the next pass.
fn with_fixes(text: &str, findings: &Findings) -> Option<(String, usize)> {
    let (mut fixed, mut copied, mut count) = (String::new(), 0, 0);
    for fix in findings.fixes() {
        if let Some(kept) = text.get(copied..fix.bytes.start) {
            fixed.extend([kept, &fix.text]);
            (copied, count) = (fix.bytes.end, count + 1);
        }
    }
    (count > 0).then(|| (fixed + &text[copied..], count))
}

fn has_new_errors(before: &Findings, after: &Findings) -> bool {
    let count =
        |findings: &Findings, code| findings.errors.iter().filter(|it| it.code == code).count();
    after.errors.iter().any(|error| count(after, error.code) > count(before, error.code))
}

fn save(file: &File, text: &str) -> io::Result<()> {
    match file::read(file.path) {
        Ok((saved, encoding)) if saved == file.text => {
            write::replace(file.path, &encoding.encode(text))
        }
        // It was named twice.
        Ok((saved, _)) if saved == text => Ok(()),
        _ => Err(io::Error::other("the file has changed since it was read")),
    }
}
