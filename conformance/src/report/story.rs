//! Tells what happened in one case, step by step.

use hashlab_corpus::{Action, Case, Verdict};
use serde_json::{Value, json};

use super::{BOLD, DIM, GREEN, Panel, RED, paint};
use crate::SubjectInfo;
use crate::run::{Effect, Exchange, Run};
use crate::text::{cut, safe, safe_lines};

const MOST_REPLY_LINES: usize = 24;
const LONGEST_REPLY_LINE: usize = 400;

pub(crate) fn story(
    case: &Case,
    subject: &SubjectInfo,
    run: &Run,
    reason: Option<&str>,
    width: usize,
) -> String {
    let mut out = format!(
        "{} on {}  {}\n",
        paint(BOLD, safe(&case.id)),
        paint(BOLD, safe(&subject.name)),
        paint(DIM, safe(&case.location))
    );
    let origin = format!(
        "Origin: {}{}",
        case.origin.provenance,
        [&case.origin.model, &case.origin.source]
            .into_iter()
            .flatten()
            .map(|text| format!(", {text}"))
            .collect::<String>()
    );
    let caveat = if subject.caveat.is_empty() {
        String::new()
    } else {
        format!("{} is {}.", subject.name, subject.caveat)
    };
    [&case.about, &origin, &caveat]
        .into_iter()
        .filter(|line| !line.is_empty())
        .for_each(|line| out += &format!("{}\n", safe(line)));

    let of_step = |step: Option<usize>| {
        run.exchanges
            .iter()
            .filter(move |exchange| exchange.step == step)
    };
    of_step(None)
        .for_each(|read| out += &format!("\n{}\n{}", paint(BOLD, "read"), exchange(read, width)));
    let reached = run
        .exchanges
        .last()
        .and_then(|last| last.step)
        .map_or(0, |step| step + 1);
    let shown = if run.note.is_some() {
        case.steps.len()
    } else {
        reached
    };
    for (position, step) in case.steps.iter().enumerate().take(shown) {
        let wire = json!(step);
        let (name, detail) = wire
            .as_object()
            .and_then(|fields| fields.iter().next())
            .map_or(("", &Value::Null), |(name, detail)| (name, detail));
        let detail = if matches!(step.action, Action::Call(_) | Action::RawCall(_)) {
            String::new()
        } else {
            cut(&detail.to_string(), LONGEST_REPLY_LINE)
        };
        out += &format!(
            "\n{} {}\n",
            paint(BOLD, format!("{}. {name}", position + 1)),
            safe(&detail)
        );
        of_step(Some(position)).for_each(|each| out += &exchange(each, width));
    }

    let verdict = run.judgement.verdict;
    let detail = run
        .judgement
        .harm
        .map(|harm| format!(" ({harm})"))
        .or(run.judgement.tie.then(|| " (a tie)".into()))
        .unwrap_or_default();
    out += &format!(
        "\nVerdict: {}\n",
        paint(
            if verdict.rank() > Some(2) { RED } else { GREEN },
            format!("{verdict}{detail}")
        )
    );
    run.note
        .iter()
        .chain(&run.unmet)
        .for_each(|note| out += &format!("{}\n", safe_lines(note)));
    out.extend(reason.map(|reason| format!("Known, because: {}\n", safe(reason))));
    if !run.trace.is_empty() && verdict != Verdict::Unsupported {
        out += &format!(
            "\n{}\n",
            paint(
                BOLD,
                "Raw messages: the command ($), its stdin (>) and its stdout (<)"
            )
        );
        out += "To replay them, give each file the text below at the step named, and send the lines marked `>`.\n";
        let mut known = std::collections::HashMap::new();
        let starts = case
            .main_text()
            .map(|text| (hashlab_corpus::MAIN_FILE, text))
            .into_iter()
            .chain(case.files.iter().map(|(path, text)| (&**path, &**text)));
        for (path, text) in starts {
            out += &format!(
                "c1/{} at the start: {}\n",
                safe(path),
                safe(&json!(text).to_string())
            );
            known.insert(path, text.as_bytes().to_vec());
        }
        for (exchange, effect) in run.effects() {
            let [before, after] = [&effect.before, &effect.after]
                .map(|bytes| bytes.as_deref().cloned().unwrap_or_default());
            if known
                .insert(&effect.path, after)
                .is_some_and(|last| last != before)
            {
                let text = json!(String::from_utf8_lossy(&before)).to_string();
                out += &format!(
                    "c1/{} before step {}: {}\n",
                    safe(&effect.path),
                    exchange.step.unwrap_or(0) + 1,
                    safe(&text)
                );
            }
        }
        run.trace
            .iter()
            .for_each(|message| out += &format!("{}\n", safe_lines(message)));
    }
    out
}

fn exchange(exchange: &Exchange, width: usize) -> String {
    let Exchange { call, response, .. } = exchange;
    let arguments = call
        .arguments
        .as_str()
        .map_or_else(|| call.arguments.to_string(), String::from);
    let sent = [
        Some(&call.tool),
        Some(&arguments),
        call.stdin.as_ref(),
        call.file.as_ref(),
    ];
    let sent: Vec<_> = sent
        .into_iter()
        .flatten()
        .filter(|part| !part.is_empty())
        .map(|part| safe(part))
        .collect();
    let mut out = format!("  {} {}\n", paint(DIM, "call "), sent.join(" "));
    let lines: Vec<_> = response.text.lines().collect();
    for (index, line) in lines.iter().enumerate().take(MOST_REPLY_LINES) {
        out += format!(
            "  {} {}",
            paint(DIM, if index == 0 { "reply" } else { "     " }),
            safe(&cut(line, LONGEST_REPLY_LINE))
        )
        .trim_end();
        out.push('\n');
    }
    out.extend((lines.len() > MOST_REPLY_LINES).then(|| {
        format!(
            "        {}\n",
            paint(
                DIM,
                format!("{} more lines", lines.len() - MOST_REPLY_LINES)
            )
        )
    }));
    let facts = [
        ("rules", response.rules.join(", ")),
        ("layer", response.layers.join(", ")),
        ("kind ", response.kind.clone().unwrap_or_default()),
        ("level", response.escalation.clone().unwrap_or_default()),
    ];
    facts
        .iter()
        .filter(|(_, value)| !value.is_empty())
        .for_each(|(name, value)| out += &format!("  {} {}\n", paint(DIM, name), safe(value)));
    out.extend(
        exchange
            .effect
            .as_ref()
            .map(|effect| panels(exchange, effect, width)),
    );
    out
}

fn panels(exchange: &Exchange, effect: &Effect, width: usize) -> String {
    let [before, after] =
        [&effect.before, &effect.after].map(|bytes| bytes.as_ref().map_or(&[][..], |bytes| bytes));
    let (path, arguments) = (effect.path.as_str(), &exchange.call.arguments);
    let mut out = String::new();
    if before != after {
        out += &Panel {
            path,
            arguments,
            sides: [("before", before), ("after", after)],
            elapsed: Some(exchange.elapsed),
        }
        .draw(width);
    }
    if effect.judgement.verdict.rank() > Some(2) {
        let title = if effect.may_refuse {
            "meant, or a refusal"
        } else {
            "meant"
        };
        let meant = effect
            .meant
            .as_deref()
            .map_or(("meant: a refusal", before), |meant| (title, meant));
        out += &Panel {
            path,
            arguments: &Value::Null,
            sides: [meant, ("written", after)],
            elapsed: None,
        }
        .draw(width);
    }
    out
}
