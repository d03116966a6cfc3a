//! Drift among similar functions. An edit of a line that two of them share can land in the wrong one.

use std::ops::Range;

use fastrand::Rng;

use super::drift::{Maker, delete};
use super::habits::moved;
use super::{Drift, Sample, read_around};
use crate::{Action, Anchors, Case, Change, Edit, Span, Step};

/// None unless the target lies under the first line of a block.
pub(super) fn case(
    sample: &Sample,
    drift: Drift,
    target: &Range<usize>,
    edit: Edit,
    rng: &mut Rng,
) -> Option<Case> {
    // A diff is most easily misled by small blocks.
    let block = if rng.bool() {
        sample.enclosing(target)?
    } else {
        sample.block_around(target)
    };
    let mut maker = Maker { sample, rng };
    let is_under_a_heading = block.start < target.start
        && can_be_a_heading(sample.line(block.start))
        && !sample.is_blank(target.start)
        && sample.indent(block.start).len() < sample.indent(target.start).len();
    if !is_under_a_heading {
        return None;
    }
    let look_alike = look_alike(&mut maker, &block, target, drift == Drift::LookAlikeCloned);
    let mut lines: Vec<_> = (0..sample.len())
        .map(|index| sample.line(index).to_owned())
        .collect();
    // How far the target stands below its place in the sample.
    let mut shift = 0;
    let changes = match drift {
        Drift::LookAlikeSwapped | Drift::LookAlikeDeleted => {
            shift = if maker.rng.bool() { block.len() } else { 0 };
            lines.splice(block.end - shift..block.end - shift, look_alike);
            if drift == Drift::LookAlikeSwapped {
                vec![Change::Move(
                    Span::of(block.clone()),
                    block.end + block.len(),
                )]
            } else {
                vec![delete(block.start + shift..block.end + shift)]
            }
        }
        _ => {
            let mut changes = Vec::new();
            if drift == Drift::LookAlikeCloned && maker.rng.bool() {
                changes.push(Change::Reword(
                    target.start + 1,
                    vec![maker.changed(target.start)],
                ));
            }
            let gap = if maker.rng.bool() {
                block.start
            } else {
                block.end
            };
            changes.push(Change::Edit(Edit::After(gap, look_alike)));
            changes
        }
    };
    let steps = [
        read_around(&(target.start + shift..target.end + shift), lines.len()),
        Action::Drift(changes),
        Action::Edit(vec![moved(edit, shift as isize)?], Anchors::Read),
    ];
    let mut case = sample.case(steps.map(Step::from).into());
    case.file = Some((lines.join("\n") + "\n").into());
    Some(case)
}

/// The block under another name. Unless it is a clone, it may differ in any line but those of the target.
fn look_alike(
    maker: &mut Maker,
    block: &Range<usize>,
    target: &Range<usize>,
    is_a_clone: bool,
) -> Vec<String> {
    let percent_changed = if is_a_clone {
        0
    } else {
        [0, 30, 100][maker.rng.usize(..3)]
    };
    let mut lines = vec![renamed(maker.sample.line(block.start), maker.rng)];
    for index in block.start + 1..block.end {
        if !target.contains(&index) && maker.rng.u8(..100) < percent_changed {
            lines.push(maker.fresh(index));
        } else {
            lines.push(maker.sample.line(index).into());
        }
    }
    lines
}

/// `) -> None:` and `where` only go on from one.
fn can_be_a_heading(line: &str) -> bool {
    line.trim().starts_with(char::is_alphabetic) && line.trim() != "where"
}

/// `def total(rows):` becomes `def total_17(rows):`.
fn renamed(heading: &str, rng: &mut Rng) -> String {
    let before_parameters = heading.split('(').next().unwrap_or(heading);
    let name_end = before_parameters
        .trim_end_matches(|each: char| !each.is_alphanumeric())
        .len();
    let (name, rest) = heading.split_at(name_end);
    format!("{name}_{}{rest}", rng.u32(..1_000_000))
}
