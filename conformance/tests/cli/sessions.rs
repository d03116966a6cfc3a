//! The oracle on whole sessions. The originals serve as the tools here, since their defects never change.

use hashlab::corpus::parse;
use hashlab::{Check, Source, Subject};

const WEEK: &str = r#"file: "mon\ntue\nwed\nthu\nfri\n""#;
const TWINS: &str = r#"file: "def a():\n    return None\n\ndef b():\n    return None\n""#;

/// The harm, or else the verdict.
fn judged(subject: &str, file: &str, steps: &str) -> String {
    let yaml = format!("cases: [{{id: a, class: a, {file}, steps: [{steps}]}}]");
    let cases = parse(&Source::new("a.yaml", &yaml)).unwrap();
    let results = Check::new(&cases)
        .run(&[Subject::named(subject).unwrap()])
        .unwrap();
    let record = &results.records[0];
    record
        .harm
        .map_or(record.verdict.to_string(), |harm| harm.to_string())
}

#[test]
fn a_change_is_lost_unless_some_page_showed_it() {
    let drift = "drift: [{reword: 3, lines: [theirs]}]";
    let ends = "read: {from: 1, to: 1}, read: {from: 5, to: 5}";
    let middle = "read: {from: 3, to: 3}";
    for change in [
        "edit: [{replace: 1, to: 5, lines: [mine]}]",
        r#"write: "mine\n""#,
    ] {
        assert_eq!(
            judged("hash", WEEK, &format!("{drift}, {ends}, {change}")),
            "lost-update"
        );
        assert_eq!(
            judged(
                "hash",
                WEEK,
                &format!("{drift}, {ends}, {middle}, {change}")
            ),
            "correct"
        );
        // With nobody else at work, a client may replace what it has not looked at.
        assert_eq!(
            judged("hash", WEEK, &format!("{ends}, {change}")),
            "correct"
        );
    }
}

#[test]
fn a_change_that_a_refusal_showed_has_been_seen() {
    let steps = r#"drift: [{reword: 3, lines: [theirs]}], edit: [{replace: 3, lines: [mine]}], write: "mine\n""#;
    assert_eq!(judged("hash", WEEK, steps), "refused");
}

#[test]
fn an_indent_of_part_of_a_range_is_lost_only_if_it_was_not_read() {
    let indent = r#"{read: {}, label: old}, drift: [{indent: 2, to: 3, by: "  "}]"#;
    let edit = "{edit: [{replace: 2, to: 4, lines: [mine]}], from: old}";
    let unread = format!("{indent}, {edit}");
    assert_eq!(judged("line-number", WEEK, &unread), "lost-update");
    let read = format!("{indent}, read: {{}}, {edit}");
    assert_eq!(judged("line-number", WEEK, &read), "as-sent");
}

#[test]
fn each_client_knows_only_its_own_replies() {
    let theirs =
        "{read: {}, client: second}, {edit: [{replace: 3, lines: [theirs]}], client: second}";
    let range = "edit: [{replace: 2, to: 4, lines: [mine]}]";
    assert_eq!(
        judged("hash", WEEK, &format!("read: {{}}, {theirs}, {range}")),
        "lost-update"
    );
    assert_eq!(
        judged(
            "hash",
            WEEK,
            &format!("read: {{}}, {theirs}, read: {{}}, {range}")
        ),
        "correct"
    );
}

#[test]
fn a_call_that_a_sound_session_could_have_made_is_at_worst_as_sent() {
    let first = "{read: {}, label: first}, drift: [{after: 0, lines: [x, y, z]}]";
    let edit = "{edit: [{replace: 5, lines: ['    mine']}], from: first}";
    assert_eq!(
        judged("hash", TWINS, &format!("{first}, {edit}")),
        "wrong-line"
    );
    // The page shows that very anchor for the twin, and the tool cannot know which was meant.
    assert_eq!(
        judged(
            "hash",
            TWINS,
            &format!("{first}, read: {{from: 1, to: 5}}, {edit}")
        ),
        "as-sent"
    );
    assert_eq!(
        judged(
            "hash",
            TWINS,
            &format!("{first}, read: {{from: 1, to: 4}}, {edit}")
        ),
        "wrong-line"
    );

    let miscounted = "{edit: [{replace: 2, lines: [mine]}], anchors: miscounted}";
    assert_eq!(judged("line-number", WEEK, miscounted), "as-sent");
}

#[test]
fn a_copy_is_the_wrong_line_only_if_no_shortest_diff_takes_it_for_the_target() {
    let file = r#"file: "top\na\nb\nc\nd\nend\n""#;
    let after_a_copy_below = |line: usize| {
        let drift =
            format!("drift: [{{copy: 2, after: {line}}}], drift: [{{reword: 2, lines: [A]}}]");
        judged(
            "search-replace",
            file,
            &format!("{drift}, edit: [{{replace: 2, lines: [mine]}}]"),
        )
    };
    // It is as simple to say that `A` and `b` came in above `a`, and that the old `b` went.
    assert_eq!(after_a_copy_below(3), "as-sent");
    assert_eq!(after_a_copy_below(4), "wrong-line");
}

#[test]
fn an_insert_above_the_first_line_may_mean_the_head_of_the_file() {
    let above = |line: usize| {
        let edit = format!("edit: [{{before: {line}, lines: [mine]}}]");
        judged(
            "line-number",
            WEEK,
            &format!("drift: [{{after: 0, lines: [sun]}}], {edit}"),
        )
    };
    assert_eq!(above(1), "as-sent");
    assert_eq!(above(2), "wrong-line");
}

#[test]
fn a_program_that_has_forgotten_may_refuse() {
    let edit = "edit: [{replace: 2, lines: [mine]}]";
    assert_eq!(judged("hex", WEEK, edit), "correct");
    assert_eq!(
        judged("hex", WEEK, &format!("restart: true, {edit}")),
        "refused"
    );
    assert_eq!(
        judged(
            "hex",
            WEEK,
            &format!("rename: g.txt, {{{edit}, path: g.txt}}")
        ),
        "refused"
    );
    assert_eq!(
        judged("hex", WEEK, &format!("restart: true, read: {{}}, {edit}")),
        "correct"
    );
}

#[test]
fn a_row_is_amended_as_it_was_shown() {
    let long = r#"build: [{text: "a\nv1"}, {text: " word", times: 1000}, {text: "\n"}]"#;
    let amend = "amend: {line: 2, old: v1, new: v2}";
    assert_eq!(judged("hash", long, amend), "correct");
    assert_eq!(judged("hex", long, amend), "lossy-copy");
}

#[test]
fn an_optional_step_is_skipped_and_another_ends_the_case() {
    let edit = "edit: [{replace: 2, lines: [mine]}]";
    assert_eq!(
        judged(
            "hash",
            WEEK,
            &format!("read: {{}}, {{search: tue, optional: true}}, {edit}")
        ),
        "correct"
    );
    assert_eq!(
        judged("hash", WEEK, &format!("read: {{}}, search: tue, {edit}")),
        "unsupported"
    );
}
