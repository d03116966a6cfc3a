//! Whole commands. The benchmark runs itself as hashlab.

use std::path::PathBuf;
use std::process::Command;
use std::rc::Rc;

use serde_json::Value;

use crate::{Text, Variant, Work};

const AS_HASHLAB: &str = "HASHLAB_BENCH_AS_HASHLAB";
const FILES: usize = 30;
const LINES: usize = 300;

/// The profiles that have a target.
pub const PROFILES: [&str; 6] = [
    "hash",
    "hex",
    "letter",
    "hash-guarded",
    "hex-guarded",
    "letter-guarded",
];

/// Runs hashlab's command line and exits, if this process was started for that.
pub fn act_as_hashlab_if_asked() {
    if std::env::var_os(AS_HASHLAB).is_some() {
        hashlab::cli::main();
    }
}

/// A hashlab to run.
#[derive(Clone)]
pub struct Program(PathBuf);

impl Program {
    /// The one that the benchmark was built with.
    pub fn current() -> Self {
        Self(std::env::current_exe().expect("the benchmark has a path"))
    }

    /// The command that starts it on one thread, under the program `wrapper` if that is not empty.
    pub(crate) fn command(&self, wrapper: &[&str]) -> Command {
        let mut words: Vec<_> = wrapper.iter().map(PathBuf::from).collect();
        words.push(self.0.clone());
        let mut command = Command::new(&words[0]);
        command
            .args(&words[1..])
            .arg("--jobs=1")
            .env(AS_HASHLAB, "1");
        command
    }

    /// What it prints for these arguments, with which it must succeed.
    pub(crate) fn output(&self, arguments: &[&str]) -> Vec<u8> {
        let output = self
            .command(&[])
            .args(arguments)
            .output()
            .expect("hashlab starts");
        assert!(output.status.success(), "{arguments:?}: {output:?}");
        output.stdout
    }

    /// This many trials of plain drift on files of 300 lines, with all else that the command measures beside them.
    pub fn trials(&self, profile: &'static str, trials: usize) -> Work<'static> {
        let folder = Rc::new(tempfile::tempdir().expect("there is a temporary folder"));
        let text = Text::new(FILES * LINES, Variant::Lf);
        let lines: Vec<_> = text.as_str().split_inclusive('\n').collect();
        for (file, lines) in lines.chunks(LINES).enumerate() {
            std::fs::write(folder.path().join(format!("{file}.rs")), lines.concat())
                .expect("the folder takes a file");
        }
        let program = self.clone();
        let run = move || {
            program.output(&[
                "compare",
                "--drift=plain",
                "--format=json",
                &format!("--subject={profile}"),
                &format!("--trials={trials}"),
                &folder.path().to_string_lossy(),
            ])
        };
        let results: Value = serde_json::from_slice(&run()).expect("compare prints JSON");
        let mut figures = results["figures"].as_array().into_iter().flatten();
        let followed =
            figures.find(|figure| figure["measure"] == "followed" && figure["scope"] == "plain");
        assert_eq!(
            followed.expect("the figure is there")["total"],
            trials,
            "some trials did not run"
        );
        Work::of(format!("{trials} trials/{profile}"), run)
    }

    /// `fuzz` on a guarded profile, where it finds nothing to shrink; and how many edits it sends.
    pub fn fuzz(&self, profile: &'static str, sessions: usize) -> (Work<'static>, usize) {
        let program = self.clone();
        let run = move || {
            let sessions = format!("--sessions={sessions}");
            program.output(&["fuzz", profile, &sessions])
        };
        let report = String::from_utf8(run()).expect("the report is text");
        let (_, after) = report.split_once("Of its ").expect("it counts its calls");
        let count = after
            .split_whitespace()
            .next()
            .and_then(|word| word.parse().ok());
        (
            Work::of(format!("fuzz/{profile}"), run),
            count.expect("a number follows"),
        )
    }
}
