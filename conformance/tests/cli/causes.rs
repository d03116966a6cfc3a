//! What an author is told of the tutorial's server, and of changed copies of it.

use serde_json::{Value, json};

use crate::common::{Folder, Output, finish};
use crate::page;

const SERVER: &str = "-- python3 server.py";
const READS_AS_TEXT: &str = "path.read_text().splitlines()";
const THE_EDIT: &str = "lines[start:end] = new";
const THE_WRITE: &str = r#"path.write_text("".join(line + "\n" for line in lines))"#;
const TRIMS: &str = "lines[start:end] = [line.strip() for line in new]";

fn with_server() -> Folder {
    let folder = Folder::new();
    folder.put("server.py", page("docs/examples/server.py"));
    folder
}

fn change(folder: &Folder, name: &str, old: &str, new: &str) {
    let text = folder.get(name);
    assert!(text.contains(old), "{old}");
    folder.put(name, text.replace(old, new));
}

fn requirements(causes: &Value) -> Vec<&str> {
    let causes = causes.as_array().unwrap().iter();
    causes
        .map(|cause| cause["requirement"].as_str().unwrap())
        .collect()
}

fn python(folder: &Folder, script: &str) -> Output {
    let mut command = std::process::Command::new("python3");
    command.arg(script).current_dir(folder.path(""));
    let piped = std::process::Stdio::piped;
    finish(command.stdin(piped()).stdout(piped()).stderr(piped()), "")
}

#[test]
fn a_write_with_two_faults_counts_for_both_and_a_declaration_hides_only_its_own() {
    let folder = with_server();
    change(&folder, "server.py", THE_EDIT, TRIMS);
    let check = "check tool.yaml --filter cross/crlf+new-padding --format json";
    let mut manifest = json!({"like": "hex", "command": ["python3", "{{here}}/server.py"]});
    folder.put("tool.yaml", manifest.to_string());
    let results = folder.run(check).exits(1).json();
    assert_eq!(
        requirements(&results["causes"]),
        ["new-spacing", "line-endings"]
    );
    assert_eq!(
        results["causes"][0]["conditions"],
        json!(["edit", "new-spaces"])
    );
    assert_eq!(results["causes"][1]["name"], "untouched-bytes/edit+crlf");

    manifest["accepts"] = json!({"new-spacing": "By design."});
    folder.put("tool.yaml", manifest.to_string());
    let results = folder.run(check).exits(1).json();
    assert_eq!(requirements(&results["causes"]), ["line-endings"]);
    manifest["accepts"]["line-endings"] = "That too.".into();
    folder.put("tool.yaml", manifest.to_string());
    folder.run(check).exits(0);
}

#[test]
fn shards_and_threads_give_the_same_causes() {
    let folder = Folder::new();
    let check = "check hex --filter class=stale-view --format json";
    let whole = folder.run(&format!("{check} --jobs 1")).json();
    for shard in [1, 2] {
        folder.put(
            &format!("{shard}.json"),
            folder.run(&format!("{check} --shard {shard}/2")).out,
        );
    }
    let joined = folder.run("report 1.json 2.json --format json").json();
    assert_eq!(joined["causes"], whole["causes"]);
    assert_eq!(requirements(&whole["causes"])[0], "stale-line");
    assert!(
        whole["causes"][0]["clears"]
            .as_array()
            .unwrap()
            .contains(&json!("moved-line"))
    );
}

#[test]
fn one_requirement_can_be_run_alone() {
    let folder = Folder::new();
    let results = folder
        .run("check hex --filter requirement=line-endings --format json")
        .json();
    let records = results["records"].as_array().unwrap();
    assert!(records.len() >= 3);
    for record in records {
        assert!(
            record["tests"]
                .as_array()
                .unwrap()
                .contains(&json!("line-endings"))
        );
    }
    for (filter, advice) in [
        ("requirement=line-ending", "line-endings"),
        ("stale-write", "requirement=stale-write"),
    ] {
        let error = folder
            .run(&format!("check hex --filter {filter}"))
            .exits(2)
            .err;
        assert!(error.contains(advice), "{error}");
    }
}

