//! What must hold of every call. The generators are seeded, so a failure comes back on every run.

#[path = "../common/mod.rs"]
mod common;
mod drift;
mod exhaustive;
mod model;

use std::sync::{Arc, LazyLock};

use hashlab_engine::{Engine, Escalation, Kind, Outcome, Profile};
use model::{Edit, GUARDED, Line, Op, Reader, apply, builtin, join};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::json;

static PROFILES: LazyLock<Vec<Arc<Engine>>> =
    LazyLock::new(|| Profile::builtin_names().map(builtin).collect());
static WITH_UNDO: LazyLock<Arc<Engine>> = LazyLock::new(|| builtin("letter-guarded"));

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases: cases * common::scale() as u32,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// Few words, so that twins are common, and much that tempts a repair rule.
fn text() -> impl Strategy<Value = String> {
    "( {0,4}|\t)(\\+ |- |> )?(a|b|\\}|f\\(x\\);|\\[1\\]|é日🦀|\\$&|) {0,2}"
}

fn edits(total: usize) -> impl Strategy<Value = Vec<Edit>> {
    let op = prop::sample::select(vec![Op::Replace, Op::Replace, Op::Append, Op::Prepend]);
    let edit = (op, 0..total, 1..4usize, prop::collection::vec(text(), 0..4)).prop_map(
        move |(op, start, length, mut lines)| {
            if op == Op::Replace {
                return Edit {
                    op,
                    named: start..total.min(start + length),
                    lines,
                };
            }
            lines.push("inserted".into());
            Edit {
                op,
                named: start..start + 1,
                lines,
            }
        },
    );
    prop::collection::vec(edit, 1..5)
}

/// Lines that end in one that is not empty, and edits of them.
fn scene() -> impl Strategy<Value = (Vec<String>, Vec<Edit>)> {
    prop::collection::vec(text(), 1..24).prop_flat_map(|lines| {
        (
            Just([&lines[..], &["end".into()]].concat()),
            edits(lines.len() + 1),
        )
    })
}

/// Lines with their own endings, some of them not UTF-8.
fn raw_lines() -> impl Strategy<Value = Vec<Vec<u8>>> {
    let line = (
        text(),
        prop::sample::select(vec![&b"\n"[..], b"\r\n", b"\xff\n", b"\xe9\r\n"]),
    );
    prop::collection::vec(
        line.prop_map(|(text, end)| [text.as_bytes(), end].concat()),
        1..12,
    )
}

fn bom() -> impl Strategy<Value = &'static str> {
    prop::sample::select(vec!["", "\u{feff}"])
}

