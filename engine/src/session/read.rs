//! Shows a page of rows.

use std::ops::Range;

use bstr::ByteSlice;
use hashlab_formats::Lines;

use super::Session;
use crate::design::Design;
use crate::dialect::Page;
use crate::document::FileName;
use crate::files::{self, Access, Purpose};
use crate::locate::RowsRead;
use crate::refusal::Problem;
use crate::reply::{Image, Outcome, Reply};
use crate::request::{Read, Window};
use crate::store::{Bytes, Store};

/// The rows of a read that sets no limit.
const DEFAULT_ROWS: usize = 2000;
/// A read that asks for fewer rows is a look at a few lines, even if the file is so short that it shows them all.
const LONG_READ_ROWS: usize = 200;

/// All the rows of a file.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Listing {
    /// Each is ended by LF.
    pub rows: String,
    /// The hash of the whole file, if the format has one.
    pub file_hash: Option<String>,
}

impl<S: Store> Session<S> {
    /// The rows that the read tool would show of a file, all pages together, or why the policy refuses to read it.
    pub fn list(&mut self, path: &str) -> Result<Listing, Problem> {
        self.receive_all_replies();
        self.begin_call();
        let design = &self.engine.design;
        let access = Access {
            policy: &design.policy,
            path,
            purpose: Purpose::Read,
        };
        let opened = access.open(&self.store)?;
        let stored = opened.stored.ok_or_else(|| Problem::file_not_found(path))?;
        let text = access.text_of(&stored)?;
        let lines = design.format.split(&text);
        let file = FileName {
            spelled: path,
            real: &opened.real,
        };
        let rows_read = RowsRead {
            text: &text,
            lines: &lines,
            rows: 0..lines.len(),
            has_anchors: true,
            is_long: true,
        };
        for locator in &mut self.locators {
            locator.note_read(design, file, &rows_read);
        }
        Ok(Listing {
            rows: design.format.rows(&lines, 0..lines.len()),
            file_hash: design.format.file_hash(&text),
        })
    }

    pub(super) fn read(&mut self, design: &Design, read: &Read) -> Result<Reply, Problem> {
        let path = read.path.as_str();
        let access = Access {
            policy: &design.policy,
            path,
            purpose: Purpose::Read,
        };
        let opened = access.open(&self.store)?;
        let stored = opened.stored.ok_or_else(|| Problem::file_not_found(path))?;
        if design.policy.files.images
            && let Some(media_type) = files::image_type(&stored)
        {
            return Ok(image_reply(media_type, stored));
        }
        let text = access.text_of(&stored)?;
        let lines = design.format.split(&text);
        let file_hash = design.format.file_hash(&text);
        let mut page = Page {
            path,
            bytes: text.len(),
            total: lines.len(),
            shown: 0..0,
            file_hash: file_hash.as_deref(),
            stopped_at_bytes: None,
        };
        let framed_rows = fill_page(design, &lines, read, &mut page);

        let file = FileName {
            spelled: path,
            real: &opened.real,
        };
        let rows_read = RowsRead {
            text: &text,
            lines: &lines,
            rows: page.shown.clone(),
            has_anchors: !read.raw,
            is_long: read
                .window
                .count
                .is_none_or(|count| count >= LONG_READ_ROWS),
        };
        for locator in &mut self.locators {
            locator.note_read(design, file, &rows_read);
        }

        let mut reply = Reply::new(Outcome::Ok, framed_rows);
        reply.rows = Some(page.shown.len());
        reply.file_hash = file_hash;
        Ok(reply)
    }
}

fn image_reply(media_type: &'static str, bytes: Bytes) -> Reply {
    let mut reply = Reply::new(
        Outcome::Ok,
        format!("[An image of type {media_type} is attached.]"),
    );
    reply.image = Some(Image { media_type, bytes });
    reply.rows = Some(0);
    reply
}

