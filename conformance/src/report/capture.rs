//! How a live model fared on each subject.

use std::collections::BTreeSet;

use hashlab_text::safe;

use super::{BOLD, DIM, paint, table};
use crate::capture::{Estimate, Summary};

const LEGEND: &str =
    "Brackets hold 95% intervals. Turns and tokens are for one task, as the server counts them.
A slip's row counts the tasks that had one. The results of one model say little of another's.";

/// Subjects across, since there are few of them.
pub(crate) fn render(summaries: &[Summary]) -> String {
    let row = |name: &str, cell: &dyn Fn(&Summary) -> Option<String>| {
        let cells = summaries
            .iter()
            .map(|summary| cell(summary).unwrap_or("-".into()));
        std::iter::once(safe(name)).chain(cells).collect::<Vec<_>>()
    };
    let mut rows = vec![
        row("", &|each| Some(paint(BOLD, safe(&each.subject)))),
        row("tasks", &|each| Some(each.tasks.to_string())),
        row("finished", &|each| Some(share(&each.finished))),
        row("wrong", &|each| Some(share(&each.wrong))),
        row("abandoned", &|each| Some(share(&each.abandoned))),
        row("turns", &|each| Some(mean(&each.turns, 1))),
        row("input tokens", &|each| {
            Some(mean(each.input_tokens.as_ref()?, 0))
        }),
        row("output tokens", &|each| {
            Some(mean(each.output_tokens.as_ref()?, 0))
        }),
    ];
    let classes: BTreeSet<_> = summaries
        .iter()
        .flat_map(|each| each.slips.keys())
        .collect();
    for class in classes {
        rows.push(row(&format!("slip: {class}"), &|each| {
            each.slips.get(class).map(share)
        }));
    }
    table(&rows, 1) + &paint(DIM, LEGEND) + "\n"
}

fn share(tasks: &Estimate) -> String {
    format!(
        "{} [{:.0}-{:.0}%]",
        tasks.sum,
        tasks.low * 100.0,
        tasks.high * 100.0
    )
}

fn mean(each: &Estimate, decimals: usize) -> String {
    let Estimate {
        value, low, high, ..
    } = each;
    format!("{value:.decimals$} [{low:.decimals$}-{high:.decimals$}]")
}
