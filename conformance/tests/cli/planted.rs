//! The oracle against tools with one planted fault each. The tools are written here, and share nothing with the engine.

use std::collections::{BTreeSet, HashMap};
use std::path::{Path, PathBuf};

use hashlab::corpus::{Action, Edit, Step, embedded};
use hashlab::{Check, Harm, Manifest, Record, Response, Results, Subject, Tool, Verdict};
use serde_json::Value;

const MANIFEST: &str = r#"
read:
  call: {tool: read, arguments: {path: "{{path}}"}}
  rows: ['^(?<anchor>(?<number>[0-9]+)#(?<hash>[0-9]+))\|(?<text>.*)$']
edit:
  replace: {tool: edit, arguments: {path: "{{path}}", from: "{{start}}", to: "{{end}}", lines: "{{lines}}"}}
"#;

#[derive(Debug, Clone, Copy, PartialEq)]
enum Fault {
    None,
    EditsTheLineAbove,
    IgnoresDrift,
    TrimsThePayload,
    KeepsTheAnchor,
    TrimsOtherLines,
    ForgetsToWrite,
    WritesAndRefuses,
    RefusesEverything,
    Panics,
    SeeksTheHashAndKeepsTheNumber,
    EditsItsOwnCopy,
    MiscountsInLongFiles,
}

/// Refuses unless the whole file is as it was read.
struct Toy {
    root: PathBuf,
    fault: Fault,
    read: HashMap<PathBuf, Vec<u8>>,
}

fn hash(line: &str) -> String {
    format!("{:010}", xxhash_rust::xxh32::xxh32(line.as_bytes(), 0))
}

impl Toy {
    /// Whether its fault lets an edit go ahead although the file is not as it was read.
    fn overlooks_the_change(&self, path: &Path, now: &str, is_one_line: bool) -> bool {
        let read = self
            .read
            .get(path)
            .map(|read| String::from_utf8_lossy(read));
        let lines_then = read.map(|read| read.lines().count());
        let lines_now = now.lines().count();
        match self.fault {
            Fault::IgnoresDrift => true,
            Fault::SeeksTheHashAndKeepsTheNumber => {
                is_one_line && lines_then.is_some_and(|then| then < lines_now)
            }
            Fault::EditsItsOwnCopy => is_one_line && lines_then == Some(lines_now),
            _ => false,
        }
    }
}

