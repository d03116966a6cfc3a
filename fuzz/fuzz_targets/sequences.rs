//! A generated session on any text, judged by the oracle. Nothing crashes, and a guarded profile that refuses what it
//! has not shown is never wrong.

#![no_main]

use std::sync::{Arc, LazyLock};

use arbitrary::Arbitrary;
use hashlab::corpus::generate::session_on;
use hashlab::engine::Engine;
use hashlab::{Subject, Verdict};
use hashlab_fuzz::ENGINES;
use libfuzzer_sys::fuzz_target;

/// Long sessions are slow, and `hashlab fuzz` plays those.
const MOST_STEPS: u8 = 12;

static SUBJECTS: LazyLock<Vec<Subject>> = LazyLock::new(|| {
    let on_engine =
        |engine: &Arc<Engine>| Subject::on_engine(engine.clone()).expect("it is built in");
    ENGINES.iter().map(on_engine).collect()
});

fn is_guarded(name: &str) -> bool {
    name.ends_with("-guarded")
}

#[derive(Arbitrary, Debug)]
struct Input<'a> {
    subject: u8,
    steps: u8,
    seed: u64,
    file: &'a [u8],
}

fuzz_target!(|input: Input| {
    let subject = &SUBJECTS[usize::from(input.subject) % SUBJECTS.len()];
    let text = String::from_utf8_lossy(input.file).replace('\0', "");
    let case = session_on(&text, input.seed, usize::from(1 + input.steps % MOST_STEPS));
    let run = hashlab_runner::run(subject, &case).expect("the harness runs");
    let verdict = run.judgement().verdict;
    let is_wrong = verdict == Verdict::Corrupted && is_guarded(subject.name());
    assert!(
        verdict != Verdict::Crashed && !is_wrong,
        "{} is {verdict} on\n{}",
        subject.name(),
        case.to_yaml()
    );
});
