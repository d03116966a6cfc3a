//! `init` works out servers that it has never met, and the probes tell a wrong manifest from a wrong tool.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::common::{Folder, HASHLAB, Output};
use crate::page;

fn with_strangers() -> Folder {
    let folder = Folder::new();
    folder.put("strangers.py", page("conformance/tests/cli/strangers.py"));
    folder.put("cases.yaml", CASES);
    folder
}

/// Other files and other edits than those that `init` tries.
const CASES: &str = r#"
cases:
  - {id: range, class: a, file: &file "def f():\n\tsay(\"a\")\n\n    x = 1\n    x = 1\nend\n", steps: [edit: [{replace: 2, to: 4, lines: ["  y", "", z]}]]}
  - {id: blank, class: a, file: *file, steps: [edit: [{replace: 3, lines: [y]}]]}
  - {id: twin, class: a, file: *file, steps: [edit: [{replace: 5, lines: [y, ""]}]]}
  - {id: delete, class: a, file: *file, steps: [edit: [{replace: 1, to: 2, lines: []}]]}
  - {id: above, class: a, file: *file, steps: [edit: [{before: 1, lines: [y]}]]}
  - {id: below, class: a, file: *file, steps: [edit: [{after: 6, lines: [y]}]]}
  - {id: stale, class: a, file: *file, steps: [drift: [{reword: 2, lines: [theirs]}], edit: [{replace: 2, lines: [y]}]]}
  - {id: batch, class: a, file: *file, steps: [edit: [{after: 1, lines: [y]}, {replace: 6, lines: [z]}]]}
"#;

fn tree_of(yaml: &str) -> Value {
    hashlab::Source::new("draft", yaml).tree().unwrap()
}

fn init(folder: &Folder, design: &str) -> Output {
    folder.run(&format!("init -- python3 strangers.py {design}"))
}

fn check(folder: &Folder, manifest: &Value) -> Output {
    folder.put("tool.yaml", manifest.to_string());
    folder.run("check tool.yaml --corpus cases.yaml --format json --jobs 1")
}

/// The draft for a design, on which every case is asked and comes out right.
fn working_draft(design: &str) -> Value {
    let folder = with_strangers();
    let draft = tree_of(&init(&folder, design).exits(0).out);
    let checked = check(&folder, &draft).exits(0);
    assert_eq!(checked.err, "");
    for record in checked.json()["records"].as_array().unwrap() {
        let expected = match record["case"].as_str().unwrap() {
            "stale" => "refused",
            "batch" if draft["batch"].is_null() => "unsupported",
            _ => "correct",
        };
        assert_eq!(record["verdict"], expected, "{record}\n{draft}");
    }
    draft
}

#[test]
fn drafts_a_batch_with_strange_names_and_refusals_in_plain_text() {
    let draft = working_draft("ledger");
    assert_eq!(
        draft["read"]["page"],
        json!({"skip": "{{skip}}", "take": "{{count}}"})
    );
    assert_eq!(
        draft["batch"]["items"]["delete"],
        json!({"verb": "drop", "lo": "{{start}}", "hi": "{{end}}"})
    );
    assert_eq!(draft["refusal"]["text"], r"\ASorry,");
}

#[test]
fn drafts_rows_in_json_and_a_hash_apart_from_its_number() {
    let draft = working_draft("columns");
    assert_eq!(draft["paths"], "absolute");
    assert_eq!(draft["refuses"], json!(["page-past-end"]));
    assert_eq!(
        draft["edit"]["insert_after"]["arguments"]["at"],
        json!({"line": "{{start_number}}", "checksum": "{{start_hash}}"})
    );
}

#[test]
fn drafts_bare_numbers_with_a_token_in_place_of_a_path() {
    let draft = working_draft("handles");
    assert_eq!(
        draft["read"]["page"],
        json!({"window": "{{first}}:{{last}}"})
    );
    assert_eq!(
        draft["edit"]["replace"]["arguments"],
        json!({"handle": "{{file_hash}}", "span": ["{{start_number}}", "{{end_number}}"], "text": "{{ended_text}}"})
    );
}

#[test]
fn drafts_hashes_with_no_number_that_must_be_asked_for() {
    let draft = working_draft("labels");
    assert_eq!(
        draft["edit"]["replace"]["arguments"]["region"],
        "{{start}}=>{{end}}"
    );
    assert_eq!(draft["empty_text_deletes"], true);
}

