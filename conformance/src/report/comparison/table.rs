//! Lays figures out as a table, which the terminal, Markdown and HTML all draw.

use std::collections::BTreeSet;

use serde::Serialize;

use super::index::Index;
use crate::compare::{Figure, Measure, Scope};

#[derive(Debug, Serialize)]
pub(super) struct Table {
    pub(super) title: String,
    pub(super) note: String,
    pub(super) header: Vec<String>,
    pub(super) rows: Vec<Vec<Cell>>,
}

#[derive(Debug, Default, Serialize)]
pub(super) struct Cell {
    pub(super) text: String,
    pub(super) detail: String,
    /// The position of an example of this damage.
    pub(super) example: Option<usize>,
}

impl Cell {
    fn plain(text: impl Into<String>) -> Self {
        Self {
            text: text.into(),
            ..Self::default()
        }
    }
}

/// What a column's cells show of their figures.
#[derive(Clone, Copy, PartialEq)]
enum Shows {
    Value,
    /// The value with no interval, though a claim of no wrong writes always has its bound.
    Point,
    /// The subjects that are better by a paired test.
    Rivals,
    Count,
    PerThousand,
}

pub(super) type MakeColumn = fn(&str, Measure, Scope) -> Column;

#[derive(Clone)]
pub(super) struct Column {
    heading: String,
    pub(super) measure: Measure,
    pub(super) scope: Scope,
    shows: Shows,
}

impl Column {
    pub(super) fn new(heading: &str, measure: Measure, scope: Scope) -> Self {
        Self {
            heading: heading.into(),
            measure,
            scope,
            shows: Shows::Value,
        }
    }

    pub(super) fn point(heading: &str, measure: Measure, scope: Scope) -> Self {
        Self {
            shows: Shows::Point,
            ..Self::new(heading, measure, scope)
        }
    }

    pub(super) fn rivals(heading: &str, measure: Measure, scope: Scope) -> Self {
        Self {
            shows: Shows::Rivals,
            ..Self::new(heading, measure, scope)
        }
    }

    pub(super) fn count(heading: &str, measure: Measure, scope: Scope) -> Self {
        Self {
            shows: Shows::Count,
            ..Self::new(heading, measure, scope)
        }
    }

    pub(super) fn per_thousand(heading: &str, measure: Measure, scope: Scope) -> Self {
        Self {
            shows: Shows::PerThousand,
            ..Self::new(heading, measure, scope)
        }
    }

    fn figure<'a>(&self, index: &Index<'a>, subject: &str) -> Option<&'a Figure> {
        index.get(subject, &self.measure, &self.scope)
    }

    fn cell(&self, index: &Index, subject: &str) -> Cell {
        let Some(figure) = self.figure(index, subject) else {
            return Cell::plain("-");
        };
        let counts = format!("{}/{}", figure.count, figure.total);
        let text = match self.shows {
            Shows::Rivals => return rivals(&index.better_than(figure)),
            Shows::Count => return Cell::plain(figure.count.to_string()),
            Shows::PerThousand if figure.count == 0 => return Cell::plain("0"),
            Shows::PerThousand => {
                let [value, low, high] =
                    [figure.value, figure.low, figure.high].map(|share| share * 1000.0);
                return Cell::plain(format!("{value:.1} [{low:.1}-{high:.1}]"));
            }
            Shows::Value => describe(figure),
            Shows::Point if figure.count == 0 && figure.measure == Measure::WrongWrite => {
                describe(figure)
            }
            Shows::Point => point(figure),
        };
        let detail = match figure.expected {
            _ if figure.measure.is_a_mean() => String::new(),
            Some(ideal) => format!("({counts}, ideal {}%)", percent(ideal)),
            None => format!("({counts})"),
        };
        Cell {
            text,
            detail,
            example: index.example(figure),
        }
    }
}

fn rivals(better: &[&str]) -> Cell {
    Cell::plain(if better.is_empty() {
        "none".into()
    } else {
        better.join(", ")
    })
}

/// A row's label, and the subject and columns that fill it. Every row of a table has the same headings.
struct Row<'a> {
    label: String,
    subject: &'a str,
    columns: Vec<Column>,
}

impl Table {
    fn new(title: &str, note: &str, corner: &str) -> Self {
        Self {
            title: title.into(),
            note: note.into(),
            header: vec![corner.into()],
            rows: Vec::new(),
        }
    }

    /// Subjects down. A subject with no figure is left out.
    pub(super) fn by_subject(index: &Index, title: &str, note: &str, columns: &[Column]) -> Self {
        let mut rows = Vec::new();
        for subject in index.subjects() {
            if columns
                .iter()
                .any(|column| column.figure(index, subject).is_some())
            {
                rows.push(Row {
                    label: subject.into(),
                    subject,
                    columns: columns.to_vec(),
                });
            }
        }
        Self::new(title, note, "subject").filled(index, &rows)
    }

