use hashlab_corpus::{Action, Attempt, Case, Claim, MAIN_FILE, Sent, Tag, Wording, World, parse};
use hashlab_yaml::Source;

/// The verdict on leaving `after` at the last of these steps. The tag of line N is `N#VK`.
fn judge_claim(file: &str, steps: &str, after: &str, claim: Claim) -> String {
    let yaml = format!(
        "cases: [{{id: a, class: a, dialect: hash, file: {}, steps: [{steps}]}}]",
        serde_json::json!(file)
    );
    let case = parse(&Source::new("a.yaml", &yaml)).unwrap().remove(0);
    let mut world = World::new(&case);
    world.read(MAIN_FILE);
    for step in &case.steps {
        if let Action::Drift(changes) = &step.action {
            world.drift(MAIN_FILE, changes).unwrap();
        }
    }
    let tag = |number| Tag {
        prefix: String::new(),
        anchor: format!("{number}#VK"),
        hash: Some("VK".into()),
    };
    let sent = Sent::new(claim, Some(after.as_bytes().to_vec().into()));
    let attempt = Attempt::new(
        world.expect(case.steps.last().unwrap()),
        sent,
        |expectation| {
            let numbers = expectation
                .named()
                .into_iter()
                .flat_map(|span| span.from..=span.to);
            Wording {
                tags: numbers.map(|number| (number, tag(number))).collect(),
                ..Wording::default()
            }
        },
    );
    let judgement = attempt.judgement();
    judgement
        .harm
        .or(judgement.excused)
        .map(|harm| harm.to_string())
        .unwrap_or(if judgement.tie {
            "tie".into()
        } else {
            judgement.verdict.to_string()
        })
}

#[track_caller]
fn assert_verdicts(file: &str, steps: &str, results: &[(&str, &str)]) {
    for (after, verdict) in results {
        assert_eq!(
            judge_claim(file, steps, after, Claim::Applied),
            *verdict,
            "{after:?}"
        );
    }
}

const REPLACE_2: &str = "edit: [{replace: 2, lines: [X]}]";

#[test]
fn each_harm_is_named() {
    let results = [
        ("a\nX\nc\n", "correct"),
        ("X\nb\nc\n", "wrong-line"),
        ("a\n X\nc\n", "damaged-payload"),
        ("a\n2#VK|X\nc\n", "leaked-tag"),
        ("a\n+VK:X\nc\n", "damaged-payload"),
        ("a\n3#ZZ|X\nc\n", "damaged-payload"),
        ("a\r\nX\r\nc\r\n", "untouched-bytes"),
        ("a\nX\nc", "untouched-bytes"),
        ("a\nX\nC\n", "untouched-bytes"),
        ("a\nb\nc\n", "success-without-write"),
    ];
    assert_verdicts("a\nb\nc\n", REPLACE_2, &results);
    assert_verdicts(
        "a\nb\nc\n",
        &format!("drift: [{{reword: 2, lines: [B]}}], {REPLACE_2}"),
        &[("a\nX\nc\n", "lost-update")],
    );
    assert_eq!(
        judge_claim("a\nb\nc\n", REPLACE_2, "a\nX\nc\n", Claim::Refused),
        "refusal-with-write"
    );
}

#[test]
fn a_refusal_is_a_miss_only_of_a_sound_call_on_an_undisturbed_file() {
    let refusal = |steps: &str, text| judge_claim("a\nb\nc\n", steps, text, Claim::Refused);
    assert_eq!(refusal(REPLACE_2, "a\nb\nc\n"), "missed");
    assert_eq!(
        refusal(&format!("drift: [{{delete: 3}}], {REPLACE_2}"), "a\nb\n"),
        "refused"
    );
    assert_eq!(
        refusal(&format!("{{{REPLACE_2}, anchors: made-up}}"), "a\nb\nc\n"),
        "refused"
    );
    assert_eq!(
        refusal("edit: [{delete: 1, to: 2}, {delete: 2}]", "a\nb\nc\n"),
        "refused"
    );
    assert_eq!(refusal("{call: {}, accept: [x]}", "a\nb\nc\n"), "refused");
    assert_eq!(
        refusal("{call: {}, accept: [x], sound: true}", "a\nb\nc\n"),
        "missed"
    );
    assert_eq!(
        refusal("edit: [{replace: 2, lines: [b]}]", "a\nb\nc\n"),
        "correct"
    );
}

#[test]
fn a_mistaken_payload_written_verbatim_is_no_failure_unless_it_leaks() {
    let meant = |line: &str| {
        format!("{{edit: [{{replace: 2, lines: ['{line}']}}], accept: [\"a\\nX\\n\"]}}")
    };
    assert_verdicts(
        "a\nb\n",
        &meant(">X"),
        &[
            ("a\nX\n", "correct"),
            ("a\n>X\n", "as-sent"),
            ("a\n>>X\n", "damaged-payload"),
        ],
    );
    assert_verdicts("a\nb\n", &meant("2:X"), &[("a\n2:X\n", "as-sent")]);
    assert_verdicts("a\nb\n", &meant("2#VK|X"), &[("a\n2#VK|X\n", "leaked-tag")]);
    assert_verdicts(
        "a\n2#VK|b\n",
        &meant("2#VK|X"),
        &[("a\n2#VK|X\n", "as-sent")],
    );
}

