//! A definition, compiled once into a tagger and an anchor parser.

mod counted;
mod rows;
mod suffix;
mod tag_cache;

use std::ops::Range;
use std::sync::OnceLock;

use hashlab_yaml::Invalid;

use self::tag_cache::TagCache;
use crate::batch::Batch;
use crate::builtin::builtin_source;
use crate::definition::{Context, Definition, Recipe};
use crate::grammar::Grammar;
use crate::grammar::{Anchor, LooseAnchor};
use crate::hasher::Hasher;
use crate::lines::Lines;
use crate::template::Template;

/// Lines hashed at a time, so that their bytes are still in the cache when their rows are written.
const BATCH: usize = 1024;
const PART_JOINER: &str = ":";

/// A format that is ready to use.
#[derive(Debug, Clone)]
pub struct Format {
    definition: Definition,
    parts: Vec<Hasher>,
    also_accept: Vec<Hasher>,
    file: Option<Hasher>,
    template: Template,
    grammar: Grammar,
    tag_cache: OnceLock<Option<TagCache>>,
}

impl Format {
    /// Checks and compiles a definition.
    pub fn new(definition: Definition) -> Result<Self, Invalid> {
        let mut parts = Vec::from_iter(optional_hasher("hash", &definition.hash)?);
        parts.extend(further_hashers(
            "extra_hashes",
            &definition.extra_hashes,
            &definition,
        )?);
        let also_accept = further_hashers("also_accept", &definition.also_accept, &definition)?;
        let file = optional_hasher("file_hash", &definition.file_hash)?;
        let template = Template::new(&definition)?;

        let shown = parts
            .iter()
            .map(Hasher::pattern)
            .collect::<Vec<_>>()
            .join(PART_JOINER);
        let any: Vec<_> = std::iter::once(shown)
            .chain(also_accept.iter().map(Hasher::pattern))
            .collect();
        let width = parts
            .iter()
            .map(|part| part.length() + PART_JOINER.len())
            .sum::<usize>();
        let mut hash = format!("(?:{})", any.join("|"));
        if suffix::applies(&definition, &template) {
            hash += suffix::SUFFIX_PATTERN;
        }
        let grammar = Grammar::new(
            &definition.grammar,
            &template,
            &hash,
            width.saturating_sub(PART_JOINER.len()),
        )?;
        Ok(Self {
            definition,
            parts,
            also_accept,
            file,
            template,
            grammar,
            tag_cache: OnceLock::new(),
        })
    }

    /// The built-in format called `name`.
    pub fn builtin(name: &str) -> Option<Self> {
        Self::new(hashlab_yaml::from_tree(&builtin_source(name)?.tree().ok()?).ok()?).ok()
    }

    /// The definition that this was compiled from.
    pub fn definition(&self) -> &Definition {
        &self.definition
    }

    /// Whether rows carry an anchor.
    pub fn has_anchors(&self) -> bool {
        !self.template.anchor.is_empty()
    }

    /// Whether anchors hold the line's number.
    pub fn has_numbers(&self) -> bool {
        self.template.has_number()
    }

    /// Whether a line's hash depends on other lines.
    pub fn has_context(&self) -> bool {
        self.parts
            .iter()
            .any(|part| part.recipe().context != Context::None)
    }

    /// How many different hashes a row can show.
    pub fn hash_count(&self) -> f64 {
        self.parts
            .iter()
            .map(|part| part.value_count() as f64)
            .product()
    }

    /// What stands between a row's anchor and its text.
    pub fn separator(&self) -> &str {
        &self.template.separator
    }

    /// A regular expression for an unpadded row, with the groups `anchor`, `number`, `hash` and `text`.
    pub fn row_pattern(&self) -> &str {
        &self.grammar.row_pattern
    }

