//! A text, indexed once for many scenarios.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::Arc;

use crate::case::Indexed;
use crate::{Case, Step};

const LONGEST_NAME: usize = 100;
const LONGEST_BLOCK: usize = 60;

/// A text to generate scenarios on.
#[derive(Debug, Clone)]
pub struct Sample {
    text: Arc<str>,
    indexed: Indexed,
    name: Option<String>,
    lines: Vec<Range<usize>>,
    /// The lines whose trimmed text occurs more than once, in order.
    twins: Vec<usize>,
}

impl Sample {
    /// Indexes a text.
    pub fn new(text: &str) -> Self {
        let body = text.strip_prefix('\u{feff}').unwrap_or(text);
        let place = |line: &str| {
            let start = line.as_ptr() as usize - text.as_ptr() as usize;
            start..start + line.len()
        };
        let mut counts = HashMap::<_, usize>::new();
        body.lines()
            .for_each(|line| *counts.entry(line.trim()).or_default() += 1);
        let twins = body
            .lines()
            .enumerate()
            .filter(|(_, line)| counts[line.trim()] > 1)
            .map(|(index, _)| index);
        let shared = text.into();
        Self {
            indexed: Indexed::new(&shared),
            text: shared,
            name: None,
            lines: body.lines().map(place).collect(),
            twins: twins.collect(),
        }
    }

    /// The same text under the last part of `path`, so that a tool can tell its language.
    pub fn named(mut self, path: &str) -> Self {
        let name = path.rsplit(['/', '\\']).next().unwrap_or_default();
        // Odd names are for cases to try. Here they would only add to the rates what is no matter of drift.
        let is_plain = |each: char| each.is_ascii_alphanumeric() || "._-".contains(each);
        let plain: String = name.chars().filter(|&each| is_plain(each)).collect();
        let plain = plain.trim_start_matches('-').trim_end_matches('.');
        self.name = match plain.len() {
            1..=LONGEST_NAME if plain.starts_with('.') => Some(format!("f{plain}")),
            1..=LONGEST_NAME => Some(plain.to_owned()),
            _ => None,
        };
        self
    }

    /// The name that subjects see for it, if it has one.
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// A case with these steps on this text, in which every design is driven at its best.
    pub fn case(&self, steps: Vec<Step>) -> Case {
        let mut case = Case::new("generated", "generated", self.text.clone(), steps);
        case.name.clone_from(&self.name);
        case.indexed = self.indexed.clone();
        case.whole_line_search = true;
        case
    }

    /// The whole text.
    pub fn text(&self) -> &Arc<str> {
        &self.text
    }

    /// The number of lines.
    pub fn len(&self) -> usize {
        self.lines.len()
    }

    /// Whether there are no lines.
    pub fn is_empty(&self) -> bool {
        self.lines.is_empty()
    }

    /// The line at `index`, which must exist.
    pub fn line(&self, index: usize) -> &str {
        &self.text[self.lines[index].clone()]
    }

    pub(super) fn twins(&self) -> &[usize] {
        &self.twins
    }

    pub(super) fn has_twin(&self, index: usize) -> bool {
        self.twins.binary_search(&index).is_ok()
    }

    pub(super) fn is_blank(&self, index: usize) -> bool {
        self.line(index).trim().is_empty()
    }

    pub(super) fn indent(&self, index: usize) -> &str {
        let line = self.line(index);
        &line[..line.len() - line.trim_ascii_start().len()]
    }

    /// Something like the function around `target`: the largest indented block that is not too long, or a paragraph.
    pub(super) fn block_around(&self, target: &Range<usize>) -> Range<usize> {
        let largest =
            std::iter::successors(self.enclosing(target), |block| self.enclosing(block)).last();
        largest.unwrap_or_else(|| {
            let above = (0..target.start)
                .rev()
                .take(LONGEST_BLOCK / 4)
                .take_while(|&index| !self.is_blank(index));
            let below = (target.end..self.len())
                .take(LONGEST_BLOCK / 4)
                .take_while(|&index| !self.is_blank(index));
            target.start - above.count()..target.end + below.count()
        })
    }

    /// The smallest indented block around `inner`.
    pub(super) fn enclosing(&self, inner: &Range<usize>) -> Option<Range<usize>> {
        let depth = |index: usize| (!self.is_blank(index)).then(|| self.indent(index).len());
        let own = inner
            .clone()
            .filter_map(depth)
            .min()
            .or_else(|| (inner.end..self.len()).find_map(depth))?;
        let header = (0..inner.start)
            .rev()
            .take(LONGEST_BLOCK)
            .find(|&index| depth(index).is_some_and(|depth| depth < own))?;
        let next = (inner.end..self.len())
            .find(|&index| depth(index).is_some() && depth(index) <= depth(header));
        let closes =
            next.is_some_and(|index| self.line(index).trim_start().starts_with(['}', ')', ']']));
        let end = next.unwrap_or(self.len()) + usize::from(closes);
        (end - header <= LONGEST_BLOCK).then_some(header..end)
    }
}
