//! A subject's process, whose pipes can never block or flood the harness.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStderr, ChildStdin, ChildStdout, Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use tokio::runtime::Runtime;
use tokio::sync::mpsc;

use super::scratch;
use crate::call::Failure;

/// The most that a subject may print in answer to one call.
pub(crate) const MAX_REPLY_BYTES: usize = 64 << 20;
const STDERR_KEPT_BYTES: usize = 4000;
/// How long a dying process gets to exit, and its stderr to arrive.
const EXIT_GRACE: Duration = Duration::from_millis(200);

/// How often a process is looked at while its answer is awaited.
const EXIT_POLL_INTERVAL: Duration = Duration::from_millis(250);

/// Raw messages, if they are being kept.
#[derive(Clone, Default)]
pub(crate) struct Trace(Option<Arc<Mutex<Vec<String>>>>);

impl Trace {
    pub(crate) fn on() -> Self {
        Self(Some(Arc::default()))
    }

    pub(crate) fn add(&self, mark: &str, message: &[u8]) {
        if let Some(messages) = &self.0
            && let Ok(mut messages) = messages.lock()
        {
            let text = String::from_utf8_lossy(message);
            messages.push(format!("{mark} {}", text.trim_end_matches('\n')));
        }
    }

    pub(crate) fn take(&self) -> Vec<String> {
        match self.0.as_ref().map(|messages| messages.lock()) {
            Some(Ok(mut messages)) => std::mem::take(&mut messages),
            _ => Vec::new(),
        }
    }
}

pub(super) struct Pipes {
    /// Bytes for stdin, which closes when this is dropped.
    pub(super) input: std::sync::mpsc::Sender<Vec<u8>>,
    /// Lines from stdout, each with its LF. It closes early on a flood.
    pub(super) output: mpsc::UnboundedReceiver<Vec<u8>>,
}

pub(super) struct Process {
    child: Child,
    /// The bytes on stdout since the last call began.
    printed: Arc<AtomicUsize>,
    stderr: Arc<Mutex<Vec<u8>>>,
    stderr_reader: JoinHandle<()>,
}

impl Process {
    pub(super) fn spawn(mut command: Command, trace: &Trace) -> Result<(Self, Pipes), Failure> {
        let words = std::iter::once(command.get_program()).chain(command.get_args());
        trace.add(
            "$",
            crate::text::shell_words(words.map(|word| word.to_string_lossy())).as_bytes(),
        );
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        let mut child = scratch::spawn(&mut command).map_err(|error| match error.kind() {
            std::io::ErrorKind::InvalidInput | std::io::ErrorKind::ArgumentListTooLong => {
                Failure::unsupported("a command line cannot carry this text")
            }
            _ => Failure::Harness(anyhow::anyhow!(
                "cannot start {}: {error}",
                command.get_program().display()
            )),
        })?;

        let printed = Arc::new(AtomicUsize::new(0));
        let stderr = Arc::new(Mutex::new(Vec::new()));
        let pipes = Pipes {
            input: feed_stdin(child.stdin.take().expect("it was piped"), trace.clone()),
            output: drain_stdout(
                child.stdout.take().expect("it was piped"),
                printed.clone(),
                trace.clone(),
            ),
        };
        let stderr_reader =
            drain_stderr(child.stderr.take().expect("it was piped"), stderr.clone());
        Ok((
            Self {
                child,
                printed,
                stderr,
                stderr_reader,
            },
            pipes,
        ))
    }

    pub(super) fn begin_call(&self) {
        self.printed.store(0, Ordering::Relaxed);
    }

    pub(super) fn has_flooded(&self) -> bool {
        self.printed.load(Ordering::Relaxed) > MAX_REPLY_BYTES
    }

    pub(super) fn wait(&mut self, patience: Duration) -> Option<ExitStatus> {
        let deadline = Instant::now() + patience;
        loop {
            match self.child.try_wait() {
                Ok(None) if Instant::now() < deadline => thread::sleep(Duration::from_micros(100)),
                result => return result.ok().flatten(),
            }
        }
    }

    /// Waits for an answer. It gives up early if the process exits, though a child of it may hold the pipes open.
    pub(super) fn answer<T>(
        &mut self,
        runtime: &Runtime,
        patience: Duration,
        answer: impl Future<Output = T>,
    ) -> Option<T> {
        // A launcher that exited at the start has left the pipes to the real program.
        let was_running = self.wait(Duration::ZERO).is_none();
        let deadline = Instant::now() + patience;
        runtime.block_on(async {
            let mut answer = std::pin::pin!(answer);
            loop {
                // Looked at before the wait, so that what it printed last still gets time to arrive.
                let has_exited = was_running && self.wait(Duration::ZERO).is_some();
                let left = deadline.saturating_duration_since(Instant::now());
                match tokio::time::timeout(left.min(EXIT_POLL_INTERVAL), &mut answer).await {
                    Ok(answer) => return Some(answer),
                    Err(_) if has_exited || left <= EXIT_POLL_INTERVAL => return None,
                    Err(_) => {}
                }
            }
        })
    }