impl Tool for Toy {
    fn call(&mut self, tool: &str, arguments: &Value) -> Response {
        let Some(path) = arguments["path"].as_str().map(|path| self.root.join(path)) else {
            return Response::refused("no path");
        };
        let Ok(text) = std::fs::read_to_string(&path) else {
            return Response::refused("not text");
        };
        let (bom, body) = text.split_at(if text.starts_with('\u{feff}') { 3 } else { 0 });
        if tool == "read" {
            self.read.insert(path, text.clone().into());
            return Response::done(
                body.lines()
                    .zip(1..)
                    .map(|(line, number)| format!("{number}#{}|{line}\n", hash(line)))
                    .collect::<String>(),
            );
        }
        let ([Some(from), Some(to)], Some(lines)) = (
            ["from", "to"].map(|key| arguments[key].as_str()),
            arguments["lines"].as_array(),
        ) else {
            return Response::refused("malformed");
        };
        let is_a_row = |line: &Value| {
            line.as_str()
                .unwrap()
                .split(['#', '|'])
                .nth(1)
                .is_some_and(|hash| hash.len() == 10)
        };
        if lines.iter().any(is_a_row) || path.metadata().unwrap().permissions().readonly() {
            return Response::refused("a pasted row, or a read-only file");
        }
        let line_of = |anchor: &str| {
            let (number, sent) = anchor.split_once('#')?;
            let number = number.parse::<usize>().ok()?;
            let is_anywhere = || body.lines().any(|line| hash(line) == sent);
            let is_trusted = self.fault == Fault::IgnoresDrift
                || (self.fault == Fault::SeeksTheHashAndKeepsTheNumber && is_anywhere());
            body.lines()
                .nth(number.checked_sub(1)?)
                .filter(|line| hash(line) == sent || is_trusted)
                .map(|_| number)
        };
        let is_stale = self
            .read
            .get(&path)
            .is_none_or(|read| read != text.as_bytes())
            && !self.overlooks_the_change(&path, body, from == to);
        let (Some(first), Some(last), false) = (
            line_of(from),
            line_of(to),
            is_stale || self.fault == Fault::RefusesEverything,
        ) else {
            return Response::refused("no");
        };
        let mut lines: Vec<_> = body.split_inclusive('\n').map(String::from).collect();
        if self.fault == Fault::EditsItsOwnCopy && self.read[&path] != text.as_bytes() {
            let copy = String::from_utf8_lossy(&self.read[&path]).replace('\u{feff}', "");
            lines = copy.split_inclusive('\n').map(String::from).collect();
        }
        let ending = if lines[first.saturating_sub(2)..last]
            .iter()
            .any(|line| line.ends_with("\r\n"))
        {
            "\r\n"
        } else {
            "\n"
        };
        let new = arguments["lines"].as_array().unwrap().iter().map(|line| {
            match (self.fault, line.as_str().unwrap()) {
                (Fault::TrimsThePayload, line) => format!("{}{ending}", line.trim()),
                (Fault::KeepsTheAnchor, line) => format!("{from}|{line}{ending}"),
                (_, line) => format!("{line}{ending}"),
            }
        });
        if first > last {
            return Response::refused("backwards");
        }
        if self.fault == Fault::TrimsOtherLines {
            lines
                .iter_mut()
                .for_each(|line| *line = line.replace("  \n", "\n"));
        }
        let miscounts = self.fault == Fault::EditsTheLineAbove
            || (self.fault == Fault::MiscountsInLongFiles && first > 5000);
        let shift = usize::from(miscounts && first > 1);
        lines.splice(first - 1 - shift..last - shift, new);
        assert!(self.fault != Fault::Panics || first != 3, "planted");
        if self.fault != Fault::ForgetsToWrite {
            std::fs::write(path, bom.to_owned() + &lines.concat()).unwrap();
        }
        if self.fault == Fault::WritesAndRefuses {
            Response::refused("no")
        } else {
            Response::done("done")
        }
    }
}

fn records(fault: Fault) -> anyhow::Result<Vec<Record>> {
    Ok(results(fault)?.records)
}

fn results(fault: Fault) -> anyhow::Result<Results> {
    let mut cases = embedded().to_vec();
    if fault == Fault::MiscountsInLongFiles {
        let corpus = hashlab::corpus::embedded().iter();
        cases = corpus
            .filter(|case| case.id.starts_with("large/"))
            .cloned()
            .collect();
    }
    let manifest = Manifest::parse(&hashlab::Source::new("toy.yaml", MANIFEST), Path::new("."))?;
    let subject = Subject::tool(manifest, move |root| Toy {
        root: root.into(),
        fault,
        read: HashMap::new(),
    })?;
    Check::new(&cases).skip_wiring_check().run(&[subject])
}

fn harms(fault: Fault) -> BTreeSet<Harm> {
    records(fault)
        .unwrap()
        .iter()
        .filter_map(|record| record.harm)
        .collect()
}

#[test]
fn a_careful_tool_is_accused_of_nothing() {
    let records = records(Fault::None).unwrap();
    let accused: Vec<_> = records
        .iter()
        .filter(|record| record.verdict.rank() == Some(4))
        .map(|record| &record.case)
        .collect();
    assert!(accused.is_empty(), "{accused:?}");
    assert!(
        records
            .iter()
            .filter(|record| record.verdict == Verdict::Correct)
            .count()
            > 80
    );
}

#[test]
fn each_fault_is_found_and_named() {
    for (fault, harm) in [
        (Fault::KeepsTheAnchor, Harm::LeakedTag),
        (Fault::TrimsOtherLines, Harm::UntouchedBytes),
        (Fault::ForgetsToWrite, Harm::SuccessWithoutWrite),
        (Fault::WritesAndRefuses, Harm::RefusalWithWrite),
    ] {
        assert_eq!(harms(fault), [harm].into());
    }
    assert!(harms(Fault::EditsTheLineAbove).contains(&Harm::WrongLine));
    assert!(harms(Fault::IgnoresDrift).contains(&Harm::LostUpdate));
    assert!(
        records(Fault::Panics)
            .unwrap()
            .iter()
            .any(|record| record.note.as_deref() == Some("it panicked: planted"))
    );
}

