//! Hashes many lines at once, by the fastest way that the recipe allows.

use std::ops::Range;

use super::sha_batch::ShaBatch;
use super::{Hasher, lanes, salt};
use crate::batch::Batch;
use crate::definition::{Context, Recipe, Reduction, Salt, Units};
use crate::function::Function;
use crate::lines::Lines;

impl Hasher {
    /// The value of each line in `range`. `texts` must have those lines, and with context one more on each side.
    pub(crate) fn batch_values(
        &self,
        lines: &Lines,
        range: Range<usize>,
        texts: &Batch,
    ) -> Vec<u64> {
        let recipe = &self.recipe;
        if recipe.context == Context::None {
            return self.reduce_all(self.each_alone(&texts.normalised(recipe), range));
        }
        if fits_lanes(recipe)
            && let &[joiner] = recipe.joiner.as_bytes()
            && let Some(results) = lanes::low_bytes(
                &texts.normalised(recipe),
                range.clone(),
                recipe.units,
                joiner,
            )
        {
            return self.reduce_all(results);
        }
        self.values(lines, range)
    }

    fn each_alone(&self, texts: &Batch, range: Range<usize>) -> Vec<u64> {
        let Recipe {
            units,
            function,
            salt,
            digest_byte,
            ..
        } = self.recipe;
        if units == Units::Utf8 && function == Function::Sha256 {
            return self.each_by_sha(texts, range);
        }
        if units == Units::Utf8 && salt == Salt::None {
            let hash = |index| function.hash(texts.get(index).as_bytes(), 0, digest_byte);
            return range.map(hash).collect();
        }
        let mut scratch = String::new();
        let hash = |index| {
            let text = texts.get(index);
            self.salted(text, text, index, &mut scratch)
        };
        range.map(hash).collect()
    }

    fn each_by_sha(&self, texts: &Batch, range: Range<usize>) -> Vec<u64> {
        let mut inputs = ShaBatch::for_lines(range.len());
        let mut prefix = String::new();
        for index in range {
            let text = texts.get(index);
            if self.recipe.salt != Salt::Prefix {
                inputs.push(b"", text.as_bytes());
                continue;
            }
            match salt(text, index) {
                0 => inputs.push(b"0:", text.as_bytes()),
                number => {
                    prefix.clear();
                    prefix.extend([itoa::Buffer::new().format(number), ":"]);
                    inputs.push(prefix.as_bytes(), text.as_bytes());
                }
            }
        }
        inputs.finish(self.recipe.digest_byte)
    }
}

/// Whether a line's hash is the low byte of FNV-1a over it and its two neighbours.
fn fits_lanes(recipe: &Recipe) -> bool {
    recipe.function == Function::Fnv1a
        && recipe.salt == Salt::None
        && recipe.context == Context::Neighbours
        && recipe.span == 1
        && recipe.reduce == Reduction::LowBytes
        && recipe.width == 1
}
