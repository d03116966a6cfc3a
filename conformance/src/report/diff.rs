//! The report of `diff`: each cause of disagreement, with the command that shows its example.

use hashlab_corpus::in_words;
use hashlab_text::{counted, safe};

use super::{BOLD, paint, subjects};
use crate::diff::Disagreements;

pub(crate) fn render(found: &Disagreements) -> String {
    let mut out = String::new();
    for cause in &found.by_cause {
        let corpus = cause.example_path.to_string_lossy();
        let command =
            subjects::show_command(&cause.example_id, Some(&corpus), &cause.worse.arguments);
        out += &format!(
            "{} ({})\n",
            paint(BOLD, cause.aspect.title()),
            counted(cause.cases, "case")
        );
        out += &format!(
            "  {}\n  It needs {}.\n  {}\n",
            safe(&cause.verdicts),
            in_words(&cause.needs),
            safe(&command)
        );
    }
    let disagreeing: usize = found.by_cause.iter().map(|cause| cause.cases).sum();
    out += &format!(
        "They disagree on {disagreeing} of the {} cases that both can be asked ({} in all, seed {}).\n",
        found.compared, found.total, found.seed
    );
    for caveat in subjects::caveats(&found.subjects) {
        out += &format!("{}\n", safe(&caveat));
    }
    out
}
