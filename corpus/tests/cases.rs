use hashlab_corpus::generate::{self, Drift, Sample, Targets};
use hashlab_corpus::{
    Action, Case, MAIN_FILE, Step, World, embedded, fixtures, load, parse, validate,
};
use hashlab_yaml::Source;

fn error_of(case: &str) -> String {
    parse(&Source::new(
        "a.yaml",
        &format!("cases:\n  - id: a\n    class: a\n    file: \"a\\n\"\n    {case}\n"),
    ))
    .unwrap_err()
    .to_string()
}

#[test]
fn mistakes_name_the_file_and_line() {
    for (case, expected) in [
        ("stpes: []", "a.yaml:5: cases[0]: unknown key `stpes`"),
        (
            "steps:\n      - edit: [{replace: 1, line: [x]}]",
            "a.yaml:6: cases[0].steps[0].edit[0]: unknown key `line`",
        ),
        (
            "steps:\n      - read: {}\n      - edit: [{delete: 2}]",
            "a.yaml:7: cases.0.steps.1.edit.0: names a line",
        ),
        (
            "steps:\n      - {call: {}, accept: []}",
            "a.yaml:6: cases.0.steps.0.call: a case with a literal call needs a `dialect`",
        ),
        (
            "steps:\n      - {write: x, path: ../x}",
            "a.yaml:6: cases.0.steps.0.path: \"../x\" must be a plain relative path",
        ),
        (
            "files: {/etc/x: y}\n    steps: [undo: true]",
            "a.yaml:5: cases.0.files: \"/etc/x\" must be a plain relative path",
        ),
        (
            "steps: [{undo: true, write: x}]",
            "a.yaml:5: cases[0].steps: a step has exactly one of",
        ),
    ] {
        assert!(error_of(case).starts_with(expected), "{}", error_of(case));
    }
}

#[test]
fn a_folder_is_loaded_as_people_save_it_and_ids_are_unique() {
    let folder = tempfile::tempdir().unwrap();
    let text = "\u{feff}# id: a\r\ncases:\r\n- class: a\r\n  id: a\r\n  file: |\r\n    x\r\n  steps: [edit: [delete: 1]]\r\n";
    std::fs::write(folder.path().join("été 1.YML"), text).unwrap();
    let case = load(folder.path()).unwrap().remove(0);
    assert_eq!(
        (case.main_text(), case.location.ends_with("été 1.YML:4")),
        (Some("x\n"), true)
    );
    std::fs::write(folder.path().join("other.yaml"), text).unwrap();
    assert!(
        load(folder.path())
            .unwrap_err()
            .to_string()
            .contains("is already the id of the case at")
    );
}

fn assert_round_trip(case: &Case) {
    let mut again = parse(&Source::new("a.yaml", &case.to_yaml()))
        .unwrap_or_else(|error| panic!("{error}\n{}", case.to_yaml()))
        .remove(0);
    again.location.clone_from(&case.location);
    assert_eq!(again, *case);
}

#[test]
fn cases_survive_a_write_and_a_read() {
    embedded().iter().for_each(assert_round_trip);
    for index in 0..100 {
        assert_round_trip(&generate::awkward(1, index));
        assert_round_trip(&generate::session(1, index, &[]));
    }
}

#[test]
fn the_digest_follows_the_substance_and_not_the_labels() {
    let (original, mut relabelled, mut changed) =
        (&embedded()[0], embedded()[0].clone(), embedded()[0].clone());
    relabelled.about = "other words".into();
    changed.steps.push(Action::Undo.into());
    assert_eq!(
        [
            relabelled.digest() == original.digest(),
            changed.digest() == original.digest()
        ],
        [true, false]
    );
}

#[test]
fn each_kind_of_drift_does_to_the_target_what_its_name_says() {
    use Drift::*;
    let samples: Vec<_> = fixtures().map(|(_, text)| Sample::new(text)).collect();
    let mut made = std::collections::HashSet::new();
    for (drift, trial) in Drift::all().flat_map(|drift| (0..120).map(move |trial| (drift, trial))) {
        let make = || {
            generate::scenario(
                &samples[trial as usize % samples.len()],
                drift,
                Targets::Uniform,
                &mut generate::rng(7, trial),
            )
        };
        // Some fixtures have no indented block.
        let Some(case) = make().map(|scenario| scenario.case) else {
            assert!(Drift::LOOK_ALIKES.contains(&drift), "{drift}");
            continue;
        };
        made.insert(drift.to_string());
        assert_eq!(case, make().unwrap().case);
        validate(&case).unwrap();
        if Drift::HABITS.contains(&drift) {
            let is_a_read = |step: &&Step| matches!(step.action, Action::Read(_));
            assert_eq!(case.steps.iter().filter(is_a_read).count(), 2, "{drift}");
            continue;
        }
        let mut world = World::new(&case);
        world.read(MAIN_FILE);
        if let Action::Drift(changes) = &case.steps[1].action {
            world.drift(MAIN_FILE, changes).unwrap();
        }
        let intact = world.expect(case.steps.last().unwrap()).is_intact();
        match drift {
            TargetChanged | TargetDeleted | InsideChanged | NearCopy | CopiedThenChanged
            | LookAlikeDeleted => {
                assert!(!intact, "{drift}")
            }
            Reindented | Reformatted | FunctionRewritten | Several | RenamedAndMoved
            | LookAlikeCloned => {}
            _ => assert!(intact, "{drift}"),
        }
    }
    assert_eq!(made.len(), Drift::all().count());
}

