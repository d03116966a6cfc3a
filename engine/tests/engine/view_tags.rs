//! Bare numbers, with a tag that says which view they come from.

use hashlab_engine::{Kind, Reply};
use serde_json::json;

use crate::{Bench, COLOURS};

fn tag_of_a_read(bench: &mut Bench) -> String {
    bench
        .call("read_file", json!({"path": "f.txt"}))
        .file_hash
        .unwrap()
}

fn edit(bench: &mut Bench, tag: &str, op: &str, line: &str) -> Reply {
    let edits = json!([{"op": op, "pos": line, "lines": [op]}]);
    bench.call(
        "edit_file",
        json!({"path": "f.txt", "edits": edits, "expected_file_hash": tag}),
    )
}

#[test]
fn one_number_means_the_line_of_whichever_read_is_named() {
    for (names_the_older, expected) in [
        (true, "top\nred\nreplace\nblue\n"),
        (false, "top\nreplace\ngreen\nblue\n"),
    ] {
        let mut bench = Bench::new("view-guarded", COLOURS);
        let older = tag_of_a_read(&mut bench);
        bench.put(format!("top\n{COLOURS}"));
        let newer = tag_of_a_read(&mut bench);
        edit(
            &mut bench,
            if names_the_older { &older } else { &newer },
            "replace",
            "2",
        );
        assert_eq!(bench.text(), expected);
    }
}

#[test]
fn the_tag_of_an_edit_does_not_vouch_for_the_numbers_of_a_read() {
    let mut bench = Bench::new("view-guarded", COLOURS);
    let of_the_read = tag_of_a_read(&mut bench);
    let of_the_edit = edit(&mut bench, &of_the_read, "prepend", "1")
        .file_hash
        .unwrap();
    assert_eq!(
        edit(&mut bench, &of_the_edit, "replace", "2").kind,
        Some(Kind::StaleAnchor)
    );
    assert_eq!(
        edit(&mut bench, "0000", "replace", "2").kind,
        Some(Kind::StaleFile)
    );
    edit(&mut bench, &of_the_read, "replace", "2");
    assert_eq!(bench.text(), "prepend\nred\nreplace\nblue\n");
}
