//! Finds and ends a process with all that it started. Only Linux lists a process's children.

use std::path::Path;

/// Names a subject's scratch folder in its environment. A process that has left its parent still carries it.
pub(crate) const MARK_VARIABLE: &str = "HASHLAB_SCRATCH";

pub fn children(parent: u32) -> Vec<u32> {
    let mut children = Vec::new();
    for thread in std::fs::read_dir(format!("/proc/{parent}/task"))
        .into_iter()
        .flatten()
        .flatten()
    {
        let listed = std::fs::read_to_string(thread.path().join("children")).unwrap_or_default();
        children.extend(
            listed
                .split_whitespace()
                .filter_map(|child| child.parse::<u32>().ok()),
        );
    }
    children
}

pub(super) fn descendants(parent: u32, spared: &[u32]) -> Vec<u32> {
    let mut found = Vec::new();
    for child in children(parent)
        .into_iter()
        .filter(|child| !spared.contains(child))
    {
        found.push(child);
        found.extend(descendants(child, spared));
    }
    found
}

/// Sets the limit for a process and all that it has started. None gives them that of this process again.
#[cfg(target_os = "linux")]
pub(super) fn limit_file_size(root: u32, bytes: Option<u64>) -> std::io::Result<()> {
    use rustix::process::{Pid, Resource, getrlimit, prlimit};
    let mut limit = getrlimit(Resource::Fsize);
    limit.current = bytes.or(limit.current);
    let set = |process: u32| prlimit(Pid::from_raw(process as i32), Resource::Fsize, limit);
    for descendant in descendants(root, &[]) {
        // It may have ended since it was listed.
        let _ = set(descendant);
    }
    set(root)?;
    Ok(())
}

#[cfg(not(target_os = "linux"))]
pub(super) fn limit_file_size(_: u32, _: Option<u64>) -> std::io::Result<()> {
    Err(std::io::ErrorKind::Unsupported.into())
}

/// Kills the daemons that a subject started, if they still have its mark.
pub(super) fn kill_marked(scratch_folder: &Path) {
    let mark = format!("{MARK_VARIABLE}={}", scratch_folder.display());
    for entry in std::fs::read_dir("/proc").into_iter().flatten().flatten() {
        let Ok(process) = entry.file_name().to_string_lossy().parse() else {
            continue;
        };
        let environment = std::fs::read(entry.path().join("environ")).unwrap_or_default();
        if environment
            .split(|&byte| byte == 0)
            .any(|variable| variable == mark.as_bytes())
        {
            kill(process);
        }
    }
}

#[cfg(unix)]
pub(super) use unix::{adopt_orphans, ask_to_stop, bury_orphans, kill, reap};

#[cfg(unix)]
mod unix {
    use rustix::process::{
        Pid, Signal, WaitOptions, getpgid, getpgrp, kill_process, kill_process_group, waitpid,
    };

    fn signal(leader: u32, signal: Signal) {
        if let Some(process) = Pid::from_raw(leader as i32) {
            let _ = kill_process_group(process, signal).or_else(|_| kill_process(process, signal));
        }
    }

    pub(crate) fn ask_to_stop(leader: u32) {
        signal(leader, Signal::TERM);
    }

    pub fn kill(root: u32) {
        // This also finds those that have left the group.
        super::children(root).into_iter().for_each(kill);
        signal(root, Signal::KILL);
    }

    /// From now on, a daemon that a subject starts becomes this process's child, whatever it does to hide.
    pub(crate) fn adopt_orphans() {
        #[cfg(target_os = "linux")]
        let _ = rustix::process::set_child_subreaper(Some(rustix::process::getpid()));
    }

    /// Waits for a child that has been killed.
    pub(crate) fn reap(child: u32) {
        let _ = waitpid(Pid::from_raw(child as i32), WaitOptions::empty());
    }

    /// Collects the adopted processes that have ended. A child in our own group, such as git, has its own waiter.
    pub(crate) fn bury_orphans(is_awaited: impl Fn(u32) -> bool) {
        for child in super::children(std::process::id()) {
            let process = Pid::from_raw(child as i32);
            if !is_awaited(child) && getpgid(process).is_ok_and(|group| group != getpgrp()) {
                let _ = waitpid(process, WaitOptions::NOHANG);
            }
        }
    }
}

#[cfg(not(unix))]
pub(super) use other::{adopt_orphans, ask_to_stop, bury_orphans, kill, reap};

#[cfg(not(unix))]
mod other {
    pub fn kill(root: u32) {
        let _ = std::process::Command::new("taskkill")
            .args(["/F", "/T", "/PID", &root.to_string()])
            .output();
    }

    pub(crate) fn ask_to_stop(_: u32) {}

    pub(crate) fn adopt_orphans() {}

    pub(crate) fn reap(_: u32) {}

    pub(crate) fn bury_orphans(_: impl Fn(u32) -> bool) {}
}
