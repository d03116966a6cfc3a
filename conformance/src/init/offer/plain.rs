//! The case that every option and shape is a change of, and the names of its parts.

use hashlab_corpus::{Action, Anchors, Argument, Case, Step};

use crate::init::lab::sample_lines;
use crate::init::schema::Step as Key;
use crate::init::tools::Job;
use crate::init::trial::{NEW_LINES, replacing};

/// A read and one call of this job, with one argument changed.
pub(super) fn plain_case(job: Job, argument: Option<Argument>) -> Case {
    let text = sample_lines(8).join("\n") + "\n";
    let edit = Step::from(Action::Edit(
        vec![replacing(4, 5, &NEW_LINES)],
        Anchors::Read,
    ));
    let mut steps = vec![Action::Read(None).into()];
    steps.push(match job {
        Job::Read => Action::Read(None).into(),
        Job::Write => Action::Write(text.clone() + NEW_LINES[0] + "\n").into(),
        Job::Edit | Job::Undo => edit,
    });
    steps[1].argument = argument;
    let mut case = Case::new("", "", text.into(), steps);
    case.location = "the subject's schemas".into();
    case
}

/// What an id may hold of a stranger's text.
pub(super) fn as_a_name(text: &str) -> String {
    let name = text.trim_matches(|each: char| !each.is_alphanumeric());
    name.replace(
        |each: char| !each.is_alphanumeric() && !"-_".contains(each),
        ".",
    )
}

/// Such as `/edits/0/lines`.
pub(super) fn pointer_to(place: &[Key]) -> String {
    let step = |key: &Key| match key {
        Key::Key(name) => format!("/{name}"),
        Key::Index(index) => format!("/{index}"),
    };
    place.iter().map(step).collect()
}
