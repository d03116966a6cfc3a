//! One case as a bug report in Markdown, for a reader who has no hashlab.

use hashlab_runner::proof::evidence_of;
use hashlab_text::safe;

use super::markdown::{escape, folded};
use super::{example, subjects};
use crate::results::describe_verdict;
use crate::show::Story;

/// `script` is the proof, if one can be made.
pub(crate) fn render(story: &Story, script: Option<&str>) -> String {
    let Story {
        case,
        run,
        diagnosis,
        ..
    } = story;
    let info = story.subject.proven_info();
    let judgement = run.judgement();
    let verdict = describe_verdict(judgement.verdict, judgement.harm, None);
    let title = match (diagnosis.causes.first(), diagnosis.requirement) {
        (Some(cause), _) => cause.symptom.sentence(),
        (None, Some(broken)) => broken.rule.trim_end_matches('.'),
        (None, None) => "No fault was found in this case",
    };
    let mut out = format!("## {}: {title}\n\n", escape(&info.name));
    for cause in &diagnosis.causes {
        out += &format!(
            "{}. It needs {}.\n",
            cause.symptom.sentence(),
            cause.needs()
        );
    }

    let mut lines = example::full(&evidence_of(case, run));
    lines.extend(run.note().iter().flat_map(|note| note.lines()).map(safe));
    out += "\n### What happens\n\n";
    // An indented block cannot be closed from inside.
    lines
        .iter()
        .for_each(|line| out += &format!("    {line}\n"));

    let of_causes = diagnosis.causes.iter().map(|cause| cause.requirement());
    let mut broken: Vec<_> = diagnosis.requirement.into_iter().chain(of_causes).collect();
    broken.dedup();
    for each in broken {
        out += &format!(
            "\n### What should happen ({}, a {})\n\n",
            each.id, each.level
        );
        out += &format!("{} {}\n\n", each.rule, each.why);
        out += &format!(
            "The usual fault: {}\n\nA fix: {}\n",
            each.usual_fault, each.fix
        );
    }
    if let Some(script) = script {
        let longest_run = script.split(|each| each != '`').map(str::len).max();
        let fence = "`".repeat(longest_run.unwrap_or(0).max(2) + 1);
        let summary = "A script that shows it, and needs only Python and the tool";
        out += &folded(summary, &format!("{fence}python\n{script}{fence}\n"));
    }
    let version = escape(info.version.as_deref().unwrap_or("unknown"));
    let command = subjects::show_command(&case.id, story.corpus.as_deref(), &info.arguments);
    out + &format!(
        "\nThe tool's version is {version}. hashlab {} judged this `{verdict}`:\n\n    {}\n",
        env!("CARGO_PKG_VERSION"),
        safe(&command)
    )
}
