//! Writes a case that was played as a Python script, which plays it again with no hashlab.

mod launch;
mod python;
mod replies;
mod steps;
mod verdict;

use anyhow::{Result, bail, ensure};
use hashlab_corpus::{Action, Verdict};
use hashlab_subject::manifest::Transport;
use minijinja::Environment;
use minijinja::syntax::SyntaxConfig;
use minijinja::value::Serde;
use serde_json::json;

use crate::show::Story;
use replies::Replies;
use steps::Steps;

/// The folder of a case's files within the workspace, in a run that is traced.
const CASE_FOLDER: &str = "c1";

pub(crate) fn script(story: &Story) -> Result<String> {
    let Story { case, run, .. } = story;
    let manifest = &story.subject.driver().manifest;
    let name = story.subject.name();
    ensure!(
        !manifest.command.is_empty(),
        "`{name}` runs within hashlab, so no script can start it. `--yaml` prints the case"
    );
    ensure!(
        manifest.transport != Transport::Agent && manifest.home_files.is_empty(),
        "no script can start `{name}`, which needs a model or settings. `--format markdown` gives a report with its calls"
    );
    if run.judgement().verdict == Verdict::Unsupported {
        let why = run.why_cut_short().unwrap_or_default();
        bail!("`{name}` cannot be asked this case: {why}");
    }
    ensure!(
        case.outside.is_none() && run.ruling().unmet_escalation.is_none(),
        "no script can judge this case. `--raw` prints its messages"
    );

    let mut replies = Replies::new(story);
    let mut steps = Steps::new(story, &mut replies);
    steps.play()?;
    let (mut body, played, world) = steps.finish();
    body.extend(verdict::lines(story, &played, &world, &mut replies)?);

    let has = |is_wanted: fn(&hashlab_corpus::Step) -> bool| played.steps.iter().any(is_wanted);
    let adapters = launch::adapters(manifest);
    let mut constants = launch::constants(manifest, !adapters.is_empty());
    constants.extend(replies.constants());
    let context = json!({
        "heading": heading(story).join("\n"),
        "transport": manifest.transport,
        "folder": if case.at_root { "." } else { CASE_FOLDER },
        "constants": constants,
        "body": body,
        "adapters": adapters,
        "uses_rows": replies.uses_rows(),
        "json_rows": manifest.read.json.is_some(),
        "rows_in_json": run.exchanges.iter().any(|each| each.response.text.starts_with('{')),
        "structured_replies": manifest.structured_replies,
        "has_refusal_text": manifest.refusal.text.is_some(),
        "expects_a_crash": run.judgement().verdict == Verdict::Crashed,
        "fills_the_disk": has(|step| step.disk_full),
        "restarts": has(|step| step.action == Action::Restart),
        "is_a_race": has(|step| step.together),
    });
    let mut environment = Environment::new();
    environment.set_syntax(SyntaxConfig::builder().trim_blocks(true).build()?);
    let template = include_str!("../../templates/proof.py.jinja");
    Ok(environment.render_str(template, Serde(context))? + "\n")
}

fn heading(story: &Story) -> Vec<String> {
    let mut lines = vec![
        "Shows one bug of an edit tool.".to_owned(),
        format!(
            "The case is {}, and the tool is {}.",
            story.case.id,
            story.subject.name()
        ),
    ];
    for cause in &story.diagnosis.causes {
        lines.push(format!(
            "{}. It needs {}.",
            cause.symptom.sentence(),
            cause.needs()
        ));
    }
    lines.iter().map(|line| python::comment(line)).collect()
}