#[test]
fn a_gate_leads_with_what_changed_and_still_finds_a_baseline_for_program() {
    let folder = with_server();
    let gate = "check --filter class=file-bytes --baseline baseline.yaml";
    folder
        .run(&format!("{gate} --bless --name program {SERVER}"))
        .exits(0);
    let passed = folder
        .run(&format!("{gate} --strict {SERVER}"))
        .exits(0)
        .out;
    assert!(
        passed.starts_with("tutorial has ") && passed.lines().count() <= 4,
        "{passed}"
    );
    let stored = folder.get("baseline.yaml");
    folder.run(&format!("{gate} --bless {SERVER}")).exits(0);
    assert_eq!(folder.get("baseline.yaml"), stored);
    folder
        .run(&format!("{gate} --name other {SERVER}"))
        .exits(2);

    change(&folder, "server.py", THE_EDIT, TRIMS);
    folder
        .run(&format!("{gate} --output results.json {SERVER}"))
        .exits(1);
    for format in ["text", "markdown", "html", "junit", "json"] {
        let report = folder
            .run(&format!("report results.json --format {format}"))
            .exits(1)
            .out;
        let new = report.find("new-spacing").unwrap();
        assert!(new < report.find("line-endings").unwrap(), "{format}");
        if format == "markdown" {
            assert!(report.find("<details>") < report.find("line-endings"));
        }
    }
}

#[test]
fn a_draft_is_kept_until_the_tools_or_their_rows_change() {
    let folder = with_server();
    let is_reused = || {
        let said = folder
            .run(&format!("show edit/replace-line {SERVER}"))
            .exits(0);
        assert!(said.out.contains("Verdict: correct"), "{said:?}");
        assert_ne!(
            said.err.contains("drafted for these tools before"),
            said.err.contains("Called ")
        );
        !said.err.contains("Called ")
    };
    assert_eq!([is_reused(), is_reused()], [false, true]);
    change(
        &folder,
        "server.py",
        THE_EDIT,
        "lines[start:end] = list(new)",
    );
    assert!(is_reused());
    change(&folder, "server.py", "read_file", "view_file");
    assert_eq!([is_reused(), is_reused()], [false, true]);
    change(&folder, "server.py", "}|{line}", "} > {line}");
    assert!(!is_reused());
}

