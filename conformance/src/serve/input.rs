//! Stdin for the server. A request that rmcp would drop, or could not hold, is made into one that it can refuse.

use std::io::{self, BufRead, Read};

use bstr::ByteSlice;
use rmcp::model::RequestId;
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::io::{AsyncRead, AsyncWriteExt};

use super::traffic::Traffic;
use crate::user_files::{MAX_CALL_ITEMS, MAX_JSON_BYTES, has_too_many_items};

/// Such a request becomes a call to this tool, so that its refusal goes out with its id and in its turn.
/// The argument `reason` says why.
pub(super) const REFUSED: &str = "hashlab/refused";

/// Must be called inside the runtime.
pub(super) fn bounded_stdin(traffic: Traffic) -> impl AsyncRead + Send + Unpin {
    let (reader, mut writer) = tokio::io::duplex(1 << 20);
    let runtime = tokio::runtime::Handle::current();
    std::thread::spawn(move || -> io::Result<()> {
        let mut stdin = io::BufReader::with_capacity(1 << 16, CountedStdin(traffic.clone()));
        while !stdin.fill_buf()?.is_empty() {
            let first_byte = traffic.ledger().bytes_read - stdin.buffer().len() as u64;
            let line = next_line(&mut stdin)?;
            note_message(&traffic, &line, first_byte);
            runtime.block_on(writer.write_all(&line))?;
        }
        Ok(())
    });
    reader
}

/// Done on the thread that reads, so that a cancellation takes attempt while the server is busy.
fn note_message(traffic: &Traffic, line: &[u8], first_byte: u64) {
    #[derive(Deserialize)]
    struct Message {
        id: Option<RequestId>,
        method: String,
        params: Params,
    }

    #[derive(Deserialize)]
    #[serde(rename_all = "camelCase")]
    struct Params {
        request_id: Option<RequestId>,
    }

    let Ok(Message { id, method, params }) = serde_json::from_slice(line) else {
        return;
    };
    match (method.as_str(), id, params.request_id) {
        ("tools/call", Some(id), _) => traffic.ledger().note_call(id, first_byte),
        ("notifications/cancelled", _, Some(id)) => {
            traffic.ledger().note_cancelled(&id, first_byte)
        }
        _ => {}
    }
}

struct CountedStdin(Traffic);

impl Read for CountedStdin {
    /// It reads and counts under the ledger's lock, so that each byte is at all times either counted or unread.
    #[cfg(unix)]
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        use rustix::event::{PollFd, PollFlags, poll};
        let stdin = rustix::stdio::stdin();
        rustix::io::retry_on_intr(|| poll(&mut [PollFd::new(&stdin, PollFlags::IN)], None))?;
        let mut ledger = self.0.ledger();
        let length = rustix::io::read(stdin, buffer)?;
        ledger.bytes_read += length as u64;
        Ok(length)
    }

    #[cfg(not(unix))]
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = io::stdin().read(buffer)?;
        self.0.ledger().bytes_read += length as u64;
        Ok(length)
    }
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
        return Ok(refused(
            id,
            &format!(
                "The call is over the limit of {} MiB.",
                MAX_JSON_BYTES >> 20
            ),
        ));
    }
    if has_too_many_items(&line) {
        let reason = format!("The call is over the limit of {MAX_CALL_ITEMS} items.");
        return Ok(refused(id_of(line.as_slice()), &reason));
    }
    if is_not_unicode(&line) {
        let id = id_of(line.to_str_lossy().as_bytes());
        // What has no id cannot be answered.
        if !id.is_null() {
            return Ok(refused(
                id,
                "The call is not valid Unicode: it has half of a surrogate pair, or bytes that are not UTF-8.",
            ));
        }
    }
    Ok(line)
}

/// JavaScript writes an escape for half of a surrogate pair where a string was cut inside an emoji.
fn is_not_unicode(request: &[u8]) -> bool {
    let may_have_surrogate = request.contains_str(r"\ud") || request.contains_str(r"\uD");
    !request.is_utf8() || (may_have_surrogate && serde_json::from_slice::<Value>(request).is_err())
}

fn id_of(request: impl Read) -> Value {
    #[derive(Deserialize)]
    struct Envelope {
        id: Value,
    }

    let envelope = serde_json::from_reader(io::BufReader::new(request));
    envelope.map_or(Value::Null, |envelope: Envelope| envelope.id)
}

fn refused(id: Value, reason: &str) -> Vec<u8> {
    let params = json!({"name": REFUSED, "arguments": {"reason": reason}});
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
