use hashlab::corpus::embedded;
use hashlab::engine::Profile;
use hashlab::{Check, Subject, Verdict};
use insta::assert_snapshot;
use unicode_width::UnicodeWidthStr;

use crate::common::{Folder, finish};
use crate::{page, without_times};

#[test]
fn scoreboard() {
    let board = Folder::new().run("check --strict").exits(0).out;
    assert!(board.lines().all(|line| line.width() <= 100));
    assert_snapshot!(board);
}

#[test]
fn the_diagnosis_and_the_grid_of_one_run() {
    let folder = Folder::new();
    folder.run("check letter --output saved.json").exits(0);
    assert_snapshot!("diagnosis", folder.run("report saved.json").exits(0).out);
    assert_snapshot!("grid", folder.run("report saved.json --grid").exits(0).out);
    let audit = folder.run("report saved.json --case drift/inside-changed");
    assert_snapshot!("audit", audit.out);

    folder.run("report saved.json --output junit.xml").exits(0);
    folder.run("report saved.json --output badge.svg").exits(0);
    assert!(folder.get("junit.xml").starts_with("<?xml"));
    assert!(folder.get("badge.svg").contains("<svg"));
}

#[test]
fn results_are_the_same_on_one_thread_and_on_many() {
    let folder = Folder::new();
    assert_eq!(
        folder
            .run("check hash letter-guarded --format json --jobs 1")
            .exits(0)
            .out,
        folder
            .run("check hash letter-guarded --format json --jobs 8")
            .exits(0)
            .out
    );
}

#[test]
fn the_builtin_baseline_gives_a_reason_for_exactly_the_known_failures() {
    let subjects: Vec<_> = Profile::builtin_names()
        .chain(["hash+file-hash"])
        .map(|name| Subject::named(name).unwrap())
        .collect();
    let results = Check::new(embedded()).strict(true).run(&subjects).unwrap();
    assert!(results.passed());
    let failures: Vec<_> = results
        .records
        .iter()
        .filter(|record| record.verdict.rank() >= Some(3))
        .collect();
    failures.iter().for_each(|record| {
        assert!(
            record.reason.is_some() && record.was.is_none(),
            "{record:?}"
        )
    });
    assert_eq!(
        failures.len(),
        include_str!("../../baseline.yaml")
            .matches("{verdict:")
            .count()
    );
}

#[test]
fn the_guarded_designs_without_line_hashes_break_no_must_and_no_guard() {
    let results = Folder::new()
        .run("check search-guarded ends-guarded view-guarded --format json")
        .exits(0)
        .json();
    for record in results["records"].as_array().unwrap() {
        // No page holds so long a line, and nothing is edited unseen.
        let is_unreadable = record["case"] == "rows/amend-70000-characters";
        let is_miss = record["verdict"] == "missed" && !is_unreadable;
        assert!(!is_miss && record["verdict"] != "corrupted", "{record}");
    }
}

#[test]
fn list_and_show_know_every_format_dialect_and_policy() {
    let folder = Folder::new();
    for (topic, kind, one) in [
        ("formats", "format", "grok-chunk"),
        ("dialects", "dialect", "ends"),
        ("policies", "policy", "guarded"),
    ] {
        let listed = folder.run(&format!("list {topic}")).exits(0).out;
        let names: Vec<_> = listed
            .lines()
            .filter_map(|line| line.split(' ').next())
            .collect();
        assert!(names.contains(&one), "{listed}");
        for name in names {
            assert!(
                !folder
                    .run(&format!("show {kind}:{name}"))
                    .exits(0)
                    .out
                    .is_empty()
            );
        }
        assert_eq!(
            folder.run(&format!("show {one}")).exits(0).out,
            folder.run(&format!("show {kind}:{one}")).out
        );
    }
}

