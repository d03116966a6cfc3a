//! Places each anchor on its own: by its hash, and then by the policy's recovery layers.

use std::collections::HashMap;
use std::ops::Range;

use hashlab_formats::{Anchor, Line, Whitespace};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Job;
use super::checks::out_of_range;
use crate::refusal::excerpt;
use crate::{Kind, Problem, Warning};

/// A way to find the line that an anchor meant. One that needs the line's text is skipped if the anchor quotes none.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Layer {
    /// The numbered line has the quoted text, whatever its hash.
    ExactContent,
    /// Exactly one line within `radius` has the quoted text.
    NearbyContent,
    /// Exactly one line within `radius` has the hash.
    NearbyHash,
    /// Exactly one line in the whole file has the hash, whatever its text.
    LetterIndex,
}

impl Layer {
    fn needs_text(self) -> bool {
        matches!(self, Self::ExactContent | Self::NearbyContent)
    }

    fn name(self) -> &'static str {
        match self {
            Self::ExactContent => "exact-content",
            Self::NearbyContent => "nearby-content",
            Self::NearbyHash => "nearby-hash",
            Self::LetterIndex => "letter-index",
        }
    }

    fn find(self, job: &Job, anchor: &Anchor) -> Option<usize> {
        let space = Whitespace::Javascript;
        let has_text = |line: &Line| {
            anchor
                .text
                .as_deref()
                .is_some_and(|text| space.trim(text) == space.trim(&line.text()))
        };
        let nearby = within(anchor.number, job.engine.policy().radius);
        let mut found = Vec::new();
        match self {
            Self::ExactContent => found.extend(
                anchor
                    .index()
                    .filter(|&at| job.tagged.get(at).as_ref().is_some_and(has_text)),
            ),
            Self::NearbyContent => {
                let lines = job.tagged.iter(nearby.clone()).zip(nearby);
                found.extend(
                    lines
                        .filter(|(line, _)| has_text(line))
                        .map(|(_, index)| index)
                        .take(2),
                );
            }
            Self::NearbyHash => {
                job.engine
                    .format
                    .each_hash(&job.tagged, nearby, |at, hash| {
                        found.extend((hash == anchor.hash).then_some(at))
                    });
            }
            Self::LetterIndex => {
                found.extend(job.unique_hashes().get(&anchor.hash).copied().flatten())
            }
        }
        <[usize; 1]>::try_from(found).ok().map(|[index]| index)
    }
}

impl Job<'_> {
    pub(super) fn unique_hashes(&self) -> &HashMap<String, Option<usize>> {
        self.unique_hashes.get_or_init(|| {
            let mut lines = HashMap::<String, _>::new();
            self.engine
                .format
                .each_hash(
                    &self.tagged,
                    0..self.tagged.len(),
                    |index, hash| match lines.get_mut(hash) {
                        Some(line) => *line = None,
                        None => drop(lines.insert(hash.to_owned(), Some(index))),
                    },
                );
            lines
        })
    }
}

/// The indexes of the lines at most `radius` from line `number`.
fn within(number: i64, radius: usize) -> Range<usize> {
    let radius = i64::try_from(radius).unwrap_or(i64::MAX);
    number.saturating_sub(radius).saturating_sub(1).max(0) as usize
        ..number.saturating_add(radius).max(0) as usize
}

pub(super) fn require_quote(job: &Job, sent: &str) -> Result<(), Problem> {
    if !job.engine.dialect.shape().quotes_lines
        || sent.contains(job.engine.format.separator())
        || sent.contains('|')
    {
        return Ok(());
    }
    Err(Problem::new(
        Kind::FullRefRequired,
        format!(
            "{} lacks the line's text. Copy the whole row.",
            excerpt(sent)
        ),
    ))
}

pub(super) fn place_anchors(job: &mut Job, position: usize) -> Result<(), Problem> {
    let (mut numbers, mut recovered) = (Vec::new(), Vec::new());
    for (sent, anchor) in job.targets[position].anchors() {
        require_quote(job, sent)?;
        // A malformed anchor is left to the check `anchor-syntax`.
        let Some(anchor) = anchor else { continue };
        let (index, layer) = place(job, anchor)?;
        numbers.push(index as i64 + 1);
        recovered.extend(layer.map(|layer| (layer, anchor.number, index as i64 + 1)));
    }
    for (layer, sent, found) in recovered {
        job.notes.layer(layer.name());
        job.notes.warnings.extend(match layer {
            Layer::ExactContent => Some(Warning::coded(
                "W_STALE_CONTEXT",
                format!("Line {sent} has another hash now."),
            )),
            Layer::NearbyContent => Some(Warning::coded(
                "W_STALE_CONTEXT",
                format!("Line {sent} is now line {found}."),
            )),
            _ if sent == found => None,
            _ => Some(Warning::coded(
                "W_HASH_RELOCATE",
                format!("Line {found} was taken for line {sent}, by its hash."),
            )),
        });
    }
    let target = &mut job.targets[position];
    if let (Some(&first), Some(&last), Some(_)) = (numbers.first(), numbers.last(), target.numbers)
    {
        target.numbers = Some((first, last));
    }
    Ok(())
}

/// The anchor's line, and the layer that found it if it did not fit as sent.
fn place(job: &Job, anchor: &Anchor) -> Result<(usize, Option<Layer>), Problem> {
    let usable = job
        .engine
        .policy()
        .recovery
        .iter()
        .filter(|layer| anchor.text.is_some() || !layer.needs_text());
    let by_hash = anchor
        .index()
        .filter(|&index| job.engine.format.accepts(&job.tagged, index, &anchor.hash));
    if let (Some(index), false) = (by_hash, usable.clone().any(|layer| layer.needs_text())) {
        return Ok((index, None));
    }
    for &layer in usable {
        if let Some(index) = layer.find(job, anchor) {
            let as_sent = layer.needs_text() && by_hash == Some(index);
            return Ok((index, (!as_sent).then_some(layer)));
        }
    }
    Err(
        match anchor.index().filter(|&index| index < job.tagged.len()) {
            Some(index) => Problem::new(
                Kind::StaleAnchor,
                format!("Line {} does not fit its anchor.", anchor.number),
            )
            .near(index),
            None => out_of_range(anchor.number, job.tagged.len()).near(anchor.index().unwrap_or(0)),
        },
    )
}
