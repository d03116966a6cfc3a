//! Hashes many lines at once, by the fastest way that the recipe allows.

use std::ops::Range;

use super::sha_batch::ShaBatch;
use super::{Hasher, lanes, salt};
use crate::texts::Texts;
use crate::{Context, Function, Lines, Recipe, Reduction, Salt, Units};

impl Hasher {
    /// The value of each line in `range`. `texts` must have those lines, and with context one more on each side.
    pub(crate) fn batch_values(
        &self,
        lines: &Lines,
        range: Range<usize>,
        texts: &Texts,
    ) -> Vec<u64> {
        let Recipe {
            context,
            function,
            salt,
            span,
            reduce,
            width,
            units,
            ..
        } = self.recipe;
        let needs_low_byte = (function, salt, span, reduce, width)
            == (Function::Fnv1a, Salt::None, 1, Reduction::LowBytes, 1);
        let results = match (context, self.recipe.joiner.as_bytes()) {
            (Context::None, _) => {
                Some(self.each_alone(&texts.normalised(&self.recipe), range.clone()))
            }
            (Context::Neighbours, &[joiner]) if needs_low_byte => lanes::low_bytes(
                &texts.normalised(&self.recipe),
                range.clone(),
                units,
                joiner,
            ),
            _ => None,
        };
        results.map_or_else(
            || self.values(lines, range),
            |results| self.reduce_all(results),
        )
    }

    fn each_alone(&self, texts: &Texts, range: Range<usize>) -> Vec<u64> {
        let (function, digest_byte, mut scratch) =
            (self.recipe.function, self.recipe.digest_byte, String::new());
        match (self.recipe.units, function, self.recipe.salt) {
            (Units::Utf8, Function::Sha256, _) => self.each_by_sha(texts, range),
            (Units::Utf8, _, Salt::None) => texts.map_by_length(range, |_, text| {
                function.hash(text.as_bytes(), 0, digest_byte)
            }),
            _ => texts.map_by_length(range, |index, text| {
                self.salted(text, text, index, &mut scratch)
            }),
        }
    }

    fn each_by_sha(&self, texts: &Texts, range: Range<usize>) -> Vec<u64> {
        let (mut batch, mut prefix) = (ShaBatch::for_lines(range.len()), String::new());
        for (index, text) in range.map(|index| (index, texts.get(index))) {
            match (self.recipe.salt == Salt::Prefix).then(|| salt(text, index)) {
                None => batch.push(b"", text.as_bytes()),
                Some(0) => batch.push(b"0:", text.as_bytes()),
                Some(number) => {
                    prefix.clear();
                    prefix.extend([itoa::Buffer::new().format(number), ":"]);
                    batch.push(prefix.as_bytes(), text.as_bytes());
                }
            }
        }
        batch.finish(self.recipe.digest_byte)
    }
}
