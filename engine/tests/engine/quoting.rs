//! The guarded designs that name lines by their text.

use hashlab_engine::{Kind, Outcome};
use serde_json::{Value, json};

use crate::Bench;

fn read(profile: &str, text: &str) -> Bench {
    let mut bench = Bench::new(profile, text);
    bench.read();
    bench
}

/// The same edit for each design.
fn both(old: &str, new: &str) -> [(&'static str, Value); 2] {
    [
        ("search-guarded", json!([{"search": old, "replace": new}])),
        ("ends-guarded", json!([{"from": old, "text": new}])),
    ]
}

#[test]
fn the_ends_name_a_range_a_line_or_a_gap() {
    let text = "a\n}\n\nb\nc\n}\n";
    for (edit, expected) in [
        (json!({"from": "b", "to": "}", "text": "x"}), "a\n}\n\nx\n"),
        (
            json!({"from": "b", "to": "b", "text": "x\ny\n"}),
            "a\n}\n\nx\ny\nc\n}\n",
        ),
        (
            json!({"after": "c", "from": "}", "text": ""}),
            "a\n}\n\nb\nc\n",
        ),
        (
            json!({"after": "a\n}", "text": "\n"}),
            "a\n}\n\n\nb\nc\n}\n",
        ),
        (json!({"from": "\n", "text": "x"}), "a\n}\nx\nb\nc\n}\n"),
    ] {
        let mut bench = read("ends-guarded", text);
        bench.edit(json!([edit]));
        assert_eq!(bench.text(), expected, "{edit}");
    }
    for (edit, kind) in [
        (json!({"from": "}", "text": "x"}), Kind::AmbiguousMatch),
        (
            json!({"from": "a", "to": "}", "text": "x"}),
            Kind::AmbiguousMatch,
        ),
        (json!({"from": "c", "to": "a", "text": "x"}), Kind::NoMatch),
        (
            json!({"from": "a", "to": "", "text": "x"}),
            Kind::BadRequest,
        ),
        (
            json!({"after": "a", "to": "c", "text": "x"}),
            Kind::BadRequest,
        ),
        (json!({"from": "a"}), Kind::MissingContent),
        (json!({"text": "x"}), Kind::BadAnchor),
    ] {
        let mut bench = read("ends-guarded", text);
        assert_eq!(bench.edit(json!([edit])).kind, Some(kind), "{edit}");
        assert_eq!(bench.text(), text);
    }
}

#[test]
fn a_change_between_the_ends_is_kept_until_it_has_been_read() {
    let edit = json!([{"from": "top", "to": "end", "text": "x"}]);
    let mut by_others = read("ends-guarded", "top\nold\nend\n");
    by_others.put("top\nnew\nend\n");
    let mut by_itself = read("ends-guarded", "top\nold\nend\n");
    by_itself.edit(json!([{"from": "old", "text": "new"}]));
    for mut bench in [by_others, by_itself] {
        for _resend in 0..2 {
            assert_eq!(bench.edit(edit.clone()).kind, Some(Kind::StaleAnchor));
        }
        bench.read();
        bench.edit(edit.clone());
        assert_eq!(bench.text(), "x\n");
    }
}

#[test]
fn a_copy_is_not_taken_for_the_line_that_was_shown() {
    let function = |name: &str, value: u8| {
        format!("def {name}():\n    start()\n    limit = {value}\n    stop()\n")
    };
    for (profile, edit) in both("    limit = 1", "    limit = 9") {
        let mut bench = read(profile, &function("a", 1));
        bench.put(function("a", 2) + &function("b", 1));
        assert_eq!(bench.edit(edit).kind, Some(Kind::StaleAnchor), "{profile}");
    }
}

#[test]
fn a_quote_is_followed_though_a_twin_has_appeared_since() {
    for (profile, edit) in both("    return 1", "    return 2") {
        let shown = "def a():\n    return 1\n\ndef b():\n    pass\n";
        let added = "\ndef other(x):\n    log(x)\n    return 1\n";
        let mut bench = read(profile, shown);
        bench.put(format!("{shown}{added}"));
        assert_eq!(bench.edit(edit).outcome, Outcome::Applied, "{profile}");
        assert_eq!(bench.text(), shown.replace('1', "2") + added);
    }
}

#[test]
fn a_quote_is_refused_if_either_twin_could_be_the_last_line_that_was_shown() {
    for (profile, edit) in both("    return 1", "    return 2") {
        let mut bench = read(profile, "def a():\n    return 1\n");
        bench.put("def a():\n    return 1\n\ndef other(x):\n    log(x)\n    return 1\n");
        assert_eq!(bench.edit(edit).kind, Some(Kind::StaleAnchor), "{profile}");
    }
}

#[test]
fn nothing_is_edited_before_a_read() {
    for (profile, edit) in both("b", "x") {
        assert_eq!(
            Bench::new(profile, "a\nb\n").edit(edit).kind,
            Some(Kind::NotRead)
        );
    }
}

#[test]
fn a_search_is_refused_once_the_clients_own_edit_has_made_it_a_part_of_a_line() {
    let mut bench = read("search-guarded", "n = 1\n");
    bench.edit(json!([{"search": "n = 1", "replace": "n = 10"}]));
    assert_eq!(
        bench
            .edit(json!([{"search": "n = 1", "replace": "n = 2"}]))
            .kind,
        Some(Kind::StaleAnchor)
    );
    bench.edit(json!([{"search": "= 10", "replace": "= 2"}]));
    assert_eq!(bench.text(), "n = 2\n");
}

#[test]
fn the_context_of_a_search_keeps_its_own_endings() {
    let mut bench = read("search-guarded", "a\nb\r\nc\n");
    bench.edit(json!([{"search": "a\nb\nc", "replace": "a\nx\nb\nc"}]));
    assert_eq!(bench.text(), "a\nx\r\nb\r\nc\n");
}
