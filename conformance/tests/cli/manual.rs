//! The manual's commands run, print what it quotes, and its links lead somewhere.

use std::collections::HashSet;

use regex::Regex;

use crate::common::{Folder, finish};
use crate::{page, repository, shell};

fn blocks<'a>(text: &'a str, fence: &'a str) -> impl Iterator<Item = &'a str> {
    text.split(fence)
        .skip(1)
        .flat_map(|block| block.split("```").next().unwrap().lines())
}

/// Runs the `sh` blocks in one shell. This test is itself run by cargo, so `cargo run` means the binary at hand, and
/// cargo's other commands are left to CI.
fn follow(path: &str) {
    let folder = Folder::new();
    let text = page(path);
    for example in ["docs/examples/server.py", "docs/examples/agent.py"] {
        folder.put(&format!("checkout/{example}"), page(example));
    }
    hashlab::corpus::fixtures()
        .for_each(|(name, text)| folder.put(&format!("checkout/src/{name}"), text));
    let mut script = String::from("cd checkout\n");
    for line in
        blocks(&text, "```sh\n").map(|line| line.replace("cargo run --release --", "hashlab"))
    {
        if !line.starts_with("cargo ") {
            let status = u8::from(line.ends_with("# exits 1"));
            script += &format!(
                "{line}\n[ $? = {status} ] || {{ echo {} >&2; exit 9; }}\n",
                shlex::try_quote(&line).unwrap()
            );
        }
    }
    assert!(script.contains("\nhashlab "));
    let printed = finish(&mut shell(&folder, &script), "").exits(0).out;
    let printed: HashSet<_> = printed.lines().chain(["..."]).collect();
    blocks(&text, "```text\n")
        .for_each(|line| assert!(printed.contains(line), "{path} quotes: {line}"));
}

#[test]
fn the_readme_is_true() {
    follow("README.md");
}

#[test]
fn the_page_on_fuzzing_is_true() {
    follow("docs/fuzz.md");
}

#[test]
#[ignore = "slow; the test of the README makes the same long run"]
fn the_page_on_causes_is_true() {
    follow("docs/causes.md");
}

#[test]
#[ignore = "slow; it runs the whole corpus six times on Python programs"]
fn the_tutorial_is_true() {
    follow("docs/tutorial.md");
}

#[test]
fn every_link_leads_to_a_file_and_every_page_is_listed() {
    let names = std::fs::read_dir(repository("docs"))
        .unwrap()
        .map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let pages: Vec<_> = names
        .filter(|name| name.ends_with(".md"))
        .map(|name| format!("docs/{name}"))
        .collect();
    let link = Regex::new(r"\]\(([^)#:]+)[)#]").unwrap();
    for path in pages.iter().map(String::as_str).chain(["README.md"]) {
        assert!(
            path == "README.md" || page("README.md").contains(&format!("({path})")),
            "the README lacks {path}"
        );
        for found in link.captures_iter(&page(path)) {
            assert!(
                repository(path).with_file_name(&found[1]).exists(),
                "{path} links to {}",
                &found[1]
            );
        }
    }
}

#[test]
fn every_command_has_an_example_and_a_completion() {
    let folder = Folder::new();
    let help = folder.run("--help").exits(0).out;
    let completions = folder.run("completions bash").exits(0).out;
    let commands = Regex::new(r"(?m)^  ([a-z]+)  ").unwrap();
    let commands: Vec<_> = commands
        .captures_iter(&help)
        .map(|found| found[1].to_owned())
        .filter(|name| name != "help")
        .collect();
    assert_eq!(commands.len(), 17);
    for name in commands {
        let help = folder.run(&format!("{name} --help")).exits(0).out;
        assert!(
            help.split_once("Example")
                .is_some_and(|(_, rest)| rest.contains(&format!("hashlab {name}"))),
            "{name}"
        );
        assert!(completions.contains(&format!("hashlab,{name})")), "{name}");
    }
}

#[test]
fn a_closed_pipe_is_no_panic() {
    for command in [
        "check hex --filter drift/ --format json",
        "list cases",
        "schema profile",
        "completions zsh",
        "show hash",
    ] {
        let folder = Folder::new();
        let mut child = folder.command(command).spawn().unwrap();
        drop(child.stdout.take());
        let output = child.wait_with_output().unwrap();
        assert!(
            output.status.success() && output.stderr.is_empty(),
            "{command}: {output:?}"
        );
    }
}
