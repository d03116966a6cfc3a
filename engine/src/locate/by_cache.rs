//! Checks anchors against the hashes of the last read of each path, and never against the file.

use std::collections::BTreeMap;

use bstr::ByteSlice;
use foldhash::HashMap;

use super::{Locator, Placement, RowsRead};
use crate::apply::Splice;
use crate::design::Design;
use crate::document::{Document, FileName};
use crate::parse::ParsedEdit;
use crate::policy::phases::Strategy;
use crate::refusal::{Kind, Problem};
use crate::store::Bytes;
use crate::text::excerpt;

#[derive(Debug, Default)]
pub(super) struct ByCache {
    /// The hash at each line index. Keyed by the path as spelled, so `a` and `./a` are unrelated.
    files: HashMap<String, BTreeMap<usize, String>>,
}

impl Locator for ByCache {
    fn strategy(&self) -> Strategy {
        Strategy::Cache
    }

    fn place<'a>(
        &'a self,
        design: &'a Design,
        document: &Document<'a>,
        edits: &[&ParsedEdit],
    ) -> Vec<Result<Placement<'a>, Problem>> {
        let place = |edit: &&ParsedEdit| {
            self.verify(design, document.name.spelled, edit)?;
            Ok(Placement::default())
        };
        edits.iter().map(place).collect()
    }

    fn note_read(&mut self, design: &Design, file: FileName, read: &RowsRead) {
        let mut hashes = Vec::with_capacity(read.rows.len());
        design
            .format
            .each_hash(read.lines, read.rows.clone(), |index, hash| {
                hashes.push((index, hash.to_owned()))
            });
        self.files
            .insert(file.spelled.to_owned(), hashes.into_iter().collect());
    }

    /// Renumbers the cache. Each new line counts as one, even if it holds line breaks.
    fn note_edit(&mut self, design: &Design, document: &Document, splices: &[Splice], new: &Bytes) {
        let Some(cached) = self.files.get_mut(document.name.spelled) else {
            return;
        };
        let format = &design.format;
        let context = if format.has_context() {
            Some(format.split(new))
        } else {
            None
        };
        let mut old = std::mem::take(cached).into_iter().peekable();
        let mut hashes = Vec::new();
        let mut shift = 0;
        for splice in splices {
            while let Some((index, hash)) = old.next_if(|(index, _)| *index < splice.at.end) {
                if index < splice.at.start {
                    hashes.push((index.wrapping_add_signed(shift), hash));
                }
            }
            let first_new = splice.at.start.wrapping_add_signed(shift);
            for (line, index) in splice.lines.iter().zip(first_new..) {
                let hash = match &context {
                    Some(all_lines) => format.hash(all_lines, index),
                    None => format.hash_alone(&line.to_str_lossy(), index),
                };
                hashes.push((index, hash));
            }
            shift += splice.growth();
        }
        hashes.extend(old.map(|(index, hash)| (index.wrapping_add_signed(shift), hash)));
        *cached = hashes.into_iter().collect();
    }
}

impl ByCache {
    fn verify(&self, design: &Design, path: &str, edit: &ParsedEdit) -> Result<(), Problem> {
        for sent in edit.anchors() {
            let Some(anchor) = sent.parsed else {
                return Err(Problem::malformed_anchor(&design.format, sent.text));
            };
            let Some(cached) = self.files.get(path) else {
                return Err(Problem::new(
                    Kind::NotRead,
                    format!("Read {} first.", excerpt(path)),
                ));
            };
            let number = anchor.number;
            let Some(hash) = anchor.index().and_then(|index| cached.get(&index)) else {
                let message = format!("The last read did not show line {number}.");
                return Err(Problem::new(Kind::LineNotRead, message));
            };
            if *hash != anchor.hash {
                let message = format!("Line {number} has another hash. Read the file again.");
                return Err(Problem::new(Kind::StaleAnchor, message));
            }
        }
        Ok(())
    }
}
