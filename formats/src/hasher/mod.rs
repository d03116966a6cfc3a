//! A recipe, checked and ready to hash lines.
//! Lines are hashed a batch at a time. Property tests hold that equal to hashing them one by one.

mod lanes;
mod many;
mod sha_batch;

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::ops::Range;

use bstr::ByteSlice;
use hashlab_yaml::Invalid;
use unicode_general_category::get_general_category;

use crate::batch::USUAL_LINE;
use crate::definition::{Context, DigitOrder, Recipe, Reduction, Salt, Units};
use crate::function::{FNV_START, Function, fnv1a};
use crate::lines::{Lines, lossy};

const MAX_SPAN: usize = 1024;

#[derive(Debug, Clone)]
pub(crate) struct Hasher {
    recipe: Recipe,
    digits: Vec<String>,
    /// How many hashes there are. A line's *value* is below this.
    values: u64,
}

impl Hasher {
    pub(crate) fn new(recipe: &Recipe) -> Result<Self, Invalid> {
        let characters = recipe.alphabet.chars().map(String::from);
        let words = recipe.words.split_whitespace().map(String::from);
        let digits: Vec<_> = characters.chain(words).collect();
        check_digits(recipe, &digits)?;
        let base = digits.len() as u64;
        check_function(recipe, base)?;
        Ok(Self {
            recipe: recipe.clone(),
            values: base.pow(recipe.width as u32),
            digits,
        })
    }

    pub(crate) fn recipe(&self) -> &Recipe {
        &self.recipe
    }

    pub(crate) fn value_count(&self) -> u64 {
        self.values
    }

    /// The characters in a hash, when all digits are as long as the first.
    pub(crate) fn length(&self) -> usize {
        self.recipe.width * self.digits[0].chars().count()
    }

    /// A regular expression for any hash of this recipe.
    pub(crate) fn pattern(&self) -> String {
        let digits: Vec<_> = self
            .digits
            .iter()
            .map(|digit| regex::escape(digit))
            .collect();
        let digit = if self.recipe.words.is_empty() {
            format!("[{}]", digits.concat())
        } else {
            digits.join("|")
        };
        format!("(?:{digit}){{{}}}", self.recipe.width)
    }

    pub(crate) fn push_digits(&self, value: u64, out: &mut String) {
        let base = self.digits.len() as u64;
        let width = self.recipe.width as u32;
        if width == 1 {
            return out.push_str(&self.digits[value as usize]);
        }
        for place in 0..width {
            let power = if self.recipe.order == DigitOrder::HighFirst {
                width - 1 - place
            } else {
                place
            };
            out.push_str(&self.digits[(value / base.pow(power) % base) as usize]);
        }
    }

    pub(crate) fn digits_of(&self, value: u64) -> String {
        let mut digits = String::new();
        self.push_digits(value, &mut digits);
        digits
    }

    /// The value of the line at `index`, which must exist.
    pub(crate) fn value(&self, lines: &Lines, index: usize) -> u64 {
        self.values(lines, index..index + 1)[0]
    }

    /// The value of each line in `range`, which must lie within `lines`.
    fn values(&self, lines: &Lines, range: Range<usize>) -> Vec<u64> {
        let results = match self.recipe.context {
            Context::None => self.alone(lines, range),
            Context::Neighbours => self.with_neighbours(lines, range),
            Context::Chunk | Context::Checkpoint => self.folded(lines, range),
            Context::File => return vec![self.file_value(lines.body()); range.len()],
        };
        self.reduce_all(results)
    }

    fn reduce_all(&self, mut results: Vec<u64>) -> Vec<u64> {
        for result in &mut results {
            *result = self.reduce(*result);
        }
        results
    }

    /// The value of `text` as the line at `index`, leaving out any context.
    pub(crate) fn value_alone(&self, text: &str, index: usize) -> u64 {
        let text = self.normalise(text.as_bytes());
        self.reduce(self.salted(&text, &text, index, &mut String::new()))
    }

