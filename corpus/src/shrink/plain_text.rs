//! Takes things out of a case's texts, and leaves every line where it is.

use super::oddity::Oddity;
use crate::{Action, Case, Change, Edit, Encoding};

const BYTE_ORDER_MARK: char = '\u{feff}';
const WORDS: [&str; 12] = [
    "oak", "ash", "elm", "yew", "fir", "box", "bay", "fig", "gum", "nut", "teak", "pine",
];

/// Gives a line's new text, from its index and its old text.
type Rewrite<'a> = &'a mut dyn FnMut(usize, &str) -> String;

/// The text with each line rewritten, and with its endings and its byte order mark as they were.
fn rewritten(text: &str, rewrite: Rewrite) -> String {
    let body = text.trim_start_matches(BYTE_ORDER_MARK);
    let mut out = text[..text.len() - body.len()].to_owned();
    for (index, (ended, line)) in body.split_inclusive('\n').zip(body.lines()).enumerate() {
        out += &rewrite(index, line);
        out += &ended[line.len()..];
    }
    out
}

pub(super) fn change_file(case: &mut Case, change: impl FnOnce(&str) -> String) {
    case.file = case.main_text().map(|text| change(text).into());
}

fn rewrite_file(case: &mut Case, rewrite: Rewrite) {
    change_file(case, |text| rewritten(text, rewrite));
}

/// Rewrites the lines that the client sends. They are counted through the whole case.
fn rewrite_new_text(case: &mut Case, rewrite: Rewrite) {
    let mut count = 0;
    let mut next = |_, line: &str| {
        count += 1;
        rewrite(count, line)
    };
    for step in &mut case.steps {
        match &mut step.action {
            Action::Edit(edits, _) => {
                for line in edits.iter_mut().flat_map(Edit::lines_mut) {
                    *line = next(0, line);
                }
            }
            Action::Write(text) => *text = rewritten(text, &mut next),
            _ => {}
        }
    }
}

/// Gives every line that the client does not write a word of its own. Each `vocabulary` gives other words.
pub(super) fn words_in_the_file(case: &mut Case, vocabulary: usize) {
    let lines = case.main_text().map_or(0, |text| text.lines().count());
    let ending = "s".repeat(vocabulary);
    rewrite_file(case, &mut |index, _| {
        let word = WORDS[(index + vocabulary) % WORDS.len()];
        // No line may be part of another, or a search for it would find two.
        match lines > WORDS.len() {
            true => format!("{word}{index:05}{ending}"),
            false => format!("{word}{ending}"),
        }
    });
    let mut count = 0;
    let mut theirs = || {
        count += 1;
        format!("their{ending} {count} line")
    };
    for step in &mut case.steps {
        let Action::Drift(changes) = &mut step.action else {
            continue;
        };
        for change in changes {
            if let Change::Copy(span, below) = *change {
                let lines = vec![String::new(); span.indexes().len()];
                *change = Change::Edit(Edit::After(below, lines));
            }
            match change {
                Change::Edit(edit) => edit.lines_mut().fill_with(&mut theirs),
                Change::Reword(_, lines) => lines.fill_with(&mut theirs),
                Change::Rewrite(text) => *text = rewritten(text, &mut |_, _| theirs()),
                _ => {}
            }
        }
    }
    case.encoding = Encoding::Utf8;
}

pub(super) fn words_in_new_text(case: &mut Case) {
    rewrite_new_text(case, &mut |count, _| format!("new{count}"));
}

/// Numbers each line that an earlier one equals.
pub(super) fn no_twins(case: &mut Case) {
    let mut seen = std::collections::HashSet::new();
    rewrite_file(
        case,
        &mut |index, line| match seen.insert(line.to_owned()) {
            true => line.to_owned(),
            false => format!("{line}x{index}"),
        },
    );
}

fn without(oddity: &Oddity, line: &str, filler: String) -> String {
    if !(oddity.is_in)(line) {
        return line.to_owned();
    }
    let plainer = (oddity.remove)(line);
    if plainer.is_empty() { filler } else { plainer }
}

pub(super) fn remove_from_the_file(case: &mut Case, oddity: &Oddity) {
    rewrite_file(case, &mut |index, line| {
        without(oddity, line, format!("old{index}x"))
    });
}

pub(super) fn remove_from_new_text(case: &mut Case, oddity: &Oddity) {
    rewrite_new_text(case, &mut |count, line| {
        without(oddity, line, format!("new{count}"))
    });
}

pub(super) fn no_byte_order_mark(case: &mut Case) {
    change_file(case, |text| text.trim_start_matches(BYTE_ORDER_MARK).into());
}

pub(super) fn only_lf(case: &mut Case) {
    change_file(case, |text| text.replace("\r\n", "\n"));
}

pub(super) fn only_crlf(case: &mut Case) {
    if case.main_text().is_some_and(|text| text.contains("\r\n")) {
        change_file(case, |text| {
            text.replace("\r\n", "\n").replace('\n', "\r\n")
        });
    }
}

pub(super) fn final_newline(case: &mut Case) {
    change_file(case, |text| match text.is_empty() || text.ends_with('\n') {
        true => text.to_owned(),
        false => text.to_owned() + ending_of(text),
    });
}

fn ending_of(text: &str) -> &'static str {
    if text.contains("\r\n") { "\r\n" } else { "\n" }
}

/// Adds two lines above the first.
pub(super) fn lines_above(text: &str) -> String {
    let body = text.trim_start_matches(BYTE_ORDER_MARK);
    let (mark, ending) = (&text[..text.len() - body.len()], ending_of(text));
    format!("{mark}alder{ending}aspen{ending}{body}")
}

/// Adds two lines below the last. The file has a final newline if it had one.
pub(super) fn lines_below(text: &str) -> String {
    let ending = ending_of(text);
    match text.ends_with('\n') {
        true => format!("{text}walnut{ending}willow{ending}"),
        false => format!("{text}{ending}walnut{ending}willow"),
    }
}
