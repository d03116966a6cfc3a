//! One page that joins the checks and the comparison of many subjects, and leads from each figure to its evidence.

use anyhow::Result;
use hashlab_corpus::Level;
use hashlab_engine::Profile;
use hashlab_text::counted;
use serde::Serialize;
use serde_json::{Value, json};

use super::index::Index;
use super::preamble::preamble;
use super::table::{describe, describe_with_counts, point};
use super::{cost, page};
use crate::compare::{Comparison, Figure, Measure, MistakeOutcome, MistakeScope, Outcome, Scope};
use crate::report::diagnosis::{self, Diagnosis};
use crate::report::wording::{Entries, Entry};
use crate::report::{html, subjects};
use crate::{Results, SubjectInfo};

const LEVELS: [Level; 2] = [Level::Must, Level::Guard];

/// A column of figures from the comparison.
struct Column {
    heading: &'static str,
    meaning: String,
    measure: Measure,
    scope: Scope,
    /// Up to the first value is good, and past the second is bad.
    grades: Option<[f64; 2]>,
}

#[derive(Default, Serialize)]
struct Cell {
    /// Empty if it was not measured.
    text: String,
    grade: &'static str,
    /// Lower is better.
    #[serde(skip)]
    value: Option<f64>,
    /// Its row's place when the table is sorted by its column.
    rank: usize,
    evidence: Vec<String>,
    causes: Vec<Value>,
    example: Option<Value>,
}

#[derive(Serialize)]
struct Row<'a> {
    info: &'a SubjectInfo,
    link: Option<&'a str>,
    version: &'a str,
    notes: Vec<String>,
    cells: Vec<Cell>,
}

/// `date` is the day on which the page is made.
pub(crate) fn render(results: &Results, comparison: &Comparison, date: &str) -> Result<String> {
    let index = Index::new(comparison);
    let diagnoses = diagnosis::of_each_subject(results);
    let columns = columns(&index);
    let mut rows: Vec<Row> = Vec::new();
    for info in comparison.subjects.iter().chain(&results.subjects) {
        if rows.iter().any(|row| row.info.name == info.name) {
            continue;
        }
        let diagnosis = diagnoses.iter().find(|each| each.subject.name == info.name);
        let of_level = |level| {
            diagnosis
                .map(|diagnosis| broken(results, diagnosis, level))
                .unwrap_or_default()
        };
        let mut cells = Vec::from(LEVELS.map(of_level));
        cells.extend(
            columns
                .iter()
                .map(|column| measured(&index, &info.name, column).unwrap_or_default()),
        );
        let mut notes: Vec<_> = subjects::caveats(std::slice::from_ref(info)).collect();
        if let Some(trials) = comparison.fewer_trials.get(&info.name) {
            notes.push(format!(
                "It had only {trials} trials, so a zero says little."
            ));
        }
        let is_a_design = Profile::builtin_names().any(|name| name == info.name);
        rows.push(Row {
            info,
            version: info.version.as_deref().unwrap_or(if is_a_design {
                "a design, on hashlab's engine"
            } else {
                ""
            }),
            // Any other scheme could run a script.
            link: info
                .url
                .as_deref()
                .filter(|url| url.starts_with("https://") || url.starts_with("http://")),
            notes,
            cells,
        });
    }
    rank(&mut rows);

    let mut headings = vec![
        json!({"heading": "Musts broken", "meaning": "Requirements on which it lost or miswrote bytes, or said something untrue, on a valid call."}),
        json!({"heading": "Guards broken", "meaning": "The same harm, where the model erred or only a tool with a memory could have told."}),
    ];
    headings.extend(
        columns
            .iter()
            .map(|column| json!({"heading": column.heading, "meaning": column.meaning})),
    );
    let context = json!({
        "date": date,
        "columns": headings,
        "rows": rows,
        "plots": page::plots(&index),
        "preamble": preamble(comparison, usize::MAX),
        "footer": format!("hashlab {}, method {}, input {}", comparison.hashlab, comparison.method, comparison.input.digest),
    });
    html::page("scoreboard.html", &context)
}

fn columns(index: &Index) -> Vec<Column> {
    const OF_WRONG: Option<[f64; 2]> = Some([0.0, 0.01]);
    const OF_REFUSED: Option<[f64; 2]> = Some([0.05, 0.25]);
    let column = |heading, meaning: &str, measure, scope, grades| Column {
        heading,
        meaning: meaning.into(),
        measure,
        scope,
        grades,
    };
    let (wrong, refused) = (|| Measure::WrongWrite, || Measure::NeedlessRefusal);
    let mut columns = vec![
        column(
            "Wrong: history",
            "Real edits that it wrote wrongly, after the commit before had changed the file. Few real edits meet such drift.",
            wrong(),
            Scope::HISTORY,
            OF_WRONG,
        ),
        column(
            "Refused: history",
            "Of those whose lines were still intact, the ones that it refused.",
            refused(),
            Scope::HISTORY,
            OF_REFUSED,
        ),
        column(
            "Wrong: sessions",
            "Edits that it wrote wrongly after the agent's own edits and further reads.",
            wrong(),
            Scope::SESSIONS,
            OF_WRONG,
        ),
        column(
            "Refused: sessions",
            "Of those whose lines were still intact, the ones that it refused.",
            refused(),
            Scope::SESSIONS,
            OF_REFUSED,
        ),
        column(
            "Wrong: plain drift",
            "Edits that it wrote wrongly after a made-up change by somebody else.",
            wrong(),
            Scope::PLAIN,
            OF_WRONG,
        ),
        column(
            "Wrong: hard drift",
            "The same after changes that are made up to mislead, such as a copied function.",
            wrong(),
            Scope::HARD,
            OF_WRONG,
        ),
        column(
            "Wrong: mistakes",
            "Real failed calls to a hashline tool that it wrote otherwise than they were meant. A search has no room for most of them.",
            Measure::Mistake(MistakeOutcome::Wrong),
            Scope::Mistakes(MistakeScope::All),
            OF_WRONG,
        ),
        column(
            "Wrong: assumed",
            "The same for made-up mistakes that no record could have, such as a range that stops a line short.",
            Measure::Mistake(MistakeOutcome::Wrong),
            Scope::Mistakes(MistakeScope::Assumed),
            None,
        ),
        column(
            "Cost",
            &cost::unit(index),
            Measure::TokensToFinish,
            cost::work(index),
            None,
        ),
    ];
    columns.retain(|column| index.has(&column.measure, &column.scope));
    columns
}

