use std::collections::HashSet;

use hashlab::corpus::{Action, Case, Change, generate};
use hashlab::{Check, Subject, Verdict};
use proptest::prelude::*;

use crate::common::Folder;

const FUZZ: &str = "fuzz hex --sessions 40";

fn causes(report: &str) -> Vec<&str> {
    let headings = report.lines().filter(|line| line.contains("; shrunk to "));
    headings
        .map(|line| line.split_whitespace().next().unwrap())
        .collect()
}

fn lines_of(case: &Case) -> HashSet<String> {
    let mut texts = vec![case.main_text().unwrap().to_owned()];
    for step in &case.steps {
        match &step.action {
            Action::Edit(edits, _) => {
                texts.extend(edits.iter().flat_map(|edit| edit.lines().to_vec()))
            }
            Action::Write(text) => texts.push(text.clone()),
            Action::Drift(changes) => {
                texts.extend(changes.iter().flat_map(|change| match change {
                    Change::Edit(edit) => edit.lines().to_vec(),
                    Change::Reword(_, lines) => lines.clone(),
                    _ => Vec::new(),
                }))
            }
            _ => {}
        }
    }
    let lines = texts
        .iter()
        .flat_map(|text| text.trim_start_matches('\u{feff}').lines());
    lines.map(String::from).collect()
}

#[test]
fn each_cause_is_shrunk_to_a_case_that_fails_so() {
    let folder = Folder::new();
    let report = folder.run(FUZZ).exits(1).out;
    let cases = hashlab::corpus::load(&folder.path("hashlab-fuzz")).unwrap();
    assert!(cases.len() >= 3, "{report}");
    assert_eq!(cases.len(), causes(&report).len());

    let results = Check::new(&cases)
        .run(&[Subject::named("hex").unwrap()])
        .unwrap();
    for (case, record) in cases.iter().zip(&results.records) {
        let name = record
            .harm
            .map_or(record.verdict.to_string(), |harm| harm.to_string());
        assert!(case.about.starts_with(&name), "{record:?}");
        assert!(case.steps.len() <= 6, "{}", case.to_yaml());
    }

    assert_eq!(folder.run(&format!("{FUZZ} --jobs 1")).out, report);
    let known = causes(&report);
    let gate = folder
        .run(&format!("{FUZZ} --out none --ignore {}", known.join(",")))
        .exits(0);
    assert!(gate.out.contains("Nothing new was found"), "{gate:?}");
    assert!(!folder.path("none").exists());
    folder
        .run(&format!("{FUZZ} --ignore {}", known[1..].join(",")))
        .exits(1);
}

#[test]
fn shrinking_writes_no_text_of_its_own() {
    let hex = [Subject::named("hex").unwrap()];
    let is_corrupted = |case: &Case| {
        let results = Check::new(std::slice::from_ref(case)).run(&hex);
        results.map(|results| results.records[0].verdict == Verdict::Corrupted)
    };
    let mut sessions: Vec<_> = (0..40)
        .map(|index| generate::session(1, index, &[]))
        .collect();
    sessions.retain(|session| is_corrupted(session).unwrap());
    for session in &sessions[..5] {
        let small = hashlab::corpus::shrink::shrink(session.clone(), 100, is_corrupted).unwrap();
        assert!(small.steps.len() < session.steps.len());
        assert!(
            lines_of(&small).is_subset(&lines_of(session)),
            "{}",
            small.to_yaml()
        );
    }
}

#[test]
fn it_plays_on_the_users_own_files_and_leaves_them_alone() {
    let folder = Folder::new();
    let text: String = (0..30).map(|line| format!("own_line_{line}\r\n")).collect();
    folder.put("src/a.go", &text);
    folder.run("fuzz hex --sessions 20 --files src").exits(1);
    let cases = hashlab::corpus::load(&folder.path("hashlab-fuzz")).unwrap();
    assert!(
        cases
            .iter()
            .any(|case| case.main_text().unwrap().contains("own_line_"))
    );
    assert_eq!(folder.get("src/a.go"), text);
}

#[test]
fn bad_arguments_are_named() {
    let folder = Folder::new();
    folder.put("binary/a", [0, 255]);
    for (arguments, expected) in [
        ("", "takes one subject"),
        ("hex --ignore lost-updates", "lost-update"),
        ("hex --ignore lost-update/drfit", "drift"),
        ("hex --files absent", "cannot read absent"),
        ("hex --files binary", "no usable file"),
    ] {
        let error = folder.run(&format!("fuzz {arguments}")).exits(2).err;
        assert!(error.contains(expected), "{error}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 8,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_session_crashes_a_built_in_profile(seed in any::<u64>()) {
        let subjects: Vec<_> = hashlab::engine::Profile::builtin_names().map(|name| Subject::named(name).unwrap()).collect();
        let sessions: Vec<_> = (0..3).map(|index| generate::session(seed, index, &[])).collect();
        for record in Check::new(&sessions).run(&subjects).unwrap().records {
            prop_assert!(!matches!(record.verdict, Verdict::Crashed | Verdict::Unsupported), "{record:?}");
        }
    }
}

#[test]
fn a_saved_finding_is_played_first_and_a_time_budget_ends_the_run() {
    let folder = Folder::new();
    let known = folder.run(FUZZ).exits(1).out;
    let again = folder.run("fuzz hex --sessions 1 --seed 2").exits(1).out;
    assert!(
        causes(&known)
            .iter()
            .all(|cause| causes(&again).contains(cause)),
        "{again}"
    );
    let timed = folder.run("fuzz hash-guarded --time 1").exits(0).out;
    assert!(timed.contains("hash-guarded played "), "{timed}");
}

#[test]
fn a_needless_refusal_is_shrunk_and_fails_no_run() {
    let folder = Folder::new();
    let ignored = "--ignore untouched-bytes,wrong-line,lost-update,damaged-payload";
    let report = folder.run(&format!("{FUZZ} {ignored}")).exits(0).out;
    assert!(
        report.contains("earlier-reads (should)") && report.contains("  missed/edit"),
        "{report}"
    );
}

#[test]
fn a_session_has_the_traits_that_it_is_given() {
    let has_a_mark = |case: &Case| case.main_text().unwrap().starts_with('\u{feff}');
    let mut traits = generate::Traits::default();
    let parent = (0..100).find(|&index| {
        traits = generate::Traits::default();
        has_a_mark(&generate::session_with(1, index, &[], &mut traits))
    });
    assert!(parent.is_some());
    let children =
        (100..120).map(|index| generate::session_with(1, index, &[], &mut traits.clone()));
    // A file in Latin-1 has no such mark.
    assert!(children.filter(has_a_mark).count() >= 18);
}
