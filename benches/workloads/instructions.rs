//! The instructions that a command takes, counted by valgrind. Caches and other programs do not disturb them.

use std::fs::File;
use std::path::Path;
use std::process::Command;

use hashlab_formats::Format;
use serde_json::{Value, json};

use crate::trials::Program;
use crate::{Text, Variant};

const STDIN: &str = "stdin.json";

/// A command whose input can have any size.
pub struct Job {
    /// What it is.
    pub name: &'static str,
    /// The size to start from.
    pub size: usize,
    /// Writes an input of some size into a folder, and gives the arguments.
    lay_out: fn(&Path, usize) -> String,
}

/// The commands whose growth has a target.
pub const JOBS: [Job; 5] = [
    Job {
        name: "`read`, by lines",
        size: 10_000,
        lay_out: read,
    },
    Job {
        name: "`edit`, by lines",
        size: 10_000,
        lay_out: edit,
    },
    Job {
        name: "`fuzz`, by sessions",
        size: 200,
        lay_out: fuzz,
    },
    Job {
        name: "`import`, by calls",
        size: 200,
        lay_out: import,
    },
    Job {
        name: "`report`, by records",
        size: 2000,
        lay_out: report,
    },
];

impl Job {
    /// Runs it under the program `wrapper`, if that is not empty, and gives what was printed on stderr.
    pub fn run(&self, wrapper: &[&str], size: usize) -> String {
        let folder = tempfile::tempdir().expect("there is a temporary folder");
        let arguments = (self.lay_out)(folder.path(), size);
        let mut command = command_in(folder.path(), wrapper, &arguments);
        if let Ok(input) = File::open(folder.path().join(STDIN)) {
            command.stdin(input);
        }
        let output = command.output().expect("it starts");
        let printed = String::from_utf8_lossy(&output.stderr).into_owned();
        assert!(output.status.success(), "{arguments}: {printed}");
        printed
    }

    /// The instructions at this size.
    pub fn count(&self, size: usize) -> f64 {
        let printed = self.run(&["valgrind", "--tool=cachegrind", "--cache-sim=no"], size);
        let total = printed.lines().find_map(|line| line.split_once("refs:"));
        let (_, digits) = total.expect("valgrind prints a total");
        digits
            .trim()
            .replace(',', "")
            .parse()
            .expect("it is a number")
    }
}

/// What `read` remembers is kept in the folder too, and not in the user's own cache.
fn command_in(folder: &Path, wrapper: &[&str], arguments: &str) -> Command {
    let mut command = Program::current().command(wrapper);
    command.args(arguments.split(' ')).current_dir(folder);
    command.env("XDG_CACHE_HOME", folder.join("cache"));
    command
}

fn write(folder: &Path, name: &str, text: &str) {
    std::fs::write(folder.join(name), text).expect("the folder takes a file");
}

fn read(folder: &Path, lines: usize) -> String {
    write(folder, "f.txt", Text::new(lines, Variant::Lf).as_str());
    "read f.txt --profile=hash-guarded".into()
}

fn edit(folder: &Path, lines: usize) -> String {
    let text = Text::new(lines, Variant::Lf);
    let format = Format::builtin("hash").expect("a built-in format");
    let index = text.targets(1)[0];
    let anchor = format.anchor(index + 1, &format.hash(&format.split(&text.bytes), index));
    let call = json!({"edits": [{"op": "replace", "pos": anchor, "lines": ["the new line"]}]});
    // The guarded policy replaces only lines that it has shown.
    let shown = command_in(folder, &[], &read(folder, lines)).output();
    assert!(shown.expect("it starts").status.success());
    write(folder, STDIN, &call.to_string());
    "edit f.txt --profile=hash-guarded".into()
}

fn fuzz(_: &Path, sessions: usize) -> String {
    format!("fuzz hash-guarded --sessions={sessions}")
}

/// A log of Claude Code, in which each read of a new file is followed by an edit with the next line's hash.
fn import(folder: &Path, edits: usize) -> String {
    let format = Format::builtin("hash").expect("a built-in format");
    let mut log = String::new();
    for number in 0..edits {
        let path = format!("{number}.txt");
        let text = format!("first {number}\nsecond {number}\nthird {number}\n");
        let lines = format.split(text.as_bytes());
        let anchor = format.anchor(1, &format.hash(&lines, 1));
        let edit = json!({"op": "replace", "pos": anchor, "lines": ["the new line"]});
        let turns = [
            (
                "read_file",
                json!({"path": path}),
                format.rows(&lines, 0..3),
                false,
            ),
            (
                "edit_file",
                json!({"path": path, "edits": [edit]}),
                "hash mismatch".into(),
                true,
            ),
        ];
        for (tool, input, reply, has_failed) in turns {
            let id = format!("{tool}-{number}");
            let call = json!({"type": "tool_use", "id": id, "name": tool, "input": input});
            let result = json!({"type": "tool_result", "tool_use_id": id, "content": reply, "is_error": has_failed});
            for (role, block) in [("assistant", call), ("user", result)] {
                let message = json!({"model": "m", "content": [block]});
                log += &format!(
                    "{}\n",
                    json!({"type": role, "sessionId": "s", "message": message})
                );
            }
        }
    }
    write(folder, "log.jsonl", &log);
    "import log.jsonl --out=cases".into()
}

/// The records of one real check, repeated under other names.
fn report(folder: &Path, count: usize) -> String {
    let printed = Program::current().output(&["check", "hex", "--filter=drift/", "--format=json"]);
    let mut results: Value = serde_json::from_slice(&printed).expect("check prints JSON");
    let real = results["records"].as_array().expect("it has records");
    let mut records: Vec<_> = real.iter().cycle().take(count).cloned().collect();
    for (position, record) in records.iter_mut().enumerate() {
        record["case"] = format!("copy/{position}").into();
        record["position"] = position.into();
    }
    results["records"] = records.into();
    write(folder, "results.json", &results.to_string());
    "report results.json --format=html".into()
}
