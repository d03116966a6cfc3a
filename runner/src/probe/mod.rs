//! Tries a few edits before any case is judged, to tell the faults of a manifest from those of its tool.
//!
//! A manifest that is shown to be wrong is mended. If it cannot be, the subject gets no verdicts.

mod prober;
mod wiring;

use std::io::Write;

use anyhow::{Result, ensure};
use hashlab_subject::Subject;
use hashlab_text::safe;

use prober::Prober;
pub use wiring::listed_tools;

/// Gets a subject ready to be judged, and says on stderr what was mended. Fails if no verdict could be trusted.
pub fn prove(subject: &Subject) -> Result<()> {
    if subject.proven().is_some() {
        return Ok(());
    }
    prove_quietly(subject)?;
    for mend in subject.proven().iter().flat_map(|proven| &proven.mends) {
        let note = format!(
            "note: the manifest of `{}` is wrong, and this run mends it. {}",
            subject.name(),
            mend.advice
        );
        let _ = writeln!(std::io::stderr(), "{}", safe(&note));
    }
    Ok(())
}

/// The same with nothing printed.
pub fn prove_quietly(subject: &Subject) -> Result<()> {
    if subject.engine().is_some() {
        return Ok(());
    }
    let plain = wiring::prove_plain_edit(subject)?;
    let (mut proven, faults) = Prober::new(subject)?.probe();
    ensure!(
        faults.is_empty(),
        "the manifest of `{}` is wrong, so hashlab gives no verdicts. {}",
        subject.name(),
        faults.join(" ")
    );
    proven.version = plain.version;
    subject.set_proven(proven);
    Ok(())
}

/// Learns what it can of a subject that need not pass the probes.
pub fn learn(subject: &Subject) -> Result<()> {
    if subject.engine().is_none() && subject.proven().is_none() {
        subject.set_proven(Prober::new(subject)?.probe().0);
    }
    Ok(())
}
