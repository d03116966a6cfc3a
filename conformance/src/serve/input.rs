//! Stdin for the server, with a limit on the size of a request.

use std::io::{self, BufRead, Read};

use serde::Deserialize;
use serde_json::{Value, json};
use tokio::io::{AsyncRead, AsyncWriteExt};

use crate::user_files::{MAX_CALL_ITEMS, MAX_JSON_BYTES, has_too_many_items};

/// An oversized request becomes a call to this tool, so that its refusal goes out with its id and in its turn.
/// The argument `limit` names the limit that it broke.
pub(super) const TOO_LARGE: &str = "hashlab/too-large";

/// Must be called inside the runtime.
pub(super) fn bounded_stdin() -> impl AsyncRead + Send + Unpin {
    let (reader, mut writer) = tokio::io::duplex(1 << 20);
    let runtime = tokio::runtime::Handle::current();
    std::thread::spawn(move || -> io::Result<()> {
        let mut stdin = io::BufReader::with_capacity(1 << 16, io::stdin());
        while !stdin.fill_buf()?.is_empty() {
            let line = next_line(&mut stdin)?;
            runtime.block_on(writer.write_all(&line))?;
        }
        Ok(())
    });
    reader
}

fn next_line(stdin: &mut impl BufRead) -> io::Result<Vec<u8>> {
    let mut line = Vec::new();
    let length = stdin
        .take(MAX_JSON_BYTES + 1)
        .read_until(b'\n', &mut line)?;
    if length as u64 > MAX_JSON_BYTES && !line.ends_with(b"\n") {
        // The id may come last, so the rest is parsed as it streams by.
        let id = id_of(line.as_slice().chain(RestOfLine(&mut *stdin)));
        stdin.skip_until(b'\n')?;
        return Ok(too_large(id, format!("{} MiB", MAX_JSON_BYTES >> 20)));
    }
    if has_too_many_items(&line) {
        return Ok(too_large(
            id_of(line.as_slice()),
            format!("{MAX_CALL_ITEMS} items"),
        ));
    }
    Ok(line)
}

fn id_of(request: impl Read) -> Value {
    #[derive(Deserialize)]
    struct Envelope {
        id: Value,
    }

    let envelope = serde_json::from_reader(io::BufReader::new(request));
    envelope.map_or(Value::Null, |envelope: Envelope| envelope.id)
}

fn too_large(id: Value, limit: String) -> Vec<u8> {
    let params = json!({"name": TOO_LARGE, "arguments": {"limit": limit}});
    let stand_in = json!({"jsonrpc": "2.0", "id": id, "method": "tools/call", "params": params});
    format!("{stand_in}\n").into_bytes()
}

/// Reads up to the next newline, and leaves it.
struct RestOfLine<R>(R);

impl<R: BufRead> Read for RestOfLine<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let ready = self.0.fill_buf()?;
        let length =
            (&ready[..memchr::memchr(b'\n', ready).unwrap_or(ready.len())]).read(buffer)?;
        self.0.consume(length);
        Ok(length)
    }
}
