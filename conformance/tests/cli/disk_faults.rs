//! A write that cannot be made is owned up to, and leaves nothing behind.

use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::CommandExt;

use crate::common::{Folder, HASHLAB, Output, finish};
use crate::shell;

/// It needs no read, so that only the disk can refuse it.
const EDIT: &str = "hashlab edit d/f.txt --profile hex-guarded --set unseen=warn < call.json";
const BLESS: &str =
    "hashlab check hex hash --filter class=stale-view --baseline d/base.yaml --bless";
const BASELINE: &str = "version: 1\n";

/// Either command would write more than 8 kB.
fn scene() -> (Folder, String) {
    let folder = Folder::new();
    let text = format!("green\n{}", "a line\n".repeat(5000));
    folder.put("d/f.txt", &text);
    folder.put("d/base.yaml", BASELINE);
    folder.put(
        "call.json",
        r#"{"operation": "replace", "line": "1:9f", "new": "blue"}"#,
    );
    (folder, text)
}

#[track_caller]
fn assert_untouched(folder: &Folder, text: &str) {
    assert!(folder.get("d/f.txt") == text && folder.get("d/base.yaml") == BASELINE);
}

#[track_caller]
fn assert_both_own_up(folder: &Folder, text: &str, run: impl Fn(&str) -> Output) {
    let reply = run(EDIT).exits(1).out;
    assert!(
        reply.contains("Nothing was written") && !reply.contains("shown"),
        "{reply}"
    );
    assert!(run(BLESS).exits(2).err.contains("cannot write d/base.yaml"));
    assert_untouched(folder, text);
    assert_eq!(std::fs::read_dir(folder.path("d")).unwrap().count(), 2);
}

#[test]
fn a_limit_on_size_is_told_and_changes_nothing() {
    let (folder, text) = scene();
    assert_both_own_up(&folder, &text, |command| {
        finish(&mut shell(&folder, &format!("ulimit -f 8; {command}")), "")
    });
    finish(&mut shell(&folder, &format!("{EDIT} && {BLESS}")), "").exits(0);
    assert!(
        folder.get("d/f.txt").starts_with("blue\n") && folder.get("d/base.yaml").contains("hex:")
    );
}

#[test]
fn a_hard_linked_file_is_left_alone() {
    let (folder, text) = scene();
    let mut command = shell(&folder, &format!("ln d/f.txt link; {EDIT}"));
    assert!(finish(&mut command, "").exits(1).out.contains("hard link"));
    assert!(folder.get("d/f.txt") == text && folder.get("link") == text);
}

#[test]
fn a_read_only_folder_is_told_and_changes_nothing() {
    const NOBODY: u32 = 65534;
    let (folder, text) = scene();
    let set_mode = |name, mode| {
        std::fs::set_permissions(folder.path(name), PermissionsExt::from_mode(mode)).unwrap()
    };
    // Root may write anywhere, so it hands over to a user who can reach only this copy of the binary.
    finish(
        &mut shell(
            &folder,
            &format!("cp '{HASHLAB}' hashlab && chmod -R a+rX ."),
        ),
        "",
    )
    .exits(0);
    set_mode("d", 0o555);
    assert_both_own_up(&folder, &text, |command| {
        let mut command = shell(&folder, &format!("./{command}"));
        finish(
            if rustix::process::geteuid().is_root() {
                command.uid(NOBODY)
            } else {
                &mut command
            },
            "",
        )
    });
    set_mode("d", 0o755);
}

#[test]
fn blessings_at_the_same_time_all_land_whether_or_not_the_file_exists() {
    const SUBJECTS: [&str; 3] = ["hash", "hex", "letter"];
    let (folder, _) = scene();
    for path in ["d/base.yaml", "absent/base.yaml"] {
        let runs = SUBJECTS.map(|subject| {
            let line =
                format!("check {subject} --filter edit/replace-line --baseline {path} --bless");
            folder.command(&line).spawn().unwrap()
        });
        for run in runs {
            let output = run.wait_with_output().unwrap();
            assert!(output.status.success(), "{output:?}");
        }
        for subject in SUBJECTS {
            assert!(
                folder.get(path).contains(&format!("  {subject}:\n")),
                "{path}"
            );
        }
    }
}
