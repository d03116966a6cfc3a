//! Renders an intent in a subject's own dialect, as a careful model would.

use hashlab_corpus::{Edit, Mistake, Slip, Span};
use serde_json::{Value, json};

use super::driver::{Driver, add_arguments};
use super::hunk::{Hunk, merged};
use super::lower::{Context, Lowered, Quotation, joined, lower};
use super::slip::{slipped_quotation, slipped_token};
use super::{Row, Source};
use crate::call::{Call, Failure};
use crate::manifest::{Batch, Operations, Quoting, template};

/// Edits, with all that the model has seen of their file.
pub struct Intent<'a> {
    pub path: &'a str,
    pub edits: &'a [Edit],
    pub source: &'a Source<'a>,
    /// The slip in the first edit, and the lines that this edit was meant for.
    pub slip: Option<(&'a Slip, Span)>,
}

impl Intent<'_> {
    /// The path, or the token that came with the rows of `edits`.
    fn value(&self, name: &str, edits: &[Edit]) -> Option<Value> {
        match name {
            "path" => Some(json!(self.path)),
            _ => Some(slipped_token(
                self.source.token(name, edits)?,
                self.slip.map(|(slip, _)| slip),
            )),
        }
    }
}

/// What the placeholders of one edit stand for.
struct EditValues<'a> {
    intent: &'a Intent<'a>,
    edit: &'a Edit,
    start: Option<Row>,
    end: Option<Row>,
    lines: Vec<String>,
    quotation: Option<Quotation>,
    /// How many lines the items before it add to the file.
    growth: isize,
}

impl EditValues<'_> {
    fn old_text(&self) -> Option<&str> {
        match self.quotation.as_ref()? {
            Quotation::Whole(text) => Some(text),
            Quotation::Ends { .. } => None,
        }
    }

    /// Null where there are no such lines, which leaves the key out.
    fn quoted_end(&self, name: &str) -> Option<Value> {
        let Quotation::Ends { above, first, last } = self.quotation.as_ref()? else {
            return None;
        };
        let lines = match name {
            "lines_above" => above,
            "first_lines" => first,
            _ => last,
        };
        Some(match lines.last() {
            None => Value::Null,
            // Without a break of its own, a blank last line would only end the one above it.
            Some(last) if last.is_empty() => json!(lines.join("\n") + "\n"),
            Some(_) => json!(lines.join("\n")),
        })
    }

    fn hunk(&self) -> Option<Hunk<'_>> {
        Some(Hunk {
            old_text: self.old_text()?,
            edit: self.edit,
        })
    }

    fn value(&self, name: &str) -> Option<Value> {
        let row = if name.starts_with("end") {
            self.end.as_ref()
        } else {
            self.start.as_ref()
        };
        match name {
            "start" | "end" => Some(json!(row?.anchor)),
            "start_row" | "end_row" => Some(json!(row?.whole())),
            "start_number" | "end_number" => Some(json!(row?.number)),
            "old_count" => Some(json!(self.edit.place().len())),
            "new_count" => Some(json!(self.lines.len())),
            "lines" => Some(json!(self.lines)),
            "text" => Some(json!(self.lines.join("\n"))),
            "ended_text" => Some(json!(
                self.lines
                    .iter()
                    .flat_map(|line| [line, "\n"])
                    .collect::<String>()
            )),
            "old_text" => Some(json!(self.old_text()?)),
            "lines_above" | "first_lines" | "last_lines" => self.quoted_end(name),
            "hunk" => Some(json!(self.hunk()?.bare())),
            "unified_hunk" => Some(json!(
                self.hunk()?.unified(self.intent.source.view, self.growth)
            )),
            _ => {
                let group = name.strip_prefix("start_").or(name.strip_prefix("end_"));
                match group.and_then(|group| row?.group(group)) {
                    Some(matched) => Some(json!(matched)),
                    None => self.intent.value(name, std::slice::from_ref(self.edit)),
                }
            }
        }
    }
}

