//! The tutorial's server, each time with one habit that must be reported, or must not be.

use serde_json::{Value, json};

use crate::common::{Folder, HASHLAB};
use crate::page;

const THE_EDIT: &str = "lines[start:end] = new";

fn server_with(old: &str, new: &str) -> Folder {
    let server = page("docs/examples/server.py");
    assert!(server.contains(old), "{old}");
    let folder = Folder::new();
    folder.put("server.py", server.replace(old, new));
    folder
}

fn breaking<'a>(results: &'a Value, requirement: &str) -> Vec<&'a Value> {
    let records = results["records"].as_array().unwrap().iter();
    records
        .filter(|record| record["requirement"] == requirement)
        .collect()
}

#[test]
fn damage_that_a_new_process_does_not_repeat_still_fails() {
    let after_many_edits = "globals()['edits'] = globals().get('edits', 0) + 1; lines[start:end] = new; edits > 20 and lines.clear()";
    let folder = server_with(THE_EDIT, after_many_edits);
    let check = "check --jobs 1 --like hex --filter class=plain-edit --output results.json -- python3 server.py";
    assert!(
        folder
            .run(check)
            .exits(1)
            .out
            .contains("a new process did not repeat this")
    );
    let results: Value = serde_json::from_str(&folder.get("results.json")).unwrap();
    let earlier = breaking(&results, "long-sessions")[0]["evidence"]["earlier_calls"]
        .as_array()
        .unwrap();
    assert!(
        earlier.len() >= 40 && earlier[0].as_str().unwrap().contains("f.txt"),
        "{earlier:?}"
    );
    assert!(
        folder
            .run("report results.json --format svg")
            .out
            .contains("1 broken")
    );
}

#[test]
fn what_an_experiment_leaves_is_not_blamed_on_the_next() {
    // Once it has been sent a percent sign, it damages every edit.
    let spoils = "globals()['spoilt'] = globals().get('spoilt') or '%' in ''.join(new); lines[start:end] = ['junk'] if spoilt else new";
    let folder = server_with(THE_EDIT, spoils);
    let steps = json!([{"edit": [{"replace": 2, "lines": ["5%"]}]}]);
    let case = json!({"id": "a", "class": "a", "file": "oak\nash\nelm\n", "steps": steps});
    folder.put("cases.yaml", json!({"cases": [case]}).to_string());
    let check = "check --like hex --corpus cases.yaml --format json -- python3 server.py";
    let results = folder.run(check).exits(1).json();
    let name = results["causes"][0]["name"].as_str().unwrap();
    assert!(name.ends_with("/edit+new-marks"), "{name}");
}

#[test]
fn a_draft_excuses_no_file_that_the_tool_does_not_speak_of() {
    let folder = server_with(
        THE_EDIT,
        "lines[start:end] = new; open(arguments['filepath'] + '.orig', 'w').close()",
    );
    let drafted = folder.run("init -- python3 server.py").exits(0).out;
    assert!(
        drafted.contains(".orig") && !drafted.contains("\nstate_files"),
        "{drafted}"
    );
    let results = folder
        .run("check --filter edit/replace- --format json -- python3 server.py")
        .exits(1)
        .json();
    assert_eq!(
        breaking(&results, "stray-files").len(),
        results["records"].as_array().unwrap().len()
    );
}

#[test]
fn what_an_adapter_does_to_files_can_be_kept_off_the_tools_account() {
    let folder = server_with(THE_EDIT, THE_EDIT);
    folder.put(
        "tool.yaml",
        "{like: hex, command: [python3, '{{here}}/server.py'], adapter_does_io: true}",
    );
    let output = folder.run("check tool.yaml --filter latin-1").exits(2);
    assert!(
        output
            .err
            .contains("its adapter reads and writes the files"),
        "{output:?}"
    );
}

#[test]
fn no_probe_complains_of_a_built_in_profile_that_is_served() {
    for profile in hashlab::engine::Profile::builtin_names() {
        let serve = format!("'{}' serve --profile {profile}", crate::common::HASHLAB);
        let line = format!("check --like {profile} --filter edit/replace-line -- {serve}");
        assert_eq!(Folder::new().run(&line).exits(0).err, "", "{profile}");
    }
}

fn verdict_of<'a>(results: &'a Value, case: &str) -> &'a Value {
    let mut records = results["records"].as_array().unwrap().iter();
    let record = records.find(|record| record["case"] == case).expect(case);
    record.get("requirement").unwrap_or(&record["verdict"])
}

