//! The tables of real mistakes.

use super::index::Index;
use super::table::{Column, Table};
use crate::compare::{Figure, Measure, MistakeOutcome, MistakeScope, Scope};

const LEGEND: &str = "Impossible: the design has no room for the slip. Valid: no tool could tell the call from a sound one. \
    Unsure: nobody knows what was meant.";
const BIASES: &str = "These are failed calls from oh-my-pi's benchmark reports (MIT), re-staged. They are only the failures \
    that its hashline tool noticed, so those of other designs have tables of their own. For nine days it followed unique hashes, so \
    wrong anchors are undercounted. They come from one benchmark of small JavaScript fixes with no outside writer, while the \
    tool changed almost daily. A third are one weak model's, and 233 are repeats.";

const OF_SEARCHES: &str = "Refused calls to the search-and-replace tool of Claude Code, from the logs of entireio/cli (MIT), \
    re-staged. A wrong write that it accepted is not among them.";
const ASSUMED: &str = "Made up, since no record has them: a range's end that is left out or one line short, and a tag that \
    is left out, miscopied or another reply's. No model has been measured on the designs that invite them.";

pub(super) fn brief(index: &Index) -> Table {
    let is_own = index.comparison.input.own_mistakes;
    let records = [
        (if is_own { "yours" } else { "hashline" }, MistakeScope::All),
        ("search", MistakeScope::Searches),
        ("assumed", MistakeScope::Assumed),
    ];
    let mut columns = Vec::new();
    for (name, scope) in records {
        let column = |heading: &str, outcome| {
            Column::count(
                heading,
                Measure::Mistake(outcome),
                Scope::Mistakes(scope.clone()),
            )
        };
        columns.extend([
            column(&format!("{name}:\nrescued"), MistakeOutcome::Rescued),
            column("refused", MistakeOutcome::Refused),
            column("wrong", MistakeOutcome::Wrong),
        ]);
    }
    let source = if is_own {
        "Your own failed calls."
    } else {
        "Counts of real failed calls to a hashline tool and to a search tool, and of made-up ones that other designs invite."
    };
    let note = format!(
        "{source} Rescued: it wrote what was meant. Left out: those that the design has no room for, or whose meaning is unknown."
    );
    Table::by_subject(index, "Mistakes", &note, &columns)
}

pub(super) fn full(index: &Index) -> Vec<Table> {
    let source = if index.comparison.input.own_mistakes {
        "These are your own cases."
    } else {
        BIASES
    };
    let rates = |scope: MistakeScope| {
        let column = |outcome| {
            Column::per_thousand(
                heading(outcome),
                Measure::Mistake(outcome),
                Scope::Mistakes(scope.clone()),
            )
        };
        MistakeOutcome::ALL.map(column)
    };
    let of_class = |class: &str| counts(MistakeScope::Class(class.into()));
    let of_model = |model: &str| counts(MistakeScope::Model(model.into()));
    vec![
        Table::by_subject(
            index,
            "Real mistakes",
            &format!("{LEGEND} {source}"),
            &counts(MistakeScope::All),
        ),
        Table::by_subject(
            index,
            "Real mistakes of search-and-replace",
            OF_SEARCHES,
            &counts(MistakeScope::Searches),
        ),
        Table::by_subject(
            index,
            "Assumed mistakes",
            ASSUMED,
            &counts(MistakeScope::Assumed),
        ),
        Table::by_subject(
            index,
            "Real mistakes in 1,000 calls",
            "Of all edit calls, failed or not. The intervals allow for calls that share a model.",
            &rates(MistakeScope::PerCall),
        ),
        Table::by_subject(
            index,
            "Real mistakes in 1,000 calls, with the models weighed equally",
            "The mean of each model's own rate.",
            &rates(MistakeScope::PerCallEqualModels),
        ),
        Table::by_part(index, "Real mistakes by class", "", class_of, of_class),
        Table::by_part(index, "Real mistakes by model", "", model_of, of_model),
    ]
}

fn counts(scope: MistakeScope) -> Vec<Column> {
    let column = |outcome| {
        Column::count(
            heading(outcome),
            Measure::Mistake(outcome),
            Scope::Mistakes(scope.clone()),
        )
    };
    MistakeOutcome::ALL.map(column).into()
}

fn heading(outcome: MistakeOutcome) -> &'static str {
    match outcome {
        MistakeOutcome::Impossible => "impossible",
        MistakeOutcome::Rescued => "rescued",
        MistakeOutcome::Refused => "refused",
        MistakeOutcome::Wrong => "wrong",
        MistakeOutcome::WrongButValid => "of those, valid",
        MistakeOutcome::UnsureWritten => "unsure, wrote",
        MistakeOutcome::UnsureUnwritten => "unsure, did not",
        MistakeOutcome::NotAsked => "not asked",
    }
}

fn class_of(figure: &Figure) -> Option<&str> {
    match &figure.scope {
        Scope::Mistakes(MistakeScope::Class(class)) => Some(class),
        _ => None,
    }
}

fn model_of(figure: &Figure) -> Option<&str> {
    match &figure.scope {
        Scope::Mistakes(MistakeScope::Model(model)) => Some(model),
        _ => None,
    }
}
