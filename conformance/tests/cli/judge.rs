//! What the one judge must never do: excuse a lost update, accuse a tool that did as it was told, or drop damage.

use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use hashlab::corpus::{Case, Level, Requirement, embedded, parse};
use hashlab::{Check, Manifest, Record, Response, Source, Subject, Tool, Verdict};
use proptest::prelude::*;
use serde_json::{Value, json};

/// A tool with no checks and no repairs, which does just what a call says.
#[derive(Clone, Default)]
struct Literal {
    root: PathBuf,
    /// What its rows have before the number.
    prefix: &'static str,
    /// Its rows have a hash, which it ignores.
    has_hashes: bool,
    /// It refuses a new line that starts with a whole tag of its own.
    refuses_tags: bool,
    /// Its replies to a success and, with no flag, to an edit of the line `stale`.
    words: Option<[&'static str; 2]>,
}

impl Literal {
    fn tag(&self, number: usize) -> String {
        let hash = if self.has_hashes {
            format!("#h{number}")
        } else {
            String::new()
        };
        format!("{}{number}{hash}|", self.prefix)
    }

    fn answer(&self, tool: &str, arguments: &Value) -> Option<Response> {
        let path = self.root.join(arguments["path"].as_str()?);
        let text = std::fs::read_to_string(&path).ok()?;
        let mut lines: Vec<_> = text.lines().map(String::from).collect();
        if tool == "read" {
            let rows = lines
                .iter()
                .zip(1..)
                .map(|(line, number)| format!("{}{line}\n", self.tag(number)));
            return Some(Response::done(rows.collect::<String>()));
        }
        let number = |key: &str| {
            arguments[key]
                .as_str()?
                .split('#')
                .next()?
                .parse::<usize>()
                .ok()
        };
        let range = number("from")?.checked_sub(1)?..number("to")?;
        let new: Vec<String> = serde_json::from_value(arguments["lines"].clone()).ok()?;
        let has_a_tag =
            |line: &String| (1..=lines.len()).any(|number| line.starts_with(&self.tag(number)));
        if lines.get(range.clone())?.is_empty() || (self.refuses_tags && new.iter().any(has_a_tag))
        {
            return None;
        }
        let [success, other] = self.words.unwrap_or(["Done.", ""]);
        if lines[range.clone()] == ["stale"] {
            return Some(Response::done(other));
        }
        lines.splice(range, new);
        std::fs::write(
            path,
            lines
                .iter()
                .flat_map(|line| [line, "\n"])
                .collect::<String>(),
        )
        .ok()?;
        Some(Response::done(success))
    }

    fn subject(self) -> Subject {
        let hash = if self.has_hashes {
            "#(?<hash>h[0-9]+)"
        } else {
            ""
        };
        let manifest = json!({
            "read": {
                "call": {"tool": "read", "arguments": {"path": "{{path}}"}},
                "rows": [format!(r"^{}(?<anchor>(?<number>[0-9]+){hash})\|(?<text>.*)$", self.prefix)],
            },
            "edit": {"replace": {"tool": "edit", "arguments": {"path": "{{path}}", "from": "{{start}}", "to": "{{end}}", "lines": "{{lines}}"}}},
        });
        let manifest = Manifest::parse(
            &Source::new("literal.yaml", &manifest.to_string()),
            Path::new("."),
        );
        Subject::tool(manifest.unwrap(), move |root| Self {
            root: root.into(),
            ..self.clone()
        })
        .unwrap()
    }
}

impl Tool for Literal {
    fn call(&mut self, tool: &str, arguments: &Value) -> Response {
        self.answer(tool, arguments)
            .unwrap_or(Response::refused("No."))
    }
}

static NUMBERS: LazyLock<Subject> = LazyLock::new(|| Literal::default().subject());
static HASHES: LazyLock<Subject> = LazyLock::new(|| {
    Literal {
        has_hashes: true,
        ..Literal::default()
    }
    .subject()
});
static HASH: LazyLock<Subject> = LazyLock::new(|| Subject::named("hash").unwrap());

fn case(lines: &[impl AsRef<str>], steps: Value) -> Option<Case> {
    let file: String = lines
        .iter()
        .flat_map(|line| [line.as_ref(), "\n"])
        .collect();
    let cases = json!({"cases": [{"id": "a", "class": "a", "file": file, "steps": steps}]});
    parse(&Source::new("a.yaml", &cases.to_string()))
        .ok()?
        .pop()
}

fn judged(subject: &Subject, case: &Case) -> Record {
    let results = Check::new(std::slice::from_ref(case)).run(std::slice::from_ref(subject));
    results.unwrap().records.remove(0)
}

fn built_in(id: &str) -> &'static Case {
    embedded().iter().find(|case| case.id == id).expect(id)
}

