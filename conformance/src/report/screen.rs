//! The results of a check for a terminal: a diagnosis of one subject, or a matrix of several.

use anyhow::{Result, ensure};
use hashlab_corpus::{Level, Requirement};
use hashlab_text::{counted, safe};

use super::diagnosis::{Diagnosis, Status, of_each_subject};
use super::tally::{Tally, headline};
use super::terminal::wrapped;
use super::wording::{Entries, Entry};
use super::{BOLD, DIM, GREEN, RED, YELLOW, example, grid, paint, subjects, table};
use crate::{Record, Results, Standing};

const INDENT: &str = "   ";
/// The other causes take a line each.
const CAUSES_IN_FULL: usize = 3;

pub(super) fn render(results: &Results) -> String {
    let diagnoses = of_each_subject(results);
    let tally = Tally::new(results);
    let mut notes = tally.notes_on_subjects.clone();
    let mut out = match &diagnoses[..] {
        all if results.has_baseline => {
            notes = subjects::caveats(&results.subjects).collect();
            all.iter().map(|each| of_a_gate(results, each)).collect()
        }
        [only] => of_one(results, only),
        several => matrix(results, several),
    };
    for note in &notes {
        out += &format!("{}\n", paint(DIM, safe(note)));
    }
    // With one subject and no baseline, the causes have already told of all that fails the gate.
    let is_known = |record: &Record| {
        record.was.is_some() || (record.standing == Standing::Expected && record.is_fault())
    };
    if diagnoses.len() > 1 || results.records.iter().any(is_known) {
        out += &grid::gate_failures(results);
    }
    out + &grid::differences_and_gate(results, &tally)
}

/// What has changed in full, and the rest in a line.
fn of_a_gate(results: &Results, diagnosis: &Diagnosis) -> String {
    let name = safe(&diagnosis.subject.name);
    let entries = Entries::of(results, &diagnosis.subject.name);
    let mut out = String::new();
    if let Some(heading) = entries.heading(results) {
        out += &format!("{}\n", paint(BOLD, format!("{name}: {heading}")));
        out += &causes(&entries.leading);
        out.push('\n');
    }
    if !entries.known.is_empty() {
        let ids: Vec<_> = entries
            .known
            .iter()
            .map(|each| &*each.requirement.id)
            .collect();
        let known = counted(entries.known.len(), "known cause");
        let line = format!("{name} has {known}: {}.", ids.join(", "));
        out += &wrapped(&line, "");
    }
    if let declared @ [_, ..] = &diagnosis.declarations()[..] {
        let (count, reasons) = (declared.len(), safe(&declared.join(" ")));
        out += &format!("{name} declares {count} as not met by design. {reasons}\n");
    }
    out
}

fn of_one(results: &Results, diagnosis: &Diagnosis) -> String {
    let mut out = format!("{}\n", paint(BOLD, safe(&diagnosis.summary())));
    let entries = Entries::of(results, &diagnosis.subject.name);
    if let Some(heading) = entries.heading(results) {
        out += &format!("{heading}\n{}", causes(&entries.leading));
    }
    let refusal = |entry: &Entry| {
        let case = &entry.records[0].case;
        format!("{}, {}, such as {case}", entry.title(), entry.count)
    };
    for (title, lines) in [
        (
            "Safe refusals that cost turns",
            entries.refusals.iter().map(refusal).collect(),
        ),
        ("Declared", diagnosis.declarations()),
        ("Could not be tested", diagnosis.why_untested()),
    ] {
        if !lines.is_empty() {
            out += &format!("\n{}\n", paint(BOLD, title));
        }
        for line in lines {
            out += &wrapped(&safe(&line), INDENT);
        }
    }
    out + "\n"
}

