//! Every repair rule, check and recovery layer earns its place in the corpus.

use std::collections::BTreeMap;

use hashlab_corpus::{Case, embedded};
use hashlab_engine::{Profile, Registry};
use hashlab_subject::Subject;

/// The bytes, the kind of refusal and the warnings of each call. A rule's announcement of itself does not count.
fn result(subject: &Subject, case: &Case) -> Option<Vec<impl PartialEq + use<>>> {
    let run = hashlab_runner::run(subject, case).ok()?;
    let calls = run.attempts().map(|(exchange, attempt)| {
        let lines = exchange.response.text.lines();
        let warnings =
            lines.filter(|line| line.starts_with("Warning: ") && !line.contains("was repaired by"));
        (
            attempt.sent().after.clone(),
            exchange.response.kind.clone(),
            warnings.count(),
        )
    });
    Some(calls.collect())
}

#[test]
fn switching_off_any_one_part_changes_the_result_of_a_case() {
    let mut matters: BTreeMap<_, _> = Registry::default()
        .rules()
        .map(|rule| (rule.name().to_owned(), false))
        .collect();
    // The large files and the crossed cases take long, and every part must be needed without them.
    let is_small = |case: &&Case| {
        !case.is_crossed() && case.main_text().is_none_or(|text| text.len() < 10_000)
    };
    let cases: Vec<_> = embedded().iter().filter(is_small).collect();
    for name in Profile::builtin_names() {
        let whole = Subject::named(name).unwrap();
        let with_all_parts: Vec<_> = cases.iter().map(|case| result(&whole, case)).collect();
        for part in Profile::builtin(name).unwrap().parts() {
            // A dialect with no anchors cannot run at all without its search, nor a required file tag without its check.
            let is_essential = matches!(
                (name, &*part),
                (_, "search-text")
                    | ("search-guarded" | "ends-guarded", "shown-text")
                    | ("file-tag" | "view-guarded", "file-hash")
            );
            let without = whole.with_setting("without", part.as_str().into(), &part);
            assert!(
                without.is_ok() || is_essential,
                "{name} cannot do without {part}"
            );
            let differs = |without: Subject| {
                cases.iter().zip(&with_all_parts).any(|(case, on)| {
                    let off = result(&without, case);
                    on.is_some() && off.is_some() && *on != off
                })
            };
            let known = matters.entry(part).or_default();
            *known = *known || without.map_or(true, differs);
        }
    }
    let guarded = Subject::named("hash-guarded").unwrap();
    let trusting = guarded
        .with_setting("with", "trust-number".into(), "with")
        .unwrap();
    let differs = |case| result(&guarded, case) != result(&trusting, case);
    matters.insert("trust-number".into(), cases.into_iter().any(differs));
    let idle: Vec<_> = matters
        .iter()
        .filter(|(_, matters)| !**matters)
        .map(|(part, _)| part)
        .collect();
    assert!(idle.is_empty(), "no case needs {idle:?}");
}
