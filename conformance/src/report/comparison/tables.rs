//! The tables of a comparison, which the terminal, Markdown and HTML all draw.

use std::collections::BTreeSet;

use hashlab_corpus::generate::Drift;
use serde::Serialize;

use super::Index;
use crate::compare::{Figure, HISTORY_KINDS, LEFT_OUT, SIZES};

#[derive(Debug, Default, Serialize)]
pub(super) struct Cell {
    pub(super) text: String,
    pub(super) detail: String,
    /// The position of an example of this damage.
    pub(super) example: Option<usize>,
}

#[derive(Debug, Serialize)]
pub(super) struct Table {
    pub(super) title: String,
    pub(super) note: String,
    pub(super) header: Vec<String>,
    pub(super) rows: Vec<Vec<Cell>>,
}

/// A column's heading, measure and scope.
type Column<'a> = (&'a str, &'a str, &'a str);

const RANKS: &str = "#2: one subject is better on the same trials, by a paired test, even if the intervals overlap.";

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

pub(super) fn describe(figure: &Figure) -> String {
    let Figure {
        value, low, high, ..
    } = *figure;
    match (figure.measure.as_str(), figure.scope.as_str()) {
        ("tokens", "read-overhead") => format!(
            "+{:.0}% [{:.0}-{:.0}]",
            value * 100.0,
            low * 100.0,
            high * 100.0
        ),
        ("tokens", "extra-per-line") => format!("{value:.2} [{low:.2}-{high:.2}]"),
        ("tokens", _) => format!("{value:.0} [{low:.0}-{high:.0}]"),
        _ if figure.count == 0 => format!("<{}%", percent(high)),
        _ => format!("{}% [{}-{}]", percent(value), percent(low), percent(high)),
    }
}

/// The kinds of trial that were run, in their usual order.
pub(super) fn kinds(index: &Index) -> Vec<String> {
    let all = Drift::all()
        .map(|drift| drift.to_string())
        .chain(HISTORY_KINDS.map(String::from));
    all.filter(|kind| {
        index
            .names()
            .any(|name| index.get(name, "followed", kind).is_some())
    })
    .collect()
}

