//! The grid for a terminal: subjects across, classes down, and then the worst findings.

use std::collections::HashSet;

use hashlab_text::safe;

use super::tally::{LEGEND, Score, Tally, differences, findings, headline, show_command};
use super::{BOLD, DIM, GREEN, RED, YELLOW, paint, subjects, table};
use crate::{Record, Results, Standing};

const KNOWN_FINDINGS_SHOWN: usize = 4;
const MOST_LISTED: usize = 8;

pub(super) fn render(results: &Results) -> String {
    let tally = Tally::new(results);
    let mut out = board(results, &tally);
    out += &format!("{}\n", paint(DIM, LEGEND));
    for note in tally.notes_on_grid.iter().chain(&tally.notes_on_subjects) {
        out += &format!("{}\n", paint(DIM, safe(note)));
    }

    let found = findings(results);
    if results.passed() && results.subjects.len() > 1 {
        out += &list(results, &sample(&found));
    } else {
        out += &first_few(results, &found);
    }
    out + &differences_and_gate(results, &tally)
}

pub(super) fn gate_failures(results: &Results) -> String {
    let mut failed = findings(results);
    failed.retain(|record| record.standing == Standing::Failed);
    first_few(results, &failed)
}

fn first_few(results: &Results, found: &[&Record]) -> String {
    let mut out = list(results, &found[..found.len().min(MOST_LISTED)]);
    if found.len() > MOST_LISTED {
        out += &format!(
            "and {} more, which `--format markdown` lists\n",
            found.len() - MOST_LISTED
        );
    }
    out
}

pub(super) fn differences_and_gate(results: &Results, tally: &Tally) -> String {
    let mut out = String::new();
    let differing = differences(results);
    for line in differing.iter().take(MOST_LISTED) {
        out += &format!("{}\n", safe(line));
    }
    if differing.len() > MOST_LISTED {
        out += &format!(
            "and {} more differences from the baseline\n",
            differing.len() - MOST_LISTED
        );
    }
    let colour = match results.passed() {
        false => RED,
        true if tally.has_failures => YELLOW,
        true => GREEN,
    };
    out + &paint(colour, safe(&tally.gate)) + "\n"
}

/// The one or two rows that name the subjects.
pub(super) fn headings(results: &Results, corner: &str) -> Vec<Vec<String>> {
    // A long name goes on two lines, so that seven subjects fit across.
    let mut upper = vec![String::new()];
    let mut lower = vec![corner.to_owned()];
    let mut needs_upper = false;
    for info in &results.subjects {
        let [upper_half, lower_half] = subjects::on_two_lines(&safe(&info.name));
        needs_upper |= !upper_half.is_empty();
        upper.push(paint(BOLD, upper_half));
        lower.push(paint(BOLD, lower_half));
    }
    if needs_upper {
        vec![upper, lower]
    } else {
        vec![lower]
    }
}

fn board(results: &Results, tally: &Tally) -> String {
    let mut rows = headings(results, &tally.cases);
    for (class, scores) in &tally.classes {
        let mut row = vec![safe(class)];
        row.extend(scores.iter().map(cell));
        rows.push(row);
    }
    for total in &tally.totals {
        let mut row = vec![paint(BOLD, &total.name)];
        for &count in &total.counts {
            let is_alarming = total.is_failure && count > 0;
            row.push(if is_alarming {
                paint(RED, count)
            } else {
                count.to_string()
            });
        }
        rows.push(row);
    }
    table(&rows, 1)
}

fn cell(score: &Score) -> String {
    let Score {
        correct,
        wrong,
        asked,
    } = *score;
    if asked == 0 {
        paint(DIM, "-")
    } else if wrong == 0 {
        format!("{correct}/{asked}")
    } else {
        format!("{} {correct}/{asked}", paint(RED, format!("{wrong}✗")))
    }
}

/// With several subjects, known failures are many, so those shown are of different subjects and different cases.
fn sample<'a>(found: &[&'a Record]) -> Vec<&'a Record> {
    let mut subjects = HashSet::new();
    let mut cases = HashSet::new();
    let mut sample = Vec::new();
    for &record in found {
        if !subjects.contains(&record.subject) && !cases.contains(&record.case) {
            subjects.insert(&record.subject);
            cases.insert(&record.case);
            sample.push(record);
        }
    }
    sample.truncate(KNOWN_FINDINGS_SHOWN);
    sample
}

fn list(results: &Results, records: &[&Record]) -> String {
    let row = |record: &&Record| {
        let broken = record.requirement.as_ref().map(|id| format!("{id}: "));
        vec![
            paint(RED, safe(&(broken.unwrap_or_default() + &headline(record)))),
            safe(&show_command(results, record)),
        ]
    };
    let rows: Vec<_> = records.iter().map(row).collect();
    table(&rows, 2)
}
