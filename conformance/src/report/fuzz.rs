//! The report of `fuzz`: each broken requirement, and under it each cause with the command that shows its example.

use hashlab_text::{counted, safe};

use super::{BOLD, DIM, GREEN, RED, YELLOW, paint, subjects};
use crate::fuzz::{Finding, Findings};

pub(crate) fn render(found: &Findings) -> String {
    let mut out = String::new();
    let mut requirements = Vec::new();
    for finding in &found.by_cause {
        if !requirements.contains(&finding.requirement) {
            requirements.push(finding.requirement);
        }
    }
    for requirement in requirements {
        out += &match requirement {
            Some(broken) => format!(
                "{}: {}\n",
                paint(RED, format!("{} ({})", broken.id, broken.level)),
                broken.rule
            ),
            None => "These were seen, and a new process did not repeat them.\n".into(),
        };
        for finding in found
            .by_cause
            .iter()
            .filter(|finding| finding.requirement == requirement)
        {
            out += &cause(finding, found);
        }
    }
    for (cause, sessions) in &found.ignored {
        out += &format!(
            "{}\n",
            paint(
                DIM,
                format!(
                    "Ignored: {cause} ({})",
                    counted(*sessions as usize, "session")
                )
            )
        );
    }
    out += &summary(found);
    if let Some(caveat) = subjects::caveat(&found.subject) {
        out += &format!("{}\n", safe(&caveat));
    }
    out
}

fn cause(finding: &Finding, found: &Findings) -> String {
    let Finding { cause, example, .. } = finding;
    let mut phrases = vec![match cause.harm {
        Some(harm) => harm.sentence(),
        None if finding.is_a_miss() => "It refuses a sound call",
        None => "It panics, exits, hangs or breaks its protocol",
    }];
    phrases.extend(cause.conditions.iter().map(|condition| condition.phrase()));
    let corpus = finding.example_path.to_string_lossy();
    let command = subjects::show_command(&example.id, Some(&corpus), &found.subject.arguments);
    format!(
        "  {} ({}; shrunk to {})\n    {}.\n    {}\n",
        paint(BOLD, cause),
        counted(finding.sessions as usize, "session"),
        counted(example.steps.len(), "step"),
        phrases.join(", "),
        safe(&command)
    )
}

fn summary(found: &Findings) -> String {
    let calls = found.calls;
    let mut out = format!(
        "{} played {} with seed {}. Of its {} to change a file, {} were right, and {} were refused though sound.\n",
        safe(&found.subject.name),
        counted(found.sessions as usize, "session"),
        found.seed,
        counted(calls.total as usize, "call"),
        calls.correct,
        calls.missed
    );
    if calls.excused > 0 {
        out += &format!(
            "Not counted against it: {} that went astray by an anchor with two meanings.\n",
            counted(calls.excused as usize, "write")
        );
    }
    let verdict = match found.by_cause.len() {
        0 if found.ignored.iter().any(|(_, sessions)| *sessions > 0) => paint(
            YELLOW,
            "Nothing new was found, but the ignored causes are still there.",
        ),
        0 => paint(GREEN, "Nothing was found."),
        causes if found.by_cause.iter().all(Finding::is_a_miss) => paint(
            YELLOW,
            format!(
                "No damage was found, and {} of needless refusals.",
                counted(causes, "cause")
            ),
        ),
        causes => paint(
            RED,
            format!(
                "Found {}. `--ignore CAUSE` accepts one as known.",
                counted(causes, "cause")
            ),
        ),
    };
    out + &verdict + "\n"
}
