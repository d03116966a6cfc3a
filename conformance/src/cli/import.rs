use std::collections::{BTreeMap, HashMap};
use std::fs::File;
use std::io::BufReader;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use hashlab_corpus::{Case, Verdict};

use super::{Exit, print, warn};
use crate::import::{Labeller, Skipped, UNUSABLE, import};
use crate::report::{BOLD, halve, paint, table};
use crate::text::{cut, safe};
use crate::user_files::{save_new, update};

/// Turn the failed edits in agents' transcripts into cases
#[derive(clap::Args)]
#[command(
    after_help = "It reads plugsuits trajectories, pi-edit-benchmark traces, and pi and oh-my-pi sessions.

Example:
  hashlab import ~/.omp/agent/sessions --out my-cases"
)]
pub(super) struct Arguments {
    /// Transcripts, or folders of .json and .jsonl files
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Where to write the cases. None is ever overwritten
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
}

/// A case that this run has met.
struct Met {
    /// Its file, if this run wrote it, and the count written there.
    written: Option<(PathBuf, usize)>,
    count: usize,
    verdicts: Vec<Verdict>,
}

/// The failures of one class, model and tool.
#[derive(Default, Clone)]
struct Group {
    failures: usize,
    with_retry: usize,
    /// For each profile, how many of those with a retry it gets right, and how many it can be asked.
    rescued: BTreeMap<usize, (usize, usize)>,
}

impl Group {
    fn add(&mut self, count: usize, verdicts: Option<&[Verdict]>) {
        self.failures += count;
        self.with_retry += verdicts.map_or(0, |_| count);
        for (profile, verdict) in verdicts
            .into_iter()
            .flatten()
            .enumerate()
            .filter(|(_, verdict)| **verdict != Verdict::Unsupported)
        {
            let (correct, asked) = self.rescued.entry(profile).or_default();
            (*correct, *asked) = (
                *correct
                    + if *verdict == Verdict::Correct {
                        count
                    } else {
                        0
                    },
                *asked + count,
            );
        }
    }
}

impl Arguments {
    pub(super) fn run(self) -> Result<Exit> {
        let (labeller, mut skipped) = (Labeller::new()?, Skipped::default());
        let (mut met, mut groups, mut all) = (
            HashMap::<String, Met>::new(),
            BTreeMap::<[String; 3], Group>::new(),
            Group::default(),
        );
        let mut keep = |mut case: Case| -> Result<()> {
            labeller.label(&mut case)?;
            let count = case.origin.count.unwrap_or(1);
            if !met.contains_key(&case.id) {
                let path = self
                    .out
                    .join(format!("{}.yaml", case.id.trim_start_matches("imported/")));
                let written = save_new(&path, case.to_yaml())?.then_some((path, count));
                met.insert(
                    case.id.clone(),
                    Met {
                        written,
                        count: 0,
                        verdicts: labeller.verdicts(&case)?,
                    },
                );
            }
            let Some(known) = met.get_mut(&case.id) else {
                return Ok(());
            };
            known.count += count;
            let has_retry = case.steps.iter().any(|step| {
                step.expect
                    .accept
                    .as_ref()
                    .is_some_and(|texts| !texts.is_empty())
            });
            let key = [Some(case.class), case.origin.model, case.origin.tool]
                .map(Option::unwrap_or_default);
            [groups.entry(key).or_default(), &mut all]
                .into_iter()
                .for_each(|group| group.add(count, has_retry.then_some(&known.verdicts)));
            Ok(())
        };
        let transcripts = transcripts(&self.paths)?;
        let progress = crate::progress(transcripts.len(), "importing");
        for path in &transcripts {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            match File::open(path) {
                Ok(file) => import(&name, BufReader::new(file), &mut skipped, &mut keep)
                    .with_context(|| format!("cannot import {}", path.display()))?,
                Err(_) => skipped.add("files that cannot be opened", &name),
            }
            progress.inc(1);
        }
        drop(progress);
        for known in met.values() {
            if let Some((path, _)) = known
                .written
                .as_ref()
                .filter(|(_, count)| *count != known.count)
            {
                let mut case = hashlab_corpus::load(path)?.remove(0);
                case.origin.count = Some(known.count);
                update(path, || Ok(case.to_yaml()))?;
            }
        }

        let unusable = skipped
            .0
            .iter()
            .filter(|(reason, _)| UNUSABLE.contains(reason));
        let causes: String = unusable
            .clone()
            .map(|(reason, (count, first))| format!("; {reason}: {count}, the first at {first}"))
            .collect();
        ensure!(
            unusable.map(|(_, (count, _))| count).sum::<usize>() < transcripts.len(),
            "no file is a transcript{causes}"
        );
        let mut text = if groups.is_empty() {
            String::new()
        } else {
            summary(&labeller, groups, &all)
        };
        for (reason, (count, first)) in &skipped.0 {
            text += &format!("Skipped {reason}: {count}, the first at {}\n", safe(first));
        }
        let written = met.values().filter(|known| known.written.is_some()).count();
        let (place, old) = (safe(&self.out.to_string_lossy()), met.len() - written);
        print(&format!(
            "{text}Failed edits: {}. New cases in {place}: {written}. Already there: {old}.\n",
            all.failures
        ))?;
        if written > 0 {
            warn("warning: these cases hold your own code. Read them before you share them.");
        }
        Ok(Exit::AllWell)
    }
}

