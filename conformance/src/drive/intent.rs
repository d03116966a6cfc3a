//! Renders an intent in a subject's own dialect, as a careful model would.

use std::ops::Range;

use bstr::ByteSlice;
use hashlab_corpus::{Anchors, Document, Edit, Span};
use serde_json::{Value, json};

use super::{Driver, Row, Seen};
use crate::call::{Call, Failure};
use crate::manifest::{Operations, template};

/// Characters at which some tools end a line and the oracle does not.
pub(crate) const OTHER_BREAKS: [char; 9] = [
    '\r', '\u{b}', '\u{c}', '\u{1c}', '\u{1d}', '\u{1e}', '\u{85}', '\u{2028}', '\u{2029}',
];

/// Edits, with all that the model has seen of their file.
pub(crate) struct Intent<'a> {
    pub(crate) path: &'a str,
    pub(crate) edits: &'a [Edit],
    pub(crate) anchors: Anchors,
    /// The text that the edits' line numbers refer to.
    pub(crate) view: &'a Document,
    /// The text of the last read.
    pub(crate) read: &'a Document,
    pub(crate) reads: &'a Seen<'a>,
    pub(crate) reply: Option<&'a Seen<'a>>,
}

/// An edit in a form that the subject has an operation for.
struct Lowered<'a, T> {
    template: &'a T,
    edit: Edit,
    /// The text to search for, in place of anchors.
    old_text: Option<String>,
}

impl Driver {
    pub(crate) fn edit_call(&self, intent: &Intent) -> Result<Call, Failure> {
        let after_own_edit = intent
            .reply
            .filter(|_| matches!(intent.anchors, Anchors::Reply | Anchors::Renumbered));
        let file_hash = after_own_edit
            .and_then(|reply| reply.file_hash.as_ref())
            .or(intent.reads.file_hash.as_ref());
        let of_call = |name: &str| match name {
            "path" => Some(json!(intent.path)),
            "file_hash" => file_hash.map(|hash| json!(hash)),
            _ => None,
        };
        if let (Some(single), [_]) = (
            intent
                .edits
                .first()
                .and_then(|edit| intent.lower(&self.manifest.edit, edit).ok()),
            intent.edits,
        ) {
            return self.render(intent, &single, "", &of_call, template::call);
        }
        let batch = self.manifest.batch.as_ref().filter(|batch| {
            batch
                .max_edits
                .is_none_or(|most| intent.edits.len() <= most)
        });
        let batch = batch.ok_or(Failure::unsupported("it has no call for these edits"))?;
        let lowered = intent
            .edits
            .iter()
            .map(|edit| intent.lower(&batch.items, edit))
            .collect::<Result<Vec<_>, _>>()?;
        let clash = |edits: &[&Edit]| {
            edits
                .iter()
                .enumerate()
                .any(|(at, edit)| edits[..at].iter().any(|other| edit.conflicts_with(other)))
        };
        if clash(&lowered.iter().map(|each| &each.edit).collect::<Vec<_>>())
            && !clash(&intent.edits.iter().collect::<Vec<_>>())
        {
            return Err(Failure::unsupported(
                "in its dialect these edits would have to restate the same line",
            ));
        }
        // A tool may search each edit's text in the result of the ones before it.
        let finds_new_text = |(at, each): (usize, &Lowered<Value>)| {
            let mut earlier = lowered[..at]
                .iter()
                .filter(|earlier| earlier.edit != each.edit);
            each.old_text.as_ref().is_some_and(|old| {
                earlier.any(|earlier| {
                    !earlier.edit.conflicts_with(&each.edit)
                        && earlier.edit.lines().join("\n").contains(old)
                })
            })
        };
        if lowered.iter().enumerate().any(finds_new_text) {
            return Err(Failure::unsupported(
                "one edit would search for text that another writes",
            ));
        }
        let is_deletion = |each: &Lowered<Value>| {
            [&batch.items.delete, &batch.items.delete_line]
                .iter()
                .any(|op| op.as_ref() == Some(each.template))
        };
        if batch.one_line_each
            && lowered
                .iter()
                .any(|each| each.edit.lines().len() != 1 && !is_deletion(each))
        {
            return Err(Failure::unsupported(
                "each edit of its batches carries one line",
            ));
        }
        let items = lowered
            .iter()
            .map(|each| self.render(intent, each, &batch.line_prefix, &of_call, template::fill));
        let items = Value::from(items.collect::<Result<Vec<_>, _>>()?);
        let mut call = template::call(&batch.call, &|name| {
            if name == "edits" {
                Some(items.clone())
            } else {
                of_call(name)
            }
        })?;
        if let Some(guard) = batch.guard.as_ref().filter(|_| self.sends_guard) {
            hashlab_yaml::merge(
                &mut call.arguments,
                template::fill(&Value::Object(guard.clone()), &of_call)?,
            );
        }
        Ok(call)
    }

