//! Says in words what a step of a case does.

use hashlab_corpus::{Action, Anchors, Argument, Change, Client, Edit, Shape, Span, Step, Swap};
use hashlab_text::{counted, cut};

const LONGEST_QUOTE: usize = 40;
const MOST_LISTED: usize = 3;

pub const IMPLICIT_READ: &str = "The model reads the file.";

/// One sentence. Its line numbers are those that were meant, whatever the call says.
pub fn step(step: &Step) -> String {
    let file = step.path.as_deref().unwrap_or("the file");
    let who = match step.client {
        Client::First => "The model",
        Client::Second => "A second client",
    };
    let mut sentence = match &step.action {
        Action::Read(None) => format!("{who} reads {file}"),
        Action::Read(Some(span)) => format!("{who} reads {} of {file}", lines(*span)),
        Action::Search(word) => format!("{who} searches {file} for {}", quoted(word)),
        Action::Edit(edits, _) => format!("{who} {}", listed(edits.iter().map(edit))),
        Action::Amend(amendment) => format!(
            "{who} copies the row of line {} with {} for {}",
            amendment.line,
            quoted(&amendment.new),
            quoted(&amendment.old)
        ),
        Action::Call(_) | Action::RawCall(_) => format!("{who} sends this call"),
        Action::Write(text) => format!("{who} writes {file} whole, as {}", quoted(text)),
        Action::WriteBack => format!("{who} writes the page back as the whole of {file}"),
        Action::WriteWithoutContent => format!("{who} sends a write with no content"),
        Action::Undo => format!("{who} asks for an undo"),
        Action::Drift(changes) => format!("Somebody else {}", listed(changes.iter().map(change))),
        Action::Rename(to) => format!("Somebody else renames {file} to {to}"),
        Action::Duplicate(to) => format!("Somebody else copies {file} to {to}"),
        Action::Chmod(mode) => format!("Somebody else gives {file} the mode {:o}", mode.bits()),
        Action::Swap(Swap::SameBytes) => format!("Somebody else saves {file} with the same bytes"),
        Action::Swap(Swap::NewFile) => format!("Somebody else puts a copy of {file} in its place"),
        Action::Swap(Swap::Folder) => format!("Somebody else puts a folder in the place of {file}"),
        Action::Restart => "The program is restarted".into(),
        Action::Turns(turns) => format!(
            "The conversation goes on for {}",
            counted(*turns as usize, "turn")
        ),
    };
    if step.path.is_some() && matches!(step.action, Action::Edit(..) | Action::Drift(_)) {
        sentence += &format!(" in {file}");
    }
    sentence += manner(step);
    sentence.extend(step.argument.as_ref().map(argument));
    match &step.slip {
        Some(slip) => format!("{sentence}, but makes a mistake. {}", slip.class.sentence()),
        None => sentence + ".",
    }
}

fn manner(step: &Step) -> &'static str {
    match step.action {
        Action::Edit(_, Anchors::Reply) => ", by the anchors in the last reply",
        Action::Edit(_, Anchors::Renumbered) => ", with the old hashes and new numbers",
        Action::Edit(_, Anchors::MadeUp) => ", with a made-up hash",
        Action::Edit(_, Anchors::Miscounted) => ", but sends a number that is one too high",
        Action::Edit(_, Anchors::BareNumber) => ", and sends no hash",
        _ if step.preview => ", as a preview",
        _ if step.disk_full => ", while writes fail midway",
        _ if step.keeps_time => ", and the file keeps its time",
        _ if step.has_half_a_pair() => ", which holds half of a surrogate pair",
        _ if step.pasted.is_some() => ", and pastes rows with their tags",
        _ if step.together => ", before the last call is answered",
        _ if step.from.is_some() => ", by the anchors of an earlier reply",
        _ => "",
    }
}

fn argument(argument: &Argument) -> String {
    let how = match (&argument.set, argument.shape) {
        (Some(value), _) => &format!("set to {value}"),
        (_, Some(Shape::List)) => "as a list",
        (_, Some(Shape::Single)) => "as one value",
        (_, Some(Shape::Json)) => "as a string of JSON",
        (_, Some(Shape::SingleJson)) => "as one item in a string of JSON",
        (_, Some(Shape::ItemsJson)) => "with each item as a string of JSON",
        (_, Some(Shape::Up)) => "outside its item",
        (_, Some(Shape::Down) | None) => "inside an item",
    };
    format!(", with `{}` {how}", argument.at.trim_start_matches('/'))
}

fn edit(edit: &Edit) -> String {
    let new = quoted(&edit.lines().join("\n"));
    match edit {
        Edit::Replace(span, new_lines) if new_lines.is_empty() => {
            format!("deletes {}", lines(*span))
        }
        Edit::Replace(span, _) => format!("replaces {} with {new}", lines(*span)),
        Edit::After(0, _) => format!("inserts {new} at the top"),
        Edit::After(line, _) => format!("inserts {new} below line {line}"),
        Edit::Before(line, _) => format!("inserts {new} above line {line}"),
    }
}

fn change(change: &Change) -> String {
    match change {
        Change::Edit(own) => edit(own),
        Change::Reword(line, new) => format!("changes line {line} to {}", quoted(&new.join("\n"))),
        Change::Indent(span, _) => format!("indents {}", lines(*span)),
        Change::Move(span, below) => format!("moves {} below line {below}", lines(*span)),
        Change::Copy(span, below) => format!("copies {} below line {below}", lines(*span)),
        Change::Endings(_) => "changes the line endings".into(),
        Change::Rewrite(text) => format!("rewrites the file as {}", quoted(text)),
        _ => "deletes the file".into(),
    }
}

fn lines(span: Span) -> String {
    if span.from == span.to {
        format!("line {}", span.from)
    } else {
        format!("lines {}-{}", span.from, span.to)
    }
}

fn quoted(text: &str) -> String {
    format!("{:?}", cut(text, LONGEST_QUOTE))
}

fn listed(phrases: impl ExactSizeIterator<Item = String>) -> String {
    let left_out = phrases.len().saturating_sub(MOST_LISTED);
    let mut shown: Vec<_> = phrases.take(MOST_LISTED).collect();
    if left_out > 0 {
        shown.push(format!("makes {} more", counted(left_out, "change")));
    }
    shown.join(" and ")
}
