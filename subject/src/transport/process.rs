//! A subject's process, whose pipes can never block or flood the harness.

use std::io::{BufRead, BufReader, PipeReader, PipeWriter, Read, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use hashlab_text::secrets::{Secrets, command_without_secrets};
use tokio::runtime::Runtime;
use tokio::sync::mpsc;

use super::{Launch, Manners, RawMessages, scratch, tree};
use crate::call::Failure;

/// The most that a subject may print in answer to one call.
pub(crate) const MAX_REPLY_BYTES: usize = 64 << 20;
const STDERR_SHOWN_BYTES: usize = 4000;
/// More than is shown, so that a secret which the cut would split is still found whole.
const STDERR_KEPT_BYTES: usize = 4 * STDERR_SHOWN_BYTES;
/// How long a program gets to save its state and exit, after stdin closes and again after SIGTERM.
const TIME_TO_SAVE: Duration = Duration::from_secs(2);
/// The same for a program that has let that time pass once.
const A_MOMENT: Duration = Duration::from_millis(20);
/// How long a dying process gets to exit, and its stderr to arrive.
const EXIT_GRACE: Duration = Duration::from_millis(200);

/// How often a process is looked at while its answer is awaited.
const EXIT_POLL_INTERVAL: Duration = Duration::from_millis(250);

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
    secrets: Secrets,
    manners: Manners,
}

impl Process {
    pub(super) fn spawn(mut command: Command, launch: &Launch) -> Result<(Self, Pipes), Failure> {
        command.stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut process = Self::start(command, std::io::pipe()?, launch)?;
        let stdin = process.child.stdin.take().expect("it was piped");
        let stdout = process.child.stdout.take().expect("it was piped");
        let pipes = Pipes {
            input: feed_stdin(stdin, launch.trace.clone()),
            output: drain_stdout(stdout, process.printed.clone(), launch.trace.clone()),
        };
        Ok((process, pipes))
    }

    /// Starts a program that is called in some other way. What it prints on stdout is kept with its stderr.
    pub(super) fn spawn_unpiped(launch: &Launch, stdin: Stdio) -> Result<Self, Failure> {
        let (reader, writer) = std::io::pipe()?;
        let mut command = launch.command();
        command.stdin(stdin).stdout(writer.try_clone()?);
        Self::start(command, (reader, writer), launch)
    }

    fn start(
        mut command: Command,
        stderr_pipe: (PipeReader, PipeWriter),
        launch: &Launch,
    ) -> Result<Self, Failure> {
        let trace = &launch.trace;
        if trace.0.is_some() {
            let mut words = command_without_secrets(&launch.words);
            let of_the_call = command.get_args().skip(words.len() - 1);
            words.extend(of_the_call.map(|word| word.to_string_lossy().into_owned()));
            trace.add("$", hashlab_text::shell_words(words).as_bytes());
        }
        let (reader, writer) = stderr_pipe;
        command.stderr(writer);
        let child = scratch::spawn(&mut command).map_err(|error| match error.kind() {
            std::io::ErrorKind::InvalidInput | std::io::ErrorKind::ArgumentListTooLong => {
                Failure::unsupported("a command line cannot carry this text")
            }
            _ => Failure::Harness(anyhow::anyhow!(
                "cannot start {}: {error}",
                command.get_program().display()
            )),
        })?;
        let stderr = Arc::new(Mutex::new(Vec::new()));
        Ok(Self {
            child,
            printed: Arc::default(),
            stderr_reader: drain_stderr(reader, stderr.clone()),
            stderr,
            secrets: launch.secrets.clone(),
            manners: launch.manners.clone(),
        })
    }

    pub(super) fn begin_call(&self) {
        self.printed.store(0, Ordering::Relaxed);
    }

    pub(super) fn limit_file_size(&self, bytes: Option<u64>) -> Result<(), Failure> {
        tree::limit_file_size(self.child.id(), bytes)
            .map_err(|_| Failure::unsupported("the size of its files cannot be limited here"))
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

    /// Waits for it to exit, and says whether it did. `has_ignored` keeps that for the next time.
    fn obeys(&mut self, has_ignored: &AtomicBool) -> bool {
        let patience = if has_ignored.load(Ordering::Relaxed) {
            A_MOMENT
        } else {
            TIME_TO_SAVE
        };
        let has_exited = self.wait(patience).is_some();
        has_ignored.store(!has_exited, Ordering::Relaxed);
        has_exited
    }

    /// Sends SIGTERM, and then kills whatever is left of it.
    fn terminate(&mut self) {
        if self.wait(Duration::ZERO).is_none() {
            tree::ask_to_stop(self.child.id());
            self.obeys(&self.manners.ignores_sigterm.clone());
        }
        scratch::kill(&mut self.child);
    }

    pub(super) fn without_secrets(&self, text: String) -> String {
        self.secrets.hide(text)
    }

    /// Ends it, and gives the end of what it wrote to stderr.
    pub(super) fn stop(&mut self) -> String {
        self.terminate();
        let deadline = Instant::now() + EXIT_GRACE;
        while !self.stderr_reader.is_finished() && Instant::now() < deadline {
            thread::sleep(Duration::from_micros(100));
        }
        let kept = self
            .stderr
            .lock()
            .map(|kept| String::from_utf8_lossy(&kept).into_owned());
        let kept = self.without_secrets(kept.unwrap_or_default());
        let start = kept.ceil_char_boundary(kept.len().saturating_sub(STDERR_SHOWN_BYTES));
        kept[start..].trim_end().to_owned()
    }

    /// Ends it, and says why, with its stderr.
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
        let start: String = self
            .without_secrets(String::from_utf8_lossy(line).into_owned())
            .trim_end()
            .chars()
            .take(200)
            .collect();
        self.crashed(&format!("it printed stray text on stdout: {start}"))
    }

    pub(super) fn with_stderr(&mut self, reason: &str) -> String {
        let reason = self.without_secrets(reason.to_owned());
        match self.stop() {
            stderr if stderr.is_empty() => reason,
            stderr => format!("{reason}\nstderr:\n{stderr}"),
        }
    }
}

impl Drop for Process {
    /// MCP's order: close stdin, which the owner has done, wait, send SIGTERM, wait, and kill.
    fn drop(&mut self) {
        if self.wait(Duration::ZERO).is_none() {
            self.obeys(&self.manners.ignores_closed_stdin.clone());
        }
        self.terminate();
    }
}

fn feed_stdin(mut stdin: ChildStdin, trace: RawMessages) -> std::sync::mpsc::Sender<Vec<u8>> {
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
    trace: RawMessages,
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
fn drain_stderr(mut stderr: PipeReader, kept: Arc<Mutex<Vec<u8>>>) -> JoinHandle<()> {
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
