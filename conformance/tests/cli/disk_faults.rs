//! A limit on the size of files stops a write midway: it kills the process or, if ignored, fails as a full disk does.

use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::CommandExt;

use crate::common::{Folder, HASHLAB, Output, finish};
use crate::shell;

const EDIT: &str = "hashlab edit d/f.txt --profile hex-guarded < call.json";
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
    assert!(run(EDIT).exits(1).out.contains("Nothing was written"));
    assert!(run(BLESS).exits(2).err.contains("cannot write d/base.yaml"));
    assert_untouched(folder, text);
    assert_eq!(std::fs::read_dir(folder.path("d")).unwrap().count(), 2);
}

#[test]
fn a_kill_in_the_middle_of_a_write_leaves_the_old_bytes() {
    let (folder, text) = scene();
    for command in [EDIT, BLESS] {
        let signal = finish(
            &mut shell(
                &folder,
                &format!("(ulimit -c 0; ulimit -f 8; {command}); kill -l $?"),
            ),
            "",
        );
        assert_eq!(signal.out, "XFSZ\n");
        assert_untouched(&folder, &text);
    }
    finish(&mut shell(&folder, &format!("{EDIT} && {BLESS}")), "").exits(0);
    assert!(
        folder.get("d/f.txt").starts_with("blue\n") && folder.get("d/base.yaml").contains("hex:")
    );
}

#[test]
fn a_full_disk_is_told_and_changes_nothing() {
    let (folder, text) = scene();
    assert_both_own_up(&folder, &text, |command| {
        finish(
            &mut shell(&folder, &format!("trap '' XFSZ; ulimit -f 8; {command}")),
            "",
        )
    });
}

#[test]
fn a_hard_linked_file_that_cannot_grow_gets_its_old_bytes_back() {
    let (folder, _) = scene();
    folder.put("d/f.txt", "green\n");
    folder.put(
        "call.json",
        folder.get("call.json").replace("blue", &"x".repeat(20_000)),
    );
    let reply = finish(
        &mut shell(
            &folder,
            &format!("ln d/f.txt link; trap '' XFSZ; ulimit -f 8; {EDIT}"),
        ),
        "",
    )
    .exits(1);
    assert!(reply.out.contains("Nothing was written"));
    assert_eq!([folder.get("d/f.txt"), folder.get("link")], ["green\n"; 2]);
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
