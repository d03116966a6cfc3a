use serde_json::Value;

use crate::common::Folder;

pub(crate) fn figure<'a>(
    results: &'a Value,
    subject: &str,
    measure: &str,
    scope: &str,
) -> &'a Value {
    let mut figures = results["figures"].as_array().unwrap().iter();
    figures
        .find(|figure| {
            figure["subject"] == subject && figure["measure"] == measure && figure["scope"] == scope
        })
        .unwrap()
}

#[track_caller]
fn assert_covers(figure: &Value, known: f64) {
    assert!(
        (figure["low"].as_f64().unwrap()..=figure["high"].as_f64().unwrap()).contains(&known),
        "{known} is outside {figure}"
    );
}

/// Files of distinct lines.
fn distinct(files: usize, lines: usize) -> Folder {
    let folder = Folder::new();
    let mut rng = fastrand::Rng::with_seed(1);
    for file in 0..files {
        folder.put(
            &format!("src/{file}.txt"),
            (0..lines)
                .map(|_| format!("value_{} = {}\n", rng.u32(..), rng.u8(..)))
                .collect::<String>(),
        );
    }
    folder
}

#[test]
fn known_collision_rates_come_out() {
    let results = distinct(60, 26)
        .run("compare src --subject hash --subject letter --drift target-changed --trials 3000 --format json")
        .exits(0)
        .json();
    assert_eq!(
        figure(&results, "hash", "keeps-anchor", "text")["expected"],
        1.0 / 256.0
    );
    // One in 26 happens often enough in these trials for a narrow interval.
    assert_covers(
        figure(&results, "letter", "keeps-anchor", "text"),
        1.0 / 26.0,
    );
    assert_covers(
        figure(&results, "hash", "fits-other-line", "whole-file"),
        1.0 - (255.0f64 / 256.0).powi(25),
    );
    assert_eq!(
        figure(&results, "hash", "fits-other-line", "whole-file")["expected"],
        0.0932128
    );
    assert_eq!(
        figure(&results, "hash", "fits-identical-line", "whole-file")["count"],
        0
    );
    assert_eq!(
        figure(&results, "hash", "keeps-anchor", "indent")["value"],
        1.0
    );
}

#[test]
#[ignore = "slow; a rate this low takes many trials to measure"]
fn an_8_bit_hash_misses_one_change_in_256_in_a_longer_run() {
    let folder = distinct(60, 26);
    let (mut count, mut total) = (0.0, 0.0);
    // This measure stops growing at 100,000 trials, so three seeds are pooled.
    for seed in 1..=3 {
        let command = format!(
            "compare src --subject hash --drift target-changed --trials 100000 --seed {seed} --format json"
        );
        let results = folder.run(&command).exits(0).json();
        let kept = figure(&results, "hash", "keeps-anchor", "text");
        count += kept["count"].as_f64().unwrap();
        total += kept["total"].as_f64().unwrap();
    }
    let expected: f64 = total / 256.0;
    // A true rate lies outside its 95% interval for one seed in 20. Three standard errors are 13% of it here.
    let margin = 3.0 * expected.sqrt();
    assert!(margin < 0.15 * expected, "too few trials: {total}");
    assert!((count - expected).abs() < margin, "{count} of {total}");
}

#[test]
fn relocating_by_an_8_bit_hash_hits_an_unrelated_line_36_times_in_100() {
    let command = "compare src --subject line-number --set format=hex --set recovery=letter-index --drift target-changed --trials 1200 --format json";
    let results = distinct(40, 200).run(command).exits(0).json();
    assert_covers(
        figure(
            &results,
            "line-number format=hex recovery=letter-index",
            "wrong-line",
            "target-changed",
        ),
        0.357,
    );
}

#[test]
fn the_same_seed_gives_the_same_figures_on_any_threads_and_in_any_endings() {
    let folder = Folder::new();
    let run = |flags: &str| {
        let command = format!(
            "compare --subject letter --subject hash-guarded --trials 100 --drift plain,sessions --slip-rate 0.5 --format json {flags}"
        );
        folder.run(&command).exits(0)
    };
    for (name, text) in hashlab::corpus::fixtures() {
        folder.put(&format!("lf/{name}"), text);
        folder.put(
            &format!("crlf é/{name}"),
            format!("\u{feff}{}", text.replace('\n', "\r\n")),
        );
    }
    let first = run("lf --jobs 1");
    assert!(first.out == run("'crlf é' --jobs 2").out);
    assert!(first.json()["figures"] != run("lf --seed 2").json()["figures"]);
}

