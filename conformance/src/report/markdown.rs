//! The results as Markdown, for a job summary or a page.

use hashlab_corpus::{Level, Requirement};
use hashlab_text::safe;

use super::diagnosis::{self, Diagnosis, count_of_cases};
use super::example;
use super::tally::{LEGEND, Score, Tally, differences, findings, headline, show_command};
use crate::{Record, Results};

/// A job summary may have 1 MiB.
const MOST_LISTED: usize = 300;

/// Text that stays text, even in a table.
pub(super) fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for character in safe(text).chars() {
        match character {
            '<' | '>' | '&' | '@' => escaped += &format!("&#{};", character as u32),
            '\\' | '`' | '*' | '_' | '[' | ']' | '|' | '~' | '#' | '!' | '$' => {
                escaped.extend(['\\', character])
            }
            _ => escaped.push(character),
        }
    }
    escaped
}

/// A table of cells that are already escaped. The first row is the header.
pub(super) fn table(rows: &[Vec<String>]) -> String {
    let line = |row: &Vec<String>| format!("| {} |\n", row.join(" | "));
    let rule = format!("|---|{}\n", "--:|".repeat(rows[0].len() - 1));
    line(&rows[0]) + &rule + &rows[1..].iter().map(line).collect::<String>()
}

pub(super) fn render(results: &Results, as_grid: bool) -> String {
    let tally = Tally::new(results);
    let mut out = format!("## hashlab check\n\n**{}**\n\n", escape(&tally.gate));
    let mut notes = tally.notes_on_subjects.clone();
    match &diagnosis::of_each_subject(results)[..] {
        _ if as_grid => {
            out += &format!("{}\n{LEGEND}\n", board(results, &tally));
            notes.splice(0..0, tally.notes_on_grid.clone());
        }
        [only] => out += &of_one(results, only),
        several => out += &matrix(several),
    }
    for note in &notes {
        out += &format!("{}\n", escape(note));
    }
    let found: Vec<_> = findings(results)
        .into_iter()
        .map(|record| finding(results, record))
        .collect();
    let differing: Vec<_> = differences(results)
        .iter()
        .map(|line| escape(line))
        .collect();
    out + &section("Findings", &found) + &section("Differences from the baseline", &differing)
}

fn of_one(results: &Results, diagnosis: &Diagnosis) -> String {
    let mut out = format!("{}\n", escape(&diagnosis.summary()));
    for (requirement, records) in diagnosis.broken() {
        let Requirement {
            id,
            level,
            rule,
            fix,
            ..
        } = requirement;
        out += &format!(
            "\n### {id} ({level}), {}\n\n{rule}\n\n",
            count_of_cases(records)
        );
        let command = safe(&show_command(results, records[0]));
        // An indented block cannot be closed from inside, as a span or a fence can.
        for line in example::brief(records[0]).into_iter().chain([command]) {
            out += &format!("    {line}\n");
        }
        out += &format!("\nFix: {fix}\n");
    }
    let reasons: Vec<_> = diagnosis
        .why_untested()
        .iter()
        .map(|reason| escape(reason))
        .collect();
    let declared: Vec<_> = diagnosis
        .declarations()
        .iter()
        .map(|line| escape(line))
        .collect();
    out + &section("Declared", &declared) + &section("Could not be tested", &reasons) + "\n"
}

fn matrix(diagnoses: &[Diagnosis]) -> String {
    let mut header = vec!["Cases that fail".to_owned()];
    header.extend(
        diagnoses
            .iter()
            .map(|diagnosis| escape(&diagnosis.subject.name)),
    );
    let mut rows = vec![header];
    for (position, requirement) in Requirement::all().enumerate() {
        let mut row = vec![format!("{} ({})", requirement.id, requirement.level)];
        for diagnosis in diagnoses {
            let (_, status) = &diagnosis.statuses[position];
            let emphasis = if status.is_broken() { "**" } else { "" };
            row.push(format!("{emphasis}{}{emphasis}", status.mark()));
        }
        rows.push(row);
    }
    for level in Level::ALL {
        let mut row = vec![format!("**{level}s broken**")];
        row.extend(
            diagnoses
                .iter()
                .map(|each| each.broken_at(level).to_string()),
        );
        rows.push(row);
    }
    table(&rows) + "\n"
}

fn board(results: &Results, tally: &Tally) -> String {
    let mut header = vec![tally.cases.clone()];
    header.extend(results.subjects.iter().map(|info| escape(&info.name)));
    let mut rows = vec![header];
    for (class, scores) in &tally.classes {
        let mut row = vec![escape(class)];
        row.extend(scores.iter().map(cell));
        rows.push(row);
    }
    for total in &tally.totals {
        let mut row = vec![format!("**{}**", total.name)];
        row.extend(total.counts.iter().map(usize::to_string));
        rows.push(row);
    }
    table(&rows)
}

fn cell(score: &Score) -> String {
    let Score {
        correct,
        wrong,
        asked,
    } = *score;
    if asked == 0 {
        "-".into()
    } else if wrong == 0 {
        format!("{correct}/{asked}")
    } else {
        format!("**{wrong}✗** {correct}/{asked}")
    }
}

fn finding(results: &Results, record: &Record) -> String {
    let why = record.reason.as_ref().unwrap_or(&record.about);
    let what = format!(
        "{} on {}: {}. {why}",
        record.case,
        record.subject,
        headline(record)
    );
    let command = safe(&show_command(results, record));
    format!(
        "{} ({})\n\n      {command}\n",
        escape(&what),
        escape(&record.location)
    )
}

/// A list under a heading, or nothing if it has no items.
fn section(title: &str, items: &[String]) -> String {
    if items.is_empty() {
        return String::new();
    }
    let mut out = format!("\n### {title}\n\n");
    for item in items.iter().take(MOST_LISTED) {
        out += &format!("- {item}\n");
    }
    if items.len() > MOST_LISTED {
        out += &format!("- and {} more\n", items.len() - MOST_LISTED);
    }
    out
}
