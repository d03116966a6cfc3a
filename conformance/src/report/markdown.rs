//! The results as Markdown, for a job summary or a page.

use hashlab_corpus::{Level, Requirement};
use hashlab_text::{counted, safe};

use super::diagnosis::{self, Diagnosis};
use super::tally::{LEGEND, Score, Tally, differences, findings, headline, show_command};
use super::wording::{Entries, Entry};
use crate::{Record, Results, Standing};

/// A job summary may have 1 MiB.
const MOST_LISTED: usize = 300;
/// The other causes are folded.
const CAUSES_IN_FULL: usize = 3;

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
    let diagnoses = diagnosis::of_each_subject(results);
    let differing = section(
        "Differences from the baseline",
        &escaped(&differences(results)),
    );
    let mut rest = String::new();
    let mut notes = tally.notes_on_subjects.clone();
    match &diagnoses[..] {
        _ if as_grid => {
            rest += &format!("{}\n{LEGEND}\n", board(results, &tally));
            notes.splice(0..0, tally.notes_on_grid.clone());
        }
        [only] => rest += &of_one(results, only),
        several => rest += &matrix(several),
    }
    for note in &notes {
        rest += &format!("{}\n", escape(note));
    }
    let mut found = findings(results);
    if !as_grid {
        found.retain(|record| record.standing == Standing::Failed);
    }
    let found: Vec<_> = found
        .iter()
        .map(|record| finding(results, record))
        .collect();
    if as_grid {
        return out + &rest + &section("Findings", &found) + &differing;
    }
    let failing = folded(
        &format!("Findings: {}", counted(found.len(), "case")),
        &list(&found),
    );
    if !results.has_baseline {
        return out + &rest + &failing + &differing;
    }
    for diagnosis in &diagnoses {
        let entries = Entries::of(results, &diagnosis.subject.name);
        if let Some(heading) = entries.heading(results) {
            out += &format!("{}: {heading}\n", escape(&diagnosis.subject.name));
            out += &causes(&entries.leading);
        }
    }
    out + &failing + &differing + &folded("What has not changed", &rest)
}

fn of_one(results: &Results, diagnosis: &Diagnosis) -> String {
    let mut out = format!("{}\n", escape(&diagnosis.summary()));
    let entries = Entries::of(results, &diagnosis.subject.name);
    if let (Some(heading), false) = (entries.heading(results), results.has_baseline) {
        out += &format!("{heading}\n{}", causes(&entries.leading));
    }
    let lines = |entries: &[Entry]| entries.iter().map(in_a_line).collect::<Vec<_>>();
    out += &section("Known causes", &lines(&entries.known));
    out += &section("Safe refusals that cost turns", &lines(&entries.refusals));
    out += &section("Declared", &escaped(&diagnosis.declarations()));
    out + &section("Could not be tested", &escaped(&diagnosis.why_untested())) + "\n"
}

fn causes(entries: &[Entry]) -> String {
    let mut out = String::new();
    for (entry, number) in entries.iter().zip(1..) {
        let mut body = String::new();
        // An indented block cannot be closed from inside, as a span or a fence can.
        for line in entry.example.iter().chain([&safe(&entry.command)]) {
            body += &format!("    {line}\n");
        }
        body += &format!("\nFix: {}\n", entry.fix());
        let title = format!("{}, {}", entry.title(), entry.count);
        out += &match number <= CAUSES_IN_FULL {
            true => format!("\n### {title}\n\n{}\n\n{body}", entry.story()),
            false => folded(&format!("{title}. {}", entry.story()), &body),
        };
    }
    out
}

fn in_a_line(entry: &Entry) -> String {
    let case = escape(&entry.records[0].case);
    format!(
        "{}, {}. {} See {case}.",
        entry.title(),
        entry.count,
        entry.story()
    )
}

/// Nothing if there is no body. The summary must be hashlab's own words.
pub(super) fn folded(summary: &str, body: &str) -> String {
    if body.is_empty() {
        return String::new();
    }
    format!("\n<details><summary>{summary}</summary>\n\n{body}\n</details>\n")
}

fn escaped(lines: &[String]) -> Vec<String> {
    lines.iter().map(|line| escape(line)).collect()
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
    format!("\n### {title}\n\n{}", list(items))
}

fn list(items: &[String]) -> String {
    let mut out = String::new();
    for item in items.iter().take(MOST_LISTED) {
        out += &format!("- {item}\n");
    }
    if items.len() > MOST_LISTED {
        out += &format!("- and {} more\n", items.len() - MOST_LISTED);
    }
    out
}