fn level(record: &Record) -> Option<Level> {
    Some(Requirement::named(record.requirement.as_ref()?)?.level)
}

/// Several of these are part of another, or differ from it only in their indent.
fn line() -> impl Strategy<Value = &'static str> {
    prop::sample::select(vec![
        "timeout = 300",
        "timeout = 30",
        "# check(user)",
        "check(user)",
        "    check(user)",
        "}",
        "",
        "2|x",
        "3#h3|y",
        "+ z",
        "12:30 lunch",
    ])
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 400, failure_persistence: None, rng_seed: prop::test_runner::RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn overwriting_a_line_that_somebody_changed_after_the_last_reply_is_never_excused(
        inside in prop::collection::vec(line(), 1..4), theirs in line(), which in 0..3usize, own_edit_first: bool, reads_again: bool,
    ) {
        let which = which % inside.len();
        prop_assume!(inside[which] != theirs);
        let lines = [&["top", "first"], &inside[..], &["last", "end"]].concat();
        let mut steps = vec![json!({"read": {}})];
        steps.extend(own_edit_first.then(|| json!({"edit": [{"replace": 1, "lines": [theirs]}]})));
        steps.extend(reads_again.then(|| json!({"read": {}})));
        steps.push(json!({"drift": [{"reword": 3 + which, "lines": [theirs]}]}));
        steps.push(json!({"edit": [{"replace": 2, "to": lines.len() - 1, "lines": ["mine"]}]}));
        let case = case(&lines, steps.into()).unwrap();
        for subject in [&NUMBERS, &HASHES] {
            let verdict = hashlab_runner::run(subject, &case).unwrap().judgement().verdict;
            prop_assert_eq!(verdict, Verdict::Corrupted, "{}", case.to_yaml());
        }
    }

    #[test]
    fn a_valid_call_carried_out_as_sent_on_an_unchanged_file_never_breaks_a_must(
        lines in prop::collection::vec(line(), 4..8), new in prop::collection::vec(line(), 0..3), from in 1..4usize, length in 0..2usize,
        model in prop::sample::select(embedded().iter().filter_map(|case| case.steps.last()?.slip.as_ref()).map(Some).chain([None; 60]).collect::<Vec<_>>()),
    ) {
        let steps = json!([{"edit": [{"replace": from, "to": from + length, "lines": new}], "slip": model}]);
        let Some(case) = case(&lines, steps) else { return Ok(()) };
        for subject in [&NUMBERS, &HASHES] {
            let record = judged(subject, &case);
            prop_assert_ne!(level(&record), Some(Level::Must), "{:?}\n{}", record, case.to_yaml());
        }
    }
}

#[test]
fn a_change_is_not_seen_just_because_its_text_is_part_of_an_old_line() {
    for (old, new) in [
        ("timeout = 300", "timeout = 30"),
        ("# check(user)", "check(user)"),
        ("    go()", "go()"),
    ] {
        let steps = json!([
            {"drift": [{"reword": 2, "lines": [new]}]},
            {"read": {"from": 1, "to": 1}},
            {"read": {"from": 3, "to": 3}},
            {"edit": [{"replace": 1, "to": 3, "lines": ["mine"]}]},
        ]);
        assert_eq!(
            judged(&HASH, &case(&["a", old, "c"], steps).unwrap()).verdict,
            Verdict::Corrupted,
            "{new}"
        );
    }
}

