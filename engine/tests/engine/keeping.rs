//! A change keeps all that a file has, or is refused.

use hashlab_engine::{Kind, Outcome};
use serde_json::json;

use crate::builtin;
use crate::client::{Client, assert_applied, assert_refused, refusing, writers};

#[test]
fn a_write_keeps_crlf_and_the_byte_order_mark() {
    for engine in writers(refusing()).chain([builtin("numbers-guarded")]) {
        let mut client = Client::new(&engine, "\u{feff}a\r\nb\r\n");
        client.read();
        assert_applied(&client.write("a\nB\nc\n"));
        assert_eq!(client.text(), "\u{feff}a\r\nB\r\nc\r\n");

        client.put("a\r\nb\n");
        client.read();
        assert_refused(&client.write("a\nB\n"), Kind::InvalidPatch, "line endings");
        assert_applied(&client.write("a\r\nB\n"));
    }
}

#[test]
fn utf_8_does_not_go_into_a_file_of_another_encoding() {
    let shift_jis = b"\x96\xbc\x91O=\x90X\nsize=3\n";
    for engine in refusing() {
        let mut client = Client::new(&engine, shift_jis);
        let rows = client.read();
        assert_refused(
            &client.replace(&rows[&2], &["色=青"]),
            Kind::InvalidPatch,
            "not UTF-8",
        );
        assert_applied(&client.replace(&rows[&2], &["size=4"]));
    }
}

#[test]
fn what_could_be_data_is_written_or_refused_and_never_stripped() {
    for engine in refusing().into_iter().chain([builtin("numbers-guarded")]) {
        for (file, new, written) in [
            (
                "id|name\n1|ann\n2|bob\n",
                "3|bob",
                "id|name\n1|ann\n3|bob\n",
            ),
            ("name\nann\nbob\n", "3|bob", "name\nann\nbob\n"),
        ] {
            let mut client = Client::new(&engine, file);
            let rows = client.read();
            client.replace(&rows[&3], &[new]);
            assert_eq!(client.text(), written);
        }
    }
    let mut client = Client::new(&builtin("hex-guarded"), "a\nb\nc\n");
    let rows = client.read();
    assert_eq!(
        client.replace(&rows[&3], &["3:45|lunch"]).outcome,
        Outcome::Refused
    );
}

#[test]
fn undo_takes_back_the_last_change_and_names_its_file() {
    let mut client = Client::new(&builtin("letter-guarded"), "a\n");
    let rows = client.read();
    client.replace(&rows[&1], &["A"]);
    client.path = "g.txt";
    client.write("first\n");
    assert_refused(
        &client.session.call("undo", json!({})),
        Kind::NoUndo,
        "g.txt",
    );
    client.write("second\n");
    let undo = client.session.call("undo", json!({}));
    assert!(undo.text.contains("g.txt"), "{}", undo.text);
    assert_eq!(client.text(), "first\n");
    client.path = "f.txt";
    assert_eq!(client.text(), "A\n");
}
