//! Tells what happened in one case, step by step.

use std::collections::HashMap;

use hashlab_corpus::{Attempt, MAIN_FILE, Requirement};
use hashlab_runner::Exchange;
use hashlab_runner::narrate;
use hashlab_text::{cut, safe, safe_lines};
use serde_json::{Value, json};

use super::terminal::wrapped;
use super::{BOLD, DIM, GREEN, Panel, RED, paint, subjects};
use crate::results::{describe_verdict, is_miss_or_worse};
use crate::show::Story;

const MOST_REPLY_LINES: usize = 24;
const LONGEST_LINE: usize = 400;

pub(crate) fn render(story: &Story, width: usize, with_raw_messages: bool) -> String {
    let mut out = heading(story) + &verdict(story);
    if let Some((_, attempt)) = story
        .run
        .deciding_attempt()
        .filter(|_| is_miss_or_worse(story.run.judgement().verdict))
    {
        out += &mistake(attempt, width);
    }
    out += &steps(story, width);
    if with_raw_messages && !story.run.raw_messages.is_empty() {
        out += &raw_messages(story);
    }
    out
}

fn heading(story: &Story) -> String {
    let case = story.case;
    let mut out = format!(
        "{} on {}  {}\n",
        paint(BOLD, safe(&case.id)),
        paint(BOLD, safe(&story.subject.info.name)),
        paint(DIM, safe(&case.location))
    );
    if !case.about.is_empty() {
        out += &format!("{}\n", safe(&case.about));
    }
    out += &format!("Origin: {}", case.origin.provenance);
    for detail in [&case.origin.model, &case.origin.source]
        .into_iter()
        .flatten()
    {
        out += &format!(", {}", safe(detail));
    }
    out.push('\n');
    if let Some(caveat) = subjects::caveat(&story.subject.info) {
        out += &format!("{}\n", safe(&caveat));
    }
    out
}

fn steps(story: &Story, width: usize) -> String {
    let Story { case, run, .. } = story;
    let exchanges_of = |step| {
        run.exchanges
            .iter()
            .filter(move |exchange| exchange.step == step)
    };
    let mut out = String::new();
    for implicit_read in exchanges_of(None) {
        out += &format!("\n{}\n", paint(BOLD, narrate::IMPLICIT_READ));
        out += &call_and_reply(implicit_read, width);
    }
    for (position, step) in case.steps.iter().enumerate().take(run.steps_played(case)) {
        let heading = format!("{}. {}", position + 1, narrate::step(step));
        out += &format!("\n{}\n", paint(BOLD, safe(&heading)));
        for exchange in exchanges_of(Some(position)) {
            out += &call_and_reply(exchange, width);
        }
    }
    out
}

fn verdict(story: &Story) -> String {
    let judgement = story.run.judgement();
    let tie = if judgement.tie { Some("a tie") } else { None };
    let described = describe_verdict(judgement.verdict, judgement.harm, tie);
    let colour = if is_miss_or_worse(judgement.verdict) {
        RED
    } else {
        GREEN
    };
    let mut out = format!("\nVerdict: {}\n", paint(colour, described));
    let causes = &story.diagnosis.causes;
    let of_each_cause = causes
        .iter()
        .map(|cause| (cause.requirement(), Some(cause)));
    let with_no_cause = story.diagnosis.requirement.filter(|_| causes.is_empty());
    for (requirement, cause) in of_each_cause.chain(with_no_cause.map(|broken| (broken, None))) {
        let Requirement {
            id,
            level,
            rule,
            fix,
            ..
        } = requirement;
        out += &wrapped(&format!("It breaks {id} ({level}): {rule}"), "");
        if let Some(cause) = cause {
            out += &wrapped(&format!("It needs {}.", cause.needs()), "");
        }
        out += &wrapped(&format!("Fix: {fix}"), "");
    }
    if let Some(note) = story.run.note() {
        out += &format!("{}\n", safe_lines(&note));
    }
    if let Some(reason) = story.reason {
        out += &format!("Known, because: {}\n", safe(reason));
    }
    out
}

