//! Names a range by the text of its first and last lines, with as few more as make them unique.

use std::ops::Range;

use hashlab_corpus::Document;

/// The indexes of the lines that each part of a call quotes. Any part may be empty.
pub(super) struct Ends {
    pub(super) above: Range<usize>,
    pub(super) first: Range<usize>,
    pub(super) last: Range<usize>,
}

impl Ends {
    /// With no thought for other places that have the same lines.
    pub(super) fn bare(place: Range<usize>) -> Self {
        let Range { start, end } = place;
        Self {
            above: start.saturating_sub(usize::from(start == end))..start,
            first: start..end.min(start + 1),
            last: (end.saturating_sub(1)).max(start + 1)..end,
        }
    }

    /// The shortest quotes that only this range or gap has. None if it and all the lines above it occur again.
    pub(super) fn unique(file: &Document, place: Range<usize>) -> Option<Self> {
        let Range { start, end } = place;
        if place.is_empty() {
            let above = twins(file, start.checked_sub(1)?, 0)
                .map(|twin| agreeing_above(file, start, twin + 1));
            let count = above.max().unwrap_or(0) + 1;
            return Some(Self {
                above: start.checked_sub(count)?..start,
                ..Self::bare(place)
            });
        }
        let rivals: Vec<_> = twins(file, start, 0)
            .map(|twin| {
                (
                    agreeing_above(file, start, twin),
                    agreeing_below(file, &place, twin),
                )
            })
            .collect();
        let tails = twins(file, end - 1, start).map(|twin| agreeing_above(file, end, twin + 1));
        let last_count = tails.max().unwrap_or(0) + 1;

        let with_first_lines = |first_count: usize| {
            let left = rivals.iter().filter(|(_, below)| *below >= first_count);
            let above_count = left.map(|(above, _)| above + 1).max().unwrap_or(0);
            let first_end = start + first_count;
            let last_start = if first_end == end {
                end
            } else {
                end.checked_sub(last_count)?
            };
            // Where the two quotes would meet, the whole range is shorter.
            (first_end == end || first_end < last_start).then_some(Self {
                above: start.checked_sub(above_count)?..start,
                first: start..first_end,
                last: last_start..end,
            })
        };
        // Only these counts rule out a rival that a smaller one does not.
        let mut counts: Vec<_> = rivals
            .iter()
            .map(|(_, below)| place.len().min(below + 1))
            .collect();
        counts.extend([1, place.len()]);
        counts.sort_unstable();
        counts.dedup();
        counts
            .into_iter()
            .filter_map(with_first_lines)
            .min_by_key(|ends| ends.bytes(file))
    }

    /// Roughly what it adds to a call.
    fn bytes(&self, file: &Document) -> usize {
        const BYTES_OF_A_KEY: usize = 10;
        let parts = [&self.above, &self.first, &self.last]
            .into_iter()
            .filter(|part| !part.is_empty());
        let of_part = |part: &Range<usize>| {
            let lines = part.clone().filter_map(|index| file.text(index));
            BYTES_OF_A_KEY + lines.map(|line| line.trim_ascii().len() + 2).sum::<usize>()
        };
        parts.map(of_part).sum()
    }
}

/// The other lines, from the index `from` on, that have the text of the line at `index`.
fn twins(file: &Document, index: usize, from: usize) -> impl Iterator<Item = usize> {
    let text = file.text(index);
    (from..file.len()).filter(move |&other| other != index && file.text(other) == text)
}

/// How many lines are alike just above two gaps.
fn agreeing_above(file: &Document, gap: usize, other_gap: usize) -> usize {
    let pairs = (0..gap).rev().zip((0..other_gap).rev());
    pairs
        .take_while(|&(own, other)| file.text(own) == file.text(other))
        .count()
}

/// How many of the first of `lines` stand at `other` too.
fn agreeing_below(file: &Document, lines: &Range<usize>, other: usize) -> usize {
    let pairs = lines.clone().zip(other..);
    pairs
        .take_while(|&(own, other)| file.text(own) == file.text(other))
        .count()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each character of `lines` is a line, 30 bytes long.
    fn quoted(lines: &str, place: Range<usize>) -> Option<[String; 3]> {
        let text: String = lines
            .chars()
            .map(|each| each.to_string().repeat(30) + "\n")
            .collect();
        let ends = Ends::unique(&Document::new(text.into_bytes()), place)?;
        Some(
            [ends.above, ends.first, ends.last]
                .map(|part| lines.get(part).unwrap_or_default().to_owned()),
        )
    }

    #[test]
    fn quotes_grow_only_until_they_are_unique() {
        assert_eq!(quoted("abcdef", 1..5).unwrap(), ["", "b", "e"]);
        assert_eq!(quoted("abcdef", 1..3).unwrap(), ["", "bc", ""]);
        assert_eq!(quoted("axbx", 3..4).unwrap(), ["b", "x", ""]);
        assert_eq!(quoted("abcdxex", 0..5).unwrap(), ["", "a", "dx"]);
        assert_eq!(quoted("xabcdx", 1..6).unwrap(), ["", "a", "x"]);
        assert_eq!(quoted("axbx", 4..4).unwrap(), ["bx", "", ""]);
        assert_eq!(quoted("xx", 0..1), None);
    }
}