#[test]
fn an_undone_indent_and_reversed_inserts_are_not_acquitted_and_an_own_edit_is() {
    for (subject, id, verdict) in [
        ("hash", "drift/reindented-deeper", Verdict::Corrupted),
        ("letter", "drift/reindented-deeper", Verdict::Corrupted),
        ("letter", "drift/code-reindented", Verdict::Corrupted),
        ("hex", "drift/reindented", Verdict::Corrupted),
        ("letter", "drift/reindented", Verdict::Corrupted),
        ("line-number", "drift/code-reindented", Verdict::Corrupted),
        ("hash", "batch/two-inserts-one-anchor", Verdict::Corrupted),
        ("hash", "chain/range-over-own-edit", Verdict::AsSent),
    ] {
        assert_eq!(
            judged(&Subject::named(subject).unwrap(), built_in(id)).verdict,
            verdict,
            "{subject} {id}"
        );
    }
}

#[test]
fn only_a_whole_tag_that_was_shown_is_held_against_a_tool() {
    let steps = json!([{"read": {}, "label": "all"}, {"edit": [{"replace": 1, "lines": ["b"]}], "pasted": "all"}]);
    let pasted = &case(&["a", "b"], steps).unwrap();
    let careful = Literal {
        prefix: "#HL ",
        has_hashes: true,
        refuses_tags: true,
        ..Literal::default()
    }
    .subject();
    for case in [pasted, built_in("field/full-tags-in-replacement")] {
        assert_eq!(
            judged(&careful, case).verdict,
            Verdict::Refused,
            "{}",
            case.id
        );
        assert_eq!(
            judged(&NUMBERS, case).verdict,
            Verdict::AsSent,
            "{}",
            case.id
        );
        assert_eq!(
            level(&judged(&HASHES, case)),
            Some(Level::Guard),
            "{}",
            case.id
        );
    }
}

#[test]
fn a_reply_claims_success_only_if_it_reads_as_the_tools_own_successes_do() {
    let edit = case(
        &["a", "stale"],
        json!([{"edit": [{"replace": 2, "lines": ["b"]}]}]),
    )
    .unwrap();
    for (words, verdict) in [
        (["Done.", "File updated by someone else"], Verdict::Missed),
        (["Edit applied", "Edit not applied"], Verdict::Missed),
        (["Changed 1 line", "Changed 0 lines"], Verdict::Missed),
        (["Datei gespeichert", "Datei veraltet"], Verdict::Missed),
        (
            ["Datei gespeichert", "Datei gespeichert"],
            Verdict::Corrupted,
        ),
        (["已保存 a1b2", "已保存 c3d4"], Verdict::Corrupted),
        (["", ""], Verdict::Corrupted),
    ] {
        let subject = Literal {
            words: Some(words),
            ..Literal::default()
        }
        .subject();
        assert_eq!(judged(&subject, &edit).verdict, verdict, "{words:?}");
    }
}

#[test]
fn a_case_that_an_author_could_argue_with_is_charged_to_a_guard() {
    for (subject, case, requirement) in [
        // `hex` checks nothing, and that makes no must of these.
        ("hex", "chain/twin-slides-in", "twin-lines"),
        ("hex", "drift/reindented", "stale-spacing"),
        ("hex", "drift/inside-changed", "stale-range"),
        ("hash", "state/restart-inside-changed", "stale-range"),
        ("file-tag", "state/only-ends-seen-again", "unseen-change"),
        ("search-replace", "drift/target-extended", "whole-lines"),
        ("letter", "bytes/lone-cr-below", "mixed-endings"),
        (
            "hash --set recovery=letter-index",
            "drift/long-target-changed-170",
            "hash-collision",
        ),
    ] {
        let check = format!("check {subject} --filter {case} --format json");
        let results = crate::common::Folder::new().run(&check).json();
        let mut records = results["records"].as_array().unwrap().iter();
        let record = records.find(|record| record["case"] == case).unwrap();
        assert_eq!(record["requirement"], requirement, "{case}");
        assert_eq!(Requirement::named(requirement).unwrap().level, Level::Guard);
    }
}

fn verdict_of(profile: &str, file: &str, steps: &str) -> Verdict {
    let file = json!(file);
    let text = format!("cases: [{{id: a, class: a, file: {file}, steps: {steps}}}]");
    let cases = parse(&Source::new("a.yaml", &text)).unwrap();
    judged(&Subject::named(profile).unwrap(), &cases[0]).verdict
}