#[test]
fn saved_results_render_again_and_their_examples_run() {
    let folder = Folder::new();
    let compare = "compare --subject hex --subject hex-guarded --trials 840";
    let saved = folder.run(&format!("{compare} --format json")).exits(0);
    folder.put("saved.json", &saved.out);
    // The page shows every figure and example, so nothing that a report reads can be lost in saving.
    let page = folder.run("report saved.json --format html").exits(0).out;
    assert!(page == folder.run(&format!("{compare} --format html")).out);
    for format in ["csv", "markdown"] {
        let report = folder.run(&format!("report saved.json --format {format}"));
        assert!(report.exits(0).out.contains("hex-guarded"));
    }
    insta::assert_snapshot!(folder.run("report saved.json").out);
    let results = saved.json();
    let example = &results["examples"][0];
    folder.put("example.yaml", example["case"].as_str().unwrap());
    let checked = folder.run("check hex --corpus example.yaml --format json");
    assert_eq!(
        checked.exits(1).json()["records"][0]["harm"],
        example["harm"]
    );
}

#[test]
fn shards_and_runs_of_other_subjects_join_into_the_whole_run() {
    let folder = Folder::new();
    let save = |name: &str, flags: &str| {
        let common = "--trials 120 --drift insert-above=2,page-after-edit --slip-rate 0.5";
        folder
            .run(&format!("compare {common} {flags} --output {name}.json"))
            .exits(0);
    };
    let both = "--subject hex --subject numbers-guarded";
    save("whole", both);
    save("first", &format!("{both} --shard 1/2"));
    save("second", &format!("{both} --shard 2/2"));
    save("hex", "--subject hex");
    save("numbers", "--subject numbers-guarded");
    save("other-seed", "--subject line-number --seed 2");
    let joined = |names: &str| folder.run(&format!("report {names} --format json"));

    let whole = joined("whole.json").exits(0).json();
    assert_ne!(whole["differences"], serde_json::json!([]));
    assert_eq!(
        figure(&whole, "hex", "followed", "insert-above")["total"],
        80
    );
    for names in [
        "second.json first.json",
        "hex.json numbers.json",
        "hex.json whole.json",
    ] {
        assert!(joined(names).exits(0).json() == whole, "{names}");
    }

    folder.put(
        "old.json",
        crate::page("conformance/tests/stored/1/comparison.json"),
    );
    for (names, reason) in [
        ("first.json hex.json", "a shard is missing"),
        ("hex.json other-seed.json", "their seed (1 and 2)"),
        ("hex.json old.json", "their method (4 and 1)"),
    ] {
        let error = joined(names).exits(2).err;
        assert!(error.contains(reason), "{error}");
    }
}

#[test]
fn the_whole_cost_counts_every_try() {
    let run = |flags: &str| {
        let subjects = "--subject file-tag --subject hash-guarded --subject line-number";
        let command = format!("compare {subjects} --drift none --trials 400 --format json {flags}");
        Folder::new().run(&command).exits(0).json()
    };
    let results = run("--drift-rate 1 --slip-rate 0");
    let value = |subject, measure, scope| {
        figure(&results, subject, measure, scope)["value"]
            .as_f64()
            .unwrap()
    };
    assert_eq!(value("file-tag", "turns-to-finish", "calm"), 2.0);
    // Any drift at all costs it a second read and a second call.
    assert_eq!(value("file-tag", "turns-to-finish", "troubled"), 4.0);
    assert!(
        value("file-tag", "tokens-to-finish", "troubled")
            > 1.8 * value("file-tag", "tokens-to-finish", "calm")
    );
    assert!((2.0..3.0).contains(&value("hash-guarded", "turns-to-finish", "troubled")));
    assert_eq!(value("hash-guarded", "never-finished", "troubled"), 0.0);
    assert!(value("line-number", "wrong-write", "troubled") > 0.3);
    assert!(value("hash-guarded", "tokens", "schemas") > 100.0);
}

#[test]
fn a_search_is_for_whole_lines_and_so_sees_any_change_of_its_target() {
    let results = distinct(4, 40)
        .run("compare src --subject search-replace --drift target-changed,none --trials 200 --format json")
        .exits(0)
        .json();
    // Only the first line of a file has no break before it, so that text put in front of it goes unseen.
    let refused = figure(&results, "search-replace", "refused", "target-changed");
    assert!(refused["value"].as_f64() > Some(0.95), "{refused}");
    assert_eq!(
        figure(&results, "search-replace", "followed", "none")["value"],
        1.0
    );
}