#[test]
fn guarded_fails_no_case() {
    let results = Folder::new()
        .run("check hash-guarded hex-guarded letter-guarded --format json")
        .exits(0)
        .json();
    for record in results["records"].as_array().unwrap() {
        // A letter depends on its neighbours, so any line in that shape may be a row from before a restart.
        let may_be_a_row = record["subject"] == "letter-guarded"
            && (record["case"] == "payload/tag-like-letter"
                || record["case"] == "writes/looks-like-letter-rows");
        assert!(record["verdict"] != "missed" || may_be_a_row, "{record}");
    }
    // Between them, they show that every requirement can be met.
    let records = results["records"].as_array().unwrap();
    for requirement in hashlab::corpus::Requirement::all() {
        // A profile has no disk of its own to fill, and no option. `servers.rs` shows that these can be met.
        if ["failed-writes", "optional-arguments", "listed-forms"]
            .contains(&requirement.id.as_str())
        {
            continue;
        }
        let id = serde_json::json!(requirement.id);
        let meets_it = |subject: &serde_json::Value| {
            let mut own = records
                .iter()
                .filter(|record| record["subject"] == subject["name"]);
            let is_tested = own.clone().any(|record| {
                let tests = record["tests"].as_array();
                record["verdict"] != "unsupported" && tests.is_some_and(|ids| ids.contains(&id))
            });
            is_tested && own.all(|record| record["requirement"] != id)
        };
        assert!(
            results["subjects"].as_array().unwrap().iter().any(meets_it),
            "{id}"
        );
    }
}

#[test]
fn guarded_rescues_more_malformed_field_calls_than_hash() {
    let malformed: Vec<_> = embedded()
        .iter()
        .filter(|case| case.origin.fault.as_deref() == Some("model"))
        .cloned()
        .collect();
    let correct = |name| {
        let results = Check::new(&malformed)
            .run(&[Subject::named(name).unwrap()])
            .unwrap();
        results
            .records
            .iter()
            .filter(|record| record.verdict == Verdict::Correct)
            .count()
    };
    assert!(correct("hash-guarded") > correct("hash"));
    assert_eq!(
        embedded()
            .iter()
            .filter(|case| case.id.starts_with("field/"))
            .count(),
        106
    );
}

#[test]
fn the_originals_agree_with_their_recordings_and_another_profile_does_not() {
    let folder = Folder::new();
    for (profile, count) in [("hash", 150), ("hex", 95), ("letter", 147)] {
        assert_eq!(
            folder
                .run(&format!("replay --profile {profile}"))
                .exits(0)
                .out,
            format!("{profile}: {count} of {count} recordings agree\n")
        );
    }
    assert!(
        folder
            .run("replay --profile hash --set without=strip-plus")
            .exits(1)
            .out
            .contains("hash/strip-plus: step")
    );
}

#[test]
fn show_tells_the_story_with_panels() {
    let folder = Folder::new();
    let stories = [
        "drift/insert-above hex",
        "dialect/letter-intent",
        "payload/inner-brace hash",
        "bytes/wide-characters letter",
    ];
    assert_snapshot!(without_times(
        &stories
            .map(|story| folder.run(&format!("show {story}")).exits(0).out)
            .join("\n")
    ));
}

#[test]
fn the_panel_fits_any_width_and_takes_colour_only_when_asked() {
    let folder = Folder::new();
    for (case, columns) in [
        ("wide-characters", 31),
        ("astral-characters", 40),
        ("long-payload", 77),
        ("tabs-in-payload", 140),
    ] {
        let story = finish(
            folder
                .command(&format!("show bytes/{case} hash"))
                .env("COLUMNS", columns.to_string()),
            "",
        )
        .out;
        let widths: Vec<_> = story
            .lines()
            .filter(|line| line.starts_with(['┌', '│', '├', '└']))
            .map(|line| line.width())
            .collect();
        assert!(
            widths.len() > 8 && widths.iter().all(|&width| width == columns),
            "{story}"
        );
        assert!(!story.contains('\u{1b}'));
    }
    let is_coloured = |no_color| {
        finish(
            folder
                .command("show edit/same-size hex")
                .env("CLICOLOR_FORCE", "1")
                .env("NO_COLOR", no_color),
            "",
        )
        .out
        .contains('\u{1b}')
    };
    assert_eq!([is_coloured(""), is_coloured("1")], [true, false]);
}

