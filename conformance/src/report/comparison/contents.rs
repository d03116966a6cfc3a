//! Which figures of a comparison go in which table.

use hashlab_corpus::generate::Drift;

use super::index::Index;
use super::table::{Column, MakeColumn, Table};
use super::{cost, mistakes};
use crate::compare::{
    EditSource, Figure, Group, Kind, Measure, MistakeOutcome, MistakeScope, Outcome, Scope, Size,
};

const WORDS: &str = "Wrong: it wrote wrong bytes, and could have known. Ties: it edited a copy of the target, where the file reads the \
    same either way. Unknowable: it wrote wrongly, but the call or the drift had a second sound meaning. \
    Refused: of the edits whose target was intact.";

/// What the terminal shows. The first table is enough to choose by.
pub(super) fn brief(index: &Index) -> Vec<Table> {
    let mut tables = vec![
        overview(index),
        collisions_in_brief(index),
        recovery_in_brief(index),
        cost::whole(index, Column::point),
        cost::break_even(index),
        mistakes::brief(index),
        Table::by_subject(index, "Made-up drift", "", &made_up_drift()),
    ];
    tables.retain(|table| !table.rows.is_empty());
    tables
}

fn overview(index: &Index) -> Table {
    let mut columns = Vec::new();
    for (name, scope) in [("history", Scope::HISTORY), ("sessions", Scope::SESSIONS)] {
        columns.extend(safety(Column::point, &format!("{name}:\n"), "", &scope));
    }
    let mistakes = Scope::Mistakes(MistakeScope::All);
    columns.extend([
        Column::point(
            "mistakes:\nwrong",
            Measure::Mistake(MistakeOutcome::Wrong),
            mistakes,
        ),
        Column::point("cost", Measure::TokensToFinish, cost::work(index)),
    ]);
    Table::by_subject(index, "Real work", WORDS, &columns)
}

/// Every way of writing what was not meant, and the refusals that safety costs. `first` and `others` start the headings.
fn safety(column: MakeColumn, first: &str, others: &str, scope: &Scope) -> Vec<Column> {
    let measures = [
        ("ties", Measure::Outcome(Outcome::Tie)),
        ("unknowable", Measure::Outcome(Outcome::Unknowable)),
        ("refused", Measure::NeedlessRefusal),
    ];
    let mut columns = vec![column(
        &format!("{first}wrong"),
        Measure::WrongWrite,
        scope.clone(),
    )];
    for (heading, measure) in measures {
        columns.push(column(
            &format!("{others}{heading}"),
            measure,
            scope.clone(),
        ));
    }
    columns
}

fn made_up_drift() -> Vec<Column> {
    let mut columns = Vec::new();
    for (name, scope) in [("plain", Scope::PLAIN), ("hard", Scope::HARD)] {
        columns.extend([
            Column::new(
                &format!("{name}:\nwrong"),
                Measure::WrongWrite,
                scope.clone(),
            ),
            Column::point("ties", Measure::Outcome(Outcome::Tie), scope.clone()),
            Column::point("followed\nif intact", Measure::FollowedIfIntact, scope),
        ]);
    }
    columns
}

fn collisions_in_brief(index: &Index) -> Table {
    let columns = [
        Column::point(
            "a changed line\nkeeps its anchor",
            Measure::KeepsAnchor,
            Scope::ChangedText,
        ),
        Column::point(
            "a re-indented\nline does",
            Measure::KeepsAnchor,
            Scope::ChangedIndent,
        ),
        Column::point(
            "a hash fits another\nline nearby",
            Measure::FitsOtherLine,
            Scope::Nearby,
        ),
        Column::point("a twin\nnearby", Measure::FitsIdenticalLine, Scope::Nearby),
    ];
    let note = "These describe the rows alone. A guarded policy also compares the text.";
    Table::by_subject(index, "Collisions", note, &columns)
}

fn recovery_in_brief(index: &Index) -> Table {
    let after_drift: fn(&Figure) -> Option<&str> = |figure| {
        let is_shown = [Scope::HISTORY, Scope::PLAIN].contains(&figure.scope);
        layer_of(figure).filter(|_| is_shown)
    };
    let columns = |layer: &str| {
        of_layer(
            Column::point,
            layer,
            &[("history", Scope::HISTORY), ("plain drift", Scope::PLAIN)],
        )
    };
    let note = "The writes that each layer placed, as a share of all trials. A subject with no row has no such layer, or does not say.";
    Table::by_part(index, "Recovery by layer", note, after_drift, columns)
}

