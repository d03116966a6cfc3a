//! Shows a page of rows.

use std::ops::Range;

use bstr::ByteSlice;
use hashlab_formats::Lines;

use crate::dialect::Page;
use crate::files::{self, Purpose};
use crate::policy::Check;
use crate::request::{Read, Window};
use crate::{Engine, Image, Outcome, Problem, Reply, Session, Store};

/// The rows of a read that sets no limit.
const DEFAULT_ROWS: usize = 2000;

impl<S: Store> Session<S> {
    pub(crate) fn read(&mut self, read: &Read) -> Result<Reply, Problem> {
        let (engine, path) = (&*self.engine, read.path.as_str());
        let (policy, format) = (engine.policy(), &engine.format);
        let located = files::locate(&self.store, policy, path, Purpose::Read)?;
        let opened = files::open(&self.store, policy, path, located, Purpose::Read)?;
        let stored = opened.stored.ok_or_else(|| files::not_found(path))?;
        if let Some(media_type) = files::image_type(&stored).filter(|_| policy.files.images) {
            let reply = Reply::new(
                Outcome::Ok,
                format!("[An image of type {media_type} is attached.]"),
            );
            return Ok(Reply {
                image: Some(Image {
                    media_type,
                    bytes: stored,
                }),
                rows: Some(0),
                ..reply
            });
        }
        let text = files::as_text(policy, path, &stored, Purpose::Read)?;
        let lines = format.split(&text);
        let (mut rows, shown) = page(engine, &lines, read);
        if policy.has_check(Check::ReadCache) {
            self.cache.replace(engine, path, &lines, shown.clone());
        }
        if engine.remembers_views() && !read.raw {
            let history = self.memory.of(&opened.real);
            history.observe(&text);
            history.read(shown.clone(), lines.len());
        }

        let file_hash = format.file_hash(&text);
        let page = Page {
            path,
            bytes: text.len(),
            total: lines.len(),
            shown,
            file_hash: file_hash.as_deref(),
        };
        let (mut head, tail) = engine.dialect.frame(&page);
        head.extend(
            format
                .header(path, file_hash.as_deref().unwrap_or_default())
                .map(|header| header + "\n"),
        );
        let has_replacement = rows.as_bytes().contains_str("\u{fffd}");
        if tail.is_empty() {
            rows.pop();
        }
        rows.insert_str(0, &head);
        rows += &tail;
        if has_replacement {
            rows += "\n\n[U+FFFD may stand for bytes that are not UTF-8.]";
        }
        Ok(Reply {
            rows: Some(page.shown.len()),
            file_hash,
            ..Reply::new(Outcome::Ok, rows)
        })
    }
}

fn select(window: Window, total: usize) -> Range<usize> {
    let at = window
        .at
        .min(total.saturating_sub(usize::from(window.clamp)));
    let end = window
        .count
        .map_or(total, |count| at.saturating_add(count).min(total));
    at.saturating_sub(window.before)..end
}

/// The rows, each ended by LF, and the lines that they show.
fn page(engine: &Engine, lines: &Lines, read: &Read) -> (String, Range<usize>) {
    let limits = &engine.policy().limits;
    let selected = select(read.window, lines.len());
    let most = read
        .window
        .count
        .map_or(DEFAULT_ROWS, |_| usize::MAX)
        .min(limits.page_rows.unwrap_or(usize::MAX));
    let mut shown = selected.start..selected.end.min(selected.start.saturating_add(most));
    let mut rows = String::new();
    if read.raw {
        lines
            .iter(shown.clone())
            .for_each(|line| rows.extend([&*line.text(), "\n"]));
    } else {
        engine
            .format
            .push_rows(lines, shown.clone(), selected.end, &mut rows);
    }
    // The last row's LF does not count.
    if let Some(limit) = limits
        .page_bytes
        .filter(|&limit| rows.len().saturating_sub(1) > limit)
    {
        rows.truncate(
            rows.as_bytes()[..=limit]
                .rfind_byte(b'\n')
                .map_or(0, |feed| feed + 1),
        );
        shown.end = shown.start + rows.matches('\n').count();
    }
    (rows, shown)
}