    /// Kills it, and gives the end of what it wrote to stderr.
    pub(super) fn stop(&mut self) -> String {
        scratch::kill(&mut self.child);
        let deadline = Instant::now() + EXIT_GRACE;
        while !self.stderr_reader.is_finished() && Instant::now() < deadline {
            thread::sleep(Duration::from_micros(100));
        }
        self.stderr
            .lock()
            .map(|kept| String::from_utf8_lossy(&kept).trim_end().to_owned())
            .unwrap_or_default()
    }

    /// Kills it, and says why, with its stderr.
    pub(super) fn crashed(&mut self, reason: &str) -> Failure {
        Failure::Crashed(self.with_stderr(reason))
    }

    /// The crash of a process whose output has ended.
    pub(super) fn went_quiet(&mut self) -> Failure {
        if self.has_flooded() {
            return self.crashed(&format!(
                "it printed more than the limit of {} MiB",
                MAX_REPLY_BYTES >> 20
            ));
        }
        let reason = self
            .wait(EXIT_GRACE)
            .map_or("it closed its output".into(), |status| {
                format!("it ended with {status}")
            });
        self.crashed(&reason)
    }

    pub(super) fn timed_out(&mut self, patience: Duration) -> Failure {
        if let Some(status) = self.wait(Duration::ZERO) {
            return self.crashed(&format!(
                "it ended with {status}, and left a process that holds its output open"
            ));
        }
        let reason = format!("it did not answer in {} s", patience.as_secs_f64());
        Failure::TimedOut(self.with_stderr(&reason))
    }

    pub(super) fn printed_stray_text(&mut self, line: &[u8]) -> Failure {
        let start: String = String::from_utf8_lossy(line)
            .trim_end()
            .chars()
            .take(200)
            .collect();
        self.crashed(&format!("it printed stray text on stdout: {start}"))
    }

    fn with_stderr(&mut self, reason: &str) -> String {
        match self.stop() {
            stderr if stderr.is_empty() => reason.to_owned(),
            stderr => format!("{reason}\nstderr:\n{stderr}"),
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        scratch::kill(&mut self.child);
        let _ = self.child.wait();
    }
}

fn feed_stdin(mut stdin: ChildStdin, trace: Trace) -> std::sync::mpsc::Sender<Vec<u8>> {
    let (sender, receiver) = std::sync::mpsc::channel::<Vec<u8>>();
    thread::spawn(move || {
        for bytes in receiver {
            trace.add(">", &bytes);
            if stdin.write_all(&bytes).is_err() {
                break;
            }
        }
    });
    sender
}

fn drain_stdout(
    stdout: ChildStdout,
    printed: Arc<AtomicUsize>,
    trace: Trace,
) -> mpsc::UnboundedReceiver<Vec<u8>> {
    // A line costs memory beyond its bytes, which a flood of empty ones would otherwise hide.
    const LEAST_COST_OF_A_LINE: usize = 32;
    let (sender, receiver) = mpsc::unbounded_channel();
    thread::spawn(move || {
        let mut stdout = BufReader::with_capacity(1 << 16, stdout);
        loop {
            let mut line = Vec::new();
            let mut bounded = (&mut stdout).take(MAX_REPLY_BYTES as u64 + 1);
            let Ok(length @ 1..) = bounded.read_until(b'\n', &mut line) else {
                break;
            };
            let cost = length.max(LEAST_COST_OF_A_LINE);
            let total = printed.fetch_add(cost, Ordering::Relaxed) + cost;
            if total > MAX_REPLY_BYTES {
                break;
            }
            trace.add("<", &line);
            if sender.send(line).is_err() {
                break;
            }
        }
    });
    receiver
}

/// Keeps only the end of it.
fn drain_stderr(mut stderr: ChildStderr, kept: Arc<Mutex<Vec<u8>>>) -> JoinHandle<()> {
    thread::spawn(move || {
        let mut block = [0; 1 << 14];
        while let Ok(length @ 1..) = stderr.read(&mut block)
            && let Ok(mut kept) = kept.lock()
        {
            kept.extend_from_slice(&block[..length]);
            let excess = kept.len().saturating_sub(STDERR_KEPT_BYTES);
            kept.drain(..excess);
        }
    })
}