    /// Cuts a file into lines as a read does.
    pub fn split<'a>(&self, bytes: &'a [u8]) -> Lines<'a> {
        Lines::new(bytes, self.definition.lines)
    }

    /// Calls `visit` with the index and hash of each line of `range` that exists.
    pub fn each_hash(&self, lines: &Lines, range: Range<usize>, visit: impl FnMut(usize, &str)) {
        if self.counts_repeats() {
            self.each_counted_hash(lines, range, visit);
        } else {
            self.each_bare_hash(lines, range, visit);
        }
    }

    /// The indexes of the lines that have this hash.
    pub fn lines_with_hash(&self, lines: &Lines, hash: &str) -> Vec<usize> {
        let mut found = Vec::new();
        self.each_hash(lines, 0..lines.len(), |index, own| {
            if own == hash {
                found.push(index);
            }
        });
        found
    }

    fn each_bare_hash(
        &self,
        lines: &Lines,
        range: Range<usize>,
        mut visit: impl FnMut(usize, &str),
    ) {
        let mut hash = String::new();
        self.each_batch(lines, range, |batch, _, values| {
            for (position, index) in batch.enumerate() {
                hash.clear();
                self.push_hash(values.iter().map(|values| values[position]), &mut hash);
                visit(index, &hash);
            }
        });
    }

    /// The hash of the line at `index`, or nothing if there is no such line.
    ///
    /// This is the plain implementation, which the batches of [`Self::rows`] and [`Self::each_hash`] are tested against.
    pub fn hash(&self, lines: &Lines, index: usize) -> String {
        let mut hash = String::new();
        if self.counts_repeats() {
            let line = index..index.saturating_add(1);
            self.each_counted_hash(lines, line, |_, counted| hash = counted.to_owned());
        } else if index < lines.len() {
            self.push_hash(
                self.parts.iter().map(|part| part.value(lines, index)),
                &mut hash,
            );
        }
        hash
    }

    /// The hash of `text` as the line at `index`, for a format without context.
    pub fn hash_alone(&self, text: &str, index: usize) -> String {
        let mut hash = String::new();
        self.push_hash(
            self.parts.iter().map(|part| part.value_alone(text, index)),
            &mut hash,
        );
        hash
    }

    /// Whether there is a line at `index` and `hash` is an accepted hash of it.
    pub fn accepts(&self, lines: &Lines, index: usize, hash: &str) -> bool {
        let other = |hasher: &Hasher| hasher.digits_of(hasher.value(lines, index)) == hash;
        index < lines.len()
            && (self.hash(lines, index) == hash || self.also_accept.iter().any(other))
    }

    /// The hash of a whole file, if the format has one.
    pub fn file_hash(&self, bytes: &[u8]) -> Option<String> {
        self.file
            .as_ref()
            .map(|hasher| hasher.digits_of(hasher.file_value(bytes)))
    }

    /// The line above the rows, if the format has one.
    pub fn header(&self, path: &str, file_hash: &str) -> Option<String> {
        Some(
            self.definition
                .header
                .as_ref()?
                .replace("{file_hash}", file_hash)
                .replace("{path}", path),
        )
    }

    /// An anchor made of `number` and `hash`.
    pub fn anchor(&self, number: impl ToString, hash: &str) -> String {
        let mut anchor = String::new();
        self.template
            .push_anchor(&number.to_string(), hash, &mut anchor);
        anchor
    }

    /// Reads an anchor by the format's own grammar, however lenient that is.
    pub fn parse(&self, text: &str) -> Option<Anchor> {
        self.grammar.parse(text)
    }

    /// Reads an anchor that quotes its line: by the grammar if that provides for it, or else as a row is shown.
    pub fn parse_row(&self, text: &str) -> Option<Anchor> {
        self.grammar.parse_row(text)
    }

    /// Reads an anchor, or a whole row, spelled exactly as a read shows it.
    pub fn parse_exact(&self, text: &str) -> Option<Anchor> {
        self.grammar.parse_exact(text)
    }

    /// Reads what looks like an anchor at the start of `text`, for repair rules.
    pub fn parse_loose<'a>(&self, text: &'a str) -> Option<LooseAnchor<'a>> {
        self.grammar.parse_loose(text)
    }

    /// The index of the nearest other line, at most 3 from `index`, that has this hash. Of two, it is the lower in the file.
    pub fn neighbour_with_hash(&self, lines: &Lines, index: usize, hash: &str) -> Option<usize> {
        let neighbours = [1, -1, 2, -2, 3, -3].map(|offset| index.checked_add_signed(offset));
        let mut in_the_file = neighbours
            .into_iter()
            .flatten()
            .filter(|&other| other < lines.len());
        in_the_file.find(|&other| self.accepts(lines, other, hash))
    }

    /// The hash that `text` starts with, if it starts with something that could be one.
    pub fn leading_hash<'a>(&self, text: &'a str) -> Option<&'a str> {
        self.grammar.hash.find(text).map(|found| found.as_str())
    }

    /// Calls `visit` with the lines of `range` that exist, some at a time: their indexes, texts, and each part's values.
    fn each_batch(
        &self,
        lines: &Lines,
        range: Range<usize>,
        mut visit: impl FnMut(Range<usize>, &Batch, &[Vec<u64>]),
    ) {
        let end = range.end.min(lines.len());
        let neighbours = usize::from(self.has_context());
        // A part that hashes the whole file has one value for every line.
        let file_value = |part: &Hasher| {
            if part.recipe().context == Context::File {
                Some(part.file_value(lines.body()))
            } else {
                None
            }
        };
        let file_values: Vec<_> = self.parts.iter().map(file_value).collect();
        for first in (range.start..end).step_by(BATCH) {
            let indexes = first..end.min(first + BATCH);
            let with_neighbours =
                first.saturating_sub(neighbours)..lines.len().min(indexes.end + neighbours);
            let texts = Batch::new(lines, with_neighbours);
            let mut values = Vec::with_capacity(self.parts.len());
            for (part, file_value) in self.parts.iter().zip(&file_values) {
                values.push(match *file_value {
                    Some(value) => vec![value; indexes.len()],
                    None => part.batch_values(lines, indexes.clone(), &texts),
                });
            }
            visit(indexes, &texts, &values);
        }
    }

    #[inline]
    fn push_hash(&self, values: impl Iterator<Item = u64>, out: &mut String) {
        for (position, (part, value)) in self.parts.iter().zip(values).enumerate() {
            if position > 0 {
                out.push_str(PART_JOINER);
            }
            part.push_digits(value, out);
        }
    }
}

fn optional_hasher(key: &str, recipe: &Option<Recipe>) -> Result<Option<Hasher>, Invalid> {
    let Some(recipe) = recipe else {
        return Ok(None);
    };
    Hasher::new(recipe)
        .map(Some)
        .map_err(|invalid| invalid.under(key))
}

/// The hashers of a list of recipes that go with the line's own.
fn further_hashers(
    key: &str,
    recipes: &[Recipe],
    definition: &Definition,
) -> Result<Vec<Hasher>, Invalid> {
    if definition.hash.is_none() && !recipes.is_empty() {
        return Err(Invalid::new(key, "needs a `hash` to go with"));
    }
    let mut hashers = Vec::new();
    for (position, recipe) in recipes.iter().enumerate() {
        hashers.push(
            Hasher::new(recipe).map_err(|invalid| invalid.under(&format!("{key}.{position}")))?,
        );
    }
    Ok(hashers)
}