#[test]
fn real_mistakes_are_counted_once_each_and_hash_guarded_writes_none_wrongly_that_it_could_know() {
    let results = Folder::new()
        .run("compare --subject hash-guarded --subject search-replace --trials 1 --format json")
        .exits(0)
        .json();
    let count = |subject, outcome: &str, scope| {
        let figure = figure(&results, subject, &format!("mistake-{outcome}"), scope);
        figure["count"].as_u64().unwrap()
    };
    let outcomes = [
        "impossible",
        "rescued",
        "refused",
        "wrong",
        "unsure-written",
        "unsure-unwritten",
        "not-asked",
    ];
    let all: u64 = outcomes
        .map(|outcome| count("hash-guarded", outcome, "mistakes"))
        .iter()
        .sum();
    assert_eq!(all, 1188);
    assert_eq!(
        count("hash-guarded", "wrong", "mistakes"),
        count("hash-guarded", "wrong-but-valid", "mistakes")
    );
    assert_eq!(
        count(
            "search-replace",
            "impossible",
            "mistakes/class:neighbour-hash"
        ),
        325
    );
    let of_searches = outcomes.map(|outcome| count("search-replace", outcome, "mistakes/searches"));
    assert_eq!(of_searches.iter().sum::<u64>(), 69);
    assert_eq!(
        count("search-replace", "impossible", "mistakes/searches"),
        0
    );
    assert_eq!(count("search-replace", "not-asked", "mistakes/searches"), 0);
    // Only a design with an end to get wrong has room for these.
    assert_eq!(count("hash-guarded", "wrong", "mistakes/assumed"), 3 + 11);
    assert_eq!(count("search-replace", "wrong", "mistakes/assumed"), 0);
}

#[test]
fn sweeps_cross_and_equal_subjects_are_not_told_apart() {
    let results = Folder::new()
        .run("compare --subject hex --vary width=2,3 --vary radius=1,2 --trials 120 --drift insert-above --format json")
        .exits(0)
        .json();
    let names: Vec<_> = results["subjects"]
        .as_array()
        .unwrap()
        .iter()
        .map(|subject| subject["name"].as_str().unwrap())
        .collect();
    assert_eq!(
        names,
        [
            "hex width=2 radius=1",
            "hex width=2 radius=2",
            "hex width=3 radius=1",
            "hex width=3 radius=2"
        ]
    );
    assert_eq!(results["differences"], serde_json::json!([]));
}

#[test]
fn skipped_files_are_counted_and_no_usable_file_is_an_error() {
    let folder = distinct(2, 30);
    folder.put("src/.gitignore", "1.txt");
    folder.put("src/short", "x");
    folder.put("src/binary", "\0");
    folder.put("none/short", "x");
    folder.put("=cmd.yaml", "extend: hex");
    let saved = folder.run("compare src --subject =cmd.yaml --trials 50 --format json");
    folder.put("saved.json", saved.exits(0).out);
    let report = folder.run("report saved.json").exits(0).out;
    assert!(
        report.contains("1 file, 30 lines")
            && report.contains("1 not UTF-8 text; 1 under 20 lines")
            && report.contains("Skipped, not UTF-8 text: binary."),
        "{report}"
    );
    assert!(
        folder
            .run("compare none")
            .exits(2)
            .err
            .contains("no usable file")
    );
    assert!(
        folder
            .run("compare src --history")
            .exits(2)
            .err
            .contains("git cannot read")
    );
    assert!(
        folder
            .run("report saved.json --format csv")
            .exits(0)
            .out
            .lines()
            .skip(1)
            .all(|row| row.starts_with("'=cmd,"))
    );
}

#[test]
fn output_is_weighed_at_its_price_and_a_longer_read_is_only_more_input() {
    let folder = Folder::new();
    let tokens = |flags: &str| {
        let results = folder.run(&format!(
            "compare --subject hash --drift none --trials 100 --format json {flags}"
        ));
        let results = results.exits(0).json();
        ["tokens-to-finish", "input-tokens", "output-tokens"].map(|measure| {
            figure(&results, "hash", measure, "calm")["count"]
                .as_u64()
                .unwrap()
        })
    };
    let [cost, input, output] = tokens("--read-lines 10");
    assert_eq!(cost, input + 5 * output);
    assert_eq!(tokens("--output-price 1"), [input + output, input, output]);
    let [_, whole_input, whole_output] = tokens("--read-lines all");
    assert!(whole_input > 3 * input && whole_output.abs_diff(output) < output / 20);
    assert!(
        folder
            .run("compare --output-price NaN")
            .exits(2)
            .err
            .contains("expected a number")
    );
}

