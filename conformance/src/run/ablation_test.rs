//! Every repair rule, check and recovery layer earns its place in the corpus.

use std::collections::BTreeMap;

use hashlab_corpus::{Case, embedded};
use hashlab_engine::{Profile, Registry};

use crate::Subject;

/// The bytes, the kind of refusal and the warnings of each call. A rule's announcement of itself does not count.
fn result(subject: &Subject, case: &Case) -> Option<Vec<impl PartialEq + use<>>> {
    let run = super::run(subject, case).ok()?;
    let calls = run.effects().map(|(exchange, effect)| {
        let lines = exchange.response.text.lines();
        let warnings =
            lines.filter(|line| line.starts_with("Warning: ") && !line.contains("was repaired by"));
        (
            effect.after.clone(),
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
    for name in Profile::builtin_names() {
        let whole = Subject::named(name).unwrap();
        for part in Profile::builtin(name).unwrap().parts() {
            // A dialect with no anchors cannot run at all without its search.
            let without = whole.with_setting("without", part.as_str().into(), &part);
            assert!(
                without.is_ok() || part == "search-text",
                "{name} cannot do without {part}"
            );
            let differs = |without: Subject| {
                let pair = |case| result(&whole, case).zip(result(&without, case));
                embedded()
                    .iter()
                    .filter_map(pair)
                    .any(|(on, off)| on != off)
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
    matters.insert("trust-number".into(), embedded().iter().any(differs));
    let idle: Vec<_> = matters
        .iter()
        .filter(|(_, matters)| !**matters)
        .map(|(part, _)| part)
        .collect();
    assert!(idle.is_empty(), "no case needs {idle:?}");
}
