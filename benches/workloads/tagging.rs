//! Tagging a whole file, and what that is compared with.

use std::hint::black_box;
use std::path::Path;
use std::rc::Rc;

use hashlab_formats::Format;
use md5::{Digest, Md5};

use crate::{Text, Work};

/// The recipe of the `hashline` crate.
pub const PEER_FORMAT: &str = "quangdang46-hashline";

/// A plain copy of the bytes.
pub fn memcpy(text: &Text) -> Work<'_> {
    Work::of("memcpy", || black_box(&text.bytes).to_vec())
}

/// MD5 of each line and nothing else, with the lines already cut.
pub fn md5_alone(text: &Text) -> Work<'_> {
    let lines: Rc<[&str]> = text.as_str().lines().collect();
    Work::of("md-5 alone", move || {
        lines
            .iter()
            .fold(0, |sum, line| sum ^ Md5::digest(black_box(line))[0])
    })
}

/// The reference engine's rows.
pub fn ours<'a>(name: &str, text: &'a Text) -> Work<'a> {
    let format = Rc::new(Format::builtin(name).expect("a built-in format"));
    let rows = rows(&format, text);
    let lines = format.split(&text.bytes);
    assert_eq!(rows.lines().count(), lines.len());
    for (index, (row, line)) in rows.lines().zip(text.as_str().lines()).enumerate() {
        let expected = [
            &format.anchor(index + 1, &format.hash(&lines, index)),
            format.separator(),
            line,
        ]
        .concat();
        assert_eq!(row.trim_start(), expected, "{name} shows another row");
    }
    Work::of(format!("tag/{name}"), move || self::rows(&format, text))
}

/// The `hashline` crate's rows.
pub fn peer(text: &Text) -> Work<'_> {
    let source = text.as_str();
    let tag = move || {
        let document =
            hashline::document::Document::from_str(Path::new("f.txt"), black_box(source))
                .expect("it parses");
        let mut rows = Vec::with_capacity(source.len() + 12 * text.lines);
        hashline::output::print_read(&mut rows, &document).expect("memory takes any write");
        rows
    };
    let format = Format::builtin(PEER_FORMAT).expect("a built-in format");
    assert!(
        tag() == rows(&format, text).as_bytes(),
        "the crate shows other rows than its recipe gives"
    );
    Work::of("tag/the crate", tag)
}

fn rows(format: &Format, text: &Text) -> String {
    let lines = format.split(black_box(&text.bytes));
    format.rows(&lines, 0..lines.len())
}
