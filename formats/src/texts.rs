//! A batch of lines as text, decoded and normalised together, which is far cheaper than one by one.

use std::borrow::Cow;
use std::ops::Range;

use bstr::ByteSlice;

use crate::{Lines, Normalise, Recipe, Whitespace};

/// Nearly every line of source is shorter than this.
pub(crate) const USUAL_LINE: usize = 96;

pub(crate) struct Texts<'a> {
    /// The index of the first line.
    first: usize,
    buffer: Cow<'a, str>,
    places: Vec<Range<usize>>,
}

impl<'a> Texts<'a> {
    /// The lines of `range`, which must lie within `lines`.
    pub(crate) fn new(lines: &Lines<'a>, range: Range<usize>) -> Self {
        let (bytes, places) = lines.places(range.clone());
        match simdutf8::basic::from_utf8(bytes) {
            Ok(text) => Self {
                first: range.start,
                buffer: text.into(),
                places,
            },
            Err(_) => Self::collect(
                range.start,
                places.into_iter().map(|place| bytes[place].to_str_lossy()),
            ),
        }
    }

    /// The line at `index` of the file, or empty text if the batch does not have it.
    #[inline]
    pub(crate) fn get(&self, index: usize) -> &str {
        self.places
            .get(index.wrapping_sub(self.first))
            .map_or("", |place| &self.buffer[place.clone()])
    }

    pub(crate) fn is_ascii(&self) -> bool {
        self.buffer.is_ascii()
    }

    /// Appends the line at `index`. Copying a fixed length and cutting it back costs less than a copy of any length.
    #[inline]
    pub(crate) fn push_to(&self, index: usize, out: &mut String) {
        let place = &self.places[index - self.first];
        match self
            .buffer
            .get(place.start..place.start + USUAL_LINE)
            .filter(|_| place.len() <= USUAL_LINE)
        {
            Some(more) => {
                let end = out.len() + place.len();
                out.push_str(more);
                out.truncate(end);
            }
            None => out.push_str(self.get(index)),
        }
    }

    /// `work` done on each line of `range`. It meets them in order of length, so that its branches are predicted.
    #[inline]
    pub(crate) fn map_by_length(
        &self,
        range: Range<usize>,
        mut work: impl FnMut(usize, &str) -> u64,
    ) -> Vec<u64> {
        let places = &self.places[range.start - self.first..][..range.len()];
        let class = |place: &Range<usize>| place.len().min(USUAL_LINE);
        let mut starts = [0; USUAL_LINE + 2];
        places
            .iter()
            .for_each(|place| starts[class(place) + 1] += 1);
        (1..starts.len()).for_each(|class| starts[class] += starts[class - 1]);
        let (mut order, mut results) = (vec![0; places.len()], vec![0; places.len()]);
        for (position, place) in places.iter().enumerate() {
            order[starts[class(place)]] = position;
            starts[class(place)] += 1;
        }
        for position in order {
            results[position] = work(
                range.start + position,
                &self.buffer[places[position].clone()],
            );
        }
        results
    }

    pub(crate) fn normalised(&self, recipe: &Recipe) -> Texts<'_> {
        let own = Texts {
            first: self.first,
            buffer: Cow::Borrowed(&self.buffer),
            places: self.places.clone(),
        };
        let space = recipe.whitespace;
        recipe.normalise.iter().fold(own, |texts, step| match step {
            Normalise::TrimEnd => texts.trimmed_at_end(space),
            Normalise::StripAll => texts.squeezed(space),
            _ => Texts::collect(
                texts.first,
                texts.iter().map(|text| step.apply(text.into(), space)),
            ),
        })
    }

    fn iter(&self) -> impl Iterator<Item = &str> {
        self.places.iter().map(|place| &self.buffer[place.clone()])
    }

    fn collect<'b>(first: usize, texts: impl Iterator<Item = Cow<'b, str>>) -> Texts<'static> {
        let mut buffer = String::new();
        let append = |text: Cow<str>| {
            buffer.push_str(&text);
            buffer.len() - text.len()..buffer.len()
        };
        let places = texts.map(append).collect();
        Texts {
            first,
            buffer: buffer.into(),
            places,
        }
    }

    fn trimmed_at_end(mut self, space: Whitespace) -> Self {
        for place in &mut self.places {
            if !self.buffer.as_bytes()[place.clone()]
                .last()
                .is_none_or(u8::is_ascii_graphic)
            {
                place.end = place.start + space.trim_end(&self.buffer[place.clone()]).len();
            }
        }
        self
    }

    /// Every byte is stored, and the place for the next one moves on only if it is kept, so nothing is mispredicted.
    fn squeezed(mut self, space: Whitespace) -> Self {
        let keeps: [u8; 256] = std::array::from_fn(|byte| {
            u8::from(byte > 0x7f || !space.contains(char::from(byte as u8)))
        });
        let (bytes, is_ascii) = (self.buffer.as_bytes(), self.is_ascii());
        let (mut kept, mut end) = (vec![0; bytes.len()], 0);
        for place in &mut self.places {
            let (line, start) = (&bytes[place.clone()], end);
            let is_other_space =
                |character: char| !character.is_ascii() && space.contains(character);
            if is_ascii || line.is_ascii() || !self.buffer[place.clone()].contains(is_other_space) {
                for &byte in line {
                    kept[end] = byte;
                    end += usize::from(keeps[usize::from(byte)]);
                }
            } else {
                let squeezed = space.squeeze(&self.buffer[place.clone()]);
                end += squeezed.len();
                kept[start..end].copy_from_slice(squeezed.as_bytes());
            }
            *place = start..end;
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
