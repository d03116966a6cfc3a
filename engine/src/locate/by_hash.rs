//! Places each anchor on its own: by its hash, and then by the policy's recovery layers.

use std::cell::OnceCell;
use std::ops::Range;

use foldhash::HashMap;
use hashlab_formats::{Anchor, Lines};

use super::{Locator, Placement, require_quote};
use crate::design::Design;
use crate::document::Document;
use crate::parse::{LineNumbers, ParsedEdit};
use crate::policy::Layer;
use crate::policy::phases::Strategy;
use crate::refusal::{Kind, Problem};
use crate::reply::Warning;
use crate::text::SPACE;

pub(super) struct ByHash;

impl Locator for ByHash {
    fn strategy(&self) -> Strategy {
        Strategy::Hash
    }

    fn place<'a>(
        &'a self,
        design: &'a Design,
        document: &Document<'a>,
        edits: &[&ParsedEdit],
    ) -> Vec<Result<Placement<'a>, Problem>> {
        let finder = Finder {
            design,
            lines: &document.tagged,
            line_by_hash: OnceCell::new(),
        };
        edits.iter().map(|edit| finder.place_edit(edit)).collect()
    }
}

struct Finder<'a> {
    design: &'a Design,
    lines: &'a Lines<'a>,
    /// For each hash in the file, its line if only one has it.
    line_by_hash: OnceCell<HashMap<String, Option<usize>>>,
}

struct Found {
    index: usize,
    /// The layer that found the line, if the anchor did not fit as sent.
    layer: Option<Layer>,
}

impl Finder<'_> {
    fn place_edit(&self, edit: &ParsedEdit) -> Result<Placement<'static>, Problem> {
        let mut placement = Placement::default();
        let mut first = None;
        for sent in edit.anchors() {
            require_quote(self.design, sent.text)?;
            // A malformed anchor is left to the check `anchor-syntax`.
            let Some(anchor) = sent.parsed else { continue };
            let Found { index, layer } = self.place_anchor(anchor)?;
            if let Some(layer) = layer {
                placement.notes.layer(layer.name());
                placement
                    .notes
                    .warnings
                    .extend(warning(layer, anchor.number, index as i64 + 1));
            }
            if edit.start.is_some() {
                placement.numbers =
                    Some(LineNumbers::of_indexes(*first.get_or_insert(index), index));
            }
        }
        Ok(placement)
    }

    fn place_anchor(&self, anchor: &Anchor) -> Result<Found, Problem> {
        let is_usable = |layer: &Layer| anchor.text.is_some() || !layer.needs_text();
        let layers = self
            .design
            .policy
            .recovery
            .iter()
            .copied()
            .filter(is_usable);
        let fits = |&index: &usize| self.design.format.accepts(self.lines, index, &anchor.hash);
        let by_hash = anchor.index().filter(fits);

        // Where a layer can compare the quoted text, a hash that fits is not enough.
        let compares_text = layers.clone().any(Layer::needs_text);
        if !compares_text && let Some(index) = by_hash {
            return Ok(Found { index, layer: None });
        }
        for layer in layers {
            let Some(index) = self.find(layer, anchor) else {
                continue;
            };
            let fits_as_sent = layer.needs_text() && by_hash == Some(index);
            let layer = if fits_as_sent { None } else { Some(layer) };
            return Ok(Found { index, layer });
        }
        match anchor.index() {
            Some(index) if index < self.lines.len() => {
                let message = format!("Line {} does not fit its anchor.", anchor.number);
                Err(Problem::new(Kind::StaleAnchor, message).near(index))
            }
            index => {
                Err(Problem::out_of_range(anchor.number, self.lines.len()).near(index.unwrap_or(0)))
            }
        }
    }

    /// The line that a layer finds, if it finds exactly one.
    fn find(&self, layer: Layer, anchor: &Anchor) -> Option<usize> {
        let nearby = within(anchor.number, self.design.policy.radius);
        match layer {
            Layer::ExactContent => {
                let index = anchor.index()?;
                self.only_line_with_text(index..index + 1, anchor.text.as_deref()?)
            }
            Layer::NearbyContent => self.only_line_with_text(nearby, anchor.text.as_deref()?),
            Layer::NearbyHash => self.only_line_with_hash(nearby, &anchor.hash),
            Layer::LetterIndex => *self
                .line_by_hash
                .get_or_init(|| self.index_hashes())
                .get(&anchor.hash)?,
        }
    }

    fn only_line_with_text(&self, range: Range<usize>, text: &str) -> Option<usize> {
        let text = SPACE.trim(text);
        let mut found = None;
        for (line, index) in self.lines.iter(range.clone()).zip(range) {
            if SPACE.trim(&line.text()) == text {
                if found.is_some() {
                    return None;
                }
                found = Some(index);
            }
        }
        found
    }

    fn only_line_with_hash(&self, range: Range<usize>, sought: &str) -> Option<usize> {
        let mut found = Vec::new();
        self.design
            .format
            .each_hash(self.lines, range, |index, hash| {
                if hash == sought {
                    found.push(index);
                }
            });
        if let [index] = found[..] {
            Some(index)
        } else {
            None
        }
    }

    fn index_hashes(&self) -> HashMap<String, Option<usize>> {
        let mut line_by_hash = HashMap::default();
        self.design
            .format
            .each_hash(self.lines, 0..self.lines.len(), |index, hash| {
                if let Some(line) = line_by_hash.get_mut(hash) {
                    *line = None;
                } else {
                    line_by_hash.insert(hash.to_owned(), Some(index));
                }
            });
        line_by_hash
    }
}

fn warning(layer: Layer, sent: i64, found: i64) -> Option<Warning> {
    let (code, message) = match layer {
        Layer::ExactContent => (
            "W_STALE_CONTEXT",
            format!("Line {sent} has another hash now."),
        ),
        Layer::NearbyContent => (
            "W_STALE_CONTEXT",
            format!("Line {sent} is now line {found}."),
        ),
        Layer::NearbyHash | Layer::LetterIndex if sent == found => return None,
        Layer::NearbyHash | Layer::LetterIndex => (
            "W_HASH_RELOCATE",
            format!("Line {found} was taken for line {sent}, by its hash."),
        ),
    };
    Some(Warning::coded(code, message))
}

/// The indexes of the lines at most `radius` from line `number`.
fn within(number: i64, radius: usize) -> Range<usize> {
    let radius = i64::try_from(radius).unwrap_or(i64::MAX);
    let start = number.saturating_sub(radius).saturating_sub(1).max(0);
    let end = number.saturating_add(radius).max(0);
    start as usize..end as usize
}
