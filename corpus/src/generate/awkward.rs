//! Cases on the kinds of text that bugs hide behind, for telling two subjects apart.

use fastrand::Rng;

use super::{Drift, Sample, Targets, rng, scenario};
use crate::{Action, Anchors, Case, Edit, Span, Step};

const AWKWARD_LINES: [&str; 30] = [
    "",
    "",
    "",
    "}",
    "}",
    "    }",
    "\t",
    "  ",
    "\tindented();",
    "\t\tdeep(a,\tb);",
    "    return value;",
    "trailing = 1  ",
    "tab_at_end\t",
    "s = \"$& $1 $$ $` $'\"",
    r"path = 'C:\new\table\1'",
    "say(\"🦀 𝒳\")",
    "naïve = '日本語'",
    "e\u{301} = \"\u{a0}\"",
    "+ item",
    "- item",
    "a | b: c # d",
    "{\"key\": [1, null]}",
    "<b>&amp;</b> %s {0}",
    "// note",
    "call(a,",
    "  b);",
    "x = 1; y = 2",
    "if ok {",
    "\\",
    "MiXeD Case",
];

/// Case number `index` of the run with this `seed`.
pub fn awkward(seed: u64, index: u64) -> Case {
    let rng = &mut rng(seed, index);
    let sample = Sample::new(&text(rng));
    let drift = if rng.bool() {
        rng.choice(Drift::all().collect::<Vec<_>>())
    } else {
        None
    };
    let generated = drift.and_then(|drift| scenario(&sample, drift, Targets::Uniform, rng));
    let mut steps =
        generated.map_or_else(|| undisturbed(&sample, rng), |scenario| scenario.case.steps);
    if rng.bool() {
        steps[0] = Action::Read(None).into();
    }
    Case::new(
        format!("generated/{seed}-{index}"),
        "generated",
        sample.text().clone(),
        steps,
    )
}

fn line(rng: &mut Rng) -> String {
    match rng.u8(..100) {
        0 => format!("long = \"{}\"", "word ".repeat(rng.usize(20..120))),
        1..50 => format!(
            "{}value_{} = {};",
            " ".repeat(4 * rng.usize(..3)),
            rng.u16(..),
            rng.u8(..)
        ),
        _ => AWKWARD_LINES[rng.usize(..AWKWARD_LINES.len())].into(),
    }
}

fn text(rng: &mut Rng) -> String {
    let count = match rng.u8(..20) {
        0 => rng.usize(900..1300),
        1..=4 => rng.usize(100..300),
        _ => rng.usize(1..25),
    };
    let crlf_in_ten = [0, 0, 0, 0, 0, 0, 10, 5][rng.usize(..8)];
    let mut text = String::from(if rng.u8(..15) == 0 { "\u{feff}" } else { "" });
    for _ in 0..count {
        let line = line(rng);
        for _ in 0..if line.is_empty() { rng.usize(1..4) } else { 1 } {
            text.extend([
                line.as_str(),
                if rng.u8(..10) < crlf_in_ten {
                    "\r\n"
                } else {
                    "\n"
                },
            ]);
        }
    }
    if rng.u8(..5) == 0 {
        text + "last = true"
    } else {
        text
    }
}

/// One to three calls with no drift: single edits or batches, with a new read between them or without.
fn undisturbed(sample: &Sample, rng: &mut Rng) -> Vec<Step> {
    let mut steps: Vec<Step> = vec![Action::Read(None).into()];
    let mut total = sample.len();
    let (calls, rereads) = (
        if rng.u8(..4) == 0 {
            rng.usize(2..=3)
        } else {
            1
        },
        rng.bool(),
    );
    for call in 0..calls {
        if call > 0 && rereads {
            steps.push(Action::Read(None).into());
        }
        let count = if rng.u8(..4) == 0 {
            rng.usize(2..=3)
        } else {
            1
        };
        let edits: Vec<_> = (0..count).map(|_| edit(sample, total, rng)).collect();
        // Whether or not the call is refused, this many lines are sure to be left.
        let removed: usize = edits.iter().map(|edit| edit.place().len() + 1).sum();
        steps.push(Action::Edit(edits, Anchors::Read).into());
        total = if rereads {
            total.saturating_sub(removed)
        } else {
            total
        };
        if total == 0 {
            break;
        }
    }
    steps
}

fn edit(sample: &Sample, total: usize, rng: &mut Rng) -> Edit {
    let from = [
        1,
        total,
        rng.usize(1..=total),
        rng.usize(1..=total),
        rng.usize(1..=total),
    ][rng.usize(..5)];
    let span = Span {
        from,
        to: total.min(from + [0, 0, 0, 1, 2, 12][rng.usize(..6)]),
    };
    let count = [1, 1, 2, 3, 4, 14][rng.usize(..6)];
    let lines = (0..count).map(|_| line(rng)).collect();
    match rng.u8(..10) {
        0 => Edit::Replace(span, Vec::new()),
        1 | 2 => Edit::After(from, lines),
        3 => Edit::Before(from, lines),
        // The file keeps its size, which a cache keyed on size and time would miss.
        4 => Edit::Replace(
            Span { from, to: from },
            vec![
                sample
                    .line(from - 1)
                    .replace(|each: char| each.is_ascii_lowercase(), "z"),
            ],
        ),
        _ => Edit::Replace(span, lines),
    }
}
