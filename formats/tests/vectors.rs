//! Each built-in format against values that its own project produces.

use hashlab_formats::{Format, builtin_names};

const FIXTURE: &str = "fn total(a: u32) -> u32 {\n\tlet s = \"café  🦀\";  \n}\n}\n";

fn anchors(name: &str, text: &str) -> String {
    let format = Format::builtin(name).unwrap();
    let lines = format.split(text.as_bytes());
    (0..lines.len())
        .map(|index| format.anchor(index + 1, &format.hash(&lines, index)))
        .collect::<Vec<_>>()
        .join(" ")
}

#[test]
fn line_hashes() {
    for (name, expected) in [
        ("oh-my-pi-11", "1:3a 2:4b 3:18 4:18"),
        ("oh-my-pi-13", "1#XB 2#MR 3#RZ 4#NN"),
        ("oh-my-opencode", "1#XB 2#MR 3#RZ 4#NN"),
        ("oh-my-pi-14", "1iw 2cz 3rm 4na"),
        ("pi-hashline-edit-rimuruw", "1#SB 2#WB 3#RJ 4#YW"),
        ("grok-content-only", "1:lyk 2:wap 3:ioi 4:ioi"),
        (
            "grok-chunk",
            "1:lyk:qjf 2:wap:qjf 3:ioi:qjf 4:ioi:qjf 5:ddg:qjf",
        ),
        ("grok-checkpoint", "1:lyk:sxe 2:wap:sde 3:ioi:atk 4:ioi:avu"),
        ("hash", "1#TP 2#SH 3#HR 4#TN"),
        ("quangdang46-hashline", "1:bd 2:25 3:18 4:18"),
        ("pi-hashlinetools", "1tNI 26na 3-Ax 4-Ax"),
        ("hex", "1:41 2:4e 3:cb 4:cb"),
        ("ds4", "1:0gzt 2:RvIR 3:DEio 4:DEio"),
        ("pi-hashline-edit-jerryazr", "1#FD 2#38 3#D1 4#0D"),
    ] {
        let found = anchors(name, FIXTURE);
        assert!(found.starts_with(expected), "{name}: {found}");
    }
    assert_eq!(anchors("letter", "alpha\nbeta\ngamma\n"), "1n 2q 3k");
    assert_eq!(anchors("letter", "café\n日本語\n😀 grin"), "1p 2g 3p");
}

#[test]
fn file_hashes() {
    let hash = |name, text: &str| {
        Format::builtin(name)
            .unwrap()
            .file_hash(text.as_bytes())
            .unwrap()
    };
    assert_eq!(hash("hash", FIXTURE), "9d3749e9");
    let texts = [
        FIXTURE,
        &FIXTURE.replace('\n', "\r\n"),
        FIXTURE.trim_end(),
        "",
        "line one 263\nline two 4471\n",
    ];
    assert_eq!(
        texts.map(|text| hash("oh-my-pi-18", text)),
        ["104A", "104A", "E560", "5D05", "1D84"]
    );
    assert_eq!(
        Format::builtin("oh-my-pi-18")
            .unwrap()
            .header("f.txt", "104A")
            .unwrap(),
        "[f.txt#104A]"
    );
}

#[test]
fn older_hashes_are_also_accepted() {
    let format = Format::builtin("oh-my-opencode").unwrap();
    let lines = format.split(FIXTURE.as_bytes());
    let accepted = [(0, "XB"), (0, "QT"), (1, "VX"), (1, "QT"), (4, "")]
        .map(|(at, hash)| format.accepts(&lines, at, hash));
    assert_eq!(accepted, [true, true, true, false, false]);
}

#[test]
fn every_format_reads_its_own_rows() {
    let text = FIXTURE.repeat(30);
    for name in builtin_names().filter(|&name| name != "plain") {
        let format = Format::builtin(name).unwrap_or_else(|| panic!("{name} does not compile"));
        let lines = format.split(text.as_bytes());
        for (index, row) in format
            .rows(&lines, 0..lines.len())
            .split_terminator('\n')
            .enumerate()
        {
            let anchor = format
                .parse_exact(row.trim_start())
                .unwrap_or_else(|| panic!("{name}: {row}"));
            assert_eq!(anchor.index(), Some(index), "{name}: {row}");
            assert!(format.accepts(&lines, index, &anchor.hash), "{name}: {row}");
            assert_eq!(anchor.text.unwrap(), lines.get(index).unwrap().text());
        }
    }
}

#[test]
fn every_definition_is_built_in() {
    let files = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/definitions")).unwrap();
    assert_eq!(builtin_names().count(), files.count());
}

#[test]
fn a_line_with_no_context_hashes_the_same_alone() {
    let format = Format::builtin("hash").unwrap();
    assert_eq!(
        [2, 3].map(|index| format.hash_alone("}", index)),
        ["HR", "TN"]
    );
}

#[test]
fn a_grammar_counts_the_characters_of_a_hash() {
    let format = Format::builtin("hex").unwrap();
    assert_eq!(
        ["1:z", "1:zz", "1:zzz"].map(|anchor| format.parse(anchor).is_some()),
        [false, true, false]
    );
}
