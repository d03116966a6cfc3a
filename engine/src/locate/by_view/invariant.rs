//! The promise of the guarded policy: every line that a call replaces is one that the client was shown, wrote itself, or
//! quotes beside one of those.
//!
//! This is checked just before the write, and trusts nothing that placed the edits. A place that was reached by
//! following a view counts only if its bytes are those of that view.

use std::collections::HashMap;

use hashlab_formats::Lines;

use super::history::History;
use super::hunks::Kept;
use super::knowledge::moved;
use super::row_set::RowSet;
use crate::design::Design;
use crate::document::Document;
use crate::locate::{Claim, Overwrite};
use crate::refusal::{Kind, Problem, Rows};
use crate::reply::Warning;
use crate::text::{describe_lines, excerpt};

/// The warning on a call that `unseen: refuse` would not have let through.
pub(super) const UNSEEN_TEXT: &str = "unseen-text";
const MOST_STRETCHES_NAMED: usize = 5;
const MOST_LINES_QUOTED: usize = 20;

/// Refuses the call, or lets it go ahead, with a warning if the policy allows it to replace text that was never shown.
pub(super) fn check(
    design: &Design,
    history: &History,
    document: &Document,
    overwrite: &Overwrite,
) -> Result<Option<Warning>, Problem> {
    let knowledge = history.latest_knowledge();
    let unknown = match overwrite {
        Overwrite::Lines { splices, claims } => {
            // An insert replaces nothing, but its place depends on the line that it names.
            let named = claims.iter().map(Claim::lines_now);
            let touched = RowSet::of(splices.iter().map(|splice| splice.at.clone()).chain(named));
            let followed = known_by_following(design, history, document, claims)?;
            let quoted = RowSet::of(claims.iter().flat_map(Claim::quoted_now));
            let mut unknown = touched
                .without(&knowledge.known)
                .without(&followed)
                .without(&quoted);
            let end = document.lines.len();
            if names_an_unshown_end(history, claims, end) {
                unknown.add(end..end + 1);
            }
            if unknown
                .ranges()
                .iter()
                .any(|lines| knowledge.changed.contains_any(lines.clone()))
            {
                let message = format!(
                    "Somebody else's change has not been shown, in {}.",
                    describe(&unknown, document)
                );
                return Err(with_rows(Kind::StaleAnchor, message, &unknown));
            }
            unknown
        }
        Overwrite::Whole(_) => {
            // No rows are offered, since the same write sent again would then go ahead and undo the change.
            if !knowledge.disturbed.is_empty() {
                let lines = describe(&knowledge.disturbed, document);
                let message = format!(
                    "The file has changed since it was shown. Read it again, at least {lines}."
                );
                return Err(Problem::new(Kind::StaleFile, message));
            }
            RowSet::of(std::iter::once(0..document.lines.len())).without(&knowledge.known)
        }
    };
    if unknown.is_empty() {
        return Ok(None);
    }
    if !design.policy.refuses_unseen() {
        return Ok(Some(unseen_text(&unknown, &document.lines)));
    }
    let kind = if knowledge.is_blank() {
        Kind::NotRead
    } else {
        Kind::LineNotRead
    };
    let message = format!(
        "The call depends on text that has not been shown: {}. Look at those rows, and send it again if it still holds.",
        describe(&unknown, document)
    );
    Err(with_rows(kind, message, &unknown))
}

/// The row below the last line has no text by which to know it, so its anchor must have been shown.
fn names_an_unshown_end(history: &History, claims: &[Claim], end: usize) -> bool {
    claims.iter().any(|claim| {
        let view = &history.versions[claim.version];
        claim.lines_now().contains(&end) && !view.is_view_of(claim.rows.end - 1)
    })
}

/// The lines of the file that the client knows from an older view. A diff loses sight of a block that has moved.
fn known_by_following(
    design: &Design,
    history: &History,
    document: &Document,
    claims: &[Claim],
) -> Result<RowSet, Problem> {
    let latest = history.versions.len() - 1;
    let mut lines_of_version = HashMap::new();
    let mut known = Vec::new();
    for claim in claims.iter().filter(|claim| claim.version != latest) {
        let version = &history.versions[claim.version];
        let split = || Lines::new(version.text(), design.edit_splitting());
        let then = lines_of_version
            .entry(claim.version)
            .or_insert_with(split)
            .iter(claim.rows.clone());
        let now = document.lines.iter(claim.lines_now());
        if !then.map(|line| line.bytes).eq(now.map(|line| line.bytes)) {
            let message = format!(
                "The text shown as {} has changed.",
                describe_lines(claim.rows.clone())
            );
            return Err(Problem::new(Kind::StaleAnchor, message).near(claim.now));
        }
        let kept = Kept {
            old: claim.rows.clone(),
            new: claim.lines_now(),
        };
        known.extend(moved(&version.knowledge.known, &kept));
    }
    Ok(RowSet::of(known))
}

/// A problem whose refusal shows `rows`.
fn with_rows(kind: Kind, message: String, rows: &RowSet) -> Problem {
    Problem {
        near: rows.ranges().first().map(|lines| lines.start),
        rows: Rows::ToShow(rows.ranges().to_vec()),
        ..Problem::new(kind, message)
    }
}

fn describe(rows: &RowSet, document: &Document) -> String {
    let mut stretches: Vec<_> = rows
        .within(0..document.lines.len())
        .take(MOST_STRETCHES_NAMED + 1)
        .map(describe_lines)
        .collect();
    if stretches.is_empty() {
        return "the end of the file".into();
    }
    if let Some(one_too_many) = stretches.get_mut(MOST_STRETCHES_NAMED) {
        *one_too_many = "and more".into();
    }
    stretches.join(", ")
}

fn unseen_text(unknown: &RowSet, lines: &Lines) -> Warning {
    let mut indexes = unknown.ranges().iter().cloned().flatten();
    let mut quotes = Vec::new();
    for index in indexes.by_ref().take(MOST_LINES_QUOTED) {
        quotes.push(match lines.get(index) {
            Some(line) => format!("line {} {}", index + 1, excerpt(&line.text())),
            None => "the end of the file".into(),
        });
    }
    let left_out = indexes.count();
    if left_out > 0 {
        quotes.push(format!("and {left_out} more lines"));
    }
    let message = format!(
        "The call replaced, or inserted beside, text that was never shown: {}.",
        quotes.join(", ")
    );
    Warning::coded(UNSEEN_TEXT, message)
}
