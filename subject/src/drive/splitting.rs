//! What else an edit may mean where its lines travel as one string. Tools differ on whether a final newline ends a line
//! or starts one, and a search does not say whether it is for whole lines.

use bstr::ByteSlice;
use hashlab_corpus::{Document, Edit, Span};
use serde_json::{Value, json};

use super::lower::{Context, Quotation, lower};
use super::{Driver, Source};
use crate::manifest::Quoting;

/// Old and new text, with LF endings.
pub struct Search {
    old: String,
    new: String,
}

impl Search {
    /// What it does to a file that has the old text once, where that may well be a part of a line.
    pub fn as_an_edit_of(&self, file: &Document) -> Option<Edit> {
        let before = file.bytes().replace("\r\n", "\n");
        let is_there_once = Some(before.find(&self.old)?) == before.rfind(&self.old);
        is_there_once.then(|| Edit::between(&before, &before.replacen(&self.old, &self.new, 1)))
    }
}

impl Driver {
    /// The edits that a tool would take this one for, if it splits the string otherwise than its manifest assumes.
    pub fn other_ways_to_split(&self, edit: &Edit, source: &Source) -> Vec<Edit> {
        // A tool that leaves a newline in an emptied file has a fault of its own, however it splits.
        if edit.lines().is_empty() && edit.place().len() == source.view.len() {
            return Vec::new();
        }
        let Some((template, sent)) = self.as_it_is_sent(edit, source) else {
            return Vec::new();
        };
        let text = if template.contains("{{ended_text}}") {
            sent.lines()
                .iter()
                .map(|line| format!("{line}\n"))
                .collect()
        } else if template.contains("{{text}}") {
            sent.lines().join("\n")
        } else {
            return Vec::new();
        };
        let between_newlines: Vec<_> = text.split('\n').map(String::from).collect();
        let before_newlines: Vec<_> = text.split_terminator('\n').map(String::from).collect();
        // A string that holds a line break of its own is split alike either way, so only the ends are in question.
        let is_off_by_a_blank = |lines: &&Vec<String>| {
            let (own, other) = (sent.lines(), &lines[..]);
            let has_one_more = |longer: &[String], shorter: &[String]| {
                longer.split_last() == Some((&String::new(), shorter))
            };
            has_one_more(own, other) || has_one_more(other, own)
        };
        // A line that ends in a CR is sent as "a\r\n", which is also how the line "a" is sent with CRLF.
        let with_crlf: Vec<_> = text.lines().map(String::from).collect();
        let has_made_a_crlf = text.contains("\r\n") && with_crlf.len() == sent.lines().len();
        [between_newlines, before_newlines]
            .iter()
            .filter(is_off_by_a_blank)
            .chain(has_made_a_crlf.then_some(&with_crlf))
            .map(|lines| restated(&sent, sent.named(), lines))
            .collect()
    }

    /// The search that an edit is sent as, if it is sent as one.
    pub fn search_for(&self, edit: &Edit, source: &Source) -> Option<Search> {
        if self.quoting != Quoting::Text {
            return None;
        }
        let (_, sent, Some(Quotation::Whole(old))) = self.lowered_alone(edit, source)? else {
            return None;
        };
        let new = sent.lines().join("\n");
        Some(Search { old, new })
    }

    /// The template that carries an edit, as text, and the edit in the form that it has there. None for a search, whose
    /// text is not split, and for lines with a prefix, which mark their own ends.
    fn as_it_is_sent(&self, edit: &Edit, source: &Source) -> Option<(String, Edit)> {
        let (template, sent, quotation) = self.lowered_alone(edit, source)?;
        let is_a_search = matches!(quotation, Some(Quotation::Whole(_)));
        (!is_a_search).then(|| (template.to_string(), sent))
    }

    fn lowered_alone(
        &self,
        edit: &Edit,
        source: &Source,
    ) -> Option<(Value, Edit, Option<Quotation>)> {
        let context = Context::UntilUnique;
        if let Ok(single) = lower(source, &self.manifest.edit, edit, self.quoting, context) {
            return Some((json!(single.template), single.edit, single.quotation));
        }
        let batch = self.manifest.batch.as_ref();
        let batch = batch.filter(|batch| batch.line_prefix.is_empty())?;
        let item = lower(source, &batch.items, edit, self.quoting, context).ok()?;
        Some((item.template.clone(), item.edit, item.quotation))
    }
}

/// An edit of the same kind, at another span or with other lines.
pub fn restated(edit: &Edit, span: Span, lines: &[String]) -> Edit {
    let lines = lines.to_vec();
    match edit {
        Edit::Replace(..) => Edit::Replace(span, lines),
        Edit::After(..) => Edit::After(span.from, lines),
        Edit::Before(..) => Edit::Before(span.from, lines),
    }
}
