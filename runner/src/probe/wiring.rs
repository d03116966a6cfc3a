//! Tells a fault of the set-up from a finding, before any case is run.

use anyhow::{Result, bail};
use hashlab_corpus::{Action, Anchors, Case, Edit, Span};
use hashlab_subject::Subject;
use hashlab_subject::call::ToolInfo;
use hashlab_subject::connection::Setup;
use hashlab_subject::conversation::Conversation;

use crate::run::{Ending, Run};
use crate::running::run_traced;

/// Proves with one undisturbed read and edit that the subject can be driven at all.
pub(super) fn prove_plain_edit(subject: &Subject) -> Result<Run> {
    const NEW_LINE: &str = "the second line is longer now";
    let edit = Action::Edit(
        vec![Edit::Replace(
            Span { from: 2, to: 2 },
            vec![NEW_LINE.into()],
        )],
        Anchors::Read,
    );
    let run = run_traced(
        subject,
        &Case::new(
            "wiring",
            "wiring",
            "first\nsecond\nthird\n".into(),
            vec![edit.into()],
        ),
    )?;
    let attempt = run.attempts().next();
    // Any other fault in the bytes is a finding, and the corpus will name it.
    if attempt
        .and_then(|(_, attempt)| attempt.after())
        .is_some_and(|after| String::from_utf8_lossy(after).contains(NEW_LINE))
    {
        return Ok(run);
    }
    let (step, why) = match (&run.exchanges[..], attempt) {
        (_, Some((exchange, _))) if exchange.response.refused => ("edit", "it refused".into()),
        (_, Some(_)) => ("edit", "the new line is not in the file".into()),
        ([], _) => ("start or read", run.note().unwrap_or_default()),
        ([read, ..], _) if read.response.refused => ("read", "it refused".into()),
        _ if run.ending == Ending::LackedRow => (
            "read",
            format!(
                "no line of the reply has the shape {}",
                subject.driver().manifest.read.rows.join(" or ")
            ),
        ),
        _ => ("edit", run.note().unwrap_or_default()),
    };
    let why = why + &missing_tool(subject, &run).unwrap_or_default() + list_for_text(subject, step);
    let calls = run.exchanges.iter().map(|each| {
        format!(
            "> {} {}\n< {}",
            each.call.tool, each.call.arguments, each.response.text
        )
    });
    let messages = if run.raw_messages.is_empty() {
        calls.collect()
    } else {
        run.raw_messages.clone()
    };
    let messages: Vec<_> = messages
        .iter()
        .map(|message| hashlab_text::cut(message, 2000))
        .collect();
    bail!(
        "`{}` failed a plain read and edit at the {step} step: {why}\nsent (>) and received (<):\n{}",
        subject.name(),
        messages.join("\n")
    )
}

/// A sentence of advice, if the pieces of a patch are sent as a list.
fn list_for_text(subject: &Subject, step: &str) -> &'static str {
    let Some(batch) = &subject.driver().manifest.batch else {
        return "";
    };
    let is_a_list = batch.call.arguments.to_string().contains(r#""{{edits}}""#);
    if step == "edit" && is_a_list && batch.items.each().all(|item| item.is_string()) {
        "\n{{edits}} alone is a list of the items. If the tool takes them as one text, write {{edits_text}}"
    } else {
        ""
    }
}

/// None if the subject does not list them.
pub fn listed_tools(subject: &Subject) -> Option<Vec<ToolInfo>> {
    let listed = subject.with_connection(|connection| {
        Conversation::begin(subject.driver(), connection, &Setup::default())
            .ok()?
            .tools()
    });
    listed.ok()?
}

/// A sentence that lists the subject's tools, if the last call was to none of them.
fn missing_tool(subject: &Subject, run: &Run) -> Option<String> {
    let called = &run.exchanges.last()?.call.tool;
    let tools = listed_tools(subject)?;
    if tools.iter().any(|tool| tool.name == *called) {
        return None;
    }
    let signatures: Vec<_> = tools.iter().map(|tool| tool.signature()).collect();
    Some(format!(
        "\nit has no tool `{called}`, only: {}",
        signatures.join(", ")
    ))
}
