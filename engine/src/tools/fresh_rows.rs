//! Rows that a reply offers for the next call. A session with a history offers only anchors that will work.

use std::collections::BTreeSet;

use crate::diff::{Comparison, push_row};
use crate::resolve::{History, Views};
use crate::{Engine, Problem};

const CONTEXT_ROWS: usize = 2;
const MOST_PLACES: usize = 50;
const WITHHELD: &str =
    "\nA row with no anchor could be mistaken for an older one. Read the file again to edit it.";

/// The diff of an edit, whose text `new` must be the latest in `history`.
pub(super) fn anchored_diff(
    engine: &Engine,
    old: &[u8],
    new: &[u8],
    history: Option<&mut History>,
) -> String {
    offering(engine, new, history, |offer| {
        Comparison::new(&engine.format, old, new).anchored(offer)
    })
}

/// The rows around each problem, with its own line marked.
pub(super) fn around_problems(
    engine: &Engine,
    text: &[u8],
    problems: &[Problem],
    history: Option<&mut History>,
) -> String {
    let lines = engine.format.split(text);
    let places = problems
        .iter()
        .filter_map(|problem| problem.near)
        .take(MOST_PLACES);
    let marked: BTreeSet<_> = places
        .filter_map(|index| Some(index.min(lines.len().checked_sub(1)?)))
        .collect();
    let around = |&index: &usize| {
        index.saturating_sub(CONTEXT_ROWS)..lines.len().min(index + CONTEXT_ROWS + 1)
    };
    let shown: BTreeSet<_> = marked.iter().flat_map(around).collect();
    let Some(&last) = shown.last() else {
        return String::new();
    };
    offering(engine, text, history, |offer| {
        let mut out = String::from("\nThe file now has:\n");
        for &index in &shown {
            if Some(&index) != shown.first() && !shown.contains(&(index - 1)) {
                out += "    ...\n";
            }
            out += if marked.contains(&index) {
                ">>> "
            } else {
                "    "
            };
            push_row(
                &engine.format,
                &lines,
                index,
                last + 1,
                offer(index),
                &mut out,
            );
        }
        out.pop();
        out
    })
}

fn offering(
    engine: &Engine,
    text: &[u8],
    history: Option<&mut History>,
    draw: impl FnOnce(&mut dyn FnMut(usize) -> bool) -> String,
) -> String {
    let Some(history) = history else {
        return draw(&mut |_| true);
    };
    let (mut offered, mut withheld) = (Vec::new(), false);
    let views = Views::new(engine, history, engine.format.split(text));
    let drawn = draw(&mut |index| {
        let works = views.is_unambiguous(index);
        offered.extend(works.then_some(index));
        withheld |= !works;
        works
    });
    drop(views);
    history.show(offered);
    if withheld { drawn + WITHHELD } else { drawn }
}
