//! `compare --history`, on repositories that the tests make.

use std::process::Command;

use serde_json::Value;

use crate::common::{Folder, finish};
use crate::compare::figure;

fn git(folder: &Folder, line: &str) {
    let identity = "-c user.name=test -c user.email=test@example.invalid -c commit.gpgsign=false";
    let words = identity.split(' ').chain(line.split(' '));
    let output = Command::new("git")
        .args(words)
        .current_dir(folder.path(""))
        .output()
        .unwrap();
    assert!(output.status.success(), "{output:?}");
}

fn repository(versions: &[String]) -> Folder {
    let folder = Folder::new();
    git(&folder, "init");
    for text in versions {
        folder.put("m.py", text);
        git(&folder, "add m.py");
        git(&folder, "commit -m change");
    }
    folder
}

/// The second commit moves every line down and renames `c`. The third edits `b`, that function and `e`.
fn three_versions() -> Vec<String> {
    let function =
        |name: &str| format!("def {name}():\n    start()\n    {name}_work()\n    stop()\n");
    let first = ["a", "b", "c", "d", "e", "f"].map(function).concat();
    let second = format!("import os\n{}", first.replace("def c(", "def renamed("));
    let third = second
        .replace("b_work()", "b_work(1)")
        .replace("c_work()", "c_work(2)")
        .replace("e_work()", "e_work(3)");
    vec![first, second, third]
}

const COMPARE: &str = "compare m.py --history --drift none --trials 20 --no-examples --format json";

fn counts(results: &Value, subject: &str, measure: &str, scope: &str) -> [u64; 2] {
    ["count", "total"].map(|key| {
        figure(results, subject, measure, scope)[key]
            .as_u64()
            .unwrap()
    })
}

#[test]
fn each_hunk_meets_the_commit_before_it_and_counts_only_where_both_witnesses_agree() {
    let folder = repository(&three_versions());
    let results = folder
        .run(&format!(
            "{COMPARE} --subject line-number --subject hex-guarded"
        ))
        .exits(0)
        .json();
    assert_eq!(
        counts(&results, "line-number", "wrong-write", "history"),
        [2, 2]
    );
    assert_eq!(
        counts(&results, "hex-guarded", "followed-if-intact", "history"),
        [2, 2]
    );
    // The diff sees the renamed function's body as kept, and the key sees it as gone.
    assert_eq!(
        counts(&results, "hex-guarded", "applied", "history-left-out")[1],
        1
    );
}

#[test]
fn a_commit_is_one_call_where_the_design_has_one_and_else_a_call_for_each_hunk() {
    let folder = repository(&three_versions()[1..]);
    let subjects = "--subject hex-guarded --subject search-replace --subject ends-guarded";
    let results = folder
        .run(&format!("{COMPARE} {subjects} --slip-rate 0"))
        .exits(0)
        .json();
    for (subject, turns) in [
        ("hex-guarded", 4),
        ("search-replace", 2),
        ("ends-guarded", 2),
    ] {
        assert_eq!(
            counts(&results, subject, "turns-to-finish", "commits"),
            [turns, 1]
        );
        for failure in ["never-finished", "wrong-write"] {
            assert_eq!(counts(&results, subject, failure, "commits"), [0, 1]);
        }
    }
}

#[test]
fn the_users_git_settings_change_nothing_and_a_shallow_clone_is_named() {
    let folder = repository(&three_versions());
    let line = format!("{COMPARE} --subject line-number --slip-rate 0");
    let plain = folder.run(&line).exits(0).out;
    for setting in [
        "log.follow true",
        "diff.interHunkContext 9",
        "diff.context 5",
        "color.ui always",
        "diff.external false",
    ] {
        git(&folder, &format!("config {setting}"));
    }
    let mut command = folder.command(&line);
    assert!(
        finish(
            command
                .env("GIT_DIFF_OPTS", "-u3")
                .env("GIT_DIR", "nowhere"),
            ""
        )
        .exits(0)
        .out == plain
    );

    for depth in [1, 2] {
        git(
            &folder,
            &format!("clone --no-local --depth {depth} . depth-{depth}"),
        );
    }
    let shallow = |depth: u8| {
        folder.run(&format!(
            "compare depth-{depth} --history --subject hex --drift none --trials 5"
        ))
    };
    assert!(
        shallow(1)
            .exits(2)
            .err
            .contains("`depth-1` is in a shallow clone")
    );
    assert!(
        shallow(2)
            .exits(0)
            .out
            .contains("depth-2 is in a shallow clone")
    );
}

#[test]
fn a_file_of_over_100_kb_is_measured() {
    let old: String = (0..4000)
        .map(|number| format!("value_{number} = compute_something({number})\n"))
        .collect();
    let folder = repository(&[old.clone(), old.replace("value_7 ", "seven ")]);
    let results = folder.run(&format!(
        "{COMPARE} --subject ends-guarded --subject hex --read-lines all --slip-rate 0"
    ));
    let results = results.exits(0).json();
    assert_eq!(
        counts(&results, "ends-guarded", "never-finished", "commits"),
        [0, 1]
    );
    // Its stated limit is a design's own affair, and shows as work that it cannot do.
    assert_eq!(counts(&results, "hex", "never-finished", "commits"), [1, 1]);
}

#[test]
fn made_up_edits_leave_python_whole() {
    use hashlab::corpus::generate::{Drift, Sample, Targets, rng, scenario};

    let (_, text) = hashlab::corpus::fixtures()
        .find(|(name, _)| *name == "rota-py")
        .unwrap();
    let sample = Sample::new(text).named("rota.py");
    let folder = Folder::new();
    let mut deletions = 0;
    for trial in 0..500 {
        let case = scenario(&sample, Drift::None, Targets::Uniform, &mut rng(1, trial))
            .unwrap()
            .case;
        let hashlab::corpus::Action::Edit(edits, _) = &case.steps.last().unwrap().action else {
            panic!("the last step is the edit");
        };
        let mut lines: Vec<_> = text.lines().collect();
        lines.splice(
            edits[0].place(),
            edits[0].lines().iter().map(String::as_str),
        );
        deletions += usize::from(edits[0].lines().is_empty());
        folder.put(&format!("{trial}.py"), lines.join("\n"));
    }
    assert!(deletions > 0);
    let output = Command::new("python3")
        .args(["-m", "compileall", "-q", "."])
        .current_dir(folder.path(""))
        .output()
        .unwrap();
    assert!(
        output.status.success(),
        "{}",
        String::from_utf8_lossy(&output.stdout)
    );
}