    /// Subjects down, with words in place of figures.
    pub(super) fn of_words(
        title: &str,
        note: &str,
        headings: impl Iterator<Item = String>,
        rows: Vec<(&str, Vec<Option<String>>)>,
    ) -> Self {
        let mut table = Self::new(title, note, "subject");
        table.header.extend(headings);
        for (subject, words) in rows {
            let cells = words
                .into_iter()
                .map(|text| Cell::plain(text.unwrap_or("-".into())));
            table
                .rows
                .push(std::iter::once(Cell::plain(subject)).chain(cells).collect());
        }
        table
    }

    /// A row for each rule or layer of a subject that has a count above zero. `part_of` names the one that a figure is about.
    pub(super) fn by_part(
        index: &Index,
        title: &str,
        note: &str,
        part_of: fn(&Figure) -> Option<&str>,
        columns_of: fn(&str) -> Vec<Column>,
    ) -> Self {
        let mut rows = Vec::new();
        for subject in index.subjects() {
            let figures = index.comparison.figures.iter();
            let parts: BTreeSet<_> = figures
                .filter(|figure| figure.subject == subject && figure.count > 0)
                .filter_map(part_of)
                .collect();
            for part in parts {
                rows.push(Row {
                    label: format!("{subject}: {part}"),
                    subject,
                    columns: columns_of(part),
                });
            }
        }
        Self::new(title, note, "").filled(index, &rows)
    }

    /// Kinds of drift down, and subjects across.
    pub(super) fn by_kind(index: &Index, title: &str, note: &str, measure: Measure) -> Self {
        let mut table = Self::new(title, note, "drift");
        table.header.extend(index.subjects().map(String::from));
        for kind in index.kinds() {
            if !index.has(&measure, &kind.into()) {
                continue;
            }
            let figures = Column::new("", measure.clone(), kind.into());
            let mut cells = vec![Cell::plain(kind.to_string())];
            cells.extend(index.subjects().map(|subject| figures.cell(index, subject)));
            table.rows.push(cells);
        }
        table
    }

    /// A column in which no row has a figure is left out.
    fn filled(mut self, index: &Index, rows: &[Row]) -> Self {
        let Some(first_row) = rows.first() else {
            return self;
        };
        self.rows = rows
            .iter()
            .map(|row| vec![Cell::plain(&row.label)])
            .collect();
        for (position, column) in first_row.columns.iter().enumerate() {
            let has_figure = |row: &Row| row.columns[position].figure(index, row.subject).is_some();
            if !rows.iter().any(has_figure) {
                continue;
            }
            self.header.push(column.heading.clone());
            for (cells, row) in self.rows.iter_mut().zip(rows) {
                cells.push(row.columns[position].cell(index, row.subject));
            }
        }
        self
    }
}

/// A percentage with about two significant digits, in its distance from 0 or from 100.
pub(super) fn percent(share: f64) -> String {
    let nearest_end = share.min(1.0 - share).abs() * 100.0;
    let decimals = if nearest_end == 0.0 {
        0.0
    } else {
        (1.0 - nearest_end.log10().floor()).clamp(0.0, 5.0)
    };
    format!("{:.*}", decimals as usize, share * 100.0)
}

/// A figure's value alone.
pub(super) fn point(figure: &Figure) -> String {
    match number(figure, figure.value) {
        text if figure.scope == Scope::ReadOverhead => format!("+{text}%"),
        text if figure.measure.is_a_mean() || figure.count == 0 => text,
        text => format!("{text}%"),
    }
}

fn number(figure: &Figure, value: f64) -> String {
    match (&figure.measure, &figure.scope) {
        (Measure::Tokens, Scope::ReadOverhead) => format!("{:.0}", value * 100.0),
        (Measure::Tokens, Scope::ExtraPerLine) | (Measure::TurnsToFinish, _) => {
            format!("{value:.2}")
        }
        (measure, _) if measure.is_a_mean() => format!("{value:.0}"),
        _ => percent(value),
    }
}

/// A figure with its interval. A zero has its upper bound beside it.
pub(super) fn describe(figure: &Figure) -> String {
    let [low, high] = [figure.low, figure.high].map(|end| number(figure, end));
    if figure.scope == Scope::Schemas {
        point(figure)
    } else if figure.count == 0 && !figure.measure.is_a_mean() {
        format!("0 [<{high}%]")
    } else {
        format!("{} [{low}-{high}]", point(figure))
    }
}

/// The same, with the counts behind it.
pub(super) fn describe_with_counts(figure: &Figure) -> String {
    format!("{} ({}/{})", describe(figure), figure.count, figure.total)
}
