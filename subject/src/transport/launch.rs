//! How to start a program.

use std::path::PathBuf;
use std::process::Command;
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use hashlab_text::secrets::Secrets;

use super::scratch;

/// Start-up may take this many times as long as a call.
pub(super) const START_UP_FACTOR: u32 = 3;

/// All that it takes to start a subject's process.
#[derive(Clone)]
pub struct Launch {
    pub words: Vec<String>,
    pub env: Vec<(String, String)>,
    pub folder: PathBuf,
    /// Files to write before each start, by their full paths.
    pub home_files: Vec<(PathBuf, String)>,
    /// The folder that holds the files of every case.
    pub workspace: PathBuf,
    pub timeout: Duration,
    pub trace: RawMessages,
    pub secrets: Secrets,
    pub(crate) manners: Manners,
}

impl Launch {
    /// A write past the limit on a file's size then fails as one to a full disk does, and ends no process.
    pub(crate) fn ignore_the_file_size_signal(&mut self) {
        self.start_with("trap '' XFSZ");
    }

    /// Has a shell run a line of hashlab's own, and then become the program.
    pub(super) fn start_with(&mut self, line: &str) {
        let script = format!(r#"{line}; exec "$0" "$@""#);
        self.words.splice(0..0, ["sh".into(), "-c".into(), script]);
    }

    /// The same with a value in place of each of these placeholders.
    pub(crate) fn filled_with(&self, values: &[(&str, String)]) -> Self {
        let mut filled = self.clone();
        let of_variables = filled.env.iter_mut().map(|(_, value)| value);
        let of_files = filled.home_files.iter_mut().map(|(_, text)| text);
        for text in filled.words.iter_mut().chain(of_variables).chain(of_files) {
            for (placeholder, value) in values {
                *text = text.replace(placeholder, value);
            }
        }
        filled
    }

    pub(crate) fn write_home_files(&self) -> std::io::Result<()> {
        for (path, text) in &self.home_files {
            scratch::create_folder(path.parent().unwrap_or(path))?;
            std::fs::write(path, text)?;
        }
        Ok(())
    }

    pub(super) fn command(&self) -> Command {
        let mut command = Command::new(&self.words[0]);
        command
            .args(&self.words[1..])
            .env_clear()
            .envs(self.env.iter().cloned())
            .current_dir(&self.folder);
        command
    }
}

/// Raw messages, if they are being kept.
#[derive(Clone, Default)]
pub struct RawMessages(pub(super) Option<Arc<Mutex<Vec<String>>>>);

impl RawMessages {
    pub fn on() -> Self {
        Self(Some(Arc::default()))
    }

    pub fn add(&self, mark: &str, message: &[u8]) {
        if let Some(messages) = &self.0
            && let Ok(mut messages) = messages.lock()
        {
            let text = String::from_utf8_lossy(message);
            messages.push(format!("{mark} {}", text.trim_end_matches('\n')));
        }
    }

    pub fn take(&self) -> Vec<String> {
        match self.0.as_ref().map(|messages| messages.lock()) {
            Some(Ok(mut messages)) => std::mem::take(&mut messages),
            _ => Vec::new(),
        }
    }
}

/// Which requests to stop a program has ignored. A run may restart it hundreds of times, and cannot wait for each.
#[derive(Clone, Default)]
pub struct Manners {
    pub(super) ignores_closed_stdin: Arc<AtomicBool>,
    pub(super) ignores_sigterm: Arc<AtomicBool>,
}
