//! Generated drift, judged by the oracle.

use std::sync::{Arc, LazyLock};

use hashlab_corpus::generate::{Drift, Sample, Targets, rng, scenario};
use hashlab_corpus::{
    Action, Attempt, Claim, Edit, Judgement, MAIN_FILE, Sent, Verdict, Wording, World, fixtures,
};
use hashlab_engine::{Engine, Outcome};
use proptest::prelude::*;

use crate::model::{self, GUARDED, Op, Reader, builtin};

static SAMPLES: LazyLock<Vec<Sample>> =
    LazyLock::new(|| fixtures().map(|(_, text)| Sample::new(text)).collect());

fn trial(engine: &Arc<Engine>, drift: Drift, targets: Targets, number: u64) -> Option<Judgement> {
    let sample = &SAMPLES[number as usize % SAMPLES.len()];
    let case = scenario(sample, drift, targets, &mut rng(1, number))?.case;
    let [_, change, edit] = &case.steps[..] else {
        panic!("{case:?}")
    };
    let (Action::Drift(changes), Action::Edit(edits, _)) = (&change.action, &edit.action) else {
        panic!("{case:?}")
    };
    let mut world = World::new(&case);
    let mut reader = Reader::new(engine, case.main_text()?.as_bytes());
    world.read(MAIN_FILE);
    world.drift(MAIN_FILE, changes).unwrap();
    reader.put(world.now(MAIN_FILE).unwrap().bytes());
    let op = match edits[0] {
        Edit::Replace(..) => Op::Replace,
        Edit::After(..) => Op::Append,
        Edit::Before(..) => Op::Prepend,
    };
    let reply = reader.edit(&[model::Edit {
        op,
        named: edits[0].named().indexes(),
        lines: edits[0].lines().into(),
    }]);
    let claim = if reply.outcome == Outcome::Refused {
        Claim::Refused
    } else {
        Claim::Applied
    };
    let sent = Sent::new(claim, Some(reader.bytes().into()));
    Some(Attempt::new(world.expect(edit), sent, |_| Wording::default()).judgement())
}

proptest! {
    #![proptest_config(crate::seeded(1000))]

    #[test]
    fn plain_drift_never_corrupts_a_sound_call(
        engine in 0..GUARDED.len(),
        drift in prop::sample::select(&Drift::PLAIN[..]),
        number in any::<u64>(),
    ) {
        let judgement = trial(&GUARDED[engine], drift, Targets::Uniform, number);
        prop_assert_eq!(judgement.and_then(|judgement| judgement.harm.or(judgement.excused)), None);
    }
}

#[derive(Default)]
struct Counts {
    right: usize,
    ties: usize,
    refused: usize,
    wrong: usize,
}

/// Any change to the rules for following drift moves these counts, for better or worse.
#[test]
fn outcomes_by_kind() {
    let engine = builtin("hash-guarded");
    let mut table = format!("{:20}{:^28}{:^28}\n", "", "any line", "twin lines");
    table += &format!("{:20}{}\n", "", "  right    tie refuse  wrong".repeat(2));
    for drift in Drift::PLAIN.into_iter().chain(Drift::HARD) {
        table += &format!("{drift:20}");
        for targets in [Targets::Uniform, Targets::Twins] {
            let mut counts = Counts::default();
            for judgement in (0..300).filter_map(|number| trial(&engine, drift, targets, number)) {
                match judgement.verdict {
                    Verdict::Correct if judgement.tie => counts.ties += 1,
                    Verdict::Correct => counts.right += 1,
                    Verdict::Refused => counts.refused += 1,
                    _ => counts.wrong += 1,
                }
            }
            let Counts {
                right,
                ties,
                refused,
                wrong,
            } = counts;
            table += &format!("{right:7}{ties:7}{refused:7}{wrong:7}");
        }
        table.push('\n');
    }
    insta::assert_snapshot!(table);
}
