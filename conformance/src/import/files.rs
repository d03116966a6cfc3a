//! Finds the transcripts under some paths, and imports them into a folder of cases.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use hashlab_transcripts::{Disclosure, Ledger, Reason, Session, Skipped, read_cases};

use super::compressed;
use super::output::Output;
use super::summary::Imported;
use crate::progress::Progress;

/// Imports transcripts, and folders of them, and saves the cases in the folder `out`.
pub(crate) fn import(paths: &[PathBuf], out: &Path, disclosure: Disclosure) -> Result<Imported> {
    let mut ledger = Ledger::default();
    let transcripts = find_transcripts(paths, &mut ledger.skipped)?;
    let mut output = Output::new(out)?;
    let progress = Progress::new(transcripts.len(), "importing");
    for path in &transcripts {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        match compressed::open(path) {
            Ok(file) => {
                let mut keep = |case| output.add(case);
                let session = Session::new(&mut ledger, disclosure, &mut keep);
                read_cases(&name, file, session)
                    .with_context(|| format!("cannot import {}", path.display()))?
            }
            Err(reason) => ledger.skipped.add(reason, &name, 1),
        }
        progress.advance();
    }
    ensure_some_transcript(&ledger.skipped, transcripts.len())?;
    output.finish(ledger)
}

/// A file that is named is taken whatever it is called. In a folder, only the JSON files and opencode's exports are.
fn find_transcripts(paths: &[PathBuf], skipped: &mut Skipped) -> Result<Vec<PathBuf>> {
    let mut found = Vec::new();
    for path in paths {
        path.metadata()
            .with_context(|| format!("cannot read {}", path.display()))?;
        let entries = ignore::WalkBuilder::new(path)
            .standard_filters(false)
            .sort_by_file_path(Path::cmp)
            .build();
        for entry in entries {
            let Ok(entry) = entry else {
                skipped.add(Reason::FolderUnreadable, &path.to_string_lossy(), 1);
                continue;
            };
            let is_named = entry.depth() == 0;
            if !entry.path().is_file() {
                continue;
            } else if is_named || has_a_logs_name(entry.path()) {
                found.push(entry.into_path());
            } else {
                skipped.add(
                    Reason::FileOfAnotherName,
                    &entry.file_name().to_string_lossy(),
                    1,
                );
            }
        }
    }
    ensure!(
        !found.is_empty(),
        "there is no .json, .jsonl or session-*.md file to import"
    );
    Ok(found)
}

fn has_a_logs_name(path: &Path) -> bool {
    let name = path
        .file_name()
        .unwrap_or_default()
        .to_string_lossy()
        .to_lowercase();
    let name = name.trim_end_matches(".gz").trim_end_matches(".zst");
    let is_json = [".json", ".jsonl", ".ndjson"]
        .iter()
        .any(|ending| name.ends_with(ending));
    is_json || (name.contains("session") && name.ends_with(".md"))
}

fn ensure_some_transcript(skipped: &Skipped, files: usize) -> Result<()> {
    let mut other_files = 0;
    let mut causes = String::new();
    for skip in skipped.in_order() {
        if skip.reason.is_no_transcript() {
            other_files += skip.count;
            causes += &format!(
                "; {}: {}, the first at {}",
                skip.reason, skip.count, skip.first_place
            );
        }
    }
    ensure!(
        other_files < files,
        "no input was understood as a transcript{causes}"
    );
    Ok(())
}
