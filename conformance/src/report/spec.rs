//! The requirements themselves.

use hashlab_corpus::{Requirement, chapters};

use super::terminal::wrapped;
use super::{BOLD, paint, table};

pub(crate) fn one(requirement: &Requirement) -> String {
    let mut out = format!("{} ({})\n", paint(BOLD, &requirement.id), requirement.level);
    out += &wrapped(&requirement.rule, "");
    let needs = requirement.needs.as_ref().map(|needs| format!("{needs}."));
    for (label, text) in [
        ("Why", Some(&requirement.why)),
        ("Usual fault", Some(&requirement.usual_fault)),
        ("Fix", Some(&requirement.fix)),
        ("A test needs", needs.as_ref()),
        ("Cases", Some(&requirement.cases.join(", "))),
    ] {
        if let Some(text) = text {
            out += &format!("\n{}", wrapped(&format!("{label}: {text}"), ""));
        }
    }
    out
}

pub(crate) fn list() -> String {
    let mut out = String::new();
    for chapter in chapters() {
        let row = |each: &Requirement| {
            vec![
                format!("  {}", each.id),
                each.level.to_string(),
                each.rule.clone(),
            ]
        };
        let rows: Vec<_> = chapter.requirements.iter().map(row).collect();
        out += &format!("{}\n{}", paint(BOLD, &chapter.title), table(&rows, 3));
    }
    out
}