    pub(crate) fn file_value(&self, bytes: &[u8]) -> u64 {
        if self.recipe.normalise.is_empty() && self.recipe.units == Units::Utf8 {
            return self.reduce(self.recipe.function.hash(bytes, 0, self.recipe.digest_byte));
        }
        let lines: Vec<_> = bytes
            .split_str("\n")
            .map(|line| self.normalise(line))
            .collect();
        self.reduce(self.hash(&lines.join("\n"), 0))
    }

    fn alone(&self, lines: &Lines, range: Range<usize>) -> Vec<u64> {
        let mut scratch = String::new();
        let results = lines.iter(range.clone()).zip(range).map(|(line, index)| {
            let text = self.normalise(line.bytes);
            self.salted(&text, &text, index, &mut scratch)
        });
        results.collect()
    }

    /// Joins the lines once, so that each line with its neighbours is one slice.
    fn with_neighbours(&self, lines: &Lines, range: Range<usize>) -> Vec<u64> {
        let span = self.recipe.span;
        let off_the_top = std::iter::repeat_n(&b""[..], span.saturating_sub(range.start));
        let present = lines
            .iter(range.start.saturating_sub(span)..range.end + span)
            .map(|line| line.bytes);
        let mut joined = String::with_capacity(USUAL_LINE * (range.len() + 2 * span));
        let mut spans = Vec::with_capacity(range.len() + 2 * span);
        for line in off_the_top
            .chain(present)
            .chain(std::iter::repeat(&b""[..]))
            .take(range.len() + 2 * span)
        {
            let start = joined.len();
            joined.push_str(&self.normalise(line));
            spans.push(start..joined.len());
            joined.push_str(&self.recipe.joiner);
        }
        let mut scratch = String::new();
        let results = spans.windows(2 * span + 1).zip(range).map(|(near, index)| {
            self.salted(
                &joined[near[0].start..near[2 * span].end],
                &joined[near[span].clone()],
                index,
                &mut scratch,
            )
        });
        results.collect()
    }

    fn folded(&self, lines: &Lines, range: Range<usize>) -> Vec<u64> {
        let span = self.recipe.span;
        let first = range.start - range.start % span;
        let own = self.alone(
            lines,
            first..range.end.next_multiple_of(span).min(lines.len()),
        );
        let start = fnv1a(FNV_START, self.recipe.joiner.bytes());
        let results = range.map(|index| {
            let chunk = (index - first) / span * span;
            let end = if self.recipe.context == Context::Chunk {
                own.len().min(chunk + span)
            } else {
                index - first + 1
            };
            let fold = fnv1a(start, own[chunk..end].iter().map(|&result| result as u32));
            // The fold has 32 bits; a wider function's reduction must find them at both ends.
            if self.recipe.function.bits() == 32 {
                fold.into()
            } else {
                u64::from(fold) * 0x1_0000_0001
            }
        });
        results.collect()
    }

