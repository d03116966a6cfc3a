//! The report of `fuzz`: the causes in their groups, each with the command that shows its example.

use hashlab_corpus::{Cause, grouped};
use hashlab_text::{counted, safe};

use super::{BOLD, DIM, GREEN, RED, YELLOW, paint, subjects};
use crate::fuzz::{Failure, Findings};

pub(crate) fn render(found: &Findings) -> String {
    let mut out = String::new();
    let causes: Vec<_> = found.failures.iter().map(Failure::cause).collect();
    let groups = grouped(&causes);
    for group in &groups {
        let broken = group[0].requirement();
        let title = format!("{} ({})", broken.id, broken.level);
        out += &format!("{}: {}\n", paint(RED, title), broken.rule);
        for member in group {
            let is_its_own = |failure: &&Failure| failure.cause() == **member;
            for failure in found.failures.iter().filter(is_its_own) {
                out += &one(member, failure, found);
            }
        }
    }
    for (cause, sessions) in &found.ignored {
        let sessions = counted(*sessions as usize, "session");
        out += &format!("{}\n", paint(DIM, format!("Ignored: {cause} ({sessions})")));
    }
    out += &summary(found, groups.len());
    if let Some(caveat) = subjects::caveat(&found.subject) {
        out += &format!("{}\n", safe(&caveat));
    }
    out
}

fn one(cause: &Cause, failure: &Failure, found: &Findings) -> String {
    let corpus = failure.path.as_ref().map(|path| path.to_string_lossy());
    let arguments = &found.subject.arguments;
    let command = subjects::show_command(&failure.example.id, corpus.as_deref(), arguments);
    format!(
        "  {} ({}; shrunk to {})\n    {}. It needs {}.\n    {}\n",
        paint(BOLD, cause),
        counted(failure.count as usize, "session"),
        counted(failure.example.steps.len(), "step"),
        cause.symptom.sentence(),
        cause.needs(),
        safe(&command)
    )
}

fn summary(found: &Findings, groups: usize) -> String {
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
    let verdict = match found.failures.len() {
        0 if found.ignored.iter().any(|(_, sessions)| *sessions > 0) => paint(
            YELLOW,
            "Nothing new was found, but the ignored causes are still there.",
        ),
        0 => paint(GREEN, "Nothing was found."),
        causes if !found.has_damage() => paint(
            YELLOW,
            format!(
                "No damage was found, and {} of needless refusals.",
                counted(causes, "cause")
            ),
        ),
        causes => paint(
            RED,
            format!(
                "Found {}, likely to take {}. `--ignore CAUSE` accepts one as known.",
                counted(causes, "cause"),
                if groups == 1 {
                    "one fix".into()
                } else {
                    format!("{groups} fixes")
                }
            ),
        ),
    };
    out + &verdict + "\n"
}
