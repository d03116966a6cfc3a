//! Loading and changing profiles.

use hashlab_engine::rules::{Payload, Rule};
use hashlab_engine::{Engine, Outcome, Profile, Registry};
use hashlab_formats::Format;
use hashlab_yaml::Source;
use serde_json::json;

use crate::{Bench, COLOURS};

fn parse(text: &str) -> Result<Profile, String> {
    Profile::parse(Source::new("mine.yaml", text), &Registry::default())
        .map_err(|error| error.to_string())
}

#[test]
fn a_profile_prints_as_a_file_that_loads_the_same() {
    for name in Profile::builtin_names() {
        let profile = Profile::builtin(name).unwrap();
        assert_eq!(parse(&profile.to_yaml()), Ok(profile));
    }
}

#[test]
fn mappings_merge_and_names_replace() {
    let profile =
        parse("extend: hash\npolicy: guarded\nformat:\n  hash: {width: 3, context: neighbours}\n")
            .unwrap();
    assert_eq!(
        (profile.name.as_str(), &profile.policy),
        ("mine", &Profile::builtin("hex-guarded").unwrap().policy)
    );
    let mut bench = Bench::of(profile, COLOURS);
    let before = bench.read();
    bench.put("RED\ngreen\nblue\n");
    let after = bench.read();
    assert_eq!(
        (
            before[2].len(),
            before[2] == after[2],
            before[3] == after[3]
        ),
        ("2#ABC".len(), false, true)
    );
}

#[test]
fn a_file_extends_another_by_its_relative_path() {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in [
        ("base", "extend: hex\nformat: {hash: {width: 4}}"),
        ("top", "extend: base.yaml"),
        ("loop", "extend: loop.yaml"),
    ] {
        std::fs::write(folder.path().join(format!("{name}.yaml")), text).unwrap();
    }
    let load = |name: &str| Profile::load(&folder.path().join(name), &Registry::default());
    assert_eq!(load("top.yaml").unwrap().format.hash.unwrap().width, 4);
    assert!(
        load("loop.yaml")
            .unwrap_err()
            .to_string()
            .contains("extend each other")
    );
}

#[test]
fn mistakes_name_the_line_and_the_choices() {
    let mistakes = [
        "extnd: hash",
        "extend: hsah",
        "extend: hash\nformat:\n  hash:\n    widht: 3",
        "extend: hash\nformat:\n  hash:\n    width: 99",
        "extend: hash\nformat:\n  hash:\n    context: neighbors",
        "extend: hash\n\npolicy: gaurded",
        "extend: hex\npolicy:\n  recovery:\n    - nearby-hash\n    - letter-idx",
        "extend: hex\npolicy:\n  repair: [strip-pluss]",
        "extend: hex\npolicy:\n  checks:\n    - [operation, overlaps]",
        "extend: letter\nformat: line-number",
        "extend: hash\nformat: plain",
        "extend: search-replace\npolicy: hash",
        "version: 2",
    ];
    insta::assert_snapshot!(mistakes.map(|text| parse(text).unwrap_err()).join("\n"));
}

#[test]
fn any_format_runs_with_any_policy_in_any_dialect() {
    let mut refused = Vec::new();
    let text = "red\ngreen\nblue";
    // Each profile is put together from parts that were loaded once.
    let policies = ["hash", "hex", "letter", "guarded", "strict"].map(|name| {
        (
            name,
            parse(&format!("{{extend: hash, policy: {name}}}")).unwrap(),
        )
    });
    for format_name in hashlab_formats::builtin_names().filter(|&name| name != "plain") {
        let format = Format::builtin(format_name).unwrap();
        let lines = format.split(text.as_bytes());
        let anchor = format.anchor(2, &format.hash(&lines, 1));
        let row = format.rows(&lines, 1..2);
        for (policy, profile) in &policies {
            for dialect in ["hash", "hex", "letter"] {
                let mut profile = profile.clone();
                profile.format = format.definition().clone();
                profile.dialect = dialect.into();
                let Ok(engine) = Engine::new(profile) else {
                    refused.push(format!("{format_name} {policy}"));
                    continue;
                };
                let mut bench = Bench::on(engine.clone(), text);
                bench.call(
                    engine.tools()[0].name,
                    json!({engine.shape().path: "f.txt"}),
                );
                let reply = bench.call(
                    engine.shape().tool,
                    engine.example("f.txt", &anchor, row.trim_end()),
                );
                assert_eq!(
                    bench.text(),
                    "red\nthe new line\nblue",
                    "{format_name} {policy} {dialect}: {}",
                    reply.text
                );
            }
        }
    }
    refused.dedup();
    assert_eq!(refused, ["line-number letter", "oh-my-pi-18 letter"]);
}

#[test]
fn one_rule_can_be_switched_off() {
    let written = |profile| {
        let mut bench = Bench::of(profile, COLOURS);
        bench.replace("2#BQ", &["+ item"]);
        bench.text()
    };
    let hash = Profile::builtin("hash").unwrap();
    assert_eq!(
        written(hash.with_setting("without", json!("strip-plus")).unwrap()),
        "red\n+ item\nblue\n"
    );
    assert_eq!(written(hash), "red\n item\nblue\n");
}

#[test]
fn a_user_can_add_a_rule() {
    struct Shout;

    impl Rule for Shout {
        fn name(&self) -> &'static str {
            "shout"
        }

        fn about(&self) -> &'static str {
            "Writes in capitals."
        }

        fn payload(&self, payload: &mut Payload) -> bool {
            payload
                .lines
                .iter_mut()
                .for_each(|line| line.make_ascii_uppercase());
            true
        }
    }

    let registry = Registry::default().with_rule(Shout);
    let profile = Profile::parse(
        Source::new("a.yaml", "{extend: hash, policy: {repair: [shout]}}"),
        &registry,
    )
    .unwrap();
    let engine = Engine::with_registry(profile, &registry).unwrap();
    // An engine with a changed setting still knows the rule.
    let mut bench = Bench::on(
        engine.with_setting("report", json!("all")).unwrap(),
        COLOURS,
    );
    let reply = bench.replace("2#BQ", &["teal"]);
    assert_eq!(
        (reply.outcome, reply.rules, bench.text().as_str()),
        (Outcome::Applied, vec!["shout"], "red\nTEAL\nblue\n")
    );
}
