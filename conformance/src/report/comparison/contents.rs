//! What the report of a comparison holds: its preamble, and which figures go in which table.

use hashlab_corpus::generate::Drift;

use super::index::Index;
use super::mistakes;
use super::table::{Column, Table};
use crate::compare::{Comparison, EditSource, Figure, Group, Kind, Measure, Outcome, Scope, Size};
use crate::report::subjects;
use crate::text::counted;

const RANKS: &str = "#2: one subject is better on the same trials, by a paired test, even if the intervals overlap.";

/// What was measured, and what a reader must know.
pub(super) fn preamble(comparison: &Comparison) -> Vec<String> {
    let Comparison {
        input,
        trials,
        seed,
        ..
    } = comparison;
    let source = if input.embedded {
        "hashlab's own embedded sample"
    } else {
        "the given paths"
    };
    let targets = if comparison.twin_targets {
        " on twin lines"
    } else {
        ""
    };
    let files = counted(input.files, "file");
    let mut lines = vec![format!(
        "{trials} trials{targets} for each subject, seed {seed}, on {source}: {files}, {} lines.",
        input.lines
    )];
    if !input.skipped.is_empty() {
        let skipped: Vec<_> = input
            .skipped
            .iter()
            .map(|(reason, count)| format!("{count} {reason}"))
            .collect();
        lines.push(format!("Files skipped: {}.", skipped.join("; ")));
    }
    if let Some((pairs, _digest)) = &input.history {
        lines.push(format!(
            "As many trials again on {pairs} pairs of consecutive versions from git."
        ));
    }
    lines.extend(subjects::caveats(&comparison.subjects));
    lines.extend(subjects::versions(&comparison.subjects));
    lines
}

/// What fits one screen.
pub(super) fn brief(index: &Index) -> Vec<Table> {
    let mut drift = trade_off();
    if let Some(first) = drift
        .iter()
        .find(|column| index.has(&column.measure, &column.scope))
    {
        drift.insert(0, first.as_counts("wrong/trials"));
    }
    let costs = [
        Column::new("read tokens", Measure::Tokens, Scope::ReadOverhead),
        Column::new(
            "hash misses a change",
            Measure::KeepsAnchor,
            Scope::ChangedText,
        ),
        Column::new(
            "sound edits harmed",
            Measure::Damaged(EditSource::Generated),
            Scope::AllRules,
        ),
        Column::new(
            "malformed rescued",
            Measure::MalformedRescued,
            Scope::AllRules,
        ),
    ];
    let mut tables = vec![
        Table::by_subject(index, "Drift", RANKS, &drift),
        Table::by_subject(index, "Git history", "", &on_history()),
        Table::by_subject(index, "No drift", "", &with_no_drift()),
        Table::by_subject(index, "Cost", "", &costs),
        mistakes::brief(index),
    ];
    tables.retain(|table| !table.rows.is_empty());
    tables
}

pub(super) fn full(index: &Index) -> Vec<Table> {
    let outcomes = Outcome::ALL
        .map(|outcome| Column::new(outcome.name(), Measure::Outcome(outcome), Scope::PLAIN));
    let sizes = Size::ALL.map(|size| {
        Column::new(
            size.name(),
            Measure::WrongWrite,
            Scope::Group(Group::Plain, Some(size)),
        )
    });
    let trade_off_note = format!("Every kind of drift has the same weight. {RANKS}");
    let mut tables = vec![
        Table::by_subject(index, "The trade-off", &trade_off_note, &trade_off()),
        Table::by_subject(
            index,
            "Real drift from git",
            "In doubt: the trials left out because the two witnesses disagree.",
            &on_history(),
        ),
        Table::by_subject(
            index,
            "Wrong writes with no drift",
            "A miscounted anchor has the right hash, and a number that is one too high. Where a spoiled anchor is a valid name for another line, editing that line is counted apart.",
            &with_no_drift(),
        ),
        Table::by_subject(
            index,
            "Outcomes of plain drift",
            "Refusing is right where the target has changed.",
            &outcomes,
        ),
        Table::by_subject(
            index,
            "Wrong writes by lines in the file",
            "Plain drift only.",
            &sizes,
        ),
        Table::by_kind(
            index,
            "Wrong writes by kind of drift",
            "Wrong lines, lost updates and other damage together.",
            Measure::WrongWrite,
        ),
        Table::by_kind(
            index,
            "Followed by kind of drift",
            "Of the trials that leave the target intact. Ties do not count.",
            Measure::FollowedIfIntact,
        ),
        Table::by_part(
            index,
            "Recovery layers",
            "The writes that each layer placed, as a share of all trials.",
            layer_of,
            of_layer,
        ),
        Table::by_subject(
            index,
            "Collisions",
            "Nearby is the subject's recovery radius, or 40 lines. Ideal is a perfect hash of the same size.",
            &collisions(),
        ),
        Table::by_subject(
            index,
            "Repair",
            "Malformed calls are the corpus's, in the subject's dialect. Harmed is damaged or refused.",
            &repair(&Scope::AllRules),
        ),
        Table::by_part(
            index,
            "Repair, rule by rule",
            "What changes when the rule alone is switched off. Rules that change nothing are left out.",
            rule_of,
            of_rule,
        ),
        Table::by_subject(index, "Tokens", "Counted with o200k_base.", &tokens()),
    ];
    tables.extend(mistakes::full(index));
    tables.retain(|table| !table.rows.is_empty());
    tables
}

