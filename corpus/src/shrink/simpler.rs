//! Cases that have as many steps and lines as another, and one thing less.

use super::plain_text;
use crate::{Action, Case, Client, Encoding, Step};

/// A longer list is halved before its items are taken out one by one.
const MOST_TRIED_SINGLY: usize = 8;

pub(super) fn candidates(case: &Case) -> Vec<Case> {
    let mut all = Vec::new();
    let mut add = |change: &dyn Fn(&mut Case)| {
        let mut candidate = case.clone();
        change(&mut candidate);
        if candidate != *case {
            all.push(candidate);
        }
    };
    add(&|case| {
        case.steps
            .iter_mut()
            .for_each(|step| step.client = Client::First)
    });
    add(&|case| case.name = None);
    add(&|case| case.modes.clear());
    add(&|case| case.encoding = Encoding::Utf8);
    add(&plain_text::no_byte_order_mark);
    add(&plain_text::only_lf);
    add(&plain_text::final_newline);
    for (position, step) in case.steps.iter().enumerate() {
        for simpler in simpler_steps(step) {
            add(&|case| case.steps[position] = simpler.clone());
        }
    }
    add(&drop_unused_labels);
    add(&|case| case.steps.iter_mut().for_each(|step| step.optional = false));
    all
}

/// After steps have gone, leaves none that refers to them.
pub(super) fn mend_links(case: &mut Case) {
    let labels: Vec<_> = case.steps.iter().map(|step| step.label.clone()).collect();
    let mut follows_an_edit = false;
    // The paths that a rename or a copy has made so far.
    let mut made = Vec::new();
    for step in &mut case.steps {
        if !labels.contains(&step.from) {
            step.from = None;
        }
        step.together &= follows_an_edit;
        follows_an_edit = matches!(step.action, Action::Edit(..));
        let exists = |path: &String| case.files.contains_key(path) || made.contains(path);
        if step.optional && !step.path.as_ref().is_none_or(exists) {
            step.path = None;
        }
        if let Action::Rename(to) | Action::Duplicate(to) = &step.action {
            made.push(to.clone());
        }
    }
}

fn drop_unused_labels(case: &mut Case) {
    let used: Vec<_> = case
        .steps
        .iter()
        .flat_map(|step| [step.from.clone(), step.pasted.clone()])
        .collect();
    for step in &mut case.steps {
        if !used.contains(&step.label) {
            step.label = None;
        }
    }
}

fn simpler_steps(step: &Step) -> Vec<Step> {
    let mut steps = vec![
        Step {
            from: None,
            ..step.clone()
        },
        Step {
            pasted: None,
            ..step.clone()
        },
        Step {
            together: false,
            ..step.clone()
        },
        Step {
            keeps_time: false,
            ..step.clone()
        },
    ];
    for action in simpler_actions(&step.action) {
        steps.push(Step {
            action,
            ..step.clone()
        });
    }
    steps
}

fn simpler_actions(action: &Action) -> Vec<Action> {
    match action {
        Action::Read(Some(_)) => vec![Action::Read(None)],
        Action::Drift(changes) => with_fewer(changes).into_iter().map(Action::Drift).collect(),
        Action::Edit(edits, anchors) => {
            let mut batches = with_fewer(edits);
            for (position, edit) in edits.iter().enumerate() {
                for lines in with_fewer(edit.lines()) {
                    let mut batch = edits.clone();
                    *batch[position].lines_mut() = lines;
                    batches.push(batch);
                }
            }
            batches
                .into_iter()
                .map(|edits| Action::Edit(edits, *anchors))
                .collect()
        }
        Action::Write(text) => {
            let lines: Vec<_> = text.split_inclusive('\n').collect();
            let (first, second) = lines.split_at(lines.len() / 2);
            let halves = [first, second].into_iter().filter(|half| !half.is_empty());
            halves.map(|half| Action::Write(half.concat())).collect()
        }
        _ => Vec::new(),
    }
}

/// Each half of a long list, or a short one without each of its items in turn, as long as one is left.
fn with_fewer<T: Clone>(items: &[T]) -> Vec<Vec<T>> {
    match items.len() {
        0 | 1 => Vec::new(),
        ..=MOST_TRIED_SINGLY => (0..items.len())
            .map(|index| [&items[..index], &items[index + 1..]].concat())
            .collect(),
        long => items.chunks(long.div_ceil(2)).map(<[T]>::to_vec).collect(),
    }
}
