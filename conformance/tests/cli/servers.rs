//! The tutorial's server, each time with one habit that must be reported, or must not be.

use serde_json::Value;

use crate::common::Folder;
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
