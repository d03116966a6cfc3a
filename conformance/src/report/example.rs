//! A record's evidence as plain lines, which every report shows alike.

use bstr::ByteSlice;
use hashlab_runner::narrate;
use hashlab_text::{common_ends, cut, safe};

use crate::{Evidence, FileEvidence, Record};

const MOST_LINES_OF_A_NOTE: usize = 4;
/// Of those in which two texts differ.
const MOST_LINES: usize = 12;
/// If lines differ only in their endings, more of them would show nothing new.
const LINES_FOR_ENDINGS: usize = 2;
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
        if (!has_written || call.refused) && !call.reply.is_empty() {
            let reply: Vec<_> = call.reply.lines().take(2).collect();
            lines.push(labelled("reply", &cut(&reply.join(" "), LONGEST_CALL)));
        }
    }
    if has_written {
        lines.extend(evidence.file.iter().flat_map(as_it_was_read));
        lines.extend(difference);
    }
    if let Some(note) = &record.note {
        lines.extend(
            note.lines()
                .take(MOST_LINES_OF_A_NOTE)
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
        lines.extend(as_it_was_read(file));
        let before = file.before.bytes();
        let before = numbered(&before, file.excerpt_from.unwrap_or(1));
        lines.extend(quoted("before", &before, MOST_LINES_IN_FULL, 0));
        lines.extend(difference(file, MOST_LINES_IN_FULL));
    }
    lines.iter().map(|line| safe(line)).collect()
}

/// A line with its ending, after its number.
type Line<'a> = (usize, &'a [u8]);

fn numbered(bytes: &[u8], first_number: usize) -> Vec<Line<'_>> {
    (first_number..)
        .zip(bytes.lines_with_terminator())
        .collect()
}

fn as_it_was_read(file: &FileEvidence) -> Vec<String> {
    let Some((first_number, text)) = &file.shown else {
        return Vec::new();
    };
    quoted(
        "as read",
        &numbered(&text.bytes(), *first_number),
        MOST_LINES,
        0,
    )
}

/// The lines in which the written file differs from the right one.
fn difference(file: &FileEvidence, most_lines: usize) -> Vec<String> {
    let [right, written] = [file.right(), file.written.bytes()];
    if right == written {
        return Vec::new();
    }
    let [right, written] = lines_that_differ([&right, &written], file.excerpt_from.unwrap_or(1));
    let shared_bytes = match (right.first(), written.first()) {
        (Some((_, one)), Some((_, other))) if one != other => common_ends(one, other).0,
        _ => 0,
    };
    let skipped_bytes = if shared_bytes > LONGEST_QUOTE {
        shared_bytes - LONGEST_QUOTE / 2
    } else {
        0
    };
    let has_the_same_text = |((_, one), (_, other)): (&Line, &Line)| one.lines().eq(other.lines());
    let differ_in_endings =
        right.len() == written.len() && right.iter().zip(&written).all(has_the_same_text);
    let most_lines = if differ_in_endings {
        LINES_FOR_ENDINGS
    } else {
        most_lines
    };
    let label = if file.meant.is_some() {
        "meant"
    } else {
        "must stay"
    };
    let mut lines = quoted(label, &right, most_lines, skipped_bytes);
    if file.meant.is_some() && file.may_refuse {
        lines.push(labelled("or", "a refusal"));
    }
    lines.extend(quoted("written", &written, most_lines, skipped_bytes));
    lines
}

fn lines_that_differ(texts: [&[u8]; 2], first_number: usize) -> [Vec<Line<'_>>; 2] {
    let [one, other] = texts.map(|text| numbered(text, first_number));
    if one.len() == other.len() {
        let pairs = one.into_iter().zip(other);
        let (one, other) = pairs.filter(|(one, other)| one != other).unzip();
        return [one, other];
    }
    let [one_texts, other_texts] =
        texts.map(|text| text.lines_with_terminator().collect::<Vec<_>>());
    let (mut head, mut tail) = common_ends(&one_texts, &other_texts);
    // A side with no line of its own needs a neighbour, to show where.
    if head + tail == one.len().min(other.len()) {
        head = head.saturating_sub(1);
        tail = tail.saturating_sub(1);
    }
    [one, other].map(|lines| lines[head..lines.len() - tail].to_vec())
}

/// Numbered lines in quotes, so that their endings and spaces show.
fn quoted(label: &str, lines: &[Line], most: usize, skipped_bytes: usize) -> Vec<String> {
    let mut rows = Vec::new();
    for (number, line) in lines.iter().take(most) {
        let (start, mark) = if rows.is_empty() && skipped_bytes > 0 {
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