#[test]
fn drafts_edits_whose_keys_are_only_in_prose() {
    let draft = working_draft("prose");
    assert_eq!(draft["batch"]["sequential"], true);
    assert_eq!(draft["read"]["reply_rows"], draft["read"]["rows"]);
    assert_eq!(
        draft["batch"]["items"]["insert_after"]["action"],
        "insert_after"
    );
}

#[test]
fn drafts_a_union_of_keys_and_an_optional_guard() {
    let draft = working_draft("keyed");
    assert_eq!(
        draft["batch"]["guard"],
        json!({"if_match": "{{file_hash}}"})
    );
    assert_eq!(
        draft["batch"]["items"]["insert_before"]["loc"],
        json!({"prepend": "L{{start}}"})
    );
}

#[test]
fn drafts_one_tool_that_does_everything_by_text() {
    let draft = working_draft("modes");
    assert_eq!(draft["write"]["arguments"]["command"], "create");
    assert_eq!(draft["undo"]["arguments"]["command"], "undo_edit");
}

#[test]
fn calls_only_the_tools_that_it_says() {
    let folder = with_strangers();
    let log = folder.path("log").display().to_string();
    let said = init(&folder, &format!("ledger '{log}'")).exits(0).err;
    assert_eq!(
        BTreeSet::from_iter(folder.get("log").lines()),
        ["amend", "gander"].into()
    );
    assert_eq!(
        said,
        "Called `gander` to read, `amend` to edit. Did not call `create_issue`, `update_meeting`, `delete_file`.\n"
    );
}

#[test]
fn drafts_a_patch_language_from_quotations_an_example_a_grammar_or_an_allusion() {
    for (design, replace, insert_after) in [
        (
            "quoted",
            "put {{start}}-{{end}}\n{{ended_text}}",
            "add >{{start}}\n{{ended_text}}",
        ),
        (
            "shown",
            "<put from='{{start}}' to='{{end}}'>\n{{ended_text}}</put>\n",
            "<add after='{{start}}'>\n{{ended_text}}</add>\n",
        ),
        (
            "grammar",
            "put {{start}} to {{end}}\n{{ended_text}}",
            "add {{start}}\n{{ended_text}}",
        ),
        (
            "alluded",
            "{{start}},{{end}}c\n{{ended_text}}.\n",
            "{{start}}a\n{{ended_text}}.\n",
        ),
    ] {
        let items = &working_draft(design)["batch"]["items"];
        assert_eq!(
            [&items["replace"], &items["insert_after"]],
            [replace, insert_after]
        );
        assert!(items["delete"].is_string(), "{items}");
    }
}

#[test]
fn a_new_line_that_would_close_its_own_body_is_not_sent() {
    let folder = with_strangers();
    let draft = tree_of(&init(&folder, "alluded").exits(0).out);
    folder.put("cases.yaml", CASES.replace("lines: [y]", "lines: [.]"));
    let results = check(&folder, &draft).exits(0).json();
    assert_eq!(results["records"][1]["verdict"], "unsupported");
}

#[test]
fn a_backwards_range_is_not_sent_as_a_count() {
    let folder = with_strangers();
    let mut draft = tree_of(&init(&folder, "tuples").exits(0).out);
    let item = draft["batch"]["items"]["replace"].as_array_mut().unwrap();
    item.push(json!("{{old_count}}"));
    folder.put("tool.yaml", draft.to_string());
    let checked = folder.run("check tool.yaml --filter field/range-ends-reversed --format json");
    assert_eq!(
        checked.json()["records"][0]["note"],
        "its design makes this slip impossible"
    );
}

#[test]
fn drafts_tuples_and_a_list_that_only_the_description_names() {
    assert_eq!(
        working_draft("tuples")["batch"]["items"]["replace"],
        json!(["{{start}}", "{{end}}", "{{ended_text}}"])
    );
    assert_eq!(
        working_draft("hidden")["batch"]["items"]["replace"],
        json!({"do": "put", "span": ["{{start}}", "{{end}}"], "rows": "{{lines}}"})
    );
}

#[test]
fn drafts_an_adapter_and_gives_a_plain_command_a_skeleton_that_loads() {
    let folder = with_strangers();
    folder.put("adapter.py", folder.get("strangers.py"));
    let draft = tree_of(&folder.run("init -- python3 adapter.py quoted").exits(0).out);
    assert_eq!(draft["transport"], "json-lines");
    check(&folder, &draft).exits(0);

    let skeleton = folder
        .run("init -- python3 -c 'exit(\"usage: tool read PATH\")'")
        .exits(1);
    assert!(
        skeleton.err.contains("expected an MCP server")
            && skeleton.err.contains("usage: tool read PATH"),
        "{skeleton:?}"
    );
    assert!(skeleton.out.contains("FILL IN") && !skeleton.out.contains("confirmed"));
    let draft = tree_of(&skeleton.out);
    assert_eq!(draft["transport"], "command");
    assert!(
        check(&folder, &draft)
            .exits(2)
            .err
            .contains("failed a plain read and edit")
    );
}

