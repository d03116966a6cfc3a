//! The peak resident memory of a subject's processes, where `/proc` tells it.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::Duration;

use anyhow::Result;

use crate::transport::scratch;

/// A command that ends after each call can be looked at only while it runs.
const GLANCE: Duration = Duration::from_micros(300);

/// Does the work, which is handed a way to ask for a look, and gives the most bytes seen.
pub(super) fn watch(work: impl FnOnce(&dyn Fn()) -> Result<()>) -> Result<Option<u64>> {
    let peak = AtomicU64::new(0);
    let look = || {
        peak.fetch_max(
            scratch::processes().into_iter().map(peak_of_tree).sum(),
            Ordering::Relaxed,
        );
    };
    std::thread::scope(|scope| {
        let (_until_done, done) = channel::<()>();
        scope.spawn(move || {
            while done.recv_timeout(GLANCE) == Err(RecvTimeoutError::Timeout) {
                look();
            }
        });
        work(&look)
    })?;
    Ok(Some(peak.into_inner()).filter(|&bytes| bytes > 0))
}

fn peak_of_tree(root: u32) -> u64 {
    let status = std::fs::read_to_string(format!("/proc/{root}/status")).unwrap_or_default();
    let kibibytes = status.lines().find_map(|line| {
        line.strip_prefix("VmHWM:")?
            .split_whitespace()
            .next()?
            .parse()
            .ok()
    });
    1024 * kibibytes.unwrap_or(0u64)
        + scratch::children(root)
            .into_iter()
            .map(peak_of_tree)
            .sum::<u64>()
}
