//! Writes rows, with the tags of a long file put together from pieces that are cached.

use std::ops::Range;

use super::Format;
use super::tag_cache::Padded;
use super::tag_cache::TagCache;
use crate::batch::{Batch, USUAL_LINE};
use crate::lines::Lines;
use crate::template::Piece;

/// With more hashes than this, caching them all would cost more than it saves.
const MOST_TAILS: u64 = 4096;
/// A shorter read does not repay filling the cache.
const FEWEST_ROWS: usize = 64;

impl TagCache {
    fn new(format: &Format) -> Option<Self> {
        let ([hasher], [Piece::Number, ..]) = (&format.parts[..], &format.template.anchor[..])
        else {
            return None;
        };
        let tail = |value| {
            Padded::new(&(format.anchor("", &hasher.digits_of(value)) + format.separator()))
        };
        if hasher.value_count() > MOST_TAILS {
            return None;
        }
        let values = 0..hasher.value_count();
        let last_digits = (0..100).map(|last_digits| Padded::new(&format!("{last_digits:02}")));
        Some(Self {
            last_digits: last_digits.collect::<Option<_>>()?,
            tails: values.map(tail).collect::<Option<_>>()?,
        })
    }

    /// Appends rows whose numbers differ only in their last two digits. `values` starts at the first of them.
    #[inline(never)]
    fn push_run(
        &self,
        hundreds: &Padded,
        run: Range<usize>,
        values: &[u64],
        texts: &Batch,
        out: &mut String,
    ) {
        let last_digits = &self.last_digits[(run.start + 1) % 100..];
        for ((index, last_digits), &value) in run.zip(last_digits).zip(values) {
            hundreds.push_to(out);
            last_digits.push_to(out);
            self.tails[value as usize].push_to(out);
            texts.push_to(index, out);
            out.push('\n');
        }
    }
}

impl Format {
    /// The rows of `range`, each ended by LF.
    pub fn rows(&self, lines: &Lines, range: Range<usize>) -> String {
        let mut rows = String::new();
        self.push_rows(lines, range.clone(), range.end.min(lines.len()), &mut rows);
        rows
    }

    /// Appends the rows of `range`, each ended by LF, padded as if the numbers ran up to `last_number`.
    pub fn push_rows(
        &self,
        lines: &Lines,
        range: Range<usize>,
        last_number: usize,
        out: &mut String,
    ) {
        let range = range.start.min(lines.len())..range.end.min(lines.len());
        if range.is_empty() {
            return;
        }
        let widest = itoa::Buffer::new().format(last_number).len();
        let is_padded = self.definition().pad && self.has_numbers();
        let width = if is_padded { widest } else { 0 };
        let clip = self.definition().clip;
        out.reserve(lines.slice(range.clone()).len() + range.len() * (widest + 8) + USUAL_LINE);
        if self.counts_repeats() {
            return self.each_counted_hash(lines, range, |index, hash| {
                self.push_tag(index + 1, hash, width, out);
                let text = lines.get(index).map(|line| line.text());
                push_text(&text.unwrap_or_default(), clip, out);
            });
        }
        let mut tag_cache = None;
        if range.len() >= FEWEST_ROWS {
            tag_cache = self.tag_cache.get_or_init(|| TagCache::new(self)).as_ref();
        }
        let mut hash = String::new();
        self.each_batch(lines, range, |batch, texts, values| {
            let fits_clip = |index| clip.is_none_or(|clip| texts.get(index).len() <= clip);
            let mut index = batch.start;
            while index < batch.end {
                let number = index + 1;
                let position = index - batch.start;
                // The rows whose numbers differ only in their last two digits.
                let run = index..batch.end.min(index + 100 - number % 100);
                index = run.end;
                if let Some(tag_cache) = tag_cache
                    && let [values] = values
                    && run.clone().all(fits_clip)
                    && let Some(hundreds) = self.hundreds(number, width)
                {
                    tag_cache.push_run(&hundreds, run, &values[position..], texts, out);
                    continue;
                }
                for (index, position) in run.zip(position..) {
                    hash.clear();
                    self.push_hash(values.iter().map(|values| values[position]), &mut hash);
                    self.push_tag(index + 1, &hash, width, out);
                    push_text(texts.get(index), clip, out);
                }
            }
        });
    }

    /// All of a row that comes before the last two digits of its number, if that has more than two.
    fn hundreds(&self, number: usize, width: usize) -> Option<Padded> {
        if number < 100 {
            return None;
        }
        let digits = (number / 100).to_string();
        let mut start = String::new();
        self.push_start(digits.len() + 2, width, &mut start);
        Padded::new(&(start + &digits))
    }

    fn push_start(&self, digits: usize, width: usize, out: &mut String) {
        for _ in digits..width {
            out.push(' ');
        }
        out.push_str(&self.template.lead);
    }

    fn push_tag(&self, number: usize, hash: &str, width: usize, out: &mut String) {
        let mut digits = itoa::Buffer::new();
        let digits = digits.format(number);
        self.push_start(digits.len(), width, out);
        self.template.push_anchor(digits, hash, out);
        out.push_str(self.separator());
    }
}

/// Appends a line and an LF. A line of more than `clip` characters is cut short, with three dots.
#[inline]
fn push_text(text: &str, clip: Option<usize>, out: &mut String) {
    // Counting bytes is free, and no line has more characters than bytes.
    if let Some(clip) = clip
        && text.len() > clip
        && let Some((cut, _)) = text.char_indices().nth(clip)
    {
        out.push_str(&text[..cut]);
        out.push_str("...\n");
    } else {
        out.push_str(text);
        out.push('\n');
    }
}
