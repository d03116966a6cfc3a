//! SHA-256 of many short inputs. All are padded first, so that the processor can overlap one digest with the next.

const BLOCK: usize = 64;
/// Padding is at least a byte that marks the end, and eight for the length.
const LEAST_PADDING: usize = 9;
/// From FIPS 180-4, section 5.3.3.
const START: [u32; 8] = [
    0x6a09_e667,
    0xbb67_ae85,
    0x3c6e_f372,
    0xa54f_f53a,
    0x510e_527f,
    0x9b05_688c,
    0x1f83_d9ab,
    0x5be0_cd19,
];

pub(crate) struct ShaBatch {
    padded: Vec<u8>,
    /// Where each input's blocks end.
    ends: Vec<usize>,
}

impl ShaBatch {
    pub(crate) fn for_lines(lines: usize) -> Self {
        Self {
            padded: Vec::with_capacity(2 * BLOCK * lines),
            ends: Vec::with_capacity(lines),
        }
    }

    /// Adds the input that is `prefix` and then `text`.
    #[inline]
    pub(crate) fn push(&mut self, prefix: &[u8], text: &[u8]) {
        let start = self.padded.len();
        let length = prefix.len() + text.len();
        for _ in 0..(length + LEAST_PADDING).div_ceil(BLOCK) {
            self.padded.extend_from_slice(&[0; BLOCK]);
        }
        let blocks = &mut self.padded[start..];
        for (slot, &byte) in blocks.iter_mut().zip(prefix) {
            *slot = byte;
        }
        blocks[prefix.len()..length].copy_from_slice(text);
        blocks[length] = 0x80;
        *blocks.last_chunk_mut().expect("there is a block") = (8 * length as u64).to_be_bytes();
        self.ends.push(self.padded.len());
    }

    /// Eight bytes of each digest, from byte `first`.
    pub(crate) fn finish(self, first: usize) -> Vec<u64> {
        let mut states = vec![START; self.ends.len()];
        let mut start = 0;
        for (state, end) in states.iter_mut().zip(self.ends) {
            sha2::block_api::compress256(state, self.padded[start..end].as_chunks().0);
            start = end;
        }
        // The digest is the state's words, high byte first, and eight bytes of it lie within three of them.
        let word = (first / 4).min(START.len() - 3);
        let skipped = first - 4 * word;
        let three_words = |state: &[u32; 8]| {
            state[word..word + 3]
                .iter()
                .fold(0, |all, &word| all << 32 | u128::from(word))
        };
        states
            .iter()
            .map(|state| (three_words(state) >> (32 - 8 * skipped)) as u64)
            .collect()
    }
}
