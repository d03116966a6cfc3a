//! Root can write to a read-only file. So that a verdict does not turn on who runs hashlab, a subject that is tested on
//! one does without that power.

use crate::call::Failure;

/// Does `work`, and starts any process that it starts, bound by the modes of files.
#[cfg(unix)]
pub(crate) fn bound_by_modes<T: Send>(
    work: impl FnOnce() -> Result<T, Failure> + Send,
) -> Result<T, Failure> {
    if !rustix::process::geteuid().is_root() {
        return work();
    }
    // Capabilities belong to a thread, so one that is made for this takes the loss with it.
    let bound = || match give_up_the_override() {
        Ok(()) => work(),
        Err(error) => Err(Failure::Unsupported(format!(
            "root can write to any file here: {error}"
        ))),
    };
    std::thread::scope(|scope| scope.spawn(bound).join())
        .unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}

#[cfg(not(unix))]
pub(crate) fn bound_by_modes<T: Send>(
    work: impl FnOnce() -> Result<T, Failure> + Send,
) -> Result<T, Failure> {
    work()
}

#[cfg(target_os = "linux")]
fn give_up_the_override() -> std::io::Result<()> {
    use rustix::thread::{
        CapabilitySet, capabilities, remove_capability_from_bounding_set, set_capabilities,
    };
    // A program that root starts gets every capability of the bounding set back.
    remove_capability_from_bounding_set(CapabilitySet::DAC_OVERRIDE)?;
    let mut sets = capabilities(None)?;
    sets.effective.remove(CapabilitySet::DAC_OVERRIDE);
    sets.inheritable.remove(CapabilitySet::DAC_OVERRIDE);
    Ok(set_capabilities(None, sets)?)
}

#[cfg(all(unix, not(target_os = "linux")))]
fn give_up_the_override() -> std::io::Result<()> {
    Err(std::io::ErrorKind::Unsupported.into())
}