/// The text of the reply, with as many rows as there is room for. `page` is told which those are.
fn fill_page(design: &Design, lines: &Lines, read: &Read, page: &mut Page) -> String {
    let limits = &design.policy.limits;
    let reply_limit = match (read.window.count, limits.page_bytes) {
        (Some(_), Some(_)) => None,
        _ => limits.default_page_bytes,
    };
    let (mut rows, shown) = page_of_rows(design, lines, read, reply_limit);
    page.shown = shown;
    if let Some(limit) = limits.page_bytes {
        cut_to(limit, &mut rows, &mut page.shown);
    }
    let Some(limit) = reply_limit else {
        return framed(design, page, &rows);
    };
    // The words around the rows depend on which rows those are, so it can take a few rounds.
    loop {
        let text = framed(design, page, &rows);
        let excess = text.len().saturating_sub(limit);
        if excess == 0 || rows.is_empty() {
            return text;
        }
        let room = rows.len().saturating_sub(excess + 1);
        if !cut_to(room, &mut rows, &mut page.shown) {
            return text;
        }
        page.stopped_at_bytes = Some(limit);
    }
}

/// The rows between the dialect's head and tail.
fn framed(design: &Design, page: &Page, mut rows: &str) -> String {
    let (mut head, mut tail) = design.dialect.frame(page);
    if let Some(header) = design
        .format
        .header(page.path, page.file_hash.unwrap_or_default())
    {
        head += &header;
        head.push('\n');
    }
    if tail.is_empty() {
        rows = rows.strip_suffix('\n').unwrap_or(rows);
    }
    if rows.as_bytes().contains_str("\u{fffd}") {
        tail += "\n\n[U+FFFD may stand for bytes that are not UTF-8.]";
    }
    [&head, rows, &tail].concat()
}

/// The lines that a window asks for.
fn select(window: Window, total: usize) -> Range<usize> {
    let furthest = if window.clamp {
        total.saturating_sub(1)
    } else {
        total
    };
    let at = window.at.min(furthest);
    let end = match window.count {
        Some(count) => at.saturating_add(count).min(total),
        None => total,
    };
    at.saturating_sub(window.before)..end
}

/// The rows, each ended by LF, and the lines that they show. They stop soon after `enough_bytes`.
fn page_of_rows(
    design: &Design,
    lines: &Lines,
    read: &Read,
    enough_bytes: Option<usize>,
) -> (String, Range<usize>) {
    let limits = &design.policy.limits;
    let selected = select(read.window, lines.len());
    let mut count = selected.len().min(limits.page_rows.unwrap_or(usize::MAX));
    if read.window.count.is_none() {
        count = count.min(DEFAULT_ROWS);
    }
    if let Some(enough_bytes) = enough_bytes {
        count = count.min(rows_to_exceed(
            enough_bytes,
            design,
            lines,
            selected.clone(),
        ));
    }
    let shown = selected.start..selected.start + count;
    let mut rows = String::new();
    if read.raw {
        for line in lines.iter(shown.clone()) {
            rows += &line.text();
            rows.push('\n');
        }
    } else {
        design
            .format
            .push_rows(lines, shown.clone(), selected.end, &mut rows);
    }
    (rows, shown)
}

/// How many of the selected rows surely take more than `bytes`, so that no time goes into tagging the rest.
fn rows_to_exceed(bytes: usize, design: &Design, lines: &Lines, selected: Range<usize>) -> usize {
    if lines.slice(selected.clone()).len() <= bytes {
        return selected.len();
    }
    let clip = design.format.definition().clip.unwrap_or(usize::MAX);
    let mut least_bytes = 0;
    let within = lines.iter(selected).take_while(|line| {
        least_bytes += line.bytes.len().min(clip) + 1;
        least_bytes <= bytes + 1
    });
    within.count() + 1
}

/// Drops the rows that go past `limit` bytes, and says whether there were any. The last row's LF does not count.
fn cut_to(limit: usize, rows: &mut String, shown: &mut Range<usize>) -> bool {
    if rows.len().saturating_sub(1) <= limit {
        return false;
    }
    let last_newline = rows.as_bytes()[..=limit].rfind_byte(b'\n');
    rows.truncate(last_newline.map_or(0, |newline| newline + 1));
    shown.end = shown.start + rows.matches('\n').count();
    true
}
