//! The peak resident memory of a subject's processes, where `/proc` tells it.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::Duration;

use anyhow::Result;
use hashlab_subject::transport::{scratch, tree};

/// A command that ends after each call can be looked at only while it runs.
const SAMPLE_INTERVAL: Duration = Duration::from_micros(300);

/// Does the work, which is handed a way to take a sample, and gives the most bytes seen.
pub(super) fn watch(work: impl FnOnce(&dyn Fn()) -> Result<()>) -> Result<Option<u64>> {
    let peak = AtomicU64::new(0);
    let sample = || {
        peak.fetch_max(
            scratch::processes().into_iter().map(peak_of_tree).sum(),
            Ordering::Relaxed,
        );
    };
    std::thread::scope(|scope| {
        // The sender is dropped when the work ends, which stops the sampling.
        let (_sender, done) = channel::<()>();
        scope.spawn(move || {
            while done.recv_timeout(SAMPLE_INTERVAL) == Err(RecvTimeoutError::Timeout) {
                sample();
            }
        });
        work(&sample)
    })?;
    Ok(match peak.into_inner() {
        0 => None,
        bytes => Some(bytes),
    })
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
    let of_children: u64 = tree::children(root).into_iter().map(peak_of_tree).sum();
    1024 * kibibytes.unwrap_or(0u64) + of_children
}