    fn render<T, R>(
        &self,
        intent: &Intent,
        lowered: &Lowered<T>,
        prefix: &str,
        of_call: &dyn Fn(&str) -> Option<Value>,
        fill: impl Fn(&T, &dyn Fn(&str) -> Option<Value>) -> Result<R, Failure>,
    ) -> Result<R, Failure> {
        let (span, lines) = (lowered.edit.named(), lowered.edit.lines());
        if self.manifest.empty_text_deletes && lines == [""] {
            return Err(Failure::unsupported("it cannot be sent one blank line"));
        }
        let start = (lowered.old_text.is_none() && !intent.view.is_empty())
            .then(|| intent.row(span.from))
            .transpose()?;
        let end = start
            .as_ref()
            .map(|start| {
                if span.to == span.from {
                    Ok(start.clone())
                } else {
                    intent.row(span.to)
                }
            })
            .transpose()?;
        let prefixed = || lines.iter().map(|line| format!("{prefix}{line}"));
        fill(lowered.template, &|name| {
            let row = if name.starts_with("end") {
                &end
            } else {
                &start
            };
            match name {
                "start" | "end" => row.as_ref().map(|row| json!(row.anchor)),
                "start_row" | "end_row" => row.as_ref().map(|row| json!(row.whole())),
                "start_number" | "end_number" => row.as_ref().map(|row| json!(row.number)),
                "lines" => Some(prefixed().collect()),
                "text" => Some(json!(prefixed().collect::<Vec<_>>().join("\n"))),
                "ended_text" => Some(json!(
                    prefixed().map(|line| line + "\n").collect::<String>()
                )),
                "old_text" => lowered.old_text.as_ref().map(|text| json!(text)),
                _ => of_call(name),
            }
        })
    }
}

impl Intent<'_> {
    fn lower<'a, T>(
        &self,
        operations: &'a Operations<T>,
        edit: &Edit,
    ) -> Result<Lowered<'a, T>, Failure> {
        let as_is = |template: Option<&'a T>| {
            template.map(|template| Lowered {
                template,
                edit: edit.clone(),
                old_text: None,
            })
        };
        let missing = || Failure::unsupported("its dialect has no such edit");
        match edit {
            Edit::After(0, _) if self.view.is_empty() => {
                as_is(operations.fill.as_ref()).ok_or_else(missing)
            }
            Edit::After(0, lines) => self.lower(operations, &Edit::Before(1, lines.clone())),
            Edit::After(line, lines) | Edit::Before(line, lines) => {
                let below = matches!(edit, Edit::After(..));
                if let Some(own) = as_is(
                    if below {
                        &operations.insert_after
                    } else {
                        &operations.insert_before
                    }
                    .as_ref(),
                ) {
                    return Ok(own);
                }
                let restated = self.texts(line - 1..*line)?;
                let lines = if below {
                    [&restated[..], lines]
                } else {
                    [lines, &restated[..]]
                }
                .concat();
                self.lower(operations, &Edit::Replace(edit.named(), lines))
            }
            Edit::Replace(span, lines) => {
                let particular = match (span.from == span.to, lines.len()) {
                    (true, 0) => operations
                        .delete_line
                        .as_ref()
                        .or(operations.delete.as_ref()),
                    (false, 0) => operations.delete.as_ref(),
                    (true, 1) => operations.replace_line.as_ref(),
                    (true, _) => operations.grow_line.as_ref(),
                    (false, _) => None,
                };
                match (
                    as_is(particular.or(operations.replace.as_ref())),
                    &operations.search,
                ) {
                    (Some(own), _) => Ok(own),
                    (None, Some(template)) => self.as_search(template, *span, lines),
                    (None, None) => Err(missing()),
                }
            }
        }
    }

    /// Takes in lines above and below until the text is unique, as such tools ask.
    fn as_search<'a, T>(
        &self,
        template: &'a T,
        span: Span,
        lines: &[String],
    ) -> Result<Lowered<'a, T>, Failure> {
        let (target, total) = (span.indexes(), self.view.len());
        if target.is_empty()
            || !matches!(self.anchors, Anchors::Read | Anchors::Renumbered)
            || target.end > total
            || self.reads.is_empty()
        {
            return Err(Failure::unsupported("it has no anchors"));
        }
        let whole = self.view.bytes().replace("\r\n", "\n");
        let mut wide = target.clone();
        loop {
            let old_text = self.texts(wide.clone())?.join("\n");
            let is_unique =
                !old_text.trim().is_empty() && whole.find(&old_text) == whole.rfind(&old_text);
            // A deletion needs a neighbour, to take the line break with it.
            if is_unique && (!lines.is_empty() || wide != target) {
                let new = [
                    &self.texts(wide.start..target.start)?[..],
                    lines,
                    &self.texts(target.end..wide.end)?,
                ]
                .concat();
                return Ok(Lowered {
                    template,
                    edit: Edit::Replace(Span::of(wide), new),
                    old_text: Some(old_text),
                });
            }
            match (wide.start, wide.end == total) {
                (0, true) => {
                    return Err(Failure::unsupported(
                        "no unique text stands for these lines",
                    ));
                }
                (0, false) => wide.end += 1,
                (_, false) if target.start - wide.start > wide.end - target.end => wide.end += 1,
                _ => wide.start -= 1,
            }
        }
    }

    fn texts(&self, lines: Range<usize>) -> Result<Vec<String>, Failure> {
        let texts = lines.map(|index| Some(self.view.text(index)?.to_str().ok()?.to_owned()));
        texts.collect::<Option<_>>().ok_or(Failure::unsupported(
            "a line that it would have to restate is not UTF-8",
        ))
    }

    /// The row to send for a line of the view.
    fn row(&self, line: usize) -> Result<Row, Failure> {
        let cannot = || Failure::unsupported("its anchors cannot be spelled that way");
        let shown = |line| shown_row(self.reads, self.read, line);
        match self.anchors {
            Anchors::Reply if self.reply.is_some_and(Seen::has_no_pattern) => Err(
                Failure::unsupported("its manifest has no `read.reply_rows`"),
            ),
            Anchors::Reply => self
                .reply
                .and_then(|reply| reply.row(line))
                .ok_or(Failure::unsupported("its reply shows no such row")),
            Anchors::Renumbered => {
                shown(self.read.find(self.view, line - 1).ok_or_else(cannot)? + 1)?
                    .renumbered(line)
                    .ok_or_else(cannot)
            }
            Anchors::Miscounted => shown(line)?.renumbered(line + 1).ok_or_else(cannot),
            Anchors::MadeUp => made_up(self.reads, shown(line)?).ok_or_else(cannot),
            Anchors::BareNumber => shown(line).map(|row| Row {
                anchor: row.number.to_string(),
                rest: String::new(),
                ..row
            }),
            _ => shown(line),
        }
    }
}