/// All that it takes to repeat the case without hashlab.
fn raw_messages(story: &Story) -> String {
    let Story { case, run, .. } = story;
    let title = "Raw messages: the command ($), its stdin (>) and its stdout (<)";
    let mut out = format!("\n{}\n", paint(BOLD, title));
    out += "To replay them, give each file the text below at the step named, and send the lines marked `>`.\n";
    let file_line = |path: &str, when: &str, bytes: &[u8]| {
        let quoted = json!(String::from_utf8_lossy(bytes)).to_string();
        let folder = if case.at_root { "" } else { "c1/" };
        format!("{folder}{} {when}: {}\n", safe(path), safe(&quoted))
    };

    let main_file = case
        .main_text()
        .map(|text| (case.real_name(MAIN_FILE), text));
    let other_files = case.files.iter().map(|(path, text)| (&**path, &**text));
    let mut last_known = HashMap::new();
    for (path, text) in main_file.into_iter().chain(other_files) {
        out += &file_line(path, "at the start", text.as_bytes());
        last_known.insert(path, text.as_bytes());
    }
    for (exchange, attempt) in run.attempts() {
        let [before, after] = attempt.before_and_after();
        let has_drifted = last_known
            .insert(&attempt.sent().file, after)
            .is_some_and(|last| last != before);
        if has_drifted {
            let when = format!("before step {}", exchange.step.unwrap_or(0) + 1);
            out += &file_line(&attempt.sent().file, &when, before);
        }
    }
    for message in &run.raw_messages {
        out += &format!("{}\n", safe_lines(message));
    }
    out
}

fn call_and_reply(exchange: &Exchange, width: usize) -> String {
    let Exchange { call, response, .. } = exchange;
    let mut out = format!("  {} {}\n", paint(DIM, "call "), safe(&call.to_string()));

    let lines: Vec<_> = response.text.lines().collect();
    for (index, line) in lines.iter().enumerate().take(MOST_REPLY_LINES) {
        let label = if index == 0 { "reply" } else { "     " };
        let row = format!("  {} {}", paint(DIM, label), safe(&cut(line, LONGEST_LINE)));
        out += &format!("{}\n", row.trim_end());
    }
    if lines.len() > MOST_REPLY_LINES {
        let more = format!("{} more lines", lines.len() - MOST_REPLY_LINES);
        out += &format!("        {}\n", paint(DIM, more));
    }

    for (label, value) in [
        ("rules", response.rules.join(", ")),
        ("layer", response.layers.join(", ")),
        ("kind ", response.kind.clone().unwrap_or_default()),
        ("level", response.escalation.clone().unwrap_or_default()),
    ] {
        if !value.is_empty() {
            out += &format!("  {} {}\n", paint(DIM, label), safe(&value));
        }
    }
    if let Some(attempt) = &exchange.attempt {
        out += &change(exchange, attempt, width);
    }
    out
}

fn change(exchange: &Exchange, attempt: &Attempt, width: usize) -> String {
    let [before, after] = attempt.before_and_after();
    if before == after {
        return String::new();
    }
    let panel = Panel {
        path: &attempt.sent().file,
        arguments: &exchange.call.arguments,
        sides: [("before", before), ("after", after)],
        elapsed: Some(exchange.elapsed),
    };
    panel.draw(width)
}

fn mistake(attempt: &Attempt, width: usize) -> String {
    let [before, after] = attempt.before_and_after();
    let right = attempt.meant();
    let meant = match right.as_deref() {
        None => ("meant: a refusal", before),
        Some(meant) if attempt.may_refuse() => ("meant, or a refusal", meant),
        Some(meant) => ("meant", meant),
    };
    if meant.1 == after {
        return String::new();
    }
    let panel = Panel {
        path: &attempt.sent().file,
        arguments: &Value::Null,
        sides: [meant, ("written", after)],
        elapsed: None,
    };
    let caption =
        "Lines marked - are missing from the file, and lines marked + should not be there.";
    super::terminal::wrapped(caption, "") + &panel.draw(width)
}