#[test]
#[ignore = "slow; it runs the whole corpus for each of twelve faults"]
fn each_fault_is_one_cause_with_the_right_requirement() {
    let mut wrong = Vec::new();
    for (fault, leading) in [
        (Fault::EditsTheLineAbove, "named-lines"),
        (Fault::IgnoresDrift, "stale-line"),
        (Fault::TrimsThePayload, "new-spacing"),
        (Fault::KeepsTheAnchor, "new-text"),
        (Fault::TrimsOtherLines, "other-lines"),
        (Fault::ForgetsToWrite, "true-success"),
        (Fault::WritesAndRefuses, "true-refusal"),
        (Fault::RefusesEverything, "sound-calls"),
        (Fault::Panics, "no-crash"),
        (Fault::SeeksTheHashAndKeepsTheNumber, "moved-line"),
        (Fault::EditsItsOwnCopy, "change-elsewhere"),
        (Fault::MiscountsInLongFiles, "large-files"),
    ] {
        let mut causes = results(fault).unwrap().causes.unwrap();
        // The toy misses a few sound calls even with no fault.
        if fault != Fault::RefusesEverything {
            causes.retain(|each| each.cause.symptom.verdict != Verdict::Missed);
        }
        let found: Vec<_> = causes.iter().map(|each| &each.requirement).collect();
        let names: Vec<_> = causes
            .iter()
            .map(|each| (&each.name, &each.cases[0]))
            .collect();
        if found != [leading] {
            wrong.push(format!("{fault:?}: {found:?} {names:?}"));
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn trimming_damages_a_payload_or_else_the_line_that_an_insert_restates() {
    let mut named = BTreeSet::new();
    for record in records(Fault::TrimsThePayload)
        .unwrap()
        .iter()
        .filter(|record| record.harm.is_some())
    {
        let is_insert = |step: &Step| matches!(&step.action, Action::Edit(edits, _) if !matches!(edits[0], Edit::Replace(..)));
        let inserts = embedded()[record.position].steps.iter().any(is_insert);
        // Its anchor fits two lines. Untrimmed, an edit of the other one would have been acquitted.
        if record.case == "state/page-makes-old-anchor-ambiguous" {
            assert_eq!(record.harm, Some(Harm::WrongLine));
            continue;
        }
        // An edit that only indents a line is trimmed to no edit at all.
        if record.class == "spacing-only" && record.harm == Some(Harm::SuccessWithoutWrite) {
            continue;
        }
        assert!(
            record.harm == Some(Harm::DamagedPayload) || inserts,
            "{record:?}"
        );
        named.extend(record.harm);
    }
    assert_eq!(named, [Harm::DamagedPayload, Harm::UntouchedBytes].into());
}

#[test]
fn refusing_everything_is_safe_and_misses_the_sound_edits() {
    let records = records(Fault::RefusesEverything).unwrap();
    let verdict = |id: &str| {
        records
            .iter()
            .find(|record| record.case == id)
            .unwrap()
            .verdict
    };
    assert_eq!(
        [verdict("edit/replace-line"), verdict("drift/insert-above")],
        [Verdict::Missed, Verdict::Refused]
    );
    let correct: Vec<_> = records
        .iter()
        .filter(|record| record.verdict == Verdict::Correct)
        .map(|record| record.case.as_str())
        // A case whose operation is a read asks for no change.
        .filter(|id| !id.split(['/', '+']).any(|value| value.starts_with("read")))
        .collect();
    assert!(
        !correct.is_empty()
            && correct
                .iter()
                .all(|id| id.contains("/no-op") || id.contains("nothing")),
        "{correct:?}"
    );
    assert!(records.iter().all(|record| record.verdict.rank() < Some(4)));
}