impl Driver {
    pub fn edit_call(&self, intent: &Intent) -> Result<Call, Failure> {
        let is_backwards =
            |edit: &Edit| matches!(edit, Edit::Replace(span, _) if span.to < span.from);
        let counts_lines = || {
            json!([self.manifest.edit, self.manifest.batch])
                .to_string()
                .contains("{{old_count}}")
        };
        // A count cannot run backwards, and 0 would ask for an insertion.
        if intent.edits.iter().any(is_backwards) && counts_lines() {
            return Err(Failure::Impossible);
        }
        if let [edit] = intent.edits
            && let Ok(single) = self.lowered(intent, &self.manifest.edit, edit)
        {
            let values = self.values_of(intent, &single, "")?;
            let mut call = template::call(single.template, &|name| values.value(name))?;
            if self.sends_guard
                && let Some(guard) = &self.manifest.guard
            {
                add_arguments(
                    &mut call,
                    template::fill(guard, &|name| values.value(name))?,
                );
            }
            return Ok(call);
        }
        match &self.manifest.batch {
            Some(batch)
                if batch
                    .max_edits
                    .is_none_or(|most| intent.edits.len() <= most) =>
            {
                self.batch_call(batch, intent)
            }
            _ => Err(Failure::unsupported("it has no call for these edits")),
        }
    }

    pub(super) fn lowered<'a, T>(
        &self,
        intent: &Intent,
        operations: &'a Operations<T>,
        edit: &Edit,
    ) -> Result<Lowered<'a, T>, Failure> {
        let context = match intent.slip {
            Some((slip, meant))
                if slip.class == Mistake::AmbiguousQuote && meant == edit.named() =>
            {
                Context::None
            }
            _ => Context::UntilUnique,
        };
        lower(intent.source, operations, edit, self.quoting, context)
    }

    /// The edits from the top down, with those that would have to restate or search for the same text made one.
    fn without_shared_lines(&self, batch: &Batch, intent: &Intent) -> Result<Vec<Edit>, Failure> {
        let mut sorted = intent.edits.to_vec();
        sorted.sort_by_key(|edit| (edit.place().start, edit.place().end));
        // Each with the index of the line below all that it takes in.
        let mut apart: Vec<(Edit, usize)> = Vec::new();
        for mut edit in sorted {
            loop {
                let lowered = self.lowered(intent, &batch.items, &edit)?;
                let taken = lowered.edit.place();
                // A search for whole lines also takes the line break below them.
                let end = taken.end + usize::from(lowered.old_text().is_some());
                let Some((above, _)) = apart.pop_if(|(_, end)| *end > taken.start) else {
                    apart.push((edit, end));
                    break;
                };
                edit = joined(intent.source, &above, &edit)?;
            }
        }
        Ok(apart.into_iter().map(|(edit, _)| edit).collect())
    }

    fn batch_call(&self, batch: &Batch, intent: &Intent) -> Result<Call, Failure> {
        let mut lowered = Vec::new();
        // A case about edits that meet must keep them apart. A trial drives each design at its best.
        let may_join = intent.source.whole_line_search
            && intent.edits.len() > 1
            && !have_a_conflict(&Vec::from_iter(intent.edits));
        let edits = if self.quoting == Quoting::Hunk {
            &merged(intent.source, intent.edits)?
        } else if may_join {
            &self.without_shared_lines(batch, intent)?
        } else {
            intent.edits
        };
        for edit in edits {
            lowered.push(self.lowered(intent, &batch.items, edit)?);
        }
        if batch.sequential {
            order_from_the_bottom(&mut lowered)?;
        }
        check_batch(batch, intent.edits, &lowered)?;
        let mut items = Vec::new();
        let mut growth = 0;
        for each in &lowered {
            let mut values = self.values_of(intent, each, &batch.line_prefix)?;
            values.growth = growth;
            growth += each.edit.lines().len() as isize - each.edit.place().len() as isize;
            items.push(template::fill(each.template, &|name| values.value(name))?);
        }
        let mut call = template::call(&batch.call, &|name| match name {
            "edits" | "each_edit" => Some(Value::from(items.clone())),
            "edits_text" => {
                let mut text = String::new();
                items
                    .iter()
                    .for_each(|item| template::push_text(item, &mut text));
                Some(text.into())
            }
            _ => intent.value(name, intent.edits),
        })?;
        if self.sends_guard
            && let Some(guard) = &batch.guard
        {
            let guard = template::fill(&Value::Object(guard.clone()), &|name| {
                intent.value(name, intent.edits)
            })?;
            hashlab_yaml::merge(&mut call.arguments, guard);
        }
        Ok(call)
    }

    fn values_of<'a, T>(
        &self,
        intent: &'a Intent,
        lowered: &'a Lowered<T>,
        line_prefix: &str,
    ) -> Result<EditValues<'a>, Failure> {
        let lines = lowered.edit.lines();
        if self.manifest.empty_text_deletes && lines == [""] {
            return Err(Failure::unsupported("it cannot be sent one blank line"));
        }
        let mut values = EditValues {
            intent,
            edit: &lowered.edit,
            start: None,
            end: None,
            lines: lines
                .iter()
                .map(|line| format!("{line_prefix}{line}"))
                .collect(),
            quotation: lowered.quotation.clone(),
            growth: 0,
        };
        let span = lowered.edit.named();
        let has_the_slip =
            |(_, meant): &(&Slip, Span)| span.from <= meant.from.max(1) && meant.from <= span.to;
        if let Some((slip, meant)) = intent.slip.filter(has_the_slip) {
            if let Some(quotation) = &lowered.quotation {
                values.quotation = Some(slipped_quotation(quotation, slip, intent.source.view)?);
            } else if !intent.source.view.is_empty() {
                let ends = intent.source.slipped_ends(span, meant, slip)?;
                values.start = Some(ends.start);
                values.end = Some(ends.end);
            }
        } else if lowered.quotation.is_none() && !intent.source.view.is_empty() {
            values.start = Some(intent.source.row(span.from)?);
            values.end = if span.to == span.from {
                values.start.clone()
            } else {
                Some(intent.source.row(span.to)?)
            };
        }
        Ok(values)
    }
}

