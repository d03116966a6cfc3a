//! Proposes how a call might write an anchor, and a range of two.

use std::collections::HashSet;

use super::guess::Spelling;
use super::roles::Role;
use super::rows::RowShape;

/// The ways to write an anchor and a range, each with its cost. `description` is that of the slot for a range.
pub(super) fn spellings(
    address: &[Role],
    shape: &RowShape,
    description: Option<&str>,
    known: Option<&Spelling>,
) -> Vec<(u32, Spelling)> {
    const USUAL_JOINERS: [&str; 12] = [
        "-", "..", ",", ":", " ", "...", "..=", " - ", "->", "~", ";", "/",
    ];
    if !address
        .iter()
        .any(|role| matches!(role, Role::Start | Role::Ends | Role::Range))
    {
        return vec![(0, Spelling::default())];
    }
    let anchors = match known {
        Some(known) if !known.anchor.is_empty() => vec![(0, known.anchor.clone())],
        _ => anchors(shape),
    };
    let mut joiners = Vec::new();
    match (description, known) {
        (None, _) => joiners.push((0, "")),
        (_, Some(known)) if !known.joiner.is_empty() => joiners.push((0, &known.joiner)),
        (Some(description), _) => {
            // An example in the description is the best clue: its marks between two words.
            let between_words =
                description.split(|each: char| each.is_alphanumeric() || "`'\"".contains(each));
            // As in `<first>-<last>`.
            let between_words =
                between_words.map(|marks| marks.trim_start_matches('>').trim_end_matches('<'));
            let marks = between_words.filter(|marks| {
                !marks.is_empty() && !marks.contains(' ') && marks.chars().count() <= 3
            });
            joiners.extend(marks.take(6).map(|marks| (1, marks)));
            joiners.extend(
                USUAL_JOINERS
                    .into_iter()
                    .enumerate()
                    .map(|(rank, joiner)| (1 + rank as u32 / 4, joiner)),
            );
        }
    }
    let mut spellings = Vec::new();
    for (cost, anchor) in anchors {
        for &(more, joiner) in &joiners {
            spellings.push((
                cost + more,
                Spelling {
                    anchor: anchor.clone(),
                    joiner: joiner.into(),
                },
            ));
        }
    }
    spellings
}

fn anchors(shape: &RowShape) -> Vec<(u32, String)> {
    let mut anchors = vec![(0, "{{SIDE}}".to_owned()), (3, "{{SIDE_row}}".to_owned())];
    let (before, after) = shape.around_anchor();
    let closer: String = after.trim_end().chars().take(1).collect();
    for (before, after) in [
        (before.trim_start(), ""),
        ("", &closer),
        (before.trim_start(), &closer),
    ] {
        anchors.push((3, format!("{before}{{{{SIDE}}}}{after}")));
    }
    if shape.has_hash() && shape.has_number() {
        anchors.push((4, "{{SIDE_hash}}".into()));
        // The rows may set the two apart, as JSON does, where a call has them together.
        for mark in [":", "#", ".", "@", "|", "-", ""] {
            anchors.push((5, format!("{{{{SIDE_number}}}}{mark}{{{{SIDE_hash}}}}")));
            anchors.push((6, format!("{{{{SIDE_hash}}}}{mark}{{{{SIDE_number}}}}")));
        }
    }
    let mut seen = HashSet::new();
    anchors.retain(|(_, anchor)| seen.insert(anchor.clone()));
    anchors
}