#[test]
fn it_stops_within_its_calls_and_says_what_to_do_next() {
    let folder = with_strangers();
    let said = init(
        &folder,
        &format!("endless '{}'", folder.path("log").display()),
    )
    .exits(1)
    .err;
    assert!((1000..=2000).contains(&folder.get("log").lines().count()));
    assert!(said.trim_end().ends_with("a list of edits."), "{said}");
}

#[test]
fn a_patch_that_is_sent_as_a_list_gets_advice() {
    let folder = with_strangers();
    let mut draft = tree_of(&init(&folder, "quoted").exits(0).out);
    draft["batch"]["call"]["arguments"]["text"] = json!("{{edits}}");
    assert!(
        check(&folder, &draft)
            .exits(2)
            .err
            .contains("write {{edits_text}}")
    );
}

#[test]
fn a_patch_language_with_no_description_is_a_gap_and_gives_no_verdicts() {
    let folder = with_strangers();
    let drafted = init(&folder, "script").exits(1);
    assert!(
        drafted
            .out
            .contains("# GAP in `edit`: `patch` takes path, script."),
        "{drafted:?}"
    );
    let read = &tree_of(&drafted.out)["read"];
    assert_eq!(read["file_hash"], r"(?m)^¶.*#(\S+)");
    assert_eq!(
        read["rows"],
        json!(["^ *(?<anchor>(?<number>[0-9]+)):(?<text>.*)$"])
    );

    let refused = folder.run("check -- python3 strangers.py script").exits(2);
    assert!(
        refused.out.is_empty()
            && refused
                .err
                .contains("hashlab init -- python3 strangers.py script"),
        "{refused:?}"
    );
}

#[test]
fn a_served_profile_gets_the_verdicts_of_the_profile() {
    for profile in ["hash", "hex", "letter", "search-replace"] {
        let line = format!(
            "check {profile} --shard 1/12 --format json -- '{HASHLAB}' serve --profile {profile}"
        );
        let results = Folder::new().run(&line).json();
        let mut asked = 0;
        for pair in results["records"].as_array().unwrap().chunks(2) {
            assert_eq!(pair[1]["subject"], "hashlab");
            if pair.iter().all(|record| record["verdict"] != "unsupported") {
                assert_eq!(pair[0]["verdict"], pair[1]["verdict"], "{pair:?}");
                asked += 1;
            }
        }
        assert!(asked >= 10, "{profile} was asked {asked}");
    }
}

#[test]
fn the_probes_name_the_key_that_is_wrong() {
    let folder = with_strangers();
    let mistakes = [
        (
            "handles",
            "/edit/replace/arguments/text",
            json!("{{text}}"),
            "In `edit.replace`, put {{ended_text}} in place of {{text}}",
            true,
        ),
        (
            "labels",
            "/empty_text_deletes",
            json!(false),
            "Set `empty_text_deletes: true`",
            true,
        ),
        (
            "ledger",
            "/batch/items/delete",
            Value::Null,
            "give it as `delete`",
            false,
        ),
    ];
    for (design, key, mistake, advice, can_be_mended) in mistakes {
        let mut draft = tree_of(&init(&folder, design).exits(0).out);
        *draft.pointer_mut(key).unwrap() = mistake;
        let checked = check(&folder, &draft).exits(if can_be_mended { 0 } else { 2 });
        assert!(checked.err.contains(advice), "{key}: {}", checked.err);
        if can_be_mended {
            assert!(
                checked.json()["subjects"][0]["mends"][0]
                    .as_str()
                    .unwrap()
                    .contains(advice)
            );
        } else {
            assert_eq!(checked.out, "");
        }
    }
}

#[test]
fn the_probes_notice_literal_calls_that_are_all_refused() {
    let folder = with_strangers();
    let mut draft = tree_of(&init(&folder, "prose").exits(0).out);
    draft["dialect"] = json!("hash");
    let warning = check(&folder, &draft).exits(0).err;
    assert!(
        warning.contains("wrote nothing") && warning.contains("`dialect_keys: {path: filename}`"),
        "{warning}"
    );
}