fn trade_off() -> Vec<Column> {
    vec![
        Column::ranked("wrong writes, plain", Measure::WrongWrite, Scope::PLAIN),
        Column::ranked(
            "followed if intact",
            Measure::FollowedIfIntact,
            Scope::PLAIN,
        ),
        Column::ranked("wrong writes, hard", Measure::WrongWrite, Scope::HARD),
    ]
}

fn on_history() -> Vec<Column> {
    vec![
        Column::ranked("wrong writes", Measure::WrongWrite, Scope::HISTORY),
        Column::ranked(
            "followed if intact",
            Measure::FollowedIfIntact,
            Scope::HISTORY,
        ),
        Column::new(
            "applied when in doubt",
            Measure::Applied,
            Kind::HistoryLeftOut.into(),
        ),
    ]
}

fn with_no_drift() -> Vec<Column> {
    let wrong_writes =
        |heading, drift| Column::ranked(heading, Measure::WrongWrite, Scope::drift(drift));
    vec![
        wrong_writes("wrong after own edits", Drift::OwnEdits),
        wrong_writes("on a made-up hash", Drift::MadeUpHash),
        wrong_writes("on a miscounted line", Drift::Miscounted),
        Column::new(
            "named another line",
            Measure::Outcome(Outcome::ValidName),
            Scope::Group(Group::Unsound, None),
        ),
    ]
}

fn collisions() -> Vec<Column> {
    vec![
        Column::new(
            "changed line keeps its anchor",
            Measure::KeepsAnchor,
            Scope::ChangedText,
        ),
        Column::new(
            "re-indented line does",
            Measure::KeepsAnchor,
            Scope::ChangedIndent,
        ),
        Column::new(
            "fits a different line nearby",
            Measure::FitsOtherLine,
            Scope::Nearby,
        ),
        Column::new(
            "in the whole file",
            Measure::FitsOtherLine,
            Scope::WholeFile,
        ),
        Column::new(
            "fits an identical line nearby",
            Measure::FitsIdenticalLine,
            Scope::Nearby,
        ),
        Column::new(
            "in the whole file",
            Measure::FitsIdenticalLine,
            Scope::WholeFile,
        ),
    ]
}

fn tokens() -> Vec<Column> {
    vec![
        Column::new("overhead of a read", Measure::Tokens, Scope::ReadOverhead),
        Column::new("extra for each line", Measure::Tokens, Scope::ExtraPerLine),
        Column::new("a call", Measure::Tokens, Scope::Call),
        Column::new("a refusal", Measure::Tokens, Scope::Refusal),
    ]
}

fn repair(scope: &Scope) -> Vec<Column> {
    let column = |heading, measure| Column::new(heading, measure, scope.clone());
    vec![
        column("malformed calls rescued", Measure::MalformedRescued),
        column("malformed calls corrupted", Measure::MalformedCorrupted),
        column(
            "sound edits harmed",
            Measure::Damaged(EditSource::Generated),
        ),
        column("real commits harmed", Measure::Damaged(EditSource::Commit)),
    ]
}

fn rule_of(figure: &Figure) -> Option<&str> {
    match &figure.scope {
        Scope::Rule(rule) => Some(rule),
        _ => None,
    }
}

fn of_rule(rule: &str) -> Vec<Column> {
    let scope = Scope::Rule(rule.into());
    let mut columns = repair(&scope);
    columns.push(Column::new(
        "fires on sound edits",
        Measure::Touched(EditSource::Generated),
        scope.clone(),
    ));
    columns.push(Column::new(
        "on real commits",
        Measure::Touched(EditSource::Commit),
        scope,
    ));
    columns
}

fn layer_of(figure: &Figure) -> Option<&str> {
    match &figure.measure {
        Measure::RightBy(layer) | Measure::WrongBy(layer) => Some(layer),
        _ => None,
    }
}

fn of_layer(layer: &str) -> Vec<Column> {
    vec![
        Column::new("right, plain", Measure::RightBy(layer.into()), Scope::PLAIN),
        Column::new("wrong, plain", Measure::WrongBy(layer.into()), Scope::PLAIN),
        Column::new("right, hard", Measure::RightBy(layer.into()), Scope::HARD),
        Column::new("wrong, hard", Measure::WrongBy(layer.into()), Scope::HARD),
    ]
}