/// Orders the edits so that none moves or changes a line that a later one names. Fails if no order does.
fn order_from_the_bottom(lowered: &mut [Lowered<Value>]) -> Result<(), Failure> {
    // Reversed after a stable sort, so that two inserts below one line end up in the order of the call.
    lowered.sort_by_key(|each| {
        let place = each.edit.place();
        (place.start, place.end, each.edit.named().from)
    });
    lowered.reverse();
    for (earlier, later) in lowered.iter().zip(lowered.iter().skip(1)) {
        if later.edit.named().to > earlier.edit.place().start {
            return Err(Failure::unsupported(
                "its edits run in sequence, and one would move or change a line that another names",
            ));
        }
    }
    Ok(())
}

/// Fails if the batch, as this dialect has to put it, would not mean what the edits do.
fn check_batch(batch: &Batch, edits: &[Edit], lowered: &[Lowered<Value>]) -> Result<(), Failure> {
    let as_sent: Vec<_> = lowered.iter().map(|each| &each.edit).collect();
    if have_a_conflict(&as_sent) && !have_a_conflict(&Vec::from_iter(edits)) {
        return Err(Failure::unsupported(
            "in its dialect these edits would have to restate the same line",
        ));
    }
    // A tool may search for each edit's text in the result of the ones before it.
    for (position, each) in lowered.iter().enumerate() {
        let Some(old_text) = each.old_text() else {
            continue;
        };
        let writes_it = |earlier: &&Edit| {
            **earlier != each.edit
                && !earlier.conflicts_with(&each.edit)
                && earlier.lines().join("\n").contains(old_text)
        };
        if as_sent[..position].iter().any(writes_it) {
            return Err(Failure::unsupported(
                "one edit would search for text that another writes",
            ));
        }
    }
    if batch.line_prefix.is_empty() && lowered.iter().any(would_end_early) {
        return Err(Failure::unsupported(
            "a new line would be taken for the end of the new lines",
        ));
    }
    let deletions = [
        batch.items.delete.as_ref(),
        batch.items.delete_line.as_ref(),
    ];
    let fits_one_line = |each: &Lowered<Value>| {
        each.edit.lines().len() == 1 || deletions.contains(&Some(each.template))
    };
    if batch.one_line_each && !lowered.iter().all(fits_one_line) {
        return Err(Failure::unsupported(
            "each edit of its batches carries one line",
        ));
    }
    Ok(())
}

/// A model would escape a new line that begins as the line does that closes them all, such as `.`. A template cannot.
fn would_end_early(lowered: &Lowered<Value>) -> bool {
    let after_the_text = lowered
        .template
        .as_str()
        .and_then(|item| item.split_once("{{ended_text}}"));
    let closer = after_the_text
        .and_then(|(_, after)| after.lines().next())
        .unwrap_or_default();
    !closer.is_empty()
        && lowered
            .edit
            .lines()
            .iter()
            .any(|line| line.trim_start().starts_with(closer))
}

fn have_a_conflict(edits: &[&Edit]) -> bool {
    edits.iter().enumerate().any(|(position, edit)| {
        edits[..position]
            .iter()
            .any(|earlier| edit.conflicts_with(earlier))
    })
}
