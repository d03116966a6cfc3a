//! Writes rows, with the tags of a long file put together from pieces that were spelled once.

use std::ops::Range;

use crate::template::Piece;
use crate::texts::{Texts, USUAL_LINE};
use crate::{Format, Lines};

/// A copy of a fixed size is two instructions, and one of any other size is a call.
const CELL: usize = 16;
/// With more hashes than this, spelling them all would cost more than it saves.
const MOST_TAILS: u64 = 4096;
/// A shorter read does not repay the spelling.
const FEWEST_ROWS: usize = 64;

/// Text of at most [`CELL`] bytes, with padding to that length.
#[derive(Debug, Clone)]
struct Padded {
    text: String,
    len: usize,
}

impl Padded {
    fn new(text: &str) -> Option<Self> {
        Some(Self {
            text: text.to_owned() + &" ".repeat(CELL.checked_sub(text.len())?),
            len: text.len(),
        })
    }

    #[inline]
    fn push_to(&self, out: &mut String) {
        let end = out.len() + self.len;
        out.push_str(&self.text[..CELL]);
        out.truncate(end);
    }
}

/// The parts of a tag whose anchor starts with its number.
#[derive(Debug, Clone)]
pub(crate) struct Spellings {
    /// The last two digits of a number.
    units: Vec<Padded>,
    /// For each value of the hash, all that stands between the number and the text.
    tails: Vec<Padded>,
}

impl Spellings {
    fn new(format: &Format) -> Option<Self> {
        let ([hasher], [Piece::Number, ..]) = (&format.parts[..], &format.template.anchor[..])
        else {
            return None;
        };
        let tail = |value| {
            Padded::new(&(format.anchor("", &hasher.digits_of(value)) + format.separator()))
        };
        let values = Some(0..hasher.value_count()).filter(|values| values.end <= MOST_TAILS)?;
        let units = (0..100).map(|units| Padded::new(&format!("{units:02}")));
        Some(Self {
            units: units.collect::<Option<_>>()?,
            tails: values.map(tail).collect::<Option<_>>()?,
        })
    }

    #[inline(never)]
    fn push_run(
        &self,
        hundreds: &Padded,
        run: Range<usize>,
        values: &[u64],
        texts: &Texts,
        out: &mut String,
    ) {
        let units = &self.units[(run.start + 1) % 100..];
        for ((index, units), &value) in run.zip(units).zip(values) {
            hundreds.push_to(out);
            units.push_to(out);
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
        let width = if self.definition().pad { widest } else { 0 };
        let clip = self.definition().clip;
        out.reserve(lines.slice(range.clone()).len() + range.len() * (widest + 8) + USUAL_LINE);
        let is_long = range.len() >= FEWEST_ROWS;
        let spellings = is_long
            .then(|| self.spellings.get_or_init(|| Spellings::new(self)).as_ref())
            .flatten();
        let mut hash = String::new();
        self.each_batch(lines, range, |batch, texts, values| {
            let mut index = batch.start;
            while index < batch.end {
                let (number, position) = (index + 1, index - batch.start);
                // The rows whose numbers differ only in their last two digits.
                let run = index..batch.end.min(index + 100 - number % 100);
                let is_whole = |_: &&Spellings| {
                    run.clone()
                        .all(|index| clip.is_none_or(|clip| texts.get(index).len() <= clip))
                };
                if let Some((spellings, hundreds)) = spellings
                    .filter(is_whole)
                    .and_then(|known| Some((known, self.hundreds(number, width)?)))
                {
                    spellings.push_run(&hundreds, run.clone(), &values[0][position..], texts, out);
                } else {
                    for (index, position) in run.clone().zip(position..) {
                        hash.clear();
                        self.push_hash(values.iter().map(|values| values[position]), &mut hash);
                        self.push_tag(index + 1, &hash, width, out);
                        let text = texts.get(index);
                        out.extend(
                            clip.and_then(|clip| cut_short(text, clip))
                                .map_or([text, "\n"], |start| [start, "...\n"]),
                        );
                    }
                }
                index = run.end;
            }
        });
    }

    /// All of a row that comes before the last two digits of its number.
    fn hundreds(&self, number: usize, width: usize) -> Option<Padded> {
        let (digits, mut start) = (
            (number >= 100).then(|| (number / 100).to_string())?,
            String::new(),
        );
        self.push_start(digits.len() + 2, width, &mut start);
        Padded::new(&(start + &digits))
    }

    fn push_start(&self, digits: usize, width: usize, out: &mut String) {
        (digits..width).for_each(|_| out.push(' '));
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

#[inline]
fn cut_short(text: &str, characters: usize) -> Option<&str> {
    let (cut, _) = (text.len() > characters).then(|| text.char_indices().nth(characters))??;
    Some(&text[..cut])
}