fn causes(entries: &[Entry]) -> String {
    let mut out = String::new();
    for (entry, number) in entries.iter().zip(1..) {
        let colour = match entry.requirement.level {
            Level::Must => RED,
            Level::Guard => YELLOW,
            Level::Should => BOLD,
        };
        let title = paint(colour, format!("{number}. {}", entry.title()));
        if number <= CAUSES_IN_FULL + 1 {
            out.push('\n');
        }
        if number > CAUSES_IN_FULL {
            let (story, case) = (entry.story(), safe(&entry.records[0].case));
            let clears = match &entry.also[..] {
                [] => String::new(),
                also => format!(", with {}", also.join(", ")),
            };
            out += &format!("{title}{clears}: {story} See {case}\n");
            continue;
        }
        out += &format!("{title}, {}\n", entry.count);
        out += &wrapped(&entry.story(), INDENT);
        for line in &entry.example {
            out += &format!("{INDENT}{} {line}\n", paint(DIM, "│"));
        }
        out += &wrapped(&format!("Fix: {}", entry.fix()), INDENT);
        out += &format!("{INDENT}See: {}\n", safe(&entry.command));
    }
    let hint = "`show` gives any case in full, with its fix. Add `--format markdown` for a bug report, \
                or `--script` for a proof that needs no hashlab.";
    out + "\n" + &paint(DIM, wrapped(hint, "").trim_end()) + "\n"
}

fn matrix(results: &Results, diagnoses: &[Diagnosis]) -> String {
    let mut rows = grid::headings(results, "cases that fail");
    let mut met_by_all = Vec::new();
    for (position, requirement) in Requirement::all().enumerate() {
        let statuses: Vec<_> = diagnoses
            .iter()
            .map(|diagnosis| &diagnosis.statuses[position].1)
            .collect();
        if statuses.iter().all(|status| **status == Status::Met) {
            met_by_all.push(requirement.id.as_str());
        } else if statuses.iter().any(|status| **status != Status::NotRun) {
            let mut row = vec![format!("{:<6} {}", requirement.level, requirement.id)];
            row.extend(statuses.into_iter().map(cell));
            rows.push(row);
        }
    }
    let total = |name: &str, count: &dyn Fn(&Diagnosis) -> usize| {
        let counts = diagnoses
            .iter()
            .map(|diagnosis| count(diagnosis).to_string());
        [paint(BOLD, name)].into_iter().chain(counts).collect()
    };
    rows.push(total("requirements met", &|diagnosis| diagnosis.met()));
    for level in Level::ALL {
        rows.push(total(&format!("{level}s broken"), &|diagnosis| {
            diagnosis.broken_at(level)
        }));
    }

    let mut out = table(&rows, 1);
    if !met_by_all.is_empty() {
        out += &wrapped(&format!("All meet: {}.", met_by_all.join(", ")), "");
    }
    out + "Check one subject alone for examples and fixes. `hashlab show ID` explains a requirement.\n"
}

fn cell(status: &Status) -> String {
    let style = match status {
        Status::Met => GREEN,
        Status::Broken(_) => RED,
        _ => DIM,
    };
    paint(style, status.mark())
}

/// The saved evidence of one case.
pub(crate) fn audit(results: &Results, case: &str) -> Result<String> {
    let mut sections = Vec::new();
    for record in results.records.iter().filter(|record| record.case == case) {
        let mut lines = vec![paint(
            BOLD,
            safe(&format!(
                "{case} on {}: {}",
                record.subject,
                headline(record)
            )),
        )];
        lines.push(safe(&record.about));
        lines.extend(
            record
                .requirement
                .iter()
                .map(|id| format!("It breaks {}.", safe(id))),
        );
        lines.extend(record.note.iter().flat_map(|note| note.lines()).map(safe));
        lines.extend(record.evidence.iter().flat_map(example::full));
        lines.retain(|line| !line.is_empty());
        sections.push(lines.join("\n") + "\n");
    }
    let known = results.records.iter().map(|record| record.case.as_str());
    ensure!(
        !sections.is_empty(),
        hashlab_yaml::unknown("case", case, known)
    );
    Ok(sections.join("\n"))
}