fn lf(lines: &[String]) -> Vec<u8> {
    (lines.join("\n") + "\n").into()
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn guarded_agrees_with_the_model_in_any_format_and_repairs_nothing(
        engine in 0..GUARDED.len(), (old, edits) in scene(), bom in bom(), crlf: bool, terminated: bool,
    ) {
        let ending = if crlf { "\r\n" } else { "\n" };
        let text = format!("{bom}{}{}", old.join(ending), if terminated { ending } else { "" });
        let mut reader = Reader::new(&GUARDED[engine], text.as_bytes());
        let reply = reader.edit(&edits);
        let expected = apply(old.len(), &edits).map(|lines| bom.to_owned() + &join(&old, &lines, ending, terminated));
        prop_assert_eq!(reply.kind, expected.is_none().then_some(Kind::Conflict));
        prop_assert_eq!(String::from_utf8(reader.bytes()).unwrap(), expected.unwrap_or(text));
        prop_assert!(reply.rules.is_empty(), "{:?}", reply.rules);
    }

    #[test]
    fn bytes_outside_the_edits_stay(
        engine in 0..GUARDED.len(), (old, edits) in raw_lines().prop_flat_map(|old| (Just(old.clone()), edits(old.len()))), bom in bom(),
    ) {
        let mut reader = Reader::new(&GUARDED[engine], &[bom.as_bytes(), &old.concat()].concat());
        reader.edit(&edits);
        let untouched = || (0..old.len()).map(Line::Old).collect();
        let mut expected = apply(old.len(), &edits).unwrap_or_else(untouched);
        let keeps_other_bytes = expected.iter().any(|line| matches!(line, Line::Old(index) if str::from_utf8(&old[*index]).is_err()));
        let adds_utf8 = expected.iter().any(|line| matches!(line, Line::New(text) if !text.is_ascii()));
        if keeps_other_bytes && adds_utf8 {
            expected = untouched();
        }
        let bytes = reader.bytes();
        let written: Vec<_> = bytes.strip_prefix(bom.as_bytes()).unwrap().split_inclusive(|&byte| byte == b'\n').collect();
        prop_assert_eq!(written.len(), expected.len());
        for (written, expected) in written.into_iter().zip(expected) {
            match expected {
                Line::Old(index) => prop_assert_eq!(written, &old[index]),
                Line::New(text) => prop_assert_eq!(str::from_utf8(written).unwrap().lines().next(), Some(&*text)),
            }
        }
    }

    #[test]
    fn the_order_of_disjoint_edits_does_not_matter(
        engine in 0..GUARDED.len(), (old, edits) in scene(), keys in any::<[u8; 4]>(),
    ) {
        // Two inserts at one anchor keep their order in the call, so they are not disjoint.
        let meets = |a: &Edit, b: &Edit| a.overlaps(b) || a.place() == b.place();
        let is_disjoint = |&(at, edit): &(usize, &Edit)| !edits[..at].iter().any(|other| meets(edit, other));
        let mut disjoint: Vec<_> = edits.iter().enumerate().filter(is_disjoint).collect();
        let mut results = Vec::new();
        for _ in 0..2 {
            let mut reader = Reader::new(&GUARDED[engine], &lf(&old));
            let reply = reader.edit(&disjoint.iter().map(|&(_, edit)| edit.clone()).collect::<Vec<_>>());
            prop_assert_eq!(reply.kind, None);
            results.push(reader.bytes());
            disjoint.sort_by_key(|&(at, _)| keys[at]);
        }
        prop_assert_eq!(&results[0], &results[1]);
    }

    #[test]
    fn overlapping_edits_always_conflict(engine in 0..GUARDED.len(), (old, mut edits) in scene(), above in 0..3usize, below in 0..3usize) {
        let inner = &edits[0].named;
        let named = inner.start.saturating_sub(above)..old.len().min(inner.end + below);
        edits.push(Edit { op: Op::Replace, named, lines: vec!["outer".into()] });
        edits[0].op = Op::Replace;
        let mut reader = Reader::new(&GUARDED[engine], &lf(&old));
        prop_assert_eq!(reader.edit(&edits).kind, Some(Kind::Conflict));
        prop_assert_eq!(reader.bytes(), lf(&old));
    }

    #[test]
    fn any_profile_is_the_same_on_any_thread_and_its_refusals_change_nothing(
        engine in 0..PROFILES.len(), (old, edits) in scene(), now in prop::option::of(scene()),
    ) {
        let now = lf(now.as_ref().map_or(&old, |(now, _)| now));
        let run = || {
            let mut reader = Reader::new(&PROFILES[engine], &lf(&old));
            reader.put(&now);
            let first = (reader.example(edits[0].named.start), reader.bytes());
            [first, (reader.edit(&edits), reader.bytes())]
        };
        let results = run();
        let others = std::thread::scope(|scope| [scope.spawn(run), scope.spawn(run)].map(|thread| thread.join().unwrap()));
        prop_assert!(others.iter().all(|other| *other == results));
        for ((reply, after), before) in results.iter().zip([&now, &results[0].1]) {
            prop_assert!(reply.outcome == Outcome::Applied || after == before);
        }
    }

    #[test]
    fn every_anchor_that_a_refusal_offers_works_on_the_next_call(
        engine in 0..GUARDED.len(), (old, edits) in scene(), (now, _) in scene(),
    ) {
        let refuse = || {
            let mut reader = Reader::new(&GUARDED[engine], &lf(&old));
            reader.put(&lf(&now));
            (reader.edit(&edits), reader)
        };
        let format = GUARDED[engine].format();
        let (reply, _) = refuse();
        if reply.outcome != Outcome::Refused {
            return Ok(());
        }
        let rows: Vec<_> = reply.text.lines().skip_while(|line| *line != "The file now has:").skip(1).collect();
        prop_assert!(rows.iter().any(|row| row.starts_with(">>> ")), "no rows in: {}", reply.text);
        let offered = rows.iter().filter_map(|row| format.parse_exact(row.trim_start_matches(['>', ' '])));
        let offered: Vec<_> = offered.collect();
        prop_assert!(!offered.is_empty() || reply.text.contains("A row with no anchor"), "no anchors in: {}", reply.text);
        for anchor in offered.iter().filter(|anchor| anchor.index() < Some(now.len())) {
            let (_, mut reader) = refuse();
            reader.send(json!([{"op": "replace", "pos": format.anchor(anchor.number, &anchor.hash), "lines": ["mine"]}]));
            let mut expected = now.clone();
            expected[anchor.index().unwrap()] = "mine".into();
            prop_assert_eq!(reader.bytes(), lf(&expected));
        }
    }

    #[test]
    fn every_anchor_that_a_diff_offers_works_on_the_next_call((old, edits) in scene()) {
        let edit = || {
            let mut reader = Reader::new(&WITH_UNDO, &lf(&old));
            let format = WITH_UNDO.format();
            let row = |index| format.rows(&format.split(&lf(&old)), index..index + 1).trim_end_matches('\n').to_owned();
            let edit = json!({"range": [row(edits[0].named.start), row(edits[0].named.end - 1)], "lines": edits[0].lines});
            (reader.session.call("edit", json!({"path": "f.txt", "edits": [edit]})), reader)
        };
        let (reply, reader) = edit();
        let now: Vec<_> = String::from_utf8(reader.bytes()).unwrap().lines().map(String::from).collect();
        let rows = reply.text.lines().filter_map(|row| Some(row.strip_prefix([' ', '+'])?.trim_start()));
        let offered: Vec<_> = rows.filter_map(|row| Some((row, WITH_UNDO.format().parse_exact(row)?))).collect();
        let has_none_to_offer = reply.outcome != Outcome::Applied || now.is_empty() || reply.text.contains("A row with no anchor");
        prop_assert!(has_none_to_offer || !offered.is_empty(), "no anchors in: {}", reply.text);
        for (row, anchor) in offered {
            let (_, mut reader) = edit();
            reader.session.call("edit", WITH_UNDO.example("f.txt", "", row));
            let mut expected = now.clone();
            expected[anchor.index().unwrap()] = "the new line".into();
            prop_assert_eq!(reader.bytes(), lf(&expected));
        }
    }

    #[test]
    fn undo_restores_the_exact_bytes(old in raw_lines(), target: prop::sample::Index, bom in bom(), last in "(end)?") {
        let bytes = [bom.as_bytes(), &old.concat(), last.as_bytes()].concat();
        let mut reader = Reader::new(&WITH_UNDO, &bytes);
        prop_assert_eq!(reader.example(target.index(old.len())).outcome, Outcome::Applied);
        prop_assert_eq!(reader.session.call("undo", json!({})).outcome, Outcome::Applied);
        prop_assert_eq!(reader.bytes(), bytes);
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn escalation_fires_at_exactly_the_configured_count(
        name in prop::sample::select(vec!["hash", "hash-guarded"]),
        counts in prop::array::uniform4(prop::option::of(1..9usize)),
    ) {
        let mut profile = Profile::builtin(name).unwrap();
        let set = &mut profile.policy.escalation;
        [set.hint, set.example, set.soft_reject, set.file_soft_reject] = counts;
        let mut reader = Reader::new(&Engine::new(profile).unwrap(), b"a\nb\n");
        let levels = [Escalation::Hint, Escalation::Example, Escalation::SoftReject, Escalation::SoftReject];
        for failure in 1..10 {
            let reached = levels.into_iter().zip(counts).filter(|(_, count)| count.is_some_and(|count| count <= failure));
            let reply = reader.send(json!([{"op": "replace", "pos": reader.anchor(0)}]));
            prop_assert_eq!(reply.escalation, reached.map(|(level, _)| level).max(), "failure {}", failure);
        }
    }
}