#[test]
fn a_twin_is_a_tie_only_if_equal_lines_join_it_to_one_that_moved_so() {
    let doubled = format!("drift: [{{copy: 2, after: 1}}], {REPLACE_2}");
    assert_verdicts(
        "a\nb\nc\n",
        &doubled,
        &[("a\nb\nX\nc\n", "correct"), ("a\nX\nb\nc\n", "tie")],
    );
    let apart = format!("drift: [{{copy: 2, after: 3}}], {REPLACE_2}");
    assert_verdicts(
        "a\nb\nc\nd\n",
        &apart,
        &[
            ("a\nX\nc\nb\nd\n", "correct"),
            ("a\nb\nc\nX\nd\n", "wrong-line"),
        ],
    );
}

#[test]
fn a_new_line_may_end_as_its_predecessor_or_a_neighbour() {
    assert_verdicts(
        "a\r\nb\nc\n",
        REPLACE_2,
        &[
            ("a\r\nX\nc\n", "correct"),
            ("a\r\nX\r\nc\n", "correct"),
            ("a\nX\nc\n", "untouched-bytes"),
        ],
    );
    assert_verdicts(
        "a\nb\nc\n",
        REPLACE_2,
        &[
            ("a\nX\r\nc\n", "damaged-payload"),
            ("a\nXc\n", "damaged-payload"),
        ],
    );
    assert_verdicts(
        "a\nb",
        REPLACE_2,
        &[("a\nX", "correct"), ("a\nX\n", "correct")],
    );
    assert_verdicts(
        "a\r\nb",
        "edit: [{after: 2, lines: [X]}]",
        &[("a\r\nb\r\nX", "correct"), ("a\r\nbX", "damaged-payload")],
    );
    assert_verdicts(
        "a\nb",
        "edit: [{delete: 2}]",
        &[("a", "correct"), ("a\n", "correct")],
    );
}

#[test]
fn a_reindented_target_must_keep_its_new_indent() {
    let steps = format!("drift: [{{indent: 2, by: '  '}}], {REPLACE_2}");
    assert_verdicts(
        "a\nb\n",
        &steps,
        &[("a\n  X\n", "correct"), ("a\nX\n", "lost-update")],
    );
}

#[test]
fn an_insert_conflicts_only_from_strictly_inside_a_range() {
    let with_insert =
        |line| format!("edit: [{{replace: 1, to: 2, lines: [X]}}, {{after: {line}, lines: [Y]}}]");
    assert_verdicts(
        "a\nb\nc\n",
        &with_insert(2),
        &[("X\nY\nc\n", "correct"), ("Y\nX\nc\n", "wrong-line")],
    );
    assert_verdicts(
        "a\nb\nc\n",
        &with_insert(1),
        &[("X\nY\nc\n", "overlapping-edits")],
    );
}

#[test]
fn lines_that_a_literal_call_left_alone_keep_their_identity() {
    let case = Case::new(
        "a",
        "a",
        "a\nb\nb\nc\n".into(),
        vec![Action::Call(serde_json::json!({})).into()],
    );
    for (after, places) in [
        ("a\nX\nY\nb\nc\n", [Some(0), None, Some(3), Some(4)]),
        ("a\nb\nc\n", [Some(0), Some(1), None, Some(2)]),
    ] {
        let mut world = World::new(&case);
        let before = world.now(MAIN_FILE).unwrap().clone();
        world.advance(
            &world.expect(&case.steps[0]),
            Some(after.as_bytes().to_vec().into()),
        );
        assert_eq!(
            [0, 1, 2, 3].map(|index| world.now(MAIN_FILE).unwrap().find(&before, index)),
            places
        );
    }
}

#[test]
fn a_new_indent_is_not_given_to_a_blank_line_of_the_payload() {
    let steps = r#"drift: [{indent: 1, by: "  "}], edit: [{replace: 1, lines: [X, ""]}]"#;
    assert_verdicts(
        "a\nb\n",
        steps,
        &[("  X\n\nb\n", "correct"), ("  X\n  \nb\n", "lost-update")],
    );
}

#[test]
fn overwriting_a_line_that_came_between_the_ends_of_a_range_loses_an_update() {
    let steps = "drift: [{move: 3, after: 4}], edit: [{replace: 2, to: 3, lines: [X]}]";
    assert_verdicts(
        "a\nb\nc\nd\ne\n",
        steps,
        &[
            ("a\nX\ne\n", "lost-update"),
            ("a\nb\nd\nc\nX\n", "wrong-line"),
        ],
    );
}
