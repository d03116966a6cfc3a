//! Profiles that put parts together as no built-in one does.

use hashlab_engine::{Kind, Outcome, Profile, Registry};
use hashlab_yaml::Source;
use serde_json::json;

use crate::{Bench, COLOURS, builtin, with_setting};

const POLICIES: [&str; 5] = ["hash", "hex", "letter", "guarded", "strict"];

#[test]
fn an_edit_is_written_where_it_was_placed_whatever_the_order_of_the_checks() {
    for on_plan in ["overlap", "range-conflict", "final-deletions"] {
        for locator in ["shown-text", "anchors"] {
            let engine = with_setting("hash-guarded", "checks", json!([on_plan, locator]));
            let engine = engine
                .with_setting("recovery", json!("nearby-hash"))
                .unwrap();
            let mut bench = Bench::on(engine, COLOURS);
            let anchors = bench.read();
            bench.put(format!("top\n{COLOURS}"));
            bench.replace(&anchors[2], &["x"]);
            assert_eq!(bench.text(), "top\nred\nx\nblue\n", "{on_plan}, {locator}");
        }
        let engine = with_setting("search-replace", "checks", json!([on_plan, "search-text"]));
        let mut bench = Bench::on(engine, COLOURS);
        bench.edit(json!([{"search": "green", "replace": "x"}]));
        assert_eq!(bench.text(), "red\nx\nblue\n", "{on_plan}");
    }
}

#[test]
fn a_search_keeps_the_rest_of_its_lines_even_if_that_is_not_utf8() {
    let edits: [(&str, &str, &[u8]); 4] = [
        ("foo", "x", b"caf\xe9 = x \xff\nbar \xfe\n"),
        ("foo", "x\ny", b"caf\xe9 = x\ny \xff\nbar \xfe\n"),
        (
            "foo",
            "\u{fffd}",
            b"caf\xe9 = \xef\xbf\xbd \xff\nbar \xfe\n",
        ),
        ("\nbar", "", b"caf\xe9 = foo \xff \xfe\n"),
    ];
    for apply in ["planned", "sequential"] {
        let engine = with_setting("search-replace", "apply", json!(apply));
        for (search, replace, expected) in edits {
            let mut bench = Bench::on(engine.clone(), b"caf\xe9 = foo \xff\nbar \xfe\n");
            bench.edit(json!([{"search": search, "replace": replace}]));
            assert_eq!(
                bench.bytes(),
                expected,
                "{apply}: {search:?} to {replace:?}"
            );
        }
    }
}

#[test]
fn no_policy_applies_an_edit_that_is_incomplete_or_names_no_line() {
    for policy in POLICIES {
        let hash = with_setting("hash", "policy", json!(policy));
        let mut edits = vec![
            json!({"op": "replace", "lines": ["x"]}),
            json!({"op": "replace", "pos": "two", "lines": ["x"]}),
            json!({"op": "append", "pos": "99#ZZ", "lines": ["x"]}),
        ];
        // Taking no content for empty text is a rule of that policy.
        if policy != "hex" {
            edits.push(json!({"op": "replace", "pos": "2#BQ"}));
        }
        for edit in edits {
            let mut bench = Bench::on(hash.clone(), COLOURS);
            bench.read();
            assert_eq!(
                bench.edit(json!([edit])).outcome,
                Outcome::Refused,
                "{policy}: {edit}"
            );
        }

        let hex = with_setting("hex", "policy", json!(policy));
        for operation in ["replace_range", "insert_after", "swap"] {
            let mut bench = Bench::on(hex.clone(), COLOURS);
            bench.call("read_file", json!({"filepath": "f.txt"}));
            let call =
                json!({"filepath": "f.txt", "operation": operation, "start": "2:9f", "new": "x"});
            assert_eq!(
                bench.call("hashline_edit", call).outcome,
                Outcome::Refused,
                "{policy}: {operation}"
            );
        }
    }
}

#[test]
fn with_no_locator_a_line_must_still_exist_and_the_author_is_warned() {
    let engine = with_setting("hash-guarded", "without", json!("shown-text"));
    assert!(
        engine
            .warnings()
            .concat()
            .contains("no check looks at an anchor's hash")
    );
    assert_eq!(
        Bench::on(engine, COLOURS).replace("99#ZZ", &["x"]).kind,
        Some(Kind::OutOfRange)
    );
}

#[test]
fn a_setting_that_nothing_reads_is_warned_of() {
    for name in Profile::builtin_names() {
        assert_eq!(builtin(name).warnings(), [""; 0], "{name}");
    }
    // A setting and a value, a profile that ignores it, and one that reads it.
    for (key, value, ignores, reads) in [
        ("recovery", json!("nearby-hash"), "hash-guarded", "hash"),
        ("unseen", json!("refuse"), "hash", "hash-guarded"),
        ("radius", json!(5), "hash", "letter"),
        ("foreign_rows", json!("none"), "hash", "letter"),
        ("limits.edits", json!(5), "hex", "letter"),
        ("limits.emptied_lines", json!(5), "hex", "letter"),
        ("limits.memory_bytes", json!(5), "hex", "hex-guarded"),
        ("escalation.hint", json!(5), "hex", "hash"),
    ] {
        let warnings = with_setting(ignores, key, value.clone()).warnings();
        let name = key.strip_suffix(".hint").unwrap_or(key);
        assert!(
            warnings.len() == 1 && warnings[0].contains(name),
            "{key}: {warnings:?}"
        );
        assert_eq!(with_setting(reads, key, value).warnings(), [""; 0], "{key}");
    }
}

#[test]
fn the_rows_of_another_tool_are_refused_by_a_setting() {
    let call =
        json!({"path": "f.txt", "edits": [{"range": ["1a│red", "1a│red"], "lines": ["3#A7│x"]}]});
    assert_eq!(
        Bench::new("letter", COLOURS)
            .call("edit", call.clone())
            .kind,
        Some(Kind::InvalidPatch)
    );
    let lenient = with_setting("letter", "foreign_rows", json!("none"));
    assert_eq!(
        Bench::on(lenient, COLOURS).call("edit", call).outcome,
        Outcome::Applied
    );
}

#[test]
fn a_stored_profile_with_no_setting_for_an_empty_path_refuses_it_as_before() {
    let kind_with = |folder: &str| {
        let text = format!(
            "{{format: hex, dialect: hex, policy: {{checks: [read-cache], files: {{folder: {folder}}}}}}}"
        );
        let profile =
            Profile::parse(Source::new("stored.yaml", &text), &Registry::default()).unwrap();
        Bench::of(profile, COLOURS)
            .call("read_file", json!({"filepath": ""}))
            .kind
    };
    assert_eq!(kind_with("io-error"), Some(Kind::FileNotFound));
    assert_eq!(kind_with("not-text"), Some(Kind::NotText));
}
