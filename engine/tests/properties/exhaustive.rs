//! Every batch of up to three edits on files of up to three lines, and of up to two on four lines.
//!
//! With `HASHLAB_TEST_SCALE` above 1, four lines get three edits too.

use hashlab_engine::{Kind, Outcome};

use crate::model::{Edit, Op, Reader, apply, builtin, join};

fn every_edit(total: usize, label: usize) -> Vec<Edit> {
    let lines = |count| {
        (0..count)
            .map(|line| format!("new {label}.{line}"))
            .collect()
    };
    let ranges = (0..total).flat_map(|start| (start + 1..=total).map(move |end| start..end));
    let replaces =
        ranges.flat_map(|named| (0..3).map(move |count| (Op::Replace, named.clone(), count)));
    let inserts =
        (0..total).flat_map(|line| [Op::Append, Op::Prepend].map(|op| (op, line..line + 1, 1)));
    replaces
        .chain(inserts)
        .map(|(op, named, count)| Edit {
            op,
            named,
            lines: lines(count),
        })
        .collect()
}

fn run_all(line: fn(usize) -> String, ending: &str, terminated: bool) {
    let engine = builtin("hash-guarded");
    // A number of lines, and how many different edits they allow.
    for (total, distinct_edits) in [(1, 5usize), (2, 13), (3, 24), (4, 38)] {
        let most_edits = if total < 4 || crate::common::scale() > 1 {
            3
        } else {
            2
        };
        let old: Vec<_> = (0..total).map(line).collect();
        let text = old.join(ending) + if terminated { ending } else { "" };
        // One line with no ending has none to lend.
        let ending = if text.contains(ending) { ending } else { "\n" };
        let mut batches = vec![Vec::new()];
        for label in 0..most_edits {
            let longer = |batch: &Vec<Edit>| -> Vec<_> {
                every_edit(total, label)
                    .into_iter()
                    .map(|edit| [&batch[..], &[edit]].concat())
                    .collect()
            };
            batches = batches.iter().flat_map(longer).collect();
            assert_eq!(batches.len(), distinct_edits.pow(label as u32 + 1));
            for batch in &batches {
                let mut reader = Reader::new(&engine, text.as_bytes());
                let reply = reader.edit(batch);
                let expected = match apply(total, batch) {
                    Some(lines) => (
                        Outcome::Applied,
                        None,
                        join(&old, &lines, ending, terminated),
                    ),
                    None => (Outcome::Refused, Some(Kind::Conflict), text.clone()),
                };
                assert_eq!(
                    (
                        reply.outcome,
                        reply.kind,
                        String::from_utf8(reader.bytes()).unwrap()
                    ),
                    expected,
                    "{text:?} {batch:?}"
                );
            }
        }
    }
}

#[test]
fn on_distinct_lines() {
    run_all(|index| format!("line {index}"), "\n", true);
}

#[test]
fn on_identical_lines_with_crlf_and_no_final_newline() {
    run_all(|_| "same".into(), "\r\n", false);
}
