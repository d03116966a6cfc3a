//! Reads JSON in which a string may hold half of a surrogate pair.

use std::io::{self, BufRead, Cursor, Read};

use hashlab_text::surrogates::without_lone_halves;
use serde_json::Value;

const CHUNK_BYTES: u64 = 8 << 10;
/// How far past its size a chunk goes on, in search of a place to end.
const MOST_EXTRA_BYTES: u64 = 32 << 20;

pub(super) fn parse(json: &[u8]) -> serde_json::Result<Value> {
    serde_json::from_slice(json).or_else(|_| serde_json::from_slice(&without_lone_halves(json)))
}

/// The same for a document that is too large to hold.
pub(super) struct Reader<R> {
    input: R,
    chunk: Cursor<Vec<u8>>,
}

impl<R> Reader<R> {
    pub(super) fn new(input: R) -> Self {
        let chunk = Cursor::default();
        Self { input, chunk }
    }
}

impl<R: BufRead> Read for Reader<R> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        if self.chunk.fill_buf()?.is_empty() {
            let mut chunk = Vec::new();
            let input = &mut self.input;
            input.take(CHUNK_BYTES).read_to_end(&mut chunk)?;
            // No escape goes on after a quotation mark, so none is cut in two.
            input.take(MOST_EXTRA_BYTES).read_until(b'"', &mut chunk)?;
            self.chunk = Cursor::new(without_lone_halves(&chunk).into_owned());
        }
        self.chunk.read(out)
    }
}
