//! Black-box subjects. This binary is also the program under test, when its first argument says so.

mod anchors;
mod careful;
#[path = "../common/mod.rs"]
mod common;
mod hosts;
mod proxy;
#[cfg(unix)]
mod reported;
#[cfg(unix)]
mod requirements;
mod server;

use hashlab::corpus::{Case, embedded};
use libtest_mimic::{Arguments, Trial};
use serde_json::{Value, json};

use common::{Folder, HASHLAB, Output, finish};

fn main() {
    let words: Vec<_> = std::env::args().collect();
    match words.get(1).map(String::as_str) {
        Some("proxy") => return proxy::run(&words[2]),
        #[cfg(unix)]
        Some("reported") => return reported::run(&words[2]),
        Some("careful") => return careful::run(&words[2], &words[3]),
        Some("unusual") => return hosts::serve(&words[2]),
        Some("daemon") => return proxy::daemon(&words[2]),
        Some("adapter") => return adapter(&words[2]),
        _ => {}
    }
    let trial = |name: &str, test: Box<dyn FnOnce() + Send>| {
        Trial::test(name, || {
            test();
            Ok(())
        })
    };
    macro_rules! trials {
        ($($(#[$only:meta])? $test:path),*) => { vec![$($(#[$only])? trial(stringify!($test), Box::new($test))),*] };
    }
    let mut trials = trials![
        a_faithful_proxy_agrees,
        an_empty_manifest_is_called_empty,
        every_profile_is_the_same_served_and_in_memory,
        state_from_one_case_does_not_fail_another,
        bad_wiring_names_the_step_and_shows_the_messages,
        a_manifest_drives_one_process_for_each_call,
        an_adapters_fault_is_no_verdict,
        a_literal_call_cannot_aim_a_program_outside_its_folder,
        #[cfg(target_os = "linux")]
        a_breakdown_ends_its_case_and_nothing_else,
        #[cfg(target_os = "linux")]
        an_exit_that_leaves_a_daemon_is_an_exit_and_leaves_no_orphan,
        #[cfg(target_os = "linux")]
        a_deleted_workspace_does_not_spoil_the_next_case,
        #[cfg(target_os = "linux")]
        ctrl_c_leaves_nothing_behind
    ];
    trials.extend(trials![
        anchors::a_spoiled_anchor_that_names_another_line_is_no_fault,
        anchors::a_spoiled_anchor_may_name_a_line_that_was_never_shown,
        anchors::a_spoiled_anchor_is_counted_apart_in_a_comparison,
        anchors::a_refusal_in_plain_words_is_a_refusal,
        anchors::an_echo_of_rows_that_were_sent_is_no_false_row,
        anchors::a_final_newline_taken_otherwise_is_no_damage,
        anchors::literal_calls_take_the_tools_own_keys,
        anchors::a_refusal_within_a_stated_limit_is_no_miss,
        anchors::a_single_edit_sends_its_guard_when_asked,
        anchors::a_function_that_was_renamed_and_moved_may_be_followed,
        hosts::a_server_may_answer_in_any_way_that_mcp_allows,
        hosts::a_faulty_list_of_tools_is_read_or_its_fault_is_named,
        hosts::rows_are_found_in_either_part_of_a_result,
        hosts::an_uncaught_exception_is_a_crash,
        #[cfg(unix)]
        requirements::what_one_case_leaves_is_not_blamed_on_the_plainest_edit
    ]);
    for kind in careful::Kind::ALL {
        let name = format!("only_a_faulty_tool_is_accused_with_{kind:?}");
        let test = move || anchors::only_a_faulty_tool_is_accused(kind);
        trials.push(trial(&name, Box::new(test)));
    }
    trials.extend(proxy::SMALL_FAULTS.map(|fault| {
        trial(
            &format!("diff_finds_{fault}"),
            Box::new(move || diff_finds(fault)),
        )
    }));
    #[cfg(unix)]
    trials.extend(reported::FAULTS.map(|(fault, case, finding)| {
        trial(
            &format!("the_gate_fails_on_{fault}"),
            Box::new(move || the_gate_fails_on(fault, case, finding)),
        )
    }));
    // Each of these runs the whole corpus.
    #[cfg(unix)]
    trials.extend(requirements::LEADS.map(|(program, fault, leading)| {
        let name = format!("few_requirements_are_broken_by_{fault}");
        let test = move || requirements::a_fault_breaks_few(program, fault, leading);
        trial(&name, Box::new(test)).with_ignored_flag(true)
    }));
    libtest_mimic::run(&Arguments::from_args(), trials).exit()
}

fn this() -> String {
    std::env::current_exe().unwrap().display().to_string()
}

/// By how much to multiply the long runs: `HASHLAB_TEST_SCALE`, or 1.
fn scale() -> usize {
    match std::env::var("HASHLAB_TEST_SCALE") {
        Ok(scale) => scale.parse().expect("HASHLAB_TEST_SCALE is a whole number"),
        Err(_) => 1,
    }
}

fn like(fault: &str) -> String {
    format!("--like hex -- '{}' proxy {fault}", this())
}

/// A case for each text, which replaces the first line.
fn with_cases(texts: &[&str]) -> Folder {
    let case = |(number, text)| json!({"id": format!("case-{number}"), "class": "a", "file": "a\nb\n", "steps": [{"edit": [{"replace": 1, "lines": [text]}]}]});
    let folder = Folder::new();
    folder.put(
        "cases.yaml",
        json!({"cases": texts.iter().enumerate().map(case).collect::<Vec<_>>()}).to_string(),
    );
    folder
}

fn column(results: &Value, key: &str) -> Vec<String> {
    results["records"]
        .as_array()
        .unwrap()
        .iter()
        .map(|record| record[key].as_str().unwrap_or_default().to_owned())
        .collect()
}

/// A folder whose `cases` holds these built-in ones.
fn with_corpus<'a>(cases: impl Iterator<Item = &'a Case>) -> Folder {
    let folder = Folder::new();
    for (number, case) in cases.enumerate() {
        folder.put(&format!("cases/{number}.yaml"), case.to_yaml());
    }
    folder
}

fn with_case(id: &str) -> Folder {
    with_corpus(embedded().iter().filter(|case| case.id == id))
}

#[cfg(unix)]
fn the_gate_fails_on(fault: &str, case: &str, finding: &str) {
    let folder = with_case(case);
    let check = |fault: &str, flags: &str| {
        let manifest = json!({"like": "letter", "command": [this(), "reported", fault]});
        folder.put("tool.yaml", manifest.to_string());
        folder.run(&format!(
            "check tool.yaml --corpus cases --baseline baseline.yaml --jobs 1 --format json {flags}"
        ))
    };
    let faithful = check("none", "--bless").exits(0).json();
    let verdict = &faithful["records"][0]["verdict"];
    assert!(verdict == "correct" || verdict == "refused", "{faithful}");

    let faulty = check(fault, "").exits(1).json();
    let record = &faulty["records"][0];
    assert!(record["case"] == case && record["standing"] == "failed");
    assert_eq!(record.get("harm").unwrap_or(&record["verdict"]), finding);
}

fn an_empty_manifest_is_called_empty() {
    let folder = Folder::new();
    for text in ["", "# To do.\n", "{}"] {
        folder.put("tool.yaml", text);
        let error = folder.run("check tool.yaml").exits(2).err;
        assert!(error.contains("tool.yaml is empty"), "{error}");
    }
}

/// The corpus is one plain case, so that it is the generated ones that have to show a fault.
fn diff_with_proxy(fault: &str) -> (Folder, Output) {
    let folder = with_case("edit/replace-line");
    let output = folder.run(&format!(
        "diff hex --corpus cases --cases 100 {}",
        like(fault)
    ));
    (folder, output)
}

fn a_faithful_proxy_agrees() {
    let (folder, output) = diff_with_proxy("none");
    output.exits(0);
    assert!(!folder.path("hashlab-diff").exists());
}

fn diff_finds(fault: &str) {
    let (folder, output) = diff_with_proxy(fault);
    let report = output.exits(1).out;
    let cases = hashlab::corpus::load(&folder.path("hashlab-diff")).unwrap();
    let shortest = cases
        .iter()
        .filter_map(|case| Some(case.main_text()?.lines().count()))
        .min();
    assert!(
        report.contains("The oracle favours")
            && (shortest <= Some(5) || fault == "caps-long-files"),
        "{shortest:?}\n{report}"
    );
    folder
        .run(&format!(
            "diff hex --cases 0 --corpus hashlab-diff --out again {}",
            like(fault)
        ))
        .exits(1);
}

/// The profiles share the corpus out between them. With a scale above 1, each has all of it.
fn every_profile_is_the_same_served_and_in_memory() {
    let profiles: Vec<_> = hashlab::engine::Profile::builtin_names().collect();
    let stride = if scale() > 1 { 1 } else { profiles.len() };
    for (position, profile) in profiles.iter().enumerate() {
        with_corpus(embedded().iter().skip(position % stride).step_by(stride))
            .run(&format!("diff {profile} --corpus cases --cases 10 --like {profile} -- '{HASHLAB}' serve --profile {profile}"))
            .exits(0);
    }
}

fn state_from_one_case_does_not_fail_another() {
    let results = with_cases(&["x"; 12])
        .run(&format!(
            "check --corpus cases.yaml --format json {}",
            like("tires")
        ))
        .exits(0)
        .json();
    assert_eq!(column(&results, "verdict"), ["correct"; 12]);
}

fn bad_wiring_names_the_step_and_shows_the_messages() {
    let error = |subject: &str| Folder::new().run(&format!("check {subject}")).exits(2).err;
    let refusing = error(&like("refuses-all"));
    assert!(
        refusing.contains("at the edit step: it refused")
            && refusing.contains(r#""operation":"replace""#),
        "{refusing}"
    );
    assert!(
        error(&format!(
            "--like hex -- '{HASHLAB}' serve --profile hex --set format=hash"
        ))
        .contains("at the read step: no line of the reply has the shape")
    );
    assert!(
        error(&format!("--like hex -- '{HASHLAB}' --version"))
            .contains("stray text on stdout: hashlab")
    );
    assert!(error("--like hex -- ./absent").contains("cannot start"));
}

fn a_manifest_drives_one_process_for_each_call() {
    let folder = with_cases(&["$(touch pwned) {{path}}", "--help"]);
    let manifest = json!({
        "transport": "command",
        "command": [HASHLAB],
        "read": {"call": {"arguments": ["read", "{{path}}", "--profile=hex"]}, "rows": [r"^(?<anchor>[0-9]+:..)\|"]},
        "edit": {"replace": {
            "arguments": ["edit", "{{path}}", "--profile=hex"],
            "stdin": {"operation": "replace_range", "start": "{{start}}", "end": "{{end}}", "new": "{{ended_text}}"},
        }},
    });
    folder.put("tool.yaml", manifest.to_string());
    assert_eq!(
        column(
            &folder
                .run("check tool.yaml --corpus cases.yaml --format json")
                .exits(0)
                .json(),
            "verdict"
        ),
        ["correct"; 2]
    );
    assert!(
        folder
            .run("show case-1 tool.yaml --corpus cases.yaml --raw")
            .out
            .contains("read c1/f.txt --profile=hex\n< 1:0c|a\n")
    );
}

/// Reads as JSON, takes its edit from a temporary file, and has a fault of its own on one text.
fn adapter(faulty_text: &str) {
    for line in std::io::stdin().lines() {
        let request: Value = serde_json::from_str(&line.unwrap()).unwrap();
        let path = request["arguments"]["path"].as_str().unwrap_or_default();
        let mut lines: Vec<_> = std::fs::read_to_string(path)
            .unwrap_or_default()
            .lines()
            .map(String::from)
            .collect();
        let edit = request["arguments"]["edit"].as_str().map(|file| {
            serde_json::from_str::<(usize, String)>(&std::fs::read_to_string(file).unwrap())
                .unwrap()
        });
        let reply = match edit {
            Some((_, text)) if text == faulty_text => json!({"fault": "my mistake"}),
            Some((number, text)) => {
                lines[number - 1] = text;
                json!({"text": std::fs::write(path, lines.join("\n") + "\n").map(|()| "done").unwrap()})
            }
            None => {
                json!({"text": json!({"rows": lines.iter().zip(1..).map(|(text, n)| json!({"n": n, "s": text})).collect::<Vec<_>>()}).to_string()})
            }
        };
        println!("{reply}");
    }
}

fn an_adapters_fault_is_no_verdict() {
    let folder = with_cases(&["x", "y"]);
    let manifest = |faulty_text| {
        json!({
            "transport": "json-lines",
            "command": [this(), "adapter", faulty_text],
            "paths": "absolute",
            "read": {"call": {"tool": "r", "arguments": {"path": "{{path}}"}}, "json": {"list": "/rows", "row": "{{/n}} {{/s}}"}, "rows": ["^(?<anchor>(?<number>[0-9]+)) "]},
            "edit": {"replace_line": {"tool": "e", "arguments": {"path": "{{path}}", "edit": "{{file}}"}, "file": ["{{start_number}}", "{{text}}"]}},
        })
    };
    folder.put("tool.yaml", manifest("z").to_string());
    assert_eq!(
        column(
            &folder
                .run("check tool.yaml --corpus cases.yaml --format json")
                .exits(0)
                .json(),
            "verdict"
        ),
        ["correct"; 2]
    );
    folder.put("tool.yaml", manifest("y").to_string());
    assert!(
        folder
            .run("check tool.yaml --corpus cases.yaml")
            .exits(2)
            .err
            .contains("the adapter reports a fault: my mistake")
    );
}

fn a_literal_call_cannot_aim_a_program_outside_its_folder() {
    let folder = Folder::new();
    let outside = folder.path("outside").display().to_string();
    let calls = [
        json!({"filepath": outside}),
        json!({"filepath": "a/../../x"}),
        json!({"edits": json!([{"path": outside}]).to_string()}),
    ];
    let cases = calls.iter().zip(0..).map(|(call, id)| json!({"id": format!("c{id}"), "class": "a", "dialect": "hex", "file": "a\n", "steps": [{"call": call, "accept": []}]}));
    folder.put(
        "cases.yaml",
        json!({"cases": cases.collect::<Vec<_>>()}).to_string(),
    );
    let results = folder
        .run(&format!(
            "check --corpus cases.yaml --format json {}",
            like("none")
        ))
        .exits(2)
        .json();
    assert_eq!(
        column(&results, "note"),
        ["its path leaves the scratch folder"; 3]
    );
}

#[cfg(target_os = "linux")]
fn wait_until(what: &str, holds: impl Fn() -> bool) {
    let found = (0..3000).any(|_| {
        std::thread::sleep(std::time::Duration::from_millis(10));
        holds()
    });
    assert!(found, "gave up waiting until {what}");
}

#[cfg(target_os = "linux")]
fn assert_nothing_is_left(folder: &Folder) {
    for process in folder.get("pids").split(' ') {
        wait_until("the process is gone", || {
            std::fs::read_to_string(format!("/proc/{process}/stat"))
                .map_or(true, |stat| stat.contains(") Z"))
        });
    }
    assert_eq!(std::fs::read_dir(folder.path("tmp")).unwrap().count(), 0);
}

#[cfg(target_os = "linux")]
fn unruly(folder: &Folder, flags: &str) -> std::process::Command {
    std::fs::create_dir(folder.path("tmp")).unwrap();
    let mut command = folder.command(&format!(
        "check --corpus cases.yaml --format json --env PIDS {flags} {}",
        like("unruly")
    ));
    command
        .env("PIDS", folder.path("pids"))
        .env("TMPDIR", folder.path("tmp"));
    command
}

#[cfg(target_os = "linux")]
fn a_breakdown_ends_its_case_and_nothing_else() {
    let folder = with_cases(&["exit", "x", "stray", "x", "flood", "x", "hang", "x"]);
    let results = finish(&mut unruly(&folder, "--timeout 4 --jobs 1"), "")
        .exits(1)
        .json();
    assert_eq!(
        column(&results, "verdict"),
        ["crashed", "correct"].repeat(4)
    );
    let reasons = [
        "it ended with exit status: 3\nstderr:\nlast words",
        "it printed stray text on stdout: debug: here",
        "it printed more than",
        "it did not answer in 4 s",
    ];
    column(&results, "note")
        .iter()
        .step_by(2)
        .zip(reasons)
        .for_each(|(note, reason)| assert!(note.starts_with(reason), "{note}"));
    assert_nothing_is_left(&folder);
}

#[cfg(target_os = "linux")]
fn an_exit_that_leaves_a_daemon_is_an_exit_and_leaves_no_orphan() {
    for how in ["fork", "setsid"] {
        let folder = with_cases(&[how, "x"]);
        let results = finish(&mut unruly(&folder, "--timeout 60 --jobs 1"), "")
            .exits(1)
            .json();
        assert_eq!(column(&results, "verdict"), ["crashed", "correct"]);
        let note = &column(&results, "note")[0];
        assert!(note.starts_with("it ended with exit status: 4"), "{note}");
        assert_nothing_is_left(&folder);
    }
}

#[cfg(target_os = "linux")]
fn a_deleted_workspace_does_not_spoil_the_next_case() {
    let folder = with_cases(&["wipe", "x"]);
    let results = finish(&mut unruly(&folder, "--jobs 1"), "").exits(1).json();
    assert_eq!(column(&results, "verdict"), ["corrupted", "correct"]);
}

#[cfg(target_os = "linux")]
fn ctrl_c_leaves_nothing_behind() {
    let folder = with_cases(&["hang"]);
    let mut child = unruly(&folder, "--timeout 600").spawn().unwrap();
    wait_until("the subject hangs", || {
        std::fs::read_to_string(folder.path("pids")).is_ok_and(|pids| pids.contains(' '))
    });
    rustix::process::kill_process(
        rustix::process::Pid::from_child(&child),
        rustix::process::Signal::INT,
    )
    .unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(130));
    assert_nothing_is_left(&folder);
}
