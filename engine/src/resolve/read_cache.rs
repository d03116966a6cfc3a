//! The hashes of the last read of each path, which stand in for the file when anchors are checked.

use std::collections::{BTreeMap, HashMap};
use std::ops::Range;

use hashlab_formats::Lines;

use super::Target;
use super::checks::malformed;
use crate::apply::Splice;
use crate::refusal::excerpt;
use crate::{Engine, Kind, Problem};

/// Keyed by the path as spelled, so `a` and `./a` are unrelated.
#[derive(Debug, Default)]
pub(crate) struct ReadCache(HashMap<String, BTreeMap<usize, String>>);

impl ReadCache {
    pub(crate) fn replace(
        &mut self,
        engine: &Engine,
        path: &str,
        lines: &Lines,
        shown: Range<usize>,
    ) {
        let mut hashes = Vec::with_capacity(shown.len());
        engine.format.each_hash(lines, shown, |index, hash| {
            hashes.push((index, hash.to_owned()))
        });
        self.0.insert(path.to_owned(), hashes.into_iter().collect());
    }

    /// Each new line counts as one, even if it holds line breaks.
    pub(crate) fn renumber(
        &mut self,
        engine: &Engine,
        path: &str,
        splices: &[Splice],
        written: &[u8],
    ) {
        let Some(entry) = self.0.get_mut(path) else {
            return;
        };
        let format = &engine.format;
        let context = format.has_context().then(|| format.split(written));
        let mut old = std::mem::take(entry).into_iter().peekable();
        let (mut hashes, mut shift) = (Vec::new(), 0);
        for splice in splices {
            while let Some((index, hash)) = old.next_if(|(index, _)| *index < splice.at.end) {
                if index < splice.at.start {
                    hashes.push((index.wrapping_add_signed(shift), hash));
                }
            }
            for (line, index) in splice
                .lines
                .iter()
                .zip(splice.at.start.wrapping_add_signed(shift)..)
            {
                let hash = context.as_ref().map_or_else(
                    || format.hash_alone(line, index),
                    |all| format.hash(all, index),
                );
                hashes.push((index, hash));
            }
            shift += splice.growth();
        }
        hashes.extend(old.map(|(index, hash)| (index.wrapping_add_signed(shift), hash)));
        *entry = hashes.into_iter().collect();
    }

    pub(super) fn verify(
        &self,
        engine: &Engine,
        path: &str,
        target: &Target,
    ) -> Result<(), Problem> {
        for (sent, anchor) in target.anchors() {
            let anchor = anchor.ok_or_else(|| malformed(&engine.format, sent))?;
            let number = anchor.number;
            let (kind, message) = match self.0.get(path).map(|entry| entry.get(&anchor.index()?)) {
                Some(Some(hash)) if *hash == anchor.hash => continue,
                Some(Some(_)) => (
                    Kind::StaleAnchor,
                    format!("Line {number} has another hash. Read the file again."),
                ),
                Some(None) => (
                    Kind::LineNotRead,
                    format!("The last read did not show line {number}."),
                ),
                None => (Kind::NotRead, format!("Read {} first.", excerpt(path))),
            };
            return Err(Problem::new(kind, message));
        }
        Ok(())
    }
}
