//! The last lines of `check`, for people.

use vuepeg::checking::Project;
use vuepeg_base::printable;

use crate::batch::Tally;

/// A line for each project whose names could not be checked.
pub fn unchecked_names(project: &Project) -> String {
    let mut reasons =
        Vec::from_iter(project.globals_found().iter().filter_map(|it| it.doubt.clone()));
    reasons.sort_unstable();
    reasons.dedup();
    let advice = "List the project's global names under `vuepeg.globals` in package.json.";
    reasons
        .iter()
        .map(|reason| format!("Names were not checked: {}. {advice}\n", printable(reason)))
        .collect()
}

pub fn counts(tally: &Tally) -> String {
    let counted = |count, noun| format!("{count} {noun}{}", if count == 1 { "" } else { "s" });
    let found = [(tally.errors, "error"), (tally.warnings, "warning"), (tally.tips, "tip")];
    let found = found.map(|(count, noun)| counted(count, noun)).join(", ");
    let mut line = match tally.files - tally.without_template {
        0 if tally.errors + tally.warnings == 0 => "There were no templates to check.".into(),
        0 => format!("There were no templates to check: {found}."),
        files => format!("Checked {}: {found}.", counted(files, "file")),
    };
    if tally.without_template > 0 {
        line += &format!(
            " Passed over {} with no template in HTML.",
            counted(tally.without_template, "file")
        );
    }
    if tally.fixed > 0 {
        line += &format!(" Fixed {}.", counted(tally.fixed, "place"));
    }
    if tally.fixable > 0 {
        line += &format!(" --fix can fix {}.", tally.fixable);
    }
    line
}