fn transcripts(paths: &[PathBuf]) -> Result<Vec<PathBuf>> {
    let is_json = |path: &Path| {
        path.extension().is_some_and(|end| {
            ["json", "jsonl", "ndjson"]
                .iter()
                .any(|json| end.eq_ignore_ascii_case(json))
        })
    };
    let mut found = Vec::new();
    for path in paths {
        path.metadata()
            .with_context(|| format!("cannot read {}", path.display()))?;
        let entries = ignore::WalkBuilder::new(path)
            .standard_filters(false)
            .sort_by_file_path(Path::cmp)
            .build()
            .flatten();
        found.extend(
            entries
                .filter(|entry| {
                    entry.path().is_file() && (entry.depth() == 0 || is_json(entry.path()))
                })
                .map(ignore::DirEntry::into_path),
        );
    }
    ensure!(
        !found.is_empty(),
        "there is no .json or .jsonl file to import"
    );
    Ok(found)
}

fn summary(labeller: &Labeller, groups: BTreeMap<[String; 3], Group>, all: &Group) -> String {
    let names: Vec<_> = labeller
        .profiles
        .iter()
        .map(|profile| halve(profile.name()))
        .collect();
    let header = |line: usize, first: [&str; 5]| {
        first
            .into_iter()
            .chain(names.iter().map(|name| name[line].as_str()))
            .map(|word| paint(BOLD, word))
            .collect()
    };
    let row = |key: &[String; 3], group: &Group| {
        let share = |profile| {
            group
                .rescued
                .get(&profile)
                .map_or("-".into(), |(correct, asked)| {
                    format!("{:.0}%", 100.0 * *correct as f64 / *asked as f64)
                })
        };
        let counts = [group.failures.to_string(), group.with_retry.to_string()];
        key.iter()
            .map(|part| safe(&cut(part, 28)))
            .chain(counts)
            .chain((0..names.len()).map(share))
            .collect()
    };
    let mut groups: Vec<_> = groups.into_iter().collect();
    groups.sort_by_key(|(_, group)| std::cmp::Reverse(group.failures));
    let mut rows = vec![
        header(0, ["", "", "", "", "with a"]),
        header(1, ["class", "model", "tool", "failed", "retry"]),
    ];
    rows.extend(
        groups
            .iter()
            .map(|(key, group)| row(key, group))
            .chain([row(&["all".into(), String::new(), String::new()], all)]),
    );
    let caveats = labeller
        .profiles
        .iter()
        .filter(|profile| !profile.info.caveat.is_empty());
    let caveats: String = caveats
        .map(|profile| format!("{} is {}.\n", profile.name(), profile.info.caveat))
        .collect();
    table(&rows, 3)
        + "Shares: of the failures with a retry, in the profile's own dialect, those that it turns into what the retry wrote.\n"
        + &caveats
}
