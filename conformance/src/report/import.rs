//! The report of `import`: the failed edits by class, model and tool, and what was skipped.

use std::cmp::Reverse;

use hashlab_text::{cut, safe};

use super::{BOLD, paint, subjects, table};
use crate::import::{Failures, Imported};

const LONGEST_LABEL: usize = 28;

pub(crate) fn render(imported: &Imported) -> String {
    let mut out = String::new();
    if !imported.groups.is_empty() {
        out += &failures_table(imported);
        out += "Shares: of the calls whose meaning the log shows, and that the profile can be asked, those that it gets right.\n";
        for caveat in subjects::caveats(&imported.profiles) {
            out += &format!("{caveat}\n");
        }
    }
    let mut skipped_calls = 0;
    for skip in imported.skipped.in_order() {
        if skip.reason.counts_calls() {
            skipped_calls += skip.count;
        }
        out += &format!(
            "Skipped {}: {}, the first at {}\n",
            skip.reason,
            skip.count,
            safe(&skip.first_place)
        );
    }
    out += &format!(
        "Edit calls: {}. Imported: {}. Sound: {}. Skipped: {skipped_calls}.\n",
        imported.all.count + imported.sound + skipped_calls,
        imported.all.count,
        imported.sound,
    );
    out += &format!(
        "New cases in {}: {}. Already there: {}.\n",
        safe(&imported.out.to_string_lossy()),
        imported.new_cases,
        imported.old_cases
    );
    out
}

fn failures_table(imported: &Imported) -> String {
    let bold = |heading: &str| paint(BOLD, heading);
    let mut upper = ["", "", "", "", "meaning"].map(bold).to_vec();
    let mut lower = ["class", "model", "tool", "calls", "known"]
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
    cells.push(failures.with_known_meaning.to_string());
    for rescues in &failures.by_profile {
        cells.push(match rescues.asked {
            0 => "-".into(),
            asked => format!("{:.0}%", 100.0 * rescues.correct as f64 / asked as f64),
        });
    }
    cells
}
