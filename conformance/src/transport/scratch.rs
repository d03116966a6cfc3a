//! Scratch folders and child processes, tracked so that Ctrl-C leaves none behind.

use std::io;
use std::path::{Path, PathBuf};
use std::process::{Child, Command};
use std::sync::{Mutex, MutexGuard};

/// Names a subject's scratch folder in its environment. A process that has left its parent still carries it.
pub(crate) const MARK_VARIABLE: &str = "HASHLAB_SCRATCH";

struct Live {
    folders: Vec<PathBuf>,
    processes: Vec<u32>,
}

/// Held while a folder or process is made, and for good once cleaning up has begun, so that nothing new appears.
static LIVE: Mutex<Live> = Mutex::new(Live {
    folders: Vec::new(),
    processes: Vec::new(),
});

fn live() -> MutexGuard<'static, Live> {
    LIVE.lock().unwrap_or_else(|poisoned| poisoned.into_inner())
}

/// Kills every subject, deletes every scratch folder, and exits.
pub(crate) fn clean_up_and_exit(code: i32) -> ! {
    let live = live();
    live.processes
        .iter()
        .for_each(|&process| kill_tree(process));
    for folder in &live.folders {
        kill_orphans(folder);
        // A worker or a dying process may add a file while the folder is being emptied.
        for _ in 0..20 {
            if std::fs::remove_dir_all(folder).is_ok() || !folder.exists() {
                break;
            }
            std::thread::sleep(std::time::Duration::from_millis(10));
        }
    }
    std::process::exit(code)
}

/// A temporary folder that is deleted when dropped.
pub(crate) struct Scratch {
    path: PathBuf,
    _folder: tempfile::TempDir,
}

impl Scratch {
    pub(crate) fn new() -> io::Result<Self> {
        let mut live = live();
        let folder = tempfile::Builder::new().prefix("hashlab-").tempdir()?;
        // Windows would put `\\?\` in front, which Node rejects.
        let path = dunce::canonicalize(folder.path())?;
        live.folders.push(path.clone());
        Ok(Self {
            path,
            _folder: folder,
        })
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let mut live = live();
        kill_orphans(&self.path);
        let _ = std::fs::remove_dir_all(&self.path);
        live.folders.retain(|folder| *folder != self.path);
    }
}

/// Makes a folder inside a scratch folder, unless cleaning up has begun.
pub(crate) fn create_folder(folder: &Path) -> io::Result<()> {
    let _lock = live();
    std::fs::create_dir_all(folder)
}

/// Starts a process in a group of its own.
pub(crate) fn spawn(command: &mut Command) -> io::Result<Child> {
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(command, 0);
    let mut live = live();
    let child = command.spawn()?;
    live.processes.push(child.id());
    Ok(child)
}

/// Kills a process and all that it started.
pub(crate) fn kill(child: &mut Child) {
    let mut live = live();
    if live.processes.contains(&child.id()) {
        kill_tree(child.id());
        live.processes.retain(|&process| process != child.id());
    }
    let _ = child.kill();
}

/// Every subject's process that has not been killed.
pub(crate) fn processes() -> Vec<u32> {
    live().processes.clone()
}

/// The children of a process, where `/proc` lists them.
pub(crate) fn children(parent: u32) -> Vec<u32> {
    let threads = std::fs::read_dir(format!("/proc/{parent}/task"))
        .into_iter()
        .flatten()
        .flatten();
    let listed: String = threads
        .filter_map(|thread| std::fs::read_to_string(thread.path().join("children")).ok())
        .collect();
    listed
        .split_whitespace()
        .filter_map(|child| child.parse().ok())
        .collect()
}

/// Kills the daemons that a subject started, where `/proc` shows them.
fn kill_orphans(folder: &Path) {
    let mark = format!("{MARK_VARIABLE}={}", folder.display());
    for entry in std::fs::read_dir("/proc").into_iter().flatten().flatten() {
        let Ok(process) = entry.file_name().to_string_lossy().parse() else {
            continue;
        };
        let environment = std::fs::read(entry.path().join("environ")).unwrap_or_default();
        if environment
            .split(|&byte| byte == 0)
            .any(|variable| variable == mark.as_bytes())
        {
            kill_tree(process);
        }
    }
}

#[cfg(unix)]
fn kill_tree(root: u32) {
    use rustix::process::{Pid, Signal, kill_process, kill_process_group};
    // This also finds those that have left the group.
    children(root).into_iter().for_each(kill_tree);
    if let Some(process) = Pid::from_raw(root as i32) {
        let _ = kill_process_group(process, Signal::KILL)
            .or_else(|_| kill_process(process, Signal::KILL));
    }
}

#[cfg(not(unix))]
fn kill_tree(root: u32) {
    let _ = Command::new("taskkill")
        .args(["/F", "/T", "/PID", &root.to_string()])
        .output();
}
