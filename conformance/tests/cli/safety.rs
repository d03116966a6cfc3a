//! With no flags, no command leaks a secret, overwrites an input or leaves a process behind.

use std::os::unix::fs::PermissionsExt;
use std::time::{Duration, Instant};

use serde_json::json;

use crate::common::{Folder, finish};
use crate::page;

const ONE_CASE: &str = "--like hex --filter edit/replace-line";

/// The tutorial's server, which runs `start` first.
fn with_server(start: &str) -> Folder {
    let folder = Folder::new();
    folder.put(
        "server.py",
        format!(
            "import atexit, os, subprocess, sys, time\n{start}\n{}",
            page("docs/examples/server.py")
        ),
    );
    folder
}

fn wait_until(is_so: impl Fn() -> bool) {
    let started = Instant::now();
    while !is_so() {
        assert!(started.elapsed() < Duration::from_secs(60));
        std::thread::sleep(Duration::from_millis(20));
    }
}

fn is_running(process: &str) -> bool {
    std::fs::read_to_string(format!("/proc/{process}/stat"))
        .is_ok_and(|status| !status.contains(") Z "))
}

#[test]
fn a_program_gets_only_the_variables_that_are_named() {
    let folder = with_server("open(sys.argv[1], 'w').write(' '.join(os.environ))");
    let seen = folder.path("seen");
    let mut command = folder.command(&format!(
        "check {ONE_CASE} --env WANTED -- python3 server.py {}",
        seen.display()
    ));
    finish(command.env("WANTED", "1").env("UNWANTED_KEY", "1"), "").exits(0);
    let seen = folder.get("seen");
    assert!(
        seen.contains("WANTED") && seen.contains("PATH") && !seen.contains("UNWANTED"),
        "{seen}"
    );
}

#[test]
fn no_report_holds_a_secret() {
    let crash = "def spill(*_):\n    print(os.environ, sys.argv, file=sys.stderr)\n    os._exit(3)\n\
                 sys.addaudithook(lambda event, args: event == 'open' and '/c' in '/' + str(args[0]) and 'crash' in str(args[0]) and spill())";
    let folder = with_server(crash);
    folder.put("cases.yaml", "cases: [{id: a, class: a, name: crash.txt, file: \"a\\n\", steps: [edit: [{replace: 1, lines: [b]}]]}]");
    for format in ["text", "json", "junit", "markdown", "html"] {
        let line = format!(
            "check --like hex --corpus cases.yaml --format {format} --env SERVICE -- python3 server.py --api-key=opensesame --token letmein"
        );
        let output = finish(folder.command(&line).env("SERVICE", "swordfish"), "").exits(1);
        let printed = output.out + &output.err;
        assert!(printed.contains("hidden"), "{printed}");
        for secret in ["opensesame", "letmein", "swordfish"] {
            assert!(!printed.contains(secret), "{printed}");
        }
    }
}

#[test]
fn import_copies_no_credential_and_keeps_its_cases_private() {
    for (path, line) in [
        (".env", "DOOR=opensesame"),
        ("settings.py", "DB_PASSWORD = 'opensesame'"),
    ] {
        let folder = Folder::new();
        let exchange = |id: &str, tool: &str, input, text: &str, is_error: bool| {
            let call = json!({"type": "tool_use", "id": id, "name": tool, "input": input});
            let result = json!({"type": "tool_result", "tool_use_id": id, "content": text, "is_error": is_error});
            let message = |role: &str, block| json!({"type": role, "message": {"role": role, "model": "m", "content": [block]}});
            format!(
                "{}\n{}\n",
                message("assistant", call),
                message("user", result)
            )
        };
        let rows = format!("1#NH|red\n2#BQ|green\n3#KW|{line}\n");
        let edit =
            json!({"path": path, "edits": [{"op": "replace", "pos": "2#ZZ", "lines": ["blue"]}]});
        let log = exchange("1", "read_file", json!({"path": path}), &rows, false)
            + &exchange(
                "2",
                "edit_file",
                edit,
                &format!("Stale.\n3#KW|{line}"),
                true,
            );
        folder.put("log.jsonl", log);
        folder.run("import log.jsonl --out cases").exits(0);
        let case = std::fs::read_dir(folder.path("cases"))
            .unwrap()
            .next()
            .unwrap()
            .unwrap();
        assert!(
            !std::fs::read_to_string(case.path())
                .unwrap()
                .contains("opensesame")
        );
        assert_eq!(case.metadata().unwrap().permissions().mode() & 0o077, 0);
    }
}

#[test]
fn no_output_overwrites_an_input() {
    let folder = with_server("");
    folder.put("base.yaml", "extend: hash\n");
    folder.put("mine.yaml", "extend: base.yaml\n");
    folder
        .run("check hex --filter edit/ --baseline baseline.yaml --bless -o results.json")
        .exits(0);
    std::os::unix::fs::symlink("baseline.yaml", folder.path("link")).unwrap();
    std::fs::hard_link(folder.path("base.yaml"), folder.path("twin")).unwrap();
    for (input, line) in [
        ("base.yaml", "check mine.yaml -o twin"),
        (
            "baseline.yaml",
            "check hex --baseline baseline.yaml -o link",
        ),
        ("base.yaml", "check mine.yaml -o ./base.yaml"),
        (
            "server.py",
            "check --like hex --filter edit/replace-line -o server.py -- python3 server.py",
        ),
        ("server.py", "compare server.py --trials 10 -o server.py"),
        (
            "results.json",
            "report results.json --format markdown -o results.json",
        ),
    ] {
        let before = folder.get(input);
        assert!(
            folder.run(line).exits(2).err.contains("would overwrite"),
            "{line}"
        );
        assert_eq!(folder.get(input), before);
    }
    folder
        .run("check hex --baseline new.yaml --bless -o new.yaml")
        .exits(2);
}

