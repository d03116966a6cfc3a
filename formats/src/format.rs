//! A definition, compiled once into a tagger and an anchor parser.

use std::ops::Range;
use std::sync::OnceLock;

use hashlab_yaml::Invalid;

use crate::grammar::Grammar;
use crate::hasher::Hasher;
use crate::rows::Spellings;
use crate::template::Template;
use crate::texts::Texts;
use crate::{Anchor, Context, Definition, Lines, LooseAnchor, Recipe, builtin_source};

/// Lines hashed at a time, so that their bytes are still in the cache when their rows are written.
const BATCH: usize = 1024;
const PART_JOINER: &str = ":";

/// A format that is ready to use.
#[derive(Debug, Clone)]
pub struct Format {
    definition: Definition,
    pub(crate) parts: Vec<Hasher>,
    also_accept: Vec<Hasher>,
    file: Option<Hasher>,
    pub(crate) template: Template,
    grammar: Grammar,
    pub(crate) spellings: OnceLock<Option<Spellings>>,
}

impl Format {
    /// Checks and compiles a definition.
    pub fn new(definition: Definition) -> Result<Self, Invalid> {
        let one =
            |key: &str, recipe: &Recipe| Hasher::new(recipe).map_err(|invalid| invalid.under(key));
        let each = |key: &str, recipes: &[Recipe]| -> Result<Vec<_>, _> {
            if definition.hash.is_none() && !recipes.is_empty() {
                return Err(Invalid::new(key, "needs a `hash` to go with"));
            }
            recipes
                .iter()
                .enumerate()
                .map(|(position, recipe)| one(&format!("{key}.{position}"), recipe))
                .collect()
        };
        let mut parts = Vec::from_iter(
            definition
                .hash
                .as_ref()
                .map(|recipe| one("hash", recipe))
                .transpose()?,
        );
        parts.extend(each("extra_hashes", &definition.extra_hashes)?);
        let also_accept = each("also_accept", &definition.also_accept)?;
        let file = definition
            .file_hash
            .as_ref()
            .map(|recipe| one("file_hash", recipe))
            .transpose()?;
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
        let hash = format!("(?:{})", any.join("|"));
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
            spellings: OnceLock::new(),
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
    pub fn each_hash(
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
        if index < lines.len() {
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

    /// The hash that `text` starts with, if it starts with something that could be one.
    pub fn leading_hash<'a>(&self, text: &'a str) -> Option<&'a str> {
        self.grammar.hash.find(text).map(|found| found.as_str())
    }

    /// Calls `visit` with the lines of `range` that exist, some at a time: their indexes, texts, and each part's values.
    pub(crate) fn each_batch(
        &self,
        lines: &Lines,
        range: Range<usize>,
        mut visit: impl FnMut(Range<usize>, &Texts, &[Vec<u64>]),
    ) {
        let (end, margin) = (range.end.min(lines.len()), usize::from(self.has_context()));
        let of_file = |part: &Hasher| {
            (part.recipe().context == Context::File).then(|| part.file_value(lines.body()))
        };
        let of_file: Vec<_> = self.parts.iter().map(of_file).collect();
        for first in (range.start..end).step_by(BATCH) {
            let batch = first..end.min(first + BATCH);
            let texts = Texts::new(
                lines,
                first.saturating_sub(margin)..lines.len().min(batch.end + margin),
            );
            let values = self.parts.iter().zip(&of_file).map(|(part, of_file)| {
                of_file.map_or_else(
                    || part.batch_values(lines, batch.clone(), &texts),
                    |value| vec![value; batch.len()],
                )
            });
            visit(batch.clone(), &texts, &values.collect::<Vec<_>>());
        }
    }

    #[inline]
    pub(crate) fn push_hash(&self, values: impl Iterator<Item = u64>, out: &mut String) {
        for (position, (part, value)) in self.parts.iter().zip(values).enumerate() {
            if position > 0 {
                out.push_str(PART_JOINER);
            }
            part.push_digits(value, out);
        }
    }
}
