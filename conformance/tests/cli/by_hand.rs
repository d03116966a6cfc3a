use crate::common::{Folder, finish};

#[test]
fn read_prints_the_rows() {
    let folder = Folder::new();
    folder.put("my file.txt", "\u{feff}alpha\r\nbeta\r\ngamma\r\n");
    assert_eq!(
        folder
            .run("read 'my file.txt' --profile letter")
            .exits(0)
            .out,
        "1n│alpha\n2q│beta\n3k│gamma\n"
    );
    assert!(
        folder
            .run("read 'my file.txt' --profile hash --set format=oh-my-pi-18")
            .exits(0)
            .out
            .starts_with("[my file.txt#")
    );
}

#[test]
fn edit_draws_the_panel_and_a_dry_run_writes_nothing() {
    let folder = Folder::new();
    folder.put("src/a.txt", "red\ngreen\n");
    let edit = |flags: &str, line: &str| {
        let call = format!(r#"{{"operation": "replace", "line": "{line}", "new": "blue"}}"#);
        finish(
            &mut folder.command(&format!("edit src/a.txt --profile hex {flags}")),
            &call,
        )
    };
    assert!(
        edit("--dry-run", "2:9f")
            .exits(0)
            .out
            .contains("a.txt  +1 -1")
    );
    assert!(
        edit("", "2:00")
            .exits(1)
            .out
            .contains("Nothing was written")
    );
    assert_eq!(folder.get("src/a.txt"), "red\ngreen\n");
    edit("", "2:9f").exits(0);
    assert_eq!(folder.get("src/a.txt"), "red\nblue\n");
}

#[test]
fn read_refuses_what_the_profile_refuses() {
    let folder = Folder::new();
    folder.put("latin-1.txt", b"caf\xe9\n");
    folder.put("long.txt", "x\n".repeat(60_000));
    folder.put("late-nul.txt", "x\n".repeat(3000) + "\0");
    for (command, reason) in [
        ("read latin-1.txt --profile hex", "not valid UTF-8"),
        ("read long.txt --profile hex", "the limit is 102400"),
        ("read late-nul.txt --profile letter", "NUL byte"),
    ] {
        let error = folder.run(command).exits(2).err;
        assert!(error.contains(reason), "{command}: {error}");
    }
    folder
        .run("read latin-1.txt --profile hex-guarded")
        .exits(0);
    let rows = folder.run("read long.txt --profile letter").exits(0).out;
    assert_eq!(rows.lines().count(), 60_000);
}

#[test]
fn a_setting_that_has_no_effect_is_warned_of() {
    let folder = Folder::new();
    folder.put(
        "a.txt",
        (0..40)
            .map(|number| format!("line {number}\n"))
            .collect::<String>(),
    );
    let warning = "`recovery` has no effect without the check `anchors`";
    for command in [
        "read a.txt --profile hex --set recovery=nearby-hash",
        "compare a.txt --trials 1 --subject hex --vary recovery=none,nearby-hash",
    ] {
        let warnings = folder.run(command).exits(0).err;
        assert_eq!(
            warnings.matches(warning).count(),
            1,
            "{command}: {warnings}"
        );
    }
    assert_eq!(
        folder
            .run("read a.txt --profile hash --set recovery=nearby-hash")
            .exits(0)
            .err,
        ""
    );
}

#[test]
fn a_rule_of_ones_own_survives_a_case_that_changes_a_setting() {
    use hashlab::engine::rules::Rule;
    use hashlab::engine::{Engine, Profile, Registry};

    struct Idle;

    impl Rule for Idle {
        fn name(&self) -> &'static str {
            "idle"
        }

        fn about(&self) -> &'static str {
            "Does nothing."
        }
    }

    let mut profile = Profile::builtin("hash").unwrap();
    profile.policy.repair.push("idle".into());
    let engine = Engine::with_registry(profile, &Registry::default().with_rule(Idle)).unwrap();
    let mut cases = hashlab::corpus::embedded().to_vec();
    cases.retain(|case| !case.set.is_empty());
    let verdicts = |subject| -> Vec<_> {
        let results = hashlab::Check::new(&cases).run(&[subject]).unwrap();
        results
            .records
            .iter()
            .map(|record| record.verdict)
            .collect()
    };
    assert!(!cases.is_empty());
    assert_eq!(
        verdicts(hashlab::Subject::on_engine(engine).unwrap()),
        verdicts(hashlab::Subject::named("hash").unwrap())
    );
}
