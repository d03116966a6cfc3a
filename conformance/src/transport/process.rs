//! A subject's process, whose pipes can never block or flood the harness.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use tokio::sync::mpsc;

use super::{Failure, scratch};

/// The most that a subject may print in answer to one call.
pub(crate) const MAX_REPLY_BYTES: usize = 64 << 20;
const STDERR_KEPT_BYTES: usize = 4000;
const LAST_WORDS: Duration = Duration::from_millis(200);

/// Raw messages, if they are being kept.
#[derive(Clone, Default)]
pub(super) struct Trace(Option<Arc<Mutex<Vec<String>>>>);

impl Trace {
    pub(super) fn on() -> Self {
        Self(Some(Arc::default()))
    }

    pub(super) fn add(&self, mark: &str, message: &[u8]) {
        if let Some(Ok(mut messages)) = self.0.as_ref().map(|messages| messages.lock()) {
            messages.push(format!(
                "{mark} {}",
                String::from_utf8_lossy(message).trim_end_matches('\n')
            ));
        }
    }

    pub(super) fn take(&self) -> Vec<String> {
        self.0
            .as_ref()
            .and_then(|messages| Some(std::mem::take(&mut *messages.lock().ok()?)))
            .unwrap_or_default()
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
        let words = std::iter::once(command.get_program())
            .chain(command.get_args())
            .map(|word| word.to_string_lossy());
        trace.add("$", crate::text::shell_words(words).as_bytes());
        let spawned = scratch::spawn(
            command
                .stdin(Stdio::piped())
                .stdout(Stdio::piped())
                .stderr(Stdio::piped()),
        );
        let mut child = spawned.map_err(|error| match error.kind() {
            std::io::ErrorKind::InvalidInput | std::io::ErrorKind::ArgumentListTooLong => {
                Failure::unsupported("a command line cannot carry this text")
            }
            _ => Failure::Harness(anyhow::anyhow!(
                "cannot start {}: {error}",
                command.get_program().display()
            )),
        })?;
        let (mut stdin, stdout, mut errors) = (|| {
            Some((
                child.stdin.take()?,
                child.stdout.take()?,
                child.stderr.take()?,
            ))
        })()
        .expect("all three were piped");

        let (input, to_write) = std::sync::mpsc::channel::<Vec<u8>>();
        let sent = trace.clone();
        thread::spawn(move || {
            to_write.iter().try_for_each(|bytes| {
                sent.add(">", &bytes);
                stdin.write_all(&bytes)
            })
        });

        let (lines, output) = mpsc::unbounded_channel();
        let printed = Arc::new(AtomicUsize::new(0));
        let (count, received) = (printed.clone(), trace.clone());
        thread::spawn(move || {
            let mut stdout = BufReader::with_capacity(1 << 16, stdout);
            loop {
                let mut line = Vec::new();
                let length = (&mut stdout)
                    .take(MAX_REPLY_BYTES as u64 + 1)
                    .read_until(b'\n', &mut line)
                    .unwrap_or(0);
                // A line costs memory beyond its bytes, which a flood of empty ones would otherwise hide.
                let cost = length.max(32);
                if length == 0 || count.fetch_add(cost, Ordering::Relaxed) + cost > MAX_REPLY_BYTES
                {
                    break;
                }
                received.add("<", &line);
                if lines.send(line).is_err() {
                    break;
                }
            }
        });

        let stderr = Arc::new(Mutex::new(Vec::new()));
        let kept = stderr.clone();
        let stderr_reader = thread::spawn(move || {
            let mut block = [0; 1 << 14];
            while let (Ok(length @ 1..), Ok(mut kept)) = (errors.read(&mut block), kept.lock()) {
                kept.extend_from_slice(&block[..length]);
                let excess = kept.len().saturating_sub(STDERR_KEPT_BYTES);
                kept.drain(..excess);
            }
        });
        Ok((
            Self {
                child,
                printed,
                stderr,
                stderr_reader,
            },
            Pipes { input, output },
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

    /// Kills it, and gives the end of what it wrote to stderr.
    pub(super) fn stop(&mut self) -> String {
        scratch::kill(&mut self.child);
        let deadline = Instant::now() + LAST_WORDS;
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
            .wait(LAST_WORDS)
            .map_or("it closed its output".into(), |status| {
                format!("it ended with {status}")
            });
        self.crashed(&reason)
    }

    pub(super) fn timed_out(&mut self, patience: Duration) -> Failure {
        Failure::TimedOut(self.with_stderr(&format!(
            "it did not answer in {} s",
            patience.as_secs_f64()
        )))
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