impl Index<'_> {
    /// An example of a subject's wrong writes in a kind of drift, or in the commonest kind of a group.
    pub(super) fn example(&self, subject: &str, scope: &str) -> Option<usize> {
        let scope = scope.split('/').next().unwrap_or(scope);
        let members: Vec<_> = match scope {
            "plain" => Drift::PLAIN.iter().map(Drift::to_string).collect(),
            "hard" => Drift::HARD.iter().map(Drift::to_string).collect(),
            "unsound" => [Drift::MadeUpHash, Drift::Miscounted]
                .iter()
                .map(Drift::to_string)
                .collect(),
            "history" => HISTORY_KINDS.map(String::from).into(),
            kind => vec![kind.to_owned()],
        };
        let examples = self
            .comparison
            .examples
            .iter()
            .enumerate()
            .filter(|(_, example)| example.subject == subject && members.contains(&example.scope));
        examples
            .max_by_key(|(_, example)| {
                self.get(subject, "wrong-write", &example.scope)
                    .map(|figure| figure.count)
            })
            .map(|(position, _)| position)
    }

    fn cell(&self, subject: &str, measure: &str, scope: &str) -> Cell {
        let Some(figure) = self.get(subject, measure, scope) else {
            return label("-");
        };
        let ideal = figure
            .expected
            .map(|share| format!(", ideal {}%", percent(share)))
            .unwrap_or_default();
        let detail = if measure == "tokens" {
            String::new()
        } else {
            format!("({}/{}{ideal})", figure.count, figure.total)
        };
        let is_damage = figure.count > 0
            && ["wrong-write", "wrong-line", "lost-update", "other-damage"].contains(&measure);
        Cell {
            text: describe(figure),
            detail,
            example: self.example(subject, scope).filter(|_| is_damage),
        }
    }

    /// One more than the number of subjects that a paired test finds better.
    fn rank(&self, subject: &str, measure: &str, scope: &str) -> String {
        let beats = |difference: &&crate::compare::Difference| {
            let worse = if measure == "wrong-write" {
                &difference.higher
            } else {
                &difference.lower
            };
            (&*difference.measure, &*difference.scope, &**worse) == (measure, scope, subject)
        };
        format!(
            "#{}",
            1 + self.comparison.differences.iter().filter(beats).count()
        )
    }

    /// Subjects down. Columns and subjects with no figure are left out.
    fn by_subject(&self, title: &str, note: &str, columns: &[Column]) -> Option<Table> {
        let has =
            |name: &str, (_, measure, scope): &Column| self.get(name, measure, scope).is_some();
        let columns: Vec<_> = columns
            .iter()
            .filter(|column| self.names().any(|name| has(name, column)))
            .collect();
        let rows = self
            .names()
            .filter(|name| columns.iter().any(|column| has(name, column)))
            .map(|name| {
                let cells = columns.iter().map(|&&(heading, measure, scope)| {
                    let cell = self.cell(name, measure, scope);
                    let is_ranked =
                        heading.ends_with('#') && self.get(name, measure, scope).is_some();
                    if is_ranked {
                        Cell {
                            text: format!("{} {}", cell.text, self.rank(name, measure, scope)),
                            ..cell
                        }
                    } else {
                        cell
                    }
                });
                std::iter::once(label(name)).chain(cells).collect()
            });
        let header = std::iter::once("subject").chain(columns.iter().map(|column| column.0));
        table(title, note, header, rows.collect())
    }

    /// Kinds of drift down, and subjects across.
    fn by_kind(&self, title: &str, note: &str, measure: &str) -> Option<Table> {
        let row = |kind: &String| {
            std::iter::once(label(kind))
                .chain(self.names().map(|name| self.cell(name, measure, kind)))
                .collect()
        };
        table(
            title,
            note,
            std::iter::once("drift").chain(self.names()),
            kinds(self).iter().map(row).collect(),
        )
    }

    /// A row for each subject and part, where `part_of` finds the part's name in a figure.
    fn by_part(
        &self,
        title: &str,
        note: &str,
        part_of: fn(&Figure) -> Option<&str>,
        columns: &[Column],
    ) -> Option<Table> {
        let fill = |text: &str, part: &str| text.replace('*', part);
        let parts = |name: &str| -> BTreeSet<_> {
            self.comparison
                .figures
                .iter()
                .filter(|figure| figure.subject == name && figure.count > 0)
                .filter_map(part_of)
                .collect()
        };
        let parts: Vec<_> = self
            .names()
            .flat_map(|name| parts(name).into_iter().map(move |part| (name, part)))
            .collect();
        let is_measured = |(_, measure, scope): &&Column| {
            parts.iter().any(|(name, part)| {
                self.get(name, &fill(measure, part), &fill(scope, part))
                    .is_some()
            })
        };
        let columns: Vec<_> = columns.iter().filter(is_measured).collect();
        let rows = parts.iter().map(|(name, part)| {
            let cells = columns.iter().map(|(_, measure, scope)| {
                self.cell(name, &fill(measure, part), &fill(scope, part))
            });
            std::iter::once(label(&format!("{name}: {part}")))
                .chain(cells)
                .collect()
        });
        table(
            title,
            note,
            std::iter::once("").chain(columns.iter().map(|column| column.0)),
            rows.collect(),
        )
    }
}

fn label(text: &str) -> Cell {
    Cell {
        text: text.into(),
        ..Cell::default()
    }
}

fn table<'a>(
    title: &str,
    note: &str,
    header: impl Iterator<Item = &'a str>,
    rows: Vec<Vec<Cell>>,
) -> Option<Table> {
    (!rows.is_empty()).then(|| Table {
        title: title.into(),
        note: note.into(),
        header: header.map(String::from).collect(),
        rows,
    })
}

const TRADE_OFF: [Column; 3] = [
    ("wrong writes, plain #", "wrong-write", "plain"),
    ("followed if intact #", "followed-if-intact", "plain"),
    ("wrong writes, hard #", "wrong-write", "hard"),
];
const ON_HISTORY: [Column; 3] = [
    ("wrong writes #", "wrong-write", "history"),
    ("followed if intact #", "followed-if-intact", "history"),
    ("applied when in doubt", "applied", LEFT_OUT),
];
const UNDISTURBED: [Column; 3] = [
    ("wrong after own edits #", "wrong-write", "own-edits"),
    ("on a made-up hash #", "wrong-write", "made-up-hash"),
    ("on a miscounted line #", "wrong-write", "miscounted"),
];

