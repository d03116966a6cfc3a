//! A second process that cleans up after hashlab, if that is killed before it can do so itself.

use std::io::{BufRead, Write};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::tree;

/// hashlab's first argument when it is the guardian. The id of the process that it watches comes next, and then
/// those of the children to spare.
pub const ARGUMENT: &str = "--clean-up-after";
const TIME_BETWEEN_LOOKS: Duration = Duration::from_millis(100);

/// What must not outlast a run.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct Leftovers {
    pub(super) folders: Vec<PathBuf>,
    pub(super) processes: Vec<u32>,
}

impl Leftovers {
    pub(super) fn remove(&self) {
        const TIME_TO_STOP: Duration = Duration::from_millis(200);
        if !self.processes.is_empty() {
            self.processes.iter().copied().for_each(tree::ask_to_stop);
            std::thread::sleep(TIME_TO_STOP);
        }
        self.processes.iter().copied().for_each(tree::kill);
        for folder in &self.folders {
            tree::kill_marked(folder);
            // A worker or a dying process may add a file while the folder is being emptied.
            for _ in 0..20 {
                if std::fs::remove_dir_all(folder).is_ok() || !folder.exists() {
                    break;
                }
                std::thread::sleep(Duration::from_millis(10));
            }
        }
    }
}

/// hashlab's end of it.
pub(super) struct Guardian(Child);

impl Guardian {
    pub(super) fn start(spared: &[u32]) -> std::io::Result<Self> {
        let mut command = Command::new(std::env::current_exe()?);
        command.args([ARGUMENT, &std::process::id().to_string()]);
        command.args(spared.iter().map(u32::to_string));
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null());
        // So that a signal to hashlab's whole group leaves it standing.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        command.spawn().map(Self)
    }

    pub(super) fn tell(&mut self, leftovers: &Leftovers) {
        if let (Some(stdin), Ok(line)) = (&mut self.0.stdin, serde_json::to_string(leftovers)) {
            let _ = stdin.write_all((line + "\n").as_bytes());
        }
    }

    pub(super) fn dismiss(mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// The guardian's whole life. Its stdin ends when the watched process does.
pub fn watch(watched: u32, spared: &[u32]) {
    let (sender, messages) = channel();
    std::thread::spawn(move || {
        std::io::stdin()
            .lock()
            .lines()
            .map_while(Result::ok)
            .try_for_each(|line| sender.send(line))
    });
    let mut leftovers = Leftovers::default();
    // Once the watched process has gone, nothing tells which daemons were its own.
    let mut descendants = Vec::new();
    loop {
        match messages.recv_timeout(TIME_BETWEEN_LOOKS) {
            Ok(line) => leftovers = serde_json::from_str(&line).unwrap_or(leftovers),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => break,
        }
        let found = tree::descendants(watched, spared);
        // The guardian is among them for as long as the watched process lives.
        if found.contains(&std::process::id()) {
            descendants = found;
        }
    }
    descendants.retain(|&process| process != std::process::id());
    leftovers.processes.extend(descendants);
    leftovers.remove();
}