fn broken(results: &Results, diagnosis: &Diagnosis, level: Level) -> Cell {
    let count = diagnosis.broken_at(level);
    let of_level = diagnosis
        .statuses
        .iter()
        .filter(|(requirement, _)| requirement.level == level);
    let broken = of_level.filter(|(_, status)| status.is_broken());
    let ids: Vec<_> = broken
        .map(|(requirement, _)| requirement.id.as_str())
        .collect();
    let entries = Entries::of(results, &diagnosis.subject.name);
    let breaks_one = |entry: &&Entry| {
        entry
            .records
            .iter()
            .flat_map(|record| record.requirements())
            .any(|id| ids.contains(&id))
    };
    let causes = entries
        .leading
        .iter()
        .chain(&entries.known)
        .filter(breaks_one);
    let as_shown = |entry: &Entry| json!({"title": entry.title(), "story": entry.story(), "example": entry.example, "command": entry.command});
    let mut evidence = vec![diagnosis.summary()];
    if !ids.is_empty() {
        evidence.push(format!("Broken: {}.", ids.join(", ")));
    }
    Cell {
        text: count.to_string(),
        grade: match (count, level) {
            (0, _) => "good",
            (_, Level::Must) => "bad",
            _ => "known",
        },
        value: Some(count as f64),
        evidence,
        causes: causes.map(as_shown).collect(),
        ..Cell::default()
    }
}

fn measured(index: &Index, subject: &str, column: &Column) -> Option<Cell> {
    let figure = index.get(subject, &column.measure, &column.scope)?;
    Some(Cell {
        text: point(figure),
        grade: match column.grades {
            Some([good, _]) if figure.value <= good => "good",
            Some([_, bad]) if figure.value > bad => "bad",
            Some(_) => "known",
            None => "",
        },
        value: Some(figure.value),
        evidence: evidence(index, figure),
        example: index
            .example(figure)
            .map(|position| json!(index.comparison.examples[position])),
        ..Cell::default()
    })
}

/// The counts behind a figure, and the figures that it is made of or must be read with.
fn evidence(index: &Index, figure: &Figure) -> Vec<String> {
    let beside = |measure: Measure| index.get(&figure.subject, &measure, &figure.scope);
    let mut lines = Vec::new();
    let related = match figure.measure {
        Measure::TokensToFinish => {
            lines.push(format!(
                "{}, over {}.",
                describe(figure),
                counted(figure.total as usize, "edit")
            ));
            vec![
                ("Input tokens", Measure::InputTokens),
                ("Output tokens", Measure::OutputTokens),
                ("Turns", Measure::TurnsToFinish),
                ("Never finished", Measure::NeverFinished),
                ("Ended wrong", Measure::WrongWrite),
            ]
        }
        Measure::Mistake(_) => vec![
            (
                "Calls that no tool could tell from sound ones",
                Measure::Mistake(MistakeOutcome::WrongButValid),
            ),
            ("Rescued", Measure::Mistake(MistakeOutcome::Rescued)),
            (
                "Impossible in its design",
                Measure::Mistake(MistakeOutcome::Impossible),
            ),
        ],
        Measure::WrongWrite => vec![
            (
                "Besides, edits of a copy that reads the same",
                Measure::Outcome(Outcome::Tie),
            ),
            (
                "Besides, wrong writes that it could not know of",
                Measure::Outcome(Outcome::Unknowable),
            ),
        ],
        _ => Vec::new(),
    };
    if lines.is_empty() {
        lines.push(format!("{}.", describe_with_counts(figure)));
    }
    let mut parts = Vec::new();
    for part in &index.comparison.figures {
        let name = match &part.scope {
            Scope::Kind(kind, None) if figure.scope.includes(*kind) => kind.to_string(),
            Scope::Mistakes(MistakeScope::Class(class))
                if figure.scope == Scope::Mistakes(MistakeScope::All) =>
            {
                class.clone()
            }
            _ => continue,
        };
        if part.subject == figure.subject && part.measure == figure.measure && part.count > 0 {
            parts.push(format!("{name} {} of {}", part.count, part.total));
        }
    }
    if !parts.is_empty() {
        lines.push(format!("By kind: {}.", parts.join(", ")));
    }
    lines.extend(
        related
            .into_iter()
            .filter_map(|(name, measure)| Some(format!("{name}: {}.", point(beside(measure)?)))),
    );
    lines
}

/// Equal values go by the other columns in turn, and what was not measured comes last. Rows end up sorted by the first.
fn rank(rows: &mut [Row]) {
    let columns = rows.first().map_or(0, |row| row.cells.len());
    for column in (0..columns).rev().chain((0..columns).rev()) {
        let value = |row: &Row| row.cells[column].value.unwrap_or(f64::INFINITY);
        rows.sort_by(|a, b| value(a).total_cmp(&value(b)));
        for (rank, row) in rows.iter_mut().enumerate() {
            row.cells[column].rank = rank;
        }
    }
}
