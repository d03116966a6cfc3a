//! Scratch folders and child processes, tracked so that none outlasts the run.

use std::io;
use std::path::{Path, PathBuf};
use std::process::{Child, Command};
use std::sync::{Mutex, MutexGuard};

use super::guardian::{Guardian, Leftovers};
use super::tree;

struct Live {
    leftovers: Leftovers,
    /// This is hashlab's own process, and not that of a program which uses the library.
    owns_the_process: bool,
    /// The children that the process had before it became hashlab, as after a shell's `exec`. They are not ours to end.
    inherited: Vec<u32>,
    guardian: Option<Guardian>,
}

impl Live {
    fn change(&mut self, change: impl FnOnce(&mut Leftovers)) {
        change(&mut self.leftovers);
        if self.owns_the_process && self.guardian.is_none() {
            self.guardian = Guardian::start(&self.inherited).ok();
        }
        if let Some(guardian) = &mut self.guardian {
            guardian.tell(&self.leftovers);
        }
    }
}

/// Held while a folder or process is made, and for good once cleaning up has begun, so that nothing new appears.
static LIVE: Mutex<Live> = Mutex::new(Live {
    leftovers: Leftovers {
        folders: Vec::new(),
        processes: Vec::new(),
    },
    owns_the_process: false,
    inherited: Vec::new(),
    guardian: None,
});

fn live() -> MutexGuard<'static, Live> {
    LIVE.lock().unwrap_or_else(|poisoned| poisoned.into_inner())
}

/// Has this process adopt its subjects' daemons, and a guardian clean up if it is killed.
pub fn take_charge_of_the_process() {
    let mut live = live();
    live.owns_the_process = true;
    live.inherited = tree::children(std::process::id());
    tree::adopt_orphans();
}

/// Whether this is hashlab's own process, whose program can be started again as a helper.
pub(super) fn is_in_charge() -> bool {
    live().owns_the_process
}

/// Ends every process that the run has started, deletes every scratch folder, and exits.
pub fn clean_up_and_exit(code: i32) -> ! {
    let mut live = live();
    live.leftovers.remove();
    if let Some(guardian) = live.guardian.take() {
        guardian.dismiss();
        // The children of one that is killed are adopted in their turn.
        while let Some(&orphan) = tree::children(std::process::id())
            .iter()
            .find(|child| !live.inherited.contains(child))
        {
            tree::kill(orphan);
            tree::reap(orphan);
        }
    }
    std::process::exit(code)
}

/// A temporary folder that is deleted when dropped.
pub struct Scratch {
    path: PathBuf,
    _folder: tempfile::TempDir,
}

impl Scratch {
    pub fn new() -> io::Result<Self> {
        let mut live = live();
        let folder = tempfile::Builder::new().prefix("hashlab-").tempdir()?;
        // Windows would put `\\?\` in front, which Node rejects.
        let path = dunce::canonicalize(folder.path())?;
        live.change(|leftovers| leftovers.folders.push(path.clone()));
        Ok(Self {
            path,
            _folder: folder,
        })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let mut live = live();
        tree::kill_marked(&self.path);
        let _ = std::fs::remove_dir_all(&self.path);
        live.change(|leftovers| leftovers.folders.retain(|folder| *folder != self.path));
    }
}

/// Makes a folder inside a scratch folder, unless cleaning up has begun.
pub(crate) fn create_folder(folder: &Path) -> io::Result<()> {
    let _lock = live();
    std::fs::create_dir_all(folder)
}

/// Starts a process in a group of its own.
pub fn spawn(command: &mut Command) -> io::Result<Child> {
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(command, 0);
    let mut live = live();
    let child = command.spawn()?;
    live.change(|leftovers| leftovers.processes.push(child.id()));
    Ok(child)
}

/// Kills a process and all that it started.
pub fn kill(child: &mut Child) {
    let mut live = live();
    if live.leftovers.processes.contains(&child.id()) {
        tree::kill(child.id());
        live.change(|leftovers| leftovers.processes.retain(|&process| process != child.id()));
    }
    let _ = child.kill();
    let _ = child.wait();
    if live.owns_the_process {
        tree::bury_orphans(|child| live.leftovers.processes.contains(&child));
    }
}

/// Every subject's process that has not been killed.
pub fn processes() -> Vec<u32> {
    live().leftovers.processes.clone()
}
