//! The tables of what an edit costs, and the output price at which one design overtakes another.

use super::index::Index;
use super::table::{Column, MakeColumn, Table};
use crate::compare::{EditSize, Measure, READ_SIZES, Scope};

/// The design that most agents have, and so the one to be set against.
const USUAL_REFERENCE: &str = "search-replace";

/// The edits whose cost is the one to choose by.
pub(super) fn work(index: &Index) -> Scope {
    if index.has(&Measure::TokensToFinish, &Scope::Commits) {
        Scope::Commits
    } else {
        Scope::Troubled
    }
}

/// What a cost counts, as a sentence.
pub(super) fn unit(index: &Index) -> String {
    let edit = match work(index) {
        Scope::Commits => "what a real commit changed in one file",
        _ => "one small made-up edit",
    };
    let Some(pricing) = index.comparison.pricing else {
        return format!("A cost is the tokens for {edit}, with input and output counted alike.");
    };
    let read = match pricing.read_lines {
        Some(lines) => format!("{lines} lines read on each side"),
        None => "the whole file read".into(),
    };
    format!(
        "A cost is the tokens for {edit}, with {read}, and an output token counted as {}.",
        pricing.output_price
    )
}

pub(super) fn whole(index: &Index, column: MakeColumn) -> Table {
    let of_work = |heading, measure| column(heading, measure, work(index));
    let mut columns = vec![
        of_work("cost", Measure::TokensToFinish),
        of_work("input", Measure::InputTokens),
        of_work("output", Measure::OutputTokens),
        of_work("turns", Measure::TurnsToFinish),
        of_work("never\nfinished", Measure::NeverFinished),
        of_work("ended\nwrong", Measure::WrongWrite),
        column("tool\nschemas", Measure::Tokens, Scope::Schemas),
        column(
            "a read,\nover the text",
            Measure::Tokens,
            Scope::ReadOverhead,
        ),
    ];
    if work(index) == Scope::Troubled {
        columns.insert(1, column("if\ncalm", Measure::TokensToFinish, Scope::Calm));
    }
    let note = index.comparison.trouble.map(|trouble| {
        format!(
            "The agent is a script, and no model. After a refusal it uses the rows offered or reads again, for up to 3 \
             tries. Replies are input and calls are output, with the schemas apart. {} of edits meet drift, a change \
             by somebody else, and {} have a slip, a real model's mistake.",
            share(trouble.drift_rate),
            share(trouble.slip_rate)
        )
    });
    Table::by_subject(index, "Whole cost", &note.unwrap_or_default(), &columns)
}

fn share(rate: f64) -> String {
    format!("{}%", (rate * 1e6).round() / 1e4)
}

/// Each size's heading and scope.
pub(super) fn edit_sizes() -> Vec<(String, Scope)> {
    EditSize::ALL
        .map(|size| (size.name().into(), Scope::EditSize(size)))
        .into()
}

pub(super) fn read_sizes() -> Vec<(String, Scope)> {
    let heading =
        |lines: Option<usize>| lines.map_or("whole file".into(), |lines| format!("{lines} lines"));
    READ_SIZES
        .map(|lines| (heading(lines), Scope::Read(lines)))
        .into()
}

pub(super) fn by_size(index: &Index) -> [Table; 2] {
    let table = |title, note, sizes: Vec<(String, Scope)>| {
        let column = |(heading, scope): (String, Scope)| {
            Column::point(&heading, Measure::TokensToFinish, scope)
        };
        Table::by_subject(
            index,
            title,
            note,
            &Vec::from_iter(sizes.into_iter().map(column)),
        )
    };
    [
        table(
            "Cost by the size of the edit",
            "In lines changed.",
            edit_sizes(),
        ),
        table(
            "Cost by the size of the read",
            "In lines on each side of an edit. Only profiles are measured at each size.",
            read_sizes(),
        ),
    ]
}

/// The subject that others' costs are set against: search-and-replace, or else the one that reads least.
pub(super) fn reference<'a>(index: &Index<'a>) -> Option<&'a str> {
    let input = |subject| index.get(subject, &Measure::InputTokens, &work(index));
    let inputs = index.subjects().filter_map(input);
    let least =
        inputs.min_by_key(|figure| (figure.subject != USUAL_REFERENCE, figure.value as u64))?;
    Some(&least.subject)
}

pub(super) fn break_even(index: &Index) -> Table {
    let reference = reference(index).unwrap_or_default();
    let mut reads = read_sizes();
    reads.retain(|(_, scope)| index.get(reference, &Measure::InputTokens, scope).is_some());
    let is_swept = |subject| {
        reads
            .first()
            .is_some_and(|(_, scope)| index.get(subject, &Measure::InputTokens, scope).is_some())
    };
    let is_among_them = index
        .comparison
        .pricing
        .is_some_and(|pricing| READ_SIZES.contains(&pricing.read_lines));
    if !is_among_them || !index.subjects().all(is_swept) {
        reads.insert(0, ("as measured".into(), work(index)));
    }
    let mut rows = Vec::new();
    for subject in index.subjects().filter(|&subject| subject != reference) {
        let cell = |(_, scope): &(String, Scope)| {
            let gap = |measure| {
                Some(
                    index.get(subject, &measure, scope)?.value
                        - index.get(reference, &measure, scope)?.value,
                )
            };
            Some(when_cheaper(
                gap(Measure::InputTokens)?,
                gap(Measure::OutputTokens)?,
            ))
        };
        let cells: Vec<_> = reads.iter().map(cell).collect();
        if cells.iter().any(Option::is_some) {
            rows.push((subject, cells));
        }
    }
    let note = format!(
        "The output prices at which each costs less than {reference}, by the lines read on each side of an edit."
    );
    Table::of_words(
        "Break-even",
        &note,
        reads.iter().map(|(heading, _)| heading.clone()),
        rows,
    )
}

/// For a subject that takes this many more tokens than another. An output token never costs less than an input token.
fn when_cheaper(more_input: f64, more_output: f64) -> String {
    let is_cheaper_at_1 = more_input + more_output < 0.0;
    let price = -more_input / more_output;
    let price = if price < 10.0 {
        format!("{price:.1}")
    } else {
        format!("{price:.0}")
    };
    match (is_cheaper_at_1, more_output.total_cmp(&0.0)) {
        (true, std::cmp::Ordering::Greater) => format!("below {price}"),
        (true, _) => "always".into(),
        (false, std::cmp::Ordering::Less) => format!("above {price}"),
        (false, _) => "never".into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_break_even_is_where_the_two_costs_meet() {
        assert_eq!(when_cheaper(350.0, -120.0), "above 2.9");
        assert_eq!(when_cheaper(-300.0, 20.0), "below 15");
        assert_eq!(when_cheaper(0.0, -60.0), "always");
        assert_eq!(when_cheaper(40.0, -60.0), "always");
        assert_eq!(when_cheaper(-10.0, 20.0), "never");
        assert_eq!(when_cheaper(0.0, 0.0), "never");
    }
}
