//! Refuses new text that is a reply pasted back: a row with its tag, a row that was shown with loss, or a page.

use std::cell::LazyCell;
use std::collections::HashSet;

use bstr::ByteSlice;
use hashlab_formats::{Anchor, Format, Lines};

use super::history::History;
use super::invariant::UNSEEN_TEXT;
use super::memory::Memory;
use crate::design::Design;
use crate::dialect::find_notice;
use crate::document::Document;
use crate::locate::Overwrite;
use crate::refusal::{Kind, Problem};
use crate::reply::Warning;
use crate::text::{describe_lines, excerpt};

/// What a diff or a refusal puts before a row.
const ROW_MARKS: [char; 6] = [' ', '\t', '+', '-', '>', '\u{feff}'];

pub(super) fn check(
    design: &Design,
    memory: &Memory,
    document: &Document,
    overwrite: &Overwrite,
) -> Result<Option<Warning>, Problem> {
    let format = &design.format;
    let warning = no_tags(design, memory, document, overwrite)?;
    let history = memory.history(document.name.real);
    no_replacement_characters(document, overwrite)?;
    if let Overwrite::Whole(content) = overwrite {
        no_notice(document, content)?;
        not_a_page(format, history, document, content)?;
    }
    Ok(warning)
}

fn refusal(line: &[u8], reason: &str) -> Problem {
    Problem::new(
        Kind::InvalidPatch,
        format!("{} {reason}", excerpt(&line.to_str_lossy())),
    )
}

/// The anchor and text of a line that is shaped like a row.
fn as_row(format: &Format, line: &[u8]) -> Option<Anchor> {
    if !format.has_anchors() || !line.contains_str(format.separator()) {
        return None;
    }
    let row = format.parse_exact(line.to_str().ok()?.trim_start_matches(ROW_MARKS))?;
    if row.text.is_some() { Some(row) } else { None }
}

/// No new line starts with a tag that a reply showed, for any file, unless a line of this file does already.
/// Where hashes depend on neighbours, any line in the shape of a row might be a real one. So `letter-guarded` cannot put
/// such a line into a file that has none.
fn no_tags(
    design: &Design,
    memory: &Memory,
    document: &Document,
    overwrite: &Overwrite,
) -> Result<Option<Warning>, Problem> {
    let format = &design.format;
    let mut rows: Vec<_> = overwrite
        .new_lines()
        .filter_map(|line| Some((line, as_row(format, line)?)))
        .collect();
    if rows.is_empty() {
        return Ok(None);
    }
    let rows_of_the_file = document
        .lines
        .all()
        .filter_map(|line| as_row(format, line.bytes));
    let own_tags: HashSet<_> = rows_of_the_file.map(|row| (row.number, row.hash)).collect();
    rows.retain(|(_, row)| !own_tags.contains(&(row.number, row.hash.clone())));

    let pasted = |line: &[u8]| Err(refusal(line, "is a row, tag included. Send bare text."));
    for version in memory.histories().flat_map(|history| &history.versions) {
        let lines = LazyCell::new(|| format.split(version.text()));
        for (line, row) in &rows {
            if let Some(index) = row.index()
                && version.shown.contains(index)
                && is_row_of(format, &lines, index, row)
            {
                return pasted(line);
            }
        }
    }

    // A row may also come from a reply that this session has forgotten, or that came before a restart. That is not
    // suspected in a file that is made of rows, nor where tags are mere numbers.
    if !own_tags.is_empty() || format.definition().hash.is_none() {
        return Ok(None);
    }
    if !format.has_context() {
        return match rows
            .iter()
            .find(|(_, row)| has_hash_of_its_text(format, row))
        {
            Some((line, _)) => pasted(line),
            None => Ok(None),
        };
    }
    // Such a hash cannot be worked out from one row, so this is the policy's to decide.
    let (line, _) = rows[0];
    if design.policy.refuses_unseen() {
        return pasted(line);
    }
    let message = format!(
        "{} may be a row from a reply that is not remembered.",
        excerpt(&line.to_str_lossy())
    );
    Ok(Some(Warning::coded(UNSEEN_TEXT, message)))
}