#[test]
fn every_built_in_case_has_an_id_of_its_own() {
    let ids: std::collections::HashSet<_> = embedded().iter().map(|case| &case.id).collect();
    assert_eq!(ids.len(), embedded().len());
}

fn built(parts: &str, more: &str) -> Result<Vec<u8>, String> {
    let yaml = format!(
        "cases: [{{id: a, class: a, build: [{parts}], {more} steps: [edit: [delete: 1]]}}]"
    );
    let case = parse(&Source::new("a.yaml", &yaml))
        .map_err(|error| error.to_string())?
        .remove(0);
    Ok(World::new(&case).now(MAIN_FILE).unwrap().bytes().to_vec())
}

#[test]
fn a_built_text_has_each_part_at_its_offset() {
    let text = built(
        r#"{at: 8191, text: "—\n"}, {at: 16383, crlf: true, text: "\r\n"}"#,
        "",
    )
    .unwrap();
    assert_eq!(&text[8191..8195], "—\n".as_bytes());
    assert_eq!(&text[16383..], b"\r\n");
    assert!(text[64..].starts_with(b"row 2 _"));

    let latin = built(r#"{text: "é"}, {at: 100, text: "ÿ"}"#, "encoding: latin-1,").unwrap();
    assert_eq!([latin[0], latin[100]], [0xe9, 0xff]);
    assert_eq!(
        built(r#"{text: "x\n"}, {text: "n{n}\n", times: 2}"#, "").unwrap(),
        b"x\nn2\nn3\n"
    );
    assert!(
        built("{text: abc}, {at: 2, text: x}", "")
            .unwrap_err()
            .contains("already fill 3 bytes")
    );
}

#[test]
fn a_case_cannot_grow_without_bound() {
    assert!(
        built("{text: x, times: 1000000000000}", "")
            .unwrap_err()
            .contains("16 MiB")
    );
    assert!(
        built("{at: 1000000000000, text: x}", "")
            .unwrap_err()
            .contains("16 MiB")
    );
    let doublings: Vec<_> = (0..30)
        .map(|power| format!("{{copy: 1, to: {}, after: 0}}", 1u64 << power))
        .collect();
    let error = error_of(&format!(
        "steps: [drift: [{}], undo: true]",
        doublings.join(", ")
    ));
    assert!(error.contains("past the limit of 2097152 lines"), "{error}");
}

#[test]
fn mistakes_in_a_session_are_named() {
    let edit = "edit: [delete: 1]";
    for (case, expected) in [
        (
            format!("steps: [{{read: {{}}, label: first}}, {{{edit}, from: frist}}]"),
            "first",
        ),
        (
            format!("steps: [{{read: {{}}, label: a}}, {{{edit}, from: a, client: second}}]"),
            "label of this client",
        ),
        (
            format!("steps: [{{{edit}, together: true}}]"),
            "needs a step before it",
        ),
        (
            format!("steps: [{{{edit}}}, {{{edit}, together: true}}]"),
            "must name different lines",
        ),
        (
            "steps: [amend: {line: 1, old: z, new: y}]".into(),
            "does not have",
        ),
        ("steps: [search: 'a.*']".into(), "must be one word"),
        ("steps: [rename: ../x]".into(), "plain relative path"),
        (
            format!("name: /etc/x\n    steps: [{edit}]"),
            "plain relative path",
        ),
        (
            format!("at_root: true\n    name: '~root'\n    steps: [{edit}]"),
            "plain relative path",
        ),
        (
            format!("symlinks: {{link: /etc/x}}\n    steps: [{edit}]"),
            "there is no file",
        ),
        (
            format!("modes: {{g.txt: private}}\n    steps: [{edit}]"),
            "there is no file",
        ),
    ] {
        assert!(error_of(&case).contains(expected), "{}", error_of(&case));
    }
}

#[test]
fn a_session_has_5_to_50_steps_and_is_the_same_for_its_seed() {
    for index in 0..100 {
        let session = generate::session(3, index, &[]);
        assert!((5..=50).contains(&session.steps.len()));
        assert_eq!(session, generate::session(3, index, &[]));
        assert_ne!(session.steps, generate::session(4, index, &[]).steps);
    }
}