#[cfg(target_os = "linux")]
#[test]
fn a_write_in_place_is_found_on_a_full_disk_and_hashlabs_own_server_survives_it() {
    let folder = server_with(THE_EDIT, THE_EDIT);
    let check = |command: &str| {
        let flags = "--filter disk/full --format json --like hex";
        folder.run(&format!("check {flags} -- {command}")).json()
    };
    let own = format!("'{HASHLAB}' serve --profile hex-guarded");
    assert_eq!(
        verdict_of(&check("python3 server.py"), "disk/full-edit"),
        "failed-writes"
    );
    assert_eq!(verdict_of(&check(&own), "disk/full-edit"), "refused");
}

#[cfg(unix)]
#[test]
fn only_a_tool_that_claims_a_root_is_sent_outside_it() {
    let folder = server_with(THE_EDIT, THE_EDIT);
    for (has_root, expected) in [(true, "inside-root"), (false, "unsupported")] {
        let command = ["python3", "{{here}}/server.py"];
        let manifest = json!({"like": "hex", "command": command, "has_root": has_root});
        folder.put("tool.yaml", manifest.to_string());
        let results = folder
            .run("check tool.yaml --filter disk/outside --format json")
            .json();
        for route in ["dots", "absolute", "link"] {
            assert_eq!(
                verdict_of(&results, &format!("disk/outside-{route}")),
                expected
            );
        }
    }
}

fn offered(fault: &str, filter: &str) -> Value {
    let folder = Folder::new();
    folder.put("server.py", include_str!("offering.py"));
    let check = format!("check --filter {filter} --format json -- python3 server.py {fault}");
    folder.run(&check).json()
}

#[test]
fn each_form_and_option_of_a_schema_is_tried_and_only_a_faulty_one_is_accused() {
    let form = "form/edit-old_text/replace";
    for (fault, case, expected) in [
        ("none", form, "correct"),
        ("form-hits-the-next-line", form, "named-lines"),
        ("form-is-refused", form, "listed-forms"),
        ("none", "option/edit/shout/true", "as-sent"),
        (
            "option-drops-a-line",
            "option/edit/shout/true",
            "optional-arguments",
        ),
        ("none", "cross/after-preview", "correct"),
        ("preview-writes", "cross/after-preview", "true-refusal"),
        ("preview-forgets", "cross/after-preview", "no-side-effects"),
        ("none", "cross/read+past-end", "correct"),
        ("silent-page", "cross/read+past-end", "clear-pages"),
        ("none", "cross/starts-xml", "correct"),
        ("none", "cross/bystanders", "correct"),
        ("sniffs-the-type", "cross/starts-xml", "any-file"),
        ("sweeps-the-folder", "cross/bystanders", "temporary-names"),
        ("none", "cross/resaved", "correct"),
        ("trusts-the-time", "cross/resaved", "same-bytes"),
        ("trusts-the-time", "cross/changed-same-time", "stale-line"),
    ] {
        assert_eq!(verdict_of(&offered(fault, case), case), expected, "{fault}");
    }
    let subject = &offered("none", form)["subjects"][0];
    assert_eq!(subject["forms"], json!(["edit-old_text"]));
    assert_eq!(subject["untried"], json!(["edit.hook"]));
}

#[test]
fn a_manifest_can_tell_the_levels_of_escalation_of_any_program() {
    let folder = Folder::new();
    let mut cases = hashlab::corpus::embedded().iter();
    let case = cases
        .find(|case| case.id == "escalation/code-one-anchor")
        .unwrap();
    // The tool's own levels are taken out of its replies, so that only their words tell.
    let hides_levels = r#""$0" serve --profile hash | sed -u 's/hashlab\/result/other/'"#;
    for (hint, expected) in [
        ("failed before", "refused"),
        ("never said", "repeat-advice"),
    ] {
        let manifest = json!({
            "like": "hash",
            "command": ["sh", "-c", hides_levels, HASHLAB],
            "settings": case.set,
            "refusal": {"escalation": {"hint": hint, "example": "A valid call looks", "soft-reject": "keeps failing"}},
        });
        folder.put("tool.yaml", manifest.to_string());
        let results = folder
            .run("check tool.yaml --filter escalation/code-one-anchor --format json")
            .json();
        assert_eq!(verdict_of(&results, &case.id), expected);
    }
}
