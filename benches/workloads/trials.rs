//! The whole `compare` command on files of 300 lines. The benchmark runs itself as hashlab.

use std::process::Command;

use serde_json::Value;

use crate::{Text, Variant, Work};

const AS_HASHLAB: &str = "HASHLAB_BENCH_AS_HASHLAB";
const FILES: usize = 30;
const LINES: usize = 300;

/// The profiles that have a target.
pub const PROFILES: [&str; 4] = ["hash", "hex", "letter", "hash-guarded"];

/// Runs hashlab's command line and exits, if this process was started for that.
pub fn act_as_hashlab_if_asked() {
    if std::env::var_os(AS_HASHLAB).is_some() {
        std::process::exit(i32::from(
            hashlab::cli::main() != std::process::ExitCode::SUCCESS,
        ));
    }
}

/// This many trials of plain drift on one thread, with all else that the command measures beside them.
pub fn compare(profile: &'static str, trials: usize) -> Work<'static> {
    let folder = std::rc::Rc::new(tempfile::tempdir().expect("there is a temporary folder"));
    let text = Text::new(FILES * LINES, Variant::Lf);
    for (file, lines) in text
        .as_str()
        .split_inclusive('\n')
        .collect::<Vec<_>>()
        .chunks(LINES)
        .enumerate()
    {
        std::fs::write(folder.path().join(format!("{file}.rs")), lines.concat())
            .expect("the folder takes a file");
    }
    let run = move || {
        let mut hashlab = Command::new(std::env::current_exe().expect("the benchmark has a path"));
        hashlab.env(AS_HASHLAB, "1").args([
            "compare",
            "--jobs=1",
            "--drift=plain",
            "--format=json",
            "--subject",
            profile,
        ]);
        hashlab
            .arg(format!("--trials={trials}"))
            .arg(folder.path())
            .output()
            .expect("the benchmark starts")
            .stdout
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