/// What fits one screen.
pub(super) fn brief(index: &Index) -> Vec<Table> {
    let costs = [
        ("read tokens", "tokens", "read-overhead"),
        ("hash misses a change", "keeps-anchor", "text"),
        ("sound edits harmed", "sound-edit-damaged", "all"),
        ("malformed rescued", "malformed-rescued", "all"),
    ];
    let mut drift = index.by_subject("Drift", RANKS, &TRADE_OFF);
    if let Some(table) = &mut drift {
        table.header.insert(1, "wrong/trials".into());
        for row in &mut table.rows {
            let count = label(row[1].detail.trim_matches(['(', ')']));
            row.insert(1, count);
        }
    }
    [
        drift,
        index.by_subject("Git history", "", &ON_HISTORY),
        index.by_subject("No drift", "", &UNDISTURBED),
        index.by_subject("Cost", "", &costs),
    ]
    .into_iter()
    .flatten()
    .collect()
}

pub(super) fn full(index: &Index) -> Vec<Table> {
    let outcomes = |scope| {
        [
            "followed",
            "tie",
            "refused",
            "wrong-line",
            "lost-update",
            "other-damage",
            "crashed",
        ]
        .map(|measure| (measure, measure, scope))
    };
    let sized = SIZES.map(|(size, _)| format!("plain/{size}"));
    let sizes: Vec<_> = SIZES
        .iter()
        .zip(&sized)
        .map(|((size, _), scope)| (*size, "wrong-write", scope.as_str()))
        .collect();
    let collisions = [
        ("changed line keeps its anchor", "keeps-anchor", "text"),
        ("re-indented line does", "keeps-anchor", "indent"),
        ("fits a different line nearby", "fits-other-line", "nearby"),
        ("in the whole file", "fits-other-line", "whole-file"),
        (
            "fits an identical line nearby",
            "fits-identical-line",
            "nearby",
        ),
        ("in the whole file", "fits-identical-line", "whole-file"),
    ];
    let layers = [
        ("right, plain", "right-by:*", "plain"),
        ("wrong, plain", "wrong-by:*", "plain"),
        ("right, hard", "right-by:*", "hard"),
        ("wrong, hard", "wrong-by:*", "hard"),
    ];
    let repair = |scope| {
        [
            ("malformed calls rescued", "malformed-rescued", scope),
            ("malformed calls corrupted", "malformed-corrupted", scope),
            ("sound edits harmed", "sound-edit-damaged", scope),
            ("real commits harmed", "commit-edit-damaged", scope),
        ]
    };
    let by_rule = [
        &repair("rule:*")[..],
        &[
            ("fires on sound edits", "sound-edit-touched", "rule:*"),
            ("on real commits", "commit-edit-touched", "rule:*"),
        ],
    ]
    .concat();
    let tokens = [
        ("overhead of a read", "tokens", "read-overhead"),
        ("extra for each line", "tokens", "extra-per-line"),
        ("a call", "tokens", "call"),
        ("a refusal", "tokens", "refusal"),
    ];
    [
        index.by_subject("The trade-off", &format!("Every kind of drift has the same weight. {RANKS}"), &TRADE_OFF),
        index.by_subject(
            "Real drift from git",
            "In doubt: the trials left out because the two witnesses disagree.",
            &ON_HISTORY,
        ),
        index.by_subject(
            "Wrong writes with no drift",
            "A miscounted anchor has the right hash, and a number that is one too high.",
            &UNDISTURBED,
        ),
        index.by_subject(
            "Outcomes of plain drift",
            "Refusing is right where the target has changed.",
            &outcomes("plain"),
        ),
        index.by_subject("Wrong writes by lines in the file", "Plain drift only.", &sizes),
        index.by_kind(
            "Wrong writes by kind of drift",
            "Wrong lines, lost updates and other damage together.",
            "wrong-write",
        ),
        index.by_kind(
            "Followed by kind of drift",
            "Of the trials that leave the target intact. Ties do not count.",
            "followed-if-intact",
        ),
        index.by_part(
            "Recovery layers",
            "The writes that each layer placed, as a share of all trials.",
            |figure| figure.measure.split_once("-by:").map(|(_, layer)| layer),
            &layers,
        ),
        index.by_subject(
            "Collisions",
            "Nearby is the subject's recovery radius, or 40 lines. Ideal is a perfect hash of the same size.",
            &collisions,
        ),
        index.by_subject(
            "Repair",
            "Malformed calls are the corpus's, in the subject's dialect. Harmed is damaged or refused.",
            &repair("all"),
        ),
        index.by_part(
            "Repair, rule by rule",
            "What changes when the rule alone is switched off. Rules that change nothing are left out.",
            |figure| figure.scope.strip_prefix("rule:"),
            &by_rule,
        ),
        index.by_subject("Tokens", "Counted with o200k_base.", &tokens),
    ]
    .into_iter()
    .flatten()
    .collect()
}