fn has_hash_of_its_text(format: &Format, row: &Anchor) -> bool {
    let text = row.text.as_deref().unwrap_or_default();
    // With no number, a hash may go on with a count of repeats.
    let hash = format.hash_alone(text, row.index().unwrap_or(0));
    row.hash.starts_with(&hash)
}

fn is_row_of(format: &Format, lines: &Lines, index: usize, row: &Anchor) -> bool {
    if row.hash.is_empty() {
        // A number and a bar could be anybody's data, so the text must be the line's too.
        return lines.get(index).map(|line| line.text()).as_deref() == row.text.as_deref();
    }
    format.accepts(lines, index, &row.hash)
}

/// No new line has U+FFFD where the file has bytes that are not UTF-8.
fn no_replacement_characters(document: &Document, overwrite: &Overwrite) -> Result<(), Problem> {
    let suspects: Vec<_> = overwrite
        .new_lines()
        .filter(|line| line.contains_str("\u{fffd}"))
        .collect();
    if suspects.is_empty() {
        return Ok(());
    }
    let mut lossy_rows = HashSet::new();
    let mut replaces_a_lossy_line = false;
    for (index, line) in document.lines.all().enumerate() {
        if !line.bytes.is_utf8() {
            lossy_rows.insert(line.text().into_owned().into_bytes());
            replaces_a_lossy_line |= overwrite.replaces(index);
        }
    }
    for line in suspects {
        if replaces_a_lossy_line || lossy_rows.contains(line) {
            let reason = "has U+FFFD, which a row shows for bytes that are not UTF-8. Writing it would lose those bytes.";
            return Err(refusal(line, reason));
        }
    }
    Ok(())
}

/// A whole file has none of the words that a read puts around its rows, unless it had some already.
fn no_notice(document: &Document, content: &[u8]) -> Result<(), Problem> {
    if let Some(notice) = find_notice(content)
        && find_notice(document.text).is_none()
    {
        return Err(refusal(
            notice,
            "is what a read says of its page, and no part of the file.",
        ));
    }
    Ok(())
}

/// A whole file is not just the part that was read.
fn not_a_page(
    format: &Format,
    history: &History,
    document: &Document,
    content: &[u8],
) -> Result<(), Problem> {
    let Some(latest) = history.versions.last() else {
        return Ok(());
    };
    let new = Lines::new(content, format.definition().lines.bare());
    let advice = "Edit the lines that you mean, or read all of the file before you write it.";
    if let Some(page) = &latest.last_page
        && document
            .lines
            .iter(page.clone())
            .map(|line| line.bytes)
            .eq(new.all().map(|line| line.bytes))
    {
        let message = format!(
            "That is the page that was read last, {}, and not the whole file. {advice}",
            describe_lines(page.clone())
        );
        return Err(Problem::new(Kind::InvalidPatch, message));
    }

    // What is dropped may be somebody else's change, and then the invariant has the truer refusal.
    if !latest.knowledge.disturbed.is_empty() {
        return Ok(());
    }
    let known_lines = &latest.knowledge.known;
    if known_lines.is_empty() || known_lines.contains_all(0..document.lines.len()) {
        return Ok(());
    }
    let new_lines: HashSet<_> = new.all().map(|line| line.bytes).collect();
    let mut known = Survivors::default();
    let mut unknown = Survivors::default();
    for (index, line) in document.lines.all().enumerate() {
        if !line.bytes.trim_ascii().is_empty() {
            let tally = if known_lines.contains(index) {
                &mut known
            } else {
                &mut unknown
            };
            tally.count(new_lines.contains(line.bytes));
        }
    }
    if known.are_most() && unknown.are_few() {
        let message =
            format!("That keeps the part of the file that was shown, and drops the rest. {advice}");
        return Err(Problem::new(Kind::InvalidPatch, message));
    }
    Ok(())
}

/// How many of some old lines are in a new text.
#[derive(Default)]
struct Survivors {
    kept: usize,
    dropped: usize,
}

impl Survivors {
    fn count(&mut self, is_kept: bool) {
        if is_kept {
            self.kept += 1;
        } else {
            self.dropped += 1;
        }
    }

    fn are_most(&self) -> bool {
        self.kept > self.dropped
    }

    fn are_few(&self) -> bool {
        self.kept < self.dropped
    }
}
