//! The report of `import`: the failed edits by class, model and tool, and what was skipped.

use std::cmp::Reverse;

use super::{BOLD, paint, subjects, table};
use crate::import::{Failures, Imported};
use crate::text::{cut, safe};

const LONGEST_LABEL: usize = 28;

pub(crate) fn render(imported: &Imported) -> String {
    let mut out = String::new();
    if !imported.groups.is_empty() {
        out += &failures_table(imported);
        out += "Shares: of the failures with a retry, in the profile's own dialect, those that it turns into what the retry wrote.\n";
        for caveat in subjects::caveats(&imported.profiles) {
            out += &format!("{caveat}\n");
        }
    }
    for skip in imported.skipped.in_order() {
        out += &format!(
            "Skipped {}: {}, the first at {}\n",
            skip.reason,
            skip.count,
            safe(&skip.first_place)
        );
    }
    out += &format!(
        "Failed edits: {}. New cases in {}: {}. Already there: {}.\n",
        imported.all.count,
        safe(&imported.out.to_string_lossy()),
        imported.new_cases,
        imported.old_cases
    );
    out
}

fn failures_table(imported: &Imported) -> String {
    let bold = |heading: &str| paint(BOLD, heading);
    let mut upper = ["", "", "", "", "with a"].map(bold).to_vec();
    let mut lower = ["class", "model", "tool", "failed", "retry"]
        .map(bold)
        .to_vec();
    for profile in &imported.profiles {
        let [upper_half, lower_half] = subjects::on_two_lines(&profile.name);
        upper.push(bold(&upper_half));
        lower.push(bold(&lower_half));
    }
    let mut rows = vec![upper, lower];

    let mut groups: Vec<_> = imported.groups.iter().collect();
    groups.sort_by_key(|(_, failures)| Reverse(failures.count));
    for (group, failures) in groups {
        rows.push(row([&group.class, &group.model, &group.tool], failures));
    }
    rows.push(row(["all", "", ""], &imported.all));
    table(&rows, 3)
}

fn row(labels: [&str; 3], failures: &Failures) -> Vec<String> {
    let mut cells = labels
        .map(|label| safe(&cut(label, LONGEST_LABEL)))
        .to_vec();
    cells.push(failures.count.to_string());
    cells.push(failures.with_retry.to_string());
    for rescues in &failures.by_profile {
        cells.push(match rescues.asked {
            0 => "-".into(),
            asked => format!("{:.0}%", 100.0 * rescues.correct as f64 / asked as f64),
        });
    }
    cells
}
