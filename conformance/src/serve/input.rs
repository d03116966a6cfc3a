//! Stdin for the server, with a limit on the size of a request.

use std::io::{self, BufRead, Read};

use serde::Deserialize;
use serde_json::{Value, json};
use tokio::io::{AsyncRead, AsyncWriteExt};

use crate::user_files::MAX_JSON_BYTES;

/// An oversized request becomes a call to this tool, so that its refusal goes out with its id and in its turn.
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
    #[derive(Deserialize)]
    struct Envelope {
        id: Value,
    }

    let mut line = Vec::new();
    let length = stdin
        .take(MAX_JSON_BYTES + 1)
        .read_until(b'\n', &mut line)?;
    if length as u64 <= MAX_JSON_BYTES || line.ends_with(b"\n") {
        return Ok(line);
    }
    // The id may come last, so the rest is parsed as it streams by.
    let mut rest = RestOfLine(stdin);
    let whole = io::BufReader::new(line.as_slice().chain(&mut rest));
    let id = serde_json::from_reader(whole).map_or(Value::Null, |envelope: Envelope| envelope.id);
    rest.0.skip_until(b'\n')?;
    let stand_in =
        json!({"jsonrpc": "2.0", "id": id, "method": "tools/call", "params": {"name": TOO_LARGE}});
    Ok(format!("{stand_in}\n").into_bytes())
}

/// Reads up to the next line feed, and leaves it.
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