    #[inline]
    fn normalise<'a>(&self, line: &'a [u8]) -> Cow<'a, str> {
        self.recipe
            .normalise
            .iter()
            .fold(lossy(line), |text, step| {
                step.apply(text, self.recipe.whitespace)
            })
    }

    /// The hash of `input`, which holds `line` and any neighbours. The salt depends on `line` alone.
    #[inline]
    fn salted(&self, input: &str, line: &str, index: usize, scratch: &mut String) -> u64 {
        let salt = || salt(line, index);
        match self.recipe.salt {
            Salt::None => self.hash(input, 0),
            Salt::Seed => self.hash(input, salt() as u32),
            Salt::Prefix => {
                scratch.clear();
                scratch.extend([itoa::Buffer::new().format(salt()), ":", input]);
                self.hash(scratch, 0)
            }
        }
    }

    #[inline]
    fn hash(&self, input: &str, seed: u32) -> u64 {
        let Recipe {
            function,
            units,
            digest_byte,
            ..
        } = self.recipe;
        match (units, function) {
            (Units::Utf8, _) => function.hash(input.as_bytes(), seed, digest_byte),
            (Units::Utf16, Function::Fnv1a) if input.is_ascii() => {
                fnv1a(FNV_START, input.bytes()).into()
            }
            (Units::Utf16, Function::Fnv1a) => fnv1a(FNV_START, input.encode_utf16()).into(),
            (Units::Utf16, _) => {
                let bytes: Vec<_> = input.encode_utf16().flat_map(u16::to_le_bytes).collect();
                function.hash(&bytes, seed, digest_byte)
            }
        }
    }

    #[inline(always)]
    fn reduce(&self, result: u64) -> u64 {
        let base = self.digits.len() as u64;
        let width = self.recipe.width;
        match self.recipe.reduce {
            Reduction::Modulo if self.values.is_power_of_two() => result & (self.values - 1),
            Reduction::Modulo => result % self.values,
            Reduction::LowBytes => (result & (u64::MAX >> (64 - 8 * width))) % self.values,
            Reduction::HighBits => result >> (self.recipe.function.bits() - self.values.ilog2()),
            Reduction::ShiftedModulo => (0..width).fold(0, |value, place| {
                value * base + (result >> (8 * place)) % base
            }),
        }
    }
}

fn check_digits(recipe: &Recipe, digits: &[String]) -> Result<(), Invalid> {
    let refuse = |message: &str| Err(Invalid::new("alphabet", message));
    if recipe.alphabet.is_empty() == recipe.words.is_empty() {
        return refuse("give `alphabet` or `words`");
    }
    let distinct: BTreeSet<_> = digits.iter().collect();
    if digits.len() < 2 || distinct.len() < digits.len() {
        return refuse("needs two or more digits, all different");
    }
    if recipe
        .alphabet
        .contains(|digit: char| digit.is_whitespace() || digit.is_control())
    {
        return refuse("digits must be visible characters");
    }
    Ok(())
}

/// Whether the function can give what the recipe asks of it, in digits of this `base`.
fn check_function(recipe: &Recipe, base: u64) -> Result<(), Invalid> {
    let refuse = |key: &str, message: &str| Err(Invalid::new(key, message));
    let bits = recipe.function.bits();
    let widest = match recipe.reduce {
        Reduction::LowBytes | Reduction::ShiftedModulo => (bits / 8).min(u64::MAX.ilog(base)),
        Reduction::Modulo | Reduction::HighBits => (1u64 << bits.min(63)).ilog(base),
    };
    if !(1..=widest as usize).contains(&recipe.width) {
        return refuse(
            "width",
            &format!("must be from 1 to {widest} with this function, alphabet and reduction"),
        );
    }
    if recipe.reduce == Reduction::HighBits && !base.is_power_of_two() {
        return refuse(
            "reduce",
            "`high-bits` needs an alphabet whose size is a power of two; use `modulo`",
        );
    }
    if recipe.salt == Salt::Seed && !recipe.function.takes_seed() {
        return refuse(
            "salt",
            "only `xxh32` and `xxh3` take a seed; use `prefix` or `none`",
        );
    }
    let last = recipe.function.last_digest_byte();
    if recipe.digest_byte > last {
        return refuse(
            "digest_byte",
            &format!("must be from 0 to {last} with this function"),
        );
    }
    if !(1..=MAX_SPAN).contains(&recipe.span) {
        return refuse("span", &format!("must be from 1 to {MAX_SPAN}"));
    }
    Ok(())
}

#[inline]
fn salt(line: &str, index: usize) -> usize {
    if line.chars().any(is_letter_or_digit) {
        0
    } else {
        index + 1
    }
}

/// Unicode categories L and N. `char::is_alphanumeric` also accepts some marks and symbols.
fn is_letter_or_digit(character: char) -> bool {
    if character.is_ascii() {
        return character.is_ascii_alphanumeric();
    }
    get_general_category(character)
        .abbreviation()
        .starts_with(['L', 'N'])
}
