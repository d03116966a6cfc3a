//! A batch of lines as text, decoded and normalised together, which is far cheaper than one by one.

use std::borrow::Cow;
use std::ops::Range;

use bstr::ByteSlice;

use crate::definition::Recipe;
use crate::lines::Lines;
use crate::normalise::Normalise;
use crate::whitespace::Whitespace;

/// Nearly every line of source is shorter than this.
pub(crate) const USUAL_LINE: usize = 96;

pub(crate) struct Batch<'a> {
    /// The index of the first line.
    first: usize,
    buffer: Cow<'a, str>,
    /// Where the text of each line is in `buffer`.
    spans: Vec<Range<usize>>,
}

impl<'a> Batch<'a> {
    /// The lines of `range`, which must lie within `lines`.
    pub(crate) fn new(lines: &Lines<'a>, range: Range<usize>) -> Self {
        let (bytes, spans) = lines.spans(range.clone());
        match simdutf8::basic::from_utf8(bytes) {
            Ok(text) => Self {
                first: range.start,
                buffer: text.into(),
                spans,
            },
            Err(_) => Self::collect(
                range.start,
                spans.into_iter().map(|span| bytes[span].to_str_lossy()),
            ),
        }
    }

    /// The line at `index` of the file, or empty text if the batch does not have it.
    #[inline]
    pub(crate) fn get(&self, index: usize) -> &str {
        self.spans
            .get(index.wrapping_sub(self.first))
            .map_or("", |span| &self.buffer[span.clone()])
    }

    pub(crate) fn is_ascii(&self) -> bool {
        self.buffer.is_ascii()
    }

    /// Appends the line at `index`. Copying a fixed length and cutting it back costs less than a copy of any length.
    #[inline]
    pub(crate) fn push_to(&self, index: usize, out: &mut String) {
        let span = &self.spans[index - self.first];
        if span.len() <= USUAL_LINE
            && let Some(line_and_more) = self.buffer.get(span.start..span.start + USUAL_LINE)
        {
            let end = out.len() + span.len();
            out.push_str(line_and_more);
            out.truncate(end);
        } else {
            out.push_str(self.get(index));
        }
    }

    pub(crate) fn normalised(&self, recipe: &Recipe) -> Batch<'_> {
        let own = Batch {
            first: self.first,
            buffer: Cow::Borrowed(&self.buffer),
            spans: self.spans.clone(),
        };
        let space = recipe.whitespace;
        recipe.normalise.iter().fold(own, |texts, step| match step {
            Normalise::TrimEnd => texts.trimmed_at_end(space),
            Normalise::StripAll => texts.squeezed(space),
            _ => Batch::collect(
                texts.first,
                texts.iter().map(|text| step.apply(text.into(), space)),
            ),
        })
    }

    fn iter(&self) -> impl Iterator<Item = &str> {
        self.spans.iter().map(|span| &self.buffer[span.clone()])
    }

    fn collect<'b>(first: usize, texts: impl Iterator<Item = Cow<'b, str>>) -> Batch<'static> {
        let mut buffer = String::new();
        let append = |text: Cow<str>| {
            buffer.push_str(&text);
            buffer.len() - text.len()..buffer.len()
        };
        let spans = texts.map(append).collect();
        Batch {
            first,
            buffer: buffer.into(),
            spans,
        }
    }

    fn trimmed_at_end(mut self, space: Whitespace) -> Self {
        for span in &mut self.spans {
            let last_byte = self.buffer.as_bytes()[span.clone()].last();
            let may_end_in_space = last_byte.is_some_and(|byte| !byte.is_ascii_graphic());
            if may_end_in_space {
                span.end = span.start + space.trim_end(&self.buffer[span.clone()]).len();
            }
        }
        self
    }

    /// Every byte is stored, and the place for the next one moves on only if it is kept, so nothing is mispredicted.
    fn squeezed(mut self, space: Whitespace) -> Self {
        let keeps: [u8; 256] = std::array::from_fn(|byte| {
            u8::from(byte > 0x7f || !space.contains(char::from(byte as u8)))
        });
        let bytes = self.buffer.as_bytes();
        let is_ascii = self.is_ascii();
        let mut kept = vec![0; bytes.len()];
        let mut end = 0;
        for span in &mut self.spans {
            let line = &bytes[span.clone()];
            let start = end;
            let is_other_space =
                |character: char| !character.is_ascii() && space.contains(character);
            if is_ascii || line.is_ascii() || !self.buffer[span.clone()].contains(is_other_space) {
                for &byte in line {
                    kept[end] = byte;
                    end += usize::from(keeps[usize::from(byte)]);
                }
            } else {
                let squeezed = space.squeeze(&self.buffer[span.clone()]);
                end += squeezed.len();
                kept[start..end].copy_from_slice(squeezed.as_bytes());
            }
            *span = start..end;
        }
        kept.truncate(end);
        Self {
            buffer: String::from_utf8(kept)
                .expect("whole characters were kept")
                .into(),
            ..self
        }
    }
}
