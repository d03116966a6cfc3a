//! The results as Markdown, for a job summary or a page.

use super::tally::{Cell, Tally, differences, findings, headline, show_command};
use crate::Results;
use crate::text::safe;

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

pub(super) fn render(results: &Results) -> String {
    let tally = Tally::new(results);
    let row = |first: String, cells: Vec<String>| [vec![first], cells].concat();
    let cell = |cell: &Cell| match cell {
        Cell { asked: 0, .. } => "-".into(),
        Cell {
            correct,
            wrong: 0,
            asked,
        } => format!("{correct}/{asked}"),
        Cell {
            correct,
            wrong,
            asked,
        } => format!("**{wrong}✗** {correct}/{asked}"),
    };
    let mut rows = vec![row(
        tally.cases.clone(),
        results
            .subjects
            .iter()
            .map(|info| escape(&info.name))
            .collect(),
    )];
    rows.extend(
        tally
            .classes
            .iter()
            .map(|(class, cells)| row(escape(class), cells.iter().map(cell).collect())),
    );
    rows.extend(tally.totals.iter().map(|(name, counts)| {
        row(
            format!("**{name}**"),
            counts.iter().map(usize::to_string).collect(),
        )
    }));
    let mut out = format!(
        "## hashlab check\n\n**{}**\n\n{}\n",
        tally.gate,
        table(&rows)
    );
    out += "Cells: corrupted or crashed✗ correct/asked. These count cases, and are not rates.\n";
    tally
        .notes
        .iter()
        .for_each(|note| out += &format!("{}\n", escape(note)));

    let found = findings(results).into_iter().map(|record| {
        let what = escape(&format!(
            "{} on {}: {}. {}",
            record.case,
            record.subject,
            headline(record),
            record.reason.as_ref().unwrap_or(&record.about)
        ));
        // An indented block cannot be closed from inside, as a span or a fence can.
        format!(
            "{what} ({})\n\n      {}\n",
            escape(&record.location),
            safe(&show_command(results, record))
        )
    });
    let differing = differences(results)
        .iter()
        .map(|line| escape(line))
        .collect();
    for (title, items) in [
        ("Findings", found.collect::<Vec<_>>()),
        ("Differences from the baseline", differing),
    ] {
        if !items.is_empty() {
            out += &format!("\n### {title}\n\n");
            items
                .iter()
                .take(MOST_LISTED)
                .for_each(|item| out += &format!("- {item}\n"));
            out.extend(
                (items.len() > MOST_LISTED)
                    .then(|| format!("- and {} more\n", items.len() - MOST_LISTED)),
            );
        }
    }
    out
}