fn paired_tests(index: &Index) -> Table {
    let columns = [
        Column::rivals("safer on history", Measure::WrongWrite, Scope::HISTORY),
        Column::rivals(
            "follow more of it",
            Measure::FollowedIfIntact,
            Scope::HISTORY,
        ),
        Column::rivals("safer in sessions", Measure::WrongWrite, Scope::SESSIONS),
        Column::rivals(
            "refuse fewer there",
            Measure::NeedlessRefusal,
            Scope::SESSIONS,
        ),
        Column::rivals("safer on plain drift", Measure::WrongWrite, Scope::PLAIN),
        Column::rivals("safer on hard drift", Measure::WrongWrite, Scope::HARD),
        Column::rivals("cheaper", Measure::TokensToFinish, cost::work(index)),
    ];
    let note = "For each subject, those that are better on the very same trials, by a paired test. That can hold even where the intervals overlap.";
    Table::by_subject(index, "Who is really better", note, &columns)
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
    let of_group = |scope: Scope| {
        let mut columns = safety(Column::new, "", "", &scope);
        columns.push(Column::new(
            "followed if intact",
            Measure::FollowedIfIntact,
            scope,
        ));
        columns
    };
    let mut on_history = of_group(Scope::HISTORY);
    on_history.push(Column::new(
        "applied when in doubt",
        Measure::Applied,
        Kind::HistoryLeftOut.into(),
    ));
    let mut tables = vec![
        overview(index),
        Table::by_subject(
            index,
            "Real drift from git",
            "In doubt: the trials left out because nobody can say where their lines went.",
            &on_history,
        ),
        Table::by_subject(
            index,
            "Sessions",
            "Short sessions with the habits of real agents, such as looking at a page after an edit.",
            &of_group(Scope::SESSIONS),
        ),
        Table::by_subject(
            index,
            "Whole commits in one call",
            "All that a commit changed in a file, after the commit before it. One doubtful hunk refuses the call.",
            &of_group(Scope::WHOLE_COMMITS),
        ),
        Table::by_subject(
            index,
            "Plain drift",
            "The mix is made up, and every trial has drifted. A few kinds can make most of a rate, so see the tables by kind.",
            &of_group(Scope::PLAIN),
        ),
        Table::by_subject(
            index,
            "Hard drift",
            "Made up to defeat every known rule some of the time.",
            &of_group(Scope::HARD),
        ),
        paired_tests(index),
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
            "Ties by kind of drift",
            "A tie edits a copy of the target, and can do as much harm as a wrong write.",
            Measure::Outcome(Outcome::Tie),
        ),
        Table::by_kind(
            index,
            "Needless refusals by kind of drift",
            "Of the trials that leave the target intact.",
            Measure::NeedlessRefusal,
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
            |layer| {
                let scopes = [
                    ("history", Scope::HISTORY),
                    ("sessions", Scope::SESSIONS),
                    ("plain", Scope::PLAIN),
                    ("hard", Scope::HARD),
                ];
                of_layer(Column::new, layer, &scopes)
            },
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
    let mut of_cost = vec![cost::whole(index, Column::new), cost::break_even(index)];
    of_cost.extend(cost::by_size(index));
    tables.splice(1..1, of_cost);
    tables.extend(mistakes::full(index));
    tables.retain(|table| !table.rows.is_empty());
    tables
}

fn with_no_drift() -> Vec<Column> {
    let wrong_writes =
        |heading, drift| Column::new(heading, Measure::WrongWrite, Scope::drift(drift));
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

fn of_layer(column: MakeColumn, layer: &str, scopes: &[(&str, Scope)]) -> Vec<Column> {
    let mut columns = Vec::new();
    for (name, scope) in scopes {
        columns.push(column(
            &format!("{name}:\nright"),
            Measure::RightBy(layer.into()),
            scope.clone(),
        ));
        columns.push(column(
            "wrong",
            Measure::WrongBy(layer.into()),
            scope.clone(),
        ));
    }
    columns
}