#[test]
fn blessing_keeps_every_comment() {
    let folder = Folder::new();
    folder.put(
        "baseline.yaml",
        "# Ours.\nversion: 1 # Leave this.\nsubjects:\n  hex:\n    # Why.\n    edit/replace-line:\n      verdict: missed # Old.\n      \
         digest: '0'\n      reason: \"It's #5\" # Beside.\n    gone: {verdict: correct, digest: '0'} # Orphan.\n# End.\n",
    );
    let bless = "check hex --filter edit/replace-line --baseline baseline.yaml --bless";
    folder.run(bless).exits(0);
    let blessed = folder.get("baseline.yaml");
    for part in [
        "# Ours.\nversion",
        "# Leave this.\n",
        "    # Why.\n    edit/",
        "\"It's #5\"}  # Old.  # Beside.\n",
        "# Orphan.",
        "\n# End.\n",
    ] {
        assert!(blessed.contains(part), "{blessed}");
    }
    folder.run(bless).exits(0);
    assert_eq!(folder.get("baseline.yaml"), blessed);
}

const DAEMON: &str = "subprocess.run(['sh', '-c', 'setsid sleep 600 </dev/null >/dev/null 2>&1 & echo $! >>' + sys.argv[1]], env={})";

#[test]
fn a_server_may_save_its_state_and_its_daemon_is_ended() {
    let save =
        "atexit.register(lambda: time.sleep(0.1) or open(sys.argv[1] + '.saved', 'w').close())";
    let folder = with_server(&format!("{DAEMON}\n{save}"));
    folder
        .run(&format!(
            "check {ONE_CASE} -- python3 server.py {}",
            folder.path("ids").display()
        ))
        .exits(0);
    assert!(folder.path("ids.saved").exists());
    assert!(!folder.get("ids").lines().any(is_running));
}

#[test]
fn nothing_outlives_a_run_that_is_killed() {
    let hang = "time.sleep(0.5)\nopen(sys.argv[1] + '.new', 'w').write(f'{os.getpid()} {os.getcwd()}')\nos.rename(sys.argv[1] + '.new', sys.argv[1] + '.hung')\ntime.sleep(600)";
    let folder = with_server(&format!("{DAEMON}\n{hang}"));
    let line = format!(
        "check {ONE_CASE} -- python3 server.py {}",
        folder.path("ids").display()
    );
    let mut run = folder.command(&line).spawn().unwrap();
    wait_until(|| folder.path("ids.hung").exists());
    run.kill().unwrap();
    run.wait().unwrap();
    let hung = folder.get("ids.hung");
    let (server, workspace) = hung.split_once(' ').unwrap();
    wait_until(|| {
        !is_running(server)
            && !folder.get("ids").lines().any(is_running)
            && !std::path::Path::new(workspace).exists()
    });
}

#[test]
fn an_edit_in_a_shell_knows_what_the_read_showed() {
    let folder = Folder::new();
    folder.put("f", "a\nb\nc\nd\ne\n");
    let rows = folder.run("read f").exits(0).out;
    let anchors: Vec<_> = rows
        .lines()
        .map(|row| row.split('|').next().unwrap())
        .collect();
    let replace = |first: usize, last: usize, lines: &[&str]| {
        let edit = json!({"op": "replace", "pos": anchors[first - 1], "end": anchors[last - 1], "lines": lines});
        finish(
            &mut folder.command("edit f"),
            &json!({"edits": [edit]}).to_string(),
        )
    };
    folder.put("f", "a\nb\nC\nd\ne\n");
    replace(1, 5, &["x"]).exits(1);
    replace(2, 2, &["x", "y"]).exits(0);
    replace(4, 5, &["z"]).exits(0);
    assert_eq!(folder.get("f"), "a\nx\ny\nC\nz\n");
}

#[test]
fn a_slip_on_the_command_line_names_its_cure() {
    let folder = Folder::new();
    folder.put("cases.yaml", "cases: []\n");
    folder.put("baseline.yaml", "version: 1\nsubjects: {}\n");
    for (line, cure) in [
        ("check python3 server.py", "hashlab check -- python3"),
        ("check cases.yaml", "--corpus cases.yaml"),
        (
            "check -- python3 server.py --baseline baseline.yaml",
            "Put it before",
        ),
        ("report baseline.yaml", "--format json"),
        ("serve", "for an MCP host to start"),
    ] {
        let error = folder.run(line).exits(2).err;
        assert!(error.contains(cure), "{error}");
    }
    assert!(
        !folder
            .run("serve --profile typo")
            .exits(2)
            .err
            .contains("tunacode")
    );
}
