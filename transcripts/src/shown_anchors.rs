//! Every hash and tag that a model has had for one file, so that an old one is never called invented.

use std::collections::{BTreeSet, HashMap, HashSet};

use serde_json::Value;

use crate::model_call::{NEIGHBOURHOOD, SentAnchor, SentEdit, View, file_hash_of};

#[derive(Default)]
pub(super) struct ShownAnchors {
    lines_by_hash: HashMap<String, BTreeSet<usize>>,
    file_hashes: HashSet<String>,
}

impl ShownAnchors {
    pub(super) fn add(&mut self, view: &View) {
        for (&number, row) in view.rows.iter().filter(|(_, row)| !row.hash.is_empty()) {
            let lines = self.lines_by_hash.entry(row.hash.clone()).or_default();
            lines.insert(number);
        }
        self.file_hashes.extend(view.file_hashes.iter().cloned());
    }

    /// Whether a part of the call that does not fit this view could come from another.
    pub(super) fn explain_a_misfit(&self, arguments: &Value, view: &View) -> bool {
        let is_older_tag =
            |tag: String| self.file_hashes.contains(&tag) && !view.file_hashes.contains(&tag);
        let sent = SentEdit::made_out(arguments);
        let mut anchors = sent.iter().flat_map(SentEdit::anchors);
        file_hash_of(arguments).is_some_and(is_older_tag)
            || anchors.any(|anchor| self.is_older(&SentAnchor::read(anchor, view), view))
    }

    fn is_older(&self, anchor: &SentAnchor, view: &View) -> bool {
        let Some((hash, lines)) =
            (anchor.hash.as_ref()).and_then(|hash| self.lines_by_hash.get_key_value(hash))
        else {
            return false;
        };
        let in_view = view.lines_with_hash(hash);
        match anchor.number {
            Some(number) => {
                let is_near = |line: &usize| line.abs_diff(number) <= NEIGHBOURHOOD;
                (lines.contains(&number) && !in_view.contains(&number))
                    || (lines.iter().any(is_near) && !in_view.iter().any(is_near))
            }
            None => in_view.is_empty(),
        }
    }
}