/// The row that shows a line. A tool that ends lines elsewhere numbers them otherwise, so there the text decides.
fn shown_row(reads: &Seen, read: &Document, line: usize) -> Result<Row, Failure> {
    let wanted = read
        .text(line - 1)
        .ok_or(Failure::NoRow(line))?
        .to_str_lossy();
    let shows_it = |row: &Row| {
        row.text
            .as_ref()
            .is_none_or(|text| text.trim_matches(['\r', '\u{feff}']) == wanted)
    };
    let numbered = reads.row(line);
    let same_numbers = || {
        (0..line)
            .filter_map(|index| read.text(index))
            .all(|text| !text.to_str_lossy().contains(OTHER_BREAKS))
    };
    // The last byte of each of the other breaks. Few files have any.
    let finds = |[a, b, c]: [u8; 3]| memchr::memchr3(a, b, c, read.bytes()).is_some();
    if ![[0x0b, 0x0c, 0x0d], [0x1c, 0x1d, 0x1e], [0x85, 0xa8, 0xa9]]
        .into_iter()
        .any(finds)
        || same_numbers()
    {
        return numbered.ok_or(Failure::NoRow(line));
    }
    let mut with_text = reads.rows().filter(shows_it);
    with_text
        .next()
        .filter(|_| with_text.next().is_none())
        .ok_or(Failure::unsupported("no one row shows this line"))
}

/// Each character is drawn from the hashes that were shown, which is all that is known of the alphabet.
fn made_up(reads: &Seen, row: Row) -> Option<Row> {
    let hashes: Vec<Vec<char>> = reads
        .rows()
        .take(64)
        .filter_map(|row| Some(row.hash?.chars().collect()))
        .collect();
    let mut rng = fastrand::Rng::with_seed(xxhash_rust::xxh3::xxh3_64(row.whole().as_bytes()));
    let true_hash = row.hash.as_ref()?;
    let mut invent = || {
        (0..true_hash.chars().count())
            .map(|at| rng.choice(&hashes)?.get(at).copied())
            .collect::<Option<String>>()
    };
    let hash = (0..32).find_map(|_| invent().filter(|hash| hash != true_hash))?;
    row.rehashed(hash)
}