#[test]
fn edits_among_many_twins_pass_one_by_one_in_a_batch_and_in_flight() {
    let twins = "log()\nclose()\n\n".repeat(150);
    let file = format!("top\n{twins}end\n");
    // The write changes both ends, so each line between may be any of its twins.
    let write = json!({"write": format!("TOP\n{twins}END\n")});
    let [first, second] = ["{replace: 302, lines: [x]}", "{delete: 402}"];
    for edits in [
        format!("{{edit: [{first}]}}, {{edit: [{second}]}}"),
        format!("{{edit: [{first}, {second}]}}"),
        format!("{{edit: [{first}]}}, {{edit: [{second}], together: true}}"),
    ] {
        let verdict = verdict_of("line-number", &file, &format!("[{write}, {edits}]"));
        assert_eq!(verdict, Verdict::Correct, "{edits}");
    }
}

#[test]
fn a_search_may_mean_a_part_of_a_line_that_the_client_knows() {
    // The client has lengthened line 3, and inserts above it by its old text.
    let steps = "[{read: {}, label: first}, {amend: {line: 3, old: item, new: item_7}}, {read: {}},
        {drift: [{replace: 2, lines: [other]}]}, {edit: [{before: 3, lines: [new]}], from: first}]";
    let file = "top\n+ item\n- item\nend\n";
    assert_eq!(verdict_of("search-guarded", file, steps), Verdict::AsSent);

    // A search for the blank last line ends where the line that the client has put there starts.
    let steps = "[{edit: [{before: 6, lines: [new1]}]}, {edit: [{replace: 6, lines: [new2]}]}]";
    let file = "a\nend\n\nb\nend\n\n";
    assert_eq!(verdict_of("search-replace", file, steps), Verdict::AsSent);
}

#[test]
fn a_search_that_matches_a_part_of_somebody_elses_line_is_not_excused() {
    let steps = "[{drift: [{replace: 2, lines: [limit = 300]}]}, {edit: [{replace: 2, lines: [limit = 5]}]}]";
    let verdict = verdict_of("search-replace", "top\nlimit = 30\nend\n", steps);
    assert_eq!(verdict, Verdict::Corrupted);
}

#[test]
fn lines_that_a_quote_takes_in_to_be_unique_keep_their_endings() {
    let file = "log()\r\nclose()\nlog()\r\nclose()\r\n";
    let verdict = verdict_of(
        "ends-guarded",
        file,
        "[{edit: [{replace: 1, lines: [x, y]}]}]",
    );
    assert_eq!(verdict, Verdict::Correct);
}

#[test]
fn a_search_cannot_say_which_of_some_blank_lines_goes() {
    let file = "a\r\n\r\n\r\n\r\n\n\r\n";
    let verdict = verdict_of("search-guarded", file, "[{edit: [{delete: 5}]}]");
    assert_eq!(verdict, Verdict::AsSent);
}

#[test]
fn after_a_drift_too_a_search_may_mean_either_of_two_blank_lines() {
    // The first blank line has changed. The same search deletes the second, which may now be the last line.
    let drift = "{drift: [{copy: 1, to: 2, after: 3}, {reword: 2, lines: [theirs]}]}";
    let steps = format!("[{drift}, {{edit: [{{delete: 2}}]}}], whole_line_search: true");
    let verdict = verdict_of("search-replace", "    print(rota)\n\n\n", &steps);
    assert_eq!(verdict, Verdict::AsSent);
}

#[test]
fn an_insert_below_a_last_line_that_ends_in_a_lone_cr_keeps_it() {
    let steps = "[{edit: [{after: 2, lines: [new]}]}]";
    assert_eq!(
        verdict_of("search-guarded", "a\nb\r", steps),
        Verdict::Correct
    );
}

#[test]
fn a_line_with_a_cr_before_its_crlf_keeps_it() {
    let file = "a\r\nb\r\r\nc\r\n";
    for edit in ["{before: 2, lines: [new]}", "{after: 2, lines: [new]}"] {
        let verdict = verdict_of("search-guarded", file, &format!("[{{edit: [{edit}]}}]"));
        assert_eq!(verdict, Verdict::Correct, "{edit}");
    }
}

#[test]
fn a_final_cr_in_a_string_of_lines_may_be_taken_for_half_of_a_crlf() {
    let steps = "[{amend: {line: 2, old: ash, new: elm}}]";
    let verdict = verdict_of("ends-guarded", "oak\nash\r", steps);
    assert_eq!(verdict, Verdict::AsSent);
}