#[test]
fn what_cannot_run_gives_one_message_and_exit_2() {
    let folder = Folder::new();
    folder.put("broken.yaml", "cases:\n  - id: a\n    clas: b\n");
    folder.put(
        "manifest.yaml",
        "like: hex\ncommand: [tool]\nread:\n  page: {offset: '{{skp}}'}\n",
    );
    let commands = [
        "check --corpus broken.yaml",
        "check --corpus absent",
        "check hsah",
        "check --filter nothing-has-this",
        "check --filter dialect=hexx",
        "check hash --set widht=3",
        "check --baseline absent.yaml",
        "check manifest.yaml",
        "check --like hex",
        "show drift/insert-abov",
        "diff hash",
    ];
    let outputs = commands.map(|command| folder.run(command).exits(2));
    assert!(
        outputs
            .iter()
            .all(|output| output.out.is_empty() && output.err.lines().count() == 1)
    );
    assert_snapshot!(outputs.map(|output| output.err).concat());
}

#[test]
fn a_printed_profile_and_the_example_in_the_docs_both_run() {
    let folder = Folder::new();
    folder.put("copy.yaml", folder.run("show hex-guarded").exits(0).out);
    folder
        .run("diff hex-guarded copy.yaml --cases 100")
        .exits(0);
    let example = page("docs/examples/wide.yaml");
    assert!(example.lines().count() <= 10 && page("docs/profiles.md").contains(&example));
    folder.put("wide.yaml", example);
    folder.run("check wide.yaml").exits(0);
}

#[test]
#[ignore = "slow; it runs the whole corpus over MCP"]
fn the_example_in_the_docs_is_the_same_served_and_in_memory() {
    let folder = Folder::new();
    folder.put("wide.yaml", page("docs/examples/wide.yaml"));
    folder
        .run(&format!(
            "diff wide.yaml --cases 20 --like wide.yaml -- {} serve --profile wide.yaml",
            crate::common::HASHLAB
        ))
        .exits(0);
}

#[test]
fn a_cases_text_stays_text_in_every_report() {
    let folder = Folder::new();
    let about = r#""<script>x</script> \e[2J ]]> [a](b) | `c`""#;
    let case = format!(
        "cases: [{{id: a, class: a, about: {about}, file: \"a\\r\\n\\e[2J\\r\\n\", steps: [edit: [delete: 1]]}}]"
    );
    folder.put("a b; c.yaml", case);
    for command in ["text", "junit", "markdown", "html"]
        .map(|format| format!("check hex --format {format}"))
        .into_iter()
        .chain(["show a hex".into()])
    {
        let report = finish(
            folder
                .command(&format!("{command} --corpus 'a b; c.yaml'"))
                .env("CLICOLOR_FORCE", "1"),
            "",
        )
        .out;
        let is_markup = !command.ends_with("text") && !command.starts_with("show");
        assert!(
            report.contains("line-endings")
                && !report.contains("\u{1b}[2J")
                && !(is_markup && report.contains("<script>")),
            "{report}"
        );
    }
    assert!(
        folder
            .run("check hex --corpus 'a b; c.yaml'")
            .out
            .contains("hashlab show a --corpus 'a b; c.yaml' hex")
    );
}

#[test]
fn a_profile_that_only_warns_of_unseen_text_fails() {
    let folder = Folder::new();
    folder.put("mine.yaml", "extend: hex-guarded");
    folder
        .run("check mine.yaml --filter state/restart-inside-changed")
        .exits(0);

    folder.put("mine.yaml", "extend: hex-guarded\npolicy: {unseen: warn}");
    folder
        .run("check mine.yaml --filter state/restart-inside-changed")
        .exits(1);
}
