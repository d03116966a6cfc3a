//! Cases, profiles and baselines survive a write and a read, whatever text they hold.

use hashlab::corpus::{Action, Anchors, Case, Edit, parse};
use hashlab::engine::{Profile, Registry};
use hashlab::{Baseline, Source, Verdict};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use serde_json::json;

/// One line of any text, and often of the kind that YAML gives a meaning to.
fn line() -> impl Strategy<Value = String> {
    prop_oneof![
        "[^\r\n]{0,12}",
        "[ \t\"'\\\\:#&*!|>%@`,{}a\u{85}\u{2028}\u{feff}\u{7f}-]{0,8}",
        select(vec!["null", "~", "true", "no", "1e3", "0x1f", "---", "<<"]).prop_map(String::from),
    ]
}

fn text() -> impl Strategy<Value = String> {
    prop::collection::vec((line(), "\n|\r\n|\r|"), 0..4)
        .prop_map(|lines| lines.into_iter().flat_map(<[String; 2]>::from).collect())
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn cases(file in text(), about in text(), lines in prop::collection::vec(line(), 1..4)) {
        let steps = vec![Action::Edit(vec![Edit::After(1, lines)], Anchors::Read).into(), Action::Write(about.clone()).into()];
        let mut case = Case::new("a", "a", format!("first\n{file}").into(), steps);
        case.about = about;
        let read = parse(&Source::new("a.yaml", &case.to_yaml())).unwrap();
        case.location.clone_from(&read[0].location);
        prop_assert_eq!(read, [case]);
    }

    #[test]
    fn profiles(name in select(Profile::builtin_names().collect::<Vec<_>>()), about in text(), radius in 0..1000usize, hint in 1..9usize) {
        let mut profile = Profile::builtin(name).unwrap();
        profile.about = about;
        profile.policy.radius = radius;
        profile.policy.escalation.hint = Some(hint);
        prop_assert_eq!(Profile::parse(Source::new("a.yaml", &profile.to_yaml()), &Registry::default()).unwrap(), profile);
    }

    #[test]
    fn baselines(subject in line(), case in line(), reason in text(), verdict in select(Verdict::ALL.to_vec())) {
        let entry = json!({"verdict": verdict, "digest": "00000001", "reason": reason});
        let baseline: Baseline = serde_json::from_value(json!({"version": 1, "subjects": {subject: {case: entry}}})).unwrap();
        prop_assert_eq!(Baseline::parse(&Source::new("a.yaml", &baseline.to_yaml())).unwrap(), baseline);
    }
}
