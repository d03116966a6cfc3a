//! A record's evidence as plain lines, which every report shows alike.

use bstr::ByteSlice;
use hashlab_runner::narrate;
use hashlab_text::{common_ends, cut, safe};

use crate::{Evidence, FileEvidence, Record};

const MOST_STEPS: usize = 4;
const MOST_LINES: usize = 3;
const MOST_LINES_IN_FULL: usize = 40;
const LONGEST_QUOTE: usize = 70;
const LONGEST_CALL: usize = 180;
const LABEL_WIDTH: usize = 12;

/// A few lines: what happened, and what was meant beside what was written.
pub(super) fn brief(record: &Record) -> Vec<String> {
    let Some(evidence) = &record.evidence else {
        return Vec::new();
    };
    let mut steps: Vec<_> = evidence
        .steps
        .iter()
        .map(|played| played.step.clone())
        .collect();
    if steps.len() > 1 && steps[0] == narrate::IMPLICIT_READ {
        steps.remove(0);
    }
    if steps.len() > MOST_STEPS {
        steps.splice(1..steps.len() + 2 - MOST_STEPS, ["...".into()]);
    }
    let mut lines = steps;
    let difference = evidence
        .file
        .as_ref()
        .map(|file| difference(file, MOST_LINES))
        .unwrap_or_default();
    let has_written = evidence
        .file
        .as_ref()
        .is_some_and(|file| file.written != file.before);
    // Where the model erred, or nothing was written, it is the call that shows what went wrong.
    let is_about_the_call = lines
        .last()
        .is_some_and(|step| step.contains("call") || step.contains("mistake"));
    let calls = || evidence.steps.iter().flat_map(|step| &step.calls);
    if let Some(call) = calls().find(|call| call.decided) {
        if is_about_the_call || !has_written {
            lines.push(labelled("call", &cut(&call.call, LONGEST_CALL)));
        }
        if !has_written || call.refused {
            let reply: Vec<_> = call.reply.lines().take(2).collect();
            lines.push(labelled("reply", &cut(&reply.join(" "), LONGEST_CALL)));
        }
    }
    if has_written {
        lines.extend(difference);
    }
    if let Some(note) = &record.note {
        lines.extend(
            note.lines()
                .take(MOST_STEPS)
                .map(|line| labelled("note", line)),
        );
    }
    lines.iter().map(|line| safe(line)).collect()
}

/// Every call and reply, and the bytes.
pub(super) fn full(evidence: &Evidence) -> Vec<String> {
    let mut lines: Vec<_> = evidence
        .earlier_calls
        .iter()
        .map(|call| labelled("earlier", call))
        .collect();
    for played in &evidence.steps {
        lines.push(played.step.clone());
        for call in &played.calls {
            lines.push(labelled("call", &call.call));
            let label = if call.refused { "refusal" } else { "reply" };
            for (position, line) in call.reply.lines().enumerate() {
                lines.push(labelled(if position == 0 { label } else { "" }, line));
            }
        }
    }
    if let Some(file) = &evidence.file {
        lines.push(format!("In {}:", file.path));
        let before = file.before.bytes();
        let before: Vec<_> = before.lines_with_terminator().collect();
        lines.extend(quoted(
            "before",
            &before,
            file.excerpt_from.unwrap_or(1),
            MOST_LINES_IN_FULL,
            0,
        ));
        lines.extend(difference(file, MOST_LINES_IN_FULL));
    }
    lines.iter().map(|line| safe(line)).collect()
}

/// The lines in which the written file differs from the right one.
fn difference(file: &FileEvidence, most_lines: usize) -> Vec<String> {
    let [right, written] = [file.right(), file.written.bytes()];
    if right == written {
        return Vec::new();
    }
    let [right, written] =
        [&right, &written].map(|bytes| bytes.lines_with_terminator().collect::<Vec<_>>());
    let (mut head, mut tail) = common_ends(&right, &written);
    // A side with no line of its own needs a neighbour, to show where.
    if head + tail == right.len().min(written.len()) {
        head = head.saturating_sub(1);
        tail = tail.saturating_sub(1);
    }
    let [right, written] = [&right, &written].map(|lines| &lines[head..lines.len() - tail]);
    let shared_bytes = match (right.first(), written.first()) {
        (Some(one), Some(other)) if one != other => common_ends(one, other).0,
        _ => 0,
    };
    let skipped_bytes = if shared_bytes > LONGEST_QUOTE {
        shared_bytes - LONGEST_QUOTE / 2
    } else {
        0
    };
    let first_number = file.excerpt_from.unwrap_or(1) + head;
    let label = if file.meant.is_some() {
        "meant"
    } else {
        "must stay"
    };
    let mut lines = quoted(label, right, first_number, most_lines, skipped_bytes);
    if file.meant.is_some() && file.may_refuse {
        lines.push(labelled("or", "a refusal"));
    }
    lines.extend(quoted(
        "written",
        written,
        first_number,
        most_lines,
        skipped_bytes,
    ));
    lines
}

/// Numbered lines in quotes, so that their endings and spaces show.
fn quoted(
    label: &str,
    lines: &[&[u8]],
    first_number: usize,
    most: usize,
    skipped_bytes: usize,
) -> Vec<String> {
    let mut rows = Vec::new();
    for (line, number) in lines.iter().zip(first_number..).take(most) {
        let (start, mark) = if number == first_number && skipped_bytes > 0 {
            (skipped_bytes, "…")
        } else {
            (0, "")
        };
        let text = format!("{:?}", line[start..].as_bstr()).replace("\\'", "'");
        rows.push(format!("{number}  {mark}{}", cut(&text, LONGEST_QUOTE)));
    }
    if lines.len() > most {
        rows.push(format!("and {} more", lines.len() - most));
    } else if lines.is_empty() {
        rows.push("no lines".into());
    }
    let label_of = |position| if position == 0 { label } else { "" };
    rows.iter()
        .enumerate()
        .map(|(position, row)| labelled(label_of(position), row))
        .collect()
}

fn labelled(label: &str, text: &str) -> String {
    format!("{:<LABEL_WIDTH$}{text}", format!("  {label}"))
        .trim_end()
        .to_owned()
}