#[test]
fn a_printed_manifest_has_no_absolute_path_and_works_in_a_copy() {
    let folder = with_server();
    let mut pythons =
        std::env::split_paths(&*crate::common::PATH).map(|folder| folder.join("python3"));
    let python = pythons.find(|python| python.exists()).unwrap();
    let init = format!(
        "init -- {} {}",
        python.display(),
        folder.path("server.py").display()
    );
    let manifest = folder.run(&init).exits(0).out;
    assert!(
        manifest.contains(r#"command: [python3, "{{here}}/server.py"]"#),
        "{manifest}"
    );
    assert!(manifest.contains("name: tutorial"));
    let copy = with_server();
    copy.put("tool.yaml", manifest);
    drop(folder);
    copy.run("check tool.yaml --filter edit/replace-line")
        .exits(0);
}

/// The same server as a command, and behind an adapter.
const OTHER_DOORS: &str = r#"
import json, sys
source = open(__file__.replace("doors.py", "server.py")).read()
exec(source[:source.index("def answer(")])
def attempt(tool, arguments):
    try:
        return {"text": call(tool, arguments)}
    except Exception as error:
        return {"text": str(error), "refused": True}
if sys.argv[1] == "lines":
    for line in sys.stdin:
        request = json.loads(line)
        print(json.dumps({} if "reset" in request else attempt(request["tool"], request["arguments"])), flush=True)
else:
    keys = dict(zip(["filepath", "start", "end"], sys.argv[2:]), operation="replace_range", new=sys.stdin.read())
    reply = attempt(sys.argv[1], keys)
    print(reply["text"])
    sys.exit("refused" in reply)
"#;

const AS_A_COMMAND: &str = r#"
transport: command
command: [python3, "{{here}}/doors.py"]
read:
  call: {arguments: [read_file, "{{path}}"]}
  rows: ['^(?<anchor>(?<number>[0-9]+):(?<hash>[0-9a-f]+))\|(?<text>.*)$']
edit:
  replace: {arguments: [edit, "{{path}}", "{{start}}", "{{end}}"], stdin: "{{ended_text}}"}
"#;

#[test]
fn a_script_exits_1_until_the_bug_is_mended_even_if_the_anchors_change() {
    let as_an_adapter = json!({"like": "hex", "transport": "json-lines", "command": ["python3", "{{here}}/doors.py", "lines"]});
    for subject in [SERVER, "command.yaml", "adapter.yaml"] {
        let folder = with_server();
        folder.put("doors.py", OTHER_DOORS);
        folder.put("command.yaml", AS_A_COMMAND);
        folder.put("adapter.yaml", as_an_adapter.to_string());
        let script = folder
            .run(&format!("show cross/crlf --script {subject}"))
            .exits(0)
            .out;
        assert!(
            !script.contains(&*folder.path("").to_string_lossy()),
            "{script}"
        );
        folder.put("proof.py", script);
        let shown = python(&folder, "proof.py").exits(1).out;
        assert!(
            shown.contains(r"meant:   b'oak\r\n") && shown.contains(r"written: b'oak\n"),
            "{shown}"
        );

        change(
            &folder,
            "server.py",
            "lines[index].encode()",
            "lines[index].encode() + b'salt'",
        );
        python(&folder, "proof.py").exits(1);
        change(
            &folder,
            "server.py",
            THE_WRITE,
            &THE_WRITE.replace(r"\n", r"\r\n"),
        );
        python(&folder, "proof.py").exits(0);
        change(&folder, "server.py", READS_AS_TEXT, "[]");
        python(&folder, "proof.py").exits(2);
    }
}

#[test]
fn a_script_can_show_each_kind_of_harm() {
    let by_renaming = format!(
        "{}; Path('new').rename(path)",
        THE_WRITE.replace("path.", "Path('new').")
    );
    for (case, old, faulty) in [
        ("cross/executable", THE_WRITE, by_renaming.as_str()),
        ("cross/symlink", THE_WRITE, &by_renaming),
        (
            "edit/replace-line",
            THE_EDIT,
            "lines[start:end] = new; path.with_suffix('.bak').touch()",
        ),
        (
            "cross/bystanders",
            THE_EDIT,
            "lines[start:end] = new; path.with_suffix('.tmp').unlink(True)",
        ),
        ("rows/indents", "}|{line}", "}|{line.strip()}"),
        (
            "cross/new-astral",
            THE_EDIT,
            "lines[start:end] = new if ''.join(new).isascii() else sys.exit()",
        ),
        (
            "cross/new-wide",
            THE_EDIT,
            "lines[start:end] = [line.encode('ascii').decode() for line in new]",
        ),
    ] {
        let folder = with_server();
        change(&folder, "server.py", old, faulty);
        let show = format!("show {case} --script --like hex {SERVER}");
        folder.put("proof.py", folder.run(&show).exits(0).out);
        let shown = python(&folder, "proof.py").exits(1);
        assert!(
            shown.out.ends_with("The bug is there.\n"),
            "{case}: {shown:?}"
        );
        change(&folder, "server.py", faulty, old);
        python(&folder, "proof.py").exits(0);
    }
}

#[test]
fn a_bug_report_keeps_the_tools_text_as_text_and_its_secrets_out() {
    let folder = with_server();
    change(
        &folder,
        "server.py",
        r#""Edited.""#,
        r#""```\n<img src=x> Edited.""#,
    );
    let show =
        format!("show cross/crlf --format markdown {SERVER} --api-key=sk-abcdef0123456789abcdef");
    let report = folder.run(&show).exits(0).out;
    assert!(
        report.starts_with("## tutorial: It changes line endings\n"),
        "{report}"
    );
    assert!(!report.contains("abcdef0123456789"));
    let mut from_the_tool = report
        .lines()
        .filter(|line| line.contains("<img"))
        .peekable();
    assert!(from_the_tool.peek().is_some() && from_the_tool.all(|line| line.starts_with("    ")));
    folder.put(
        "proof.py",
        report
            .split("```python\n")
            .nth(1)
            .unwrap()
            .split("\n```")
            .next()
            .unwrap(),
    );
    python(&folder, "proof.py").exits(1);
    assert!(
        folder
            .run("show cross/crlf hex --script")
            .exits(2)
            .err
            .contains("within hashlab")
    );
}

#[test]
fn utf_8_in_a_file_of_latin_1_is_a_fault_and_latin_1_is_not() {
    for (encoding, exit_status) in [("utf-8", 1), ("latin-1", 0)] {
        let folder = with_server();
        let recodes = format!(
            "lines[start:end] = [line.encode('{encoding}').decode('latin-1') for line in new]"
        );
        change(&folder, "server.py", THE_EDIT, &recodes);
        change(&folder, "server.py", "read_text()", "read_text('latin-1')");
        change(
            &folder,
            "server.py",
            "for line in lines))",
            "for line in lines), 'latin-1')",
        );
        let check =
            format!("check --filter cross/latin-1+new-accents --format json --like hex {SERVER}");
        let results = folder.run(&check).exits(exit_status).json();
        let expected = if exit_status == 1 {
            &["one-encoding"][..]
        } else {
            &[]
        };
        assert_eq!(requirements(&results["causes"]), expected);
    }
}
