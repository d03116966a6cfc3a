//! A generated session on any text, judged by the oracle. Nothing crashes, and a guarded profile that refuses what it
//! has not shown is never wrong.

#![no_main]

use std::sync::LazyLock;

use arbitrary::Arbitrary;
use hashlab::corpus::generate::{OwnFile, session};
use hashlab::{Check, Subject, Verdict};
use hashlab_fuzz::ENGINES;
use libfuzzer_sys::fuzz_target;

static SUBJECTS: LazyLock<Vec<Subject>> = LazyLock::new(|| {
    rayon::ThreadPoolBuilder::new()
        .num_threads(1)
        .use_current_thread()
        .build_global()
        .expect("no pool has started");
    let mut subjects = Vec::new();
    for engine in ENGINES.iter() {
        subjects.push(Subject::on_engine(engine.clone()).expect("it is built in"));
    }
    subjects
});

fn is_guarded(name: &str) -> bool {
    name.ends_with("-guarded")
}

#[derive(Arbitrary, Debug)]
struct Input<'a> {
    subject: u8,
    seed: u64,
    file: &'a [u8],
}

fuzz_target!(|input: Input| {
    let subject = &SUBJECTS[usize::from(input.subject) % SUBJECTS.len()];
    let text = String::from_utf8_lossy(input.file).replace('\0', "");
    let case = session(input.seed, 0, &[OwnFile::new("f.txt", &text)]);
    let check = Check::new(std::slice::from_ref(&case));
    let results = check
        .run(std::slice::from_ref(subject))
        .expect("the harness runs");
    let verdict = results.records[0].verdict;
    let is_wrong = verdict == Verdict::Corrupted && is_guarded(subject.name());
    assert!(
        verdict != Verdict::Crashed && !is_wrong,
        "{} is {verdict} on\n{}",
        subject.name(),
        case.to_yaml()
    );
});
