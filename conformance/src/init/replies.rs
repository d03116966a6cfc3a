//! Drafts the keys about replies: how a refusal reads, and where an edit or a refusal offers fresh rows.

use anyhow::Result;
use hashlab_subject::call::Response;
use regex::Regex;
use serde_json::json;

use super::draft::Draft;
use super::lab::sample_lines;
use super::mapping::Mapping;
use super::refusal_words::refusal_words;
use super::rows::escape;
use super::trial::{Bench, NEW_LINES, Outcome, Upset, replacing};

/// The most characters that may mark a row, as `>>> ` does.
const WIDEST_MARGIN: usize = 6;
/// A row may show a blank line, or stand for rows that were left out.
const TEXTS_OF_ANY_FILE: [&str; 3] = ["", "...", "…"];

/// `refusals` are the replies to other calls that should have been refused.
pub(super) fn describe(
    bench: &mut Bench,
    mapping: &Mapping,
    mut refusals: Vec<Response>,
    draft: &mut Draft,
) -> Result<()> {
    let edit = [replacing(4, 4, &NEW_LINES[..1])];
    let done = bench.attempt(mapping, &edit[0])?;
    let stale = bench.attempt_with(mapping, &edit, Upset::Rewritten(4))?;
    if let Some(pattern) = fresh_rows(bench, mapping, &done) {
        draft.set("read.reply_rows", json!([pattern]));
    }
    if stale.is_untouched {
        if let Some(pattern) = fresh_rows(bench, mapping, &stale) {
            draft.set("read.refusal_rows", json!([pattern]));
        }
        refusals.push(stale.response);
    }

    let moved = bench.attempt_with(mapping, &edit, Upset::Moved)?;
    if moved.is_untouched {
        refusals.push(moved.response);
    }

    // A tool may word each kind of refusal in its own way.
    let overlapping = [
        replacing(3, 5, &NEW_LINES),
        replacing(4, 6, &NEW_LINES[..1]),
    ];
    let backwards = [replacing(6, 4, &NEW_LINES)];
    let spoiled = [Upset::Emptied, Upset::NoSuchFile, Upset::Spoiled("start")]
        .map(|upset| (&edit[..], upset));
    for (edits, upset) in spoiled.into_iter().chain([
        (&overlapping[..], Upset::Nothing),
        (&backwards[..], Upset::Nothing),
    ]) {
        let outcome = bench.attempt_with(mapping, edits, upset)?;
        if outcome.is_untouched {
            refusals.push(outcome.response);
        }
    }
    let absent = bench.lab.new_name();
    refusals.push(bench.reader.read(bench.lab, &absent)?);

    let unflagged = refusals.iter().filter(|response| !response.refused);
    let unflagged: Vec<_> = unflagged.map(|response| response.text.as_str()).collect();
    let mut accepted = bench.successes.clone();
    for count in [0, 3] {
        let name = bench.lab.new_file(&sample_lines(count))?;
        accepted.push(bench.reader.read(bench.lab, &name)?.text);
    }
    if let Some(pattern) = refusal_words(&unflagged, &accepted) {
        draft.set("refusal.text", json!(pattern));
    }
    Ok(())
}

/// The pattern of the rows in a reply that show the file as it now is, if they include the line that was aimed at.
fn fresh_rows(bench: &Bench, mapping: &Mapping, outcome: &Outcome) -> Option<String> {
    let reader = bench.reader;
    let row = reader.row.as_ref().filter(|_| !mapping.is_by_text())?;
    // Rows are of no use without the token that goes with them.
    let mut needed = reader
        .tokens
        .iter()
        .filter(|token| mapping.mentions(&token.name));
    if needed.any(|token| token.value(&outcome.response.text).is_none()) {
        return None;
    }
    let line_shown = |found: regex::Captures| {
        let index = outcome
            .after
            .iter()
            .position(|line| found.name("text").is_some_and(|text| text.as_str() == line))?;
        let has_its_number = found
            .name("number")
            .is_none_or(|number| number.as_str().parse() == Ok(index + 1));
        has_its_number.then_some(index + 1)
    };

    let reply = reader.spelled(&outcome.response.text);
    let mut margins = Vec::new();
    let mut shows_the_target = false;
    for text in reply.lines() {
        for (start, _) in text.char_indices().take(WIDEST_MARGIN + 1) {
            let (margin, rest) = text.split_at(start);
            if margin.contains(char::is_alphanumeric) || margin.starts_with('-') {
                break;
            }
            if let Some(line) = row.captures(rest).and_then(line_shown) {
                shows_the_target |= line == 4;
                margins.push(escape(margin.trim()));
                break;
            }
        }
    }
    margins.retain(|margin| !margin.is_empty());
    margins.sort();
    margins.dedup();
    let margin = if margins.is_empty() {
        String::new()
    } else {
        format!(" *(?:{})?", margins.join("|"))
    };
    let pattern = format!(
        "^{margin} *{}",
        reader.shape.pattern().trim_start_matches(" *")
    );

    // It must take nothing for a row that is none, such as `4: replaced`.
    let compiled = Regex::new(&pattern).ok()?;
    let known = [outcome.after.clone(), sample_lines(outcome.after.len() + 1)].concat();
    let is_a_row = |found: regex::Captures| {
        let Some(text) = found.name("text").map(|text| text.as_str()) else {
            return false;
        };
        TEXTS_OF_ANY_FILE.contains(&text) || known.iter().any(|line| line == text)
    };
    let takes_only_rows = reply
        .lines()
        .filter_map(|text| compiled.captures(text))
        .all(is_a_row);
    (shows_the_target && takes_only_rows).then_some(pattern)
}