#[test]
fn the_advice_rules_out_a_cheap_design_that_refuses_or_miswrites_and_says_why() {
    let subjects = ["file-tag", "line-number", "hex-guarded", "hash-guarded"]
        .map(|name| format!("--subject {name}"));
    let command = format!(
        "compare {} --drift sessions --output-price 5 --trials 240 --no-examples",
        subjects.join(" ")
    );
    let report = Folder::new().run(&command).exits(0).out;
    let (kept, lost) = report.split_once("Why the rest lost:").unwrap();
    assert!(
        kept.contains("hash-guarded  It costs") && !kept.contains("file-tag"),
        "{report}"
    );
    for reason in [
        "file-tag      It refuses",
        "line-number   It writes",
        "hex-guarded   It loses to hash-guarded, which is no worse and costs",
    ] {
        assert!(lost.contains(reason), "{report}");
    }
}

#[test]
fn checks_and_comparisons_of_unequal_length_make_a_scoreboard() {
    let folder = Folder::new();
    folder
        .run("compare --subject hex --drift plain --trials 60 --output hex.json")
        .exits(0);
    folder
        .run("compare --subject hex-guarded --drift plain --trials 24 --output guarded.json")
        .exits(0);
    folder.run("check hex --filter drift/ --output check.json");
    let files = "check.json hex.json guarded.json";
    assert!(
        folder
            .run(&format!("report {files}"))
            .exits(2)
            .err
            .contains("--format html")
    );
    let page = folder
        .run(&format!("report {files} --format html"))
        .exits(0)
        .out;
    assert!(
        page.contains("These had fewer trials: hex-guarded 24.")
            && page.contains("stale-line (must)"),
        "{page}"
    );
    let links: Vec<_> = page
        .split("href=\"#")
        .skip(1)
        .filter_map(|rest| rest.split('"').next())
        .collect();
    assert!(links.len() > 4);
    for target in links {
        assert!(page.contains(&format!("id=\"{target}\"")), "{target}");
    }
}

#[test]
fn a_rule_is_charged_with_what_it_rescues_and_what_it_damages() {
    let folder = Folder::new();
    folder.put(
        "list.md",
        (0..40)
            .map(|number| format!("+ item {number}\n"))
            .collect::<String>(),
    );
    let results = folder
        .run("compare list.md --subject hash --drift none --trials 150 --format json")
        .exits(0)
        .json();
    assert_eq!(
        figure(&results, "hash", "sound-edit-damaged", "rule:strip-plus")["value"],
        1.0
    );
    assert_eq!(
        figure(&results, "hash", "sound-edit-damaged", "rule:strip-tags")["count"],
        0
    );
    assert_eq!(
        figure(&results, "hash", "malformed-rescued", "rule:embedded-lines")["count"],
        2
    );
}

#[test]
fn the_guarded_profiles_never_write_wrongly_after_plain_drift() {
    assert_guarded_is_never_wrong(1200);
}

#[test]
#[ignore = "slow; it finds faults that are five times as rare"]
fn the_guarded_profiles_never_write_wrongly_in_a_longer_run() {
    assert_guarded_is_never_wrong(6000);
}

fn assert_guarded_is_never_wrong(trials: usize) {
    let subjects = "--subject hash-guarded --subject hex-guarded --subject letter-guarded \
        --subject search-guarded --subject ends-guarded --subject view-guarded";
    let command = format!("compare {subjects} --drift plain --trials {trials} --format json");
    for flag in ["", "--twins"] {
        let results = Folder::new()
            .run(&format!("{command} {flag}"))
            .exits(0)
            .json();
        assert_eq!(results["examples"], serde_json::json!([]));
        // This kind gets a run of its own, since its share of the other is too small to tell 95% from 97%.
        let command = format!(
            "compare --subject letter-guarded --drift insert-above --trials {trials} --format json {flag}"
        );
        let results = Folder::new().run(&command).exits(0).json();
        // The rest are refused because the new lines put the target under another heading.
        assert!(
            figure(
                &results,
                "letter-guarded",
                "followed-if-intact",
                "insert-above"
            )["value"]
                .as_f64()
                > Some(0.95)
        );
    }
}
