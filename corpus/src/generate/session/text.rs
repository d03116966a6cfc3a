//! The kinds of text that bugs hide behind.

use fastrand::Rng;

use super::traits::{Oddity, Traits};
use crate::Encoding;

const AWKWARD_LINES: [&str; 30] = [
    "",
    "",
    "",
    "}",
    "}",
    "    }",
    "\t",
    "  ",
    "\tindented();",
    "\t\tdeep(a,\tb);",
    "    return value;",
    "trailing = 1  ",
    "tab_at_end\t",
    "s = \"$& $1 $$ $` $'\"",
    r"path = 'C:\new\table\1'",
    "say(\"🦀 𝒳\")",
    "naïve = '日本語'",
    "e\u{301} = \"\u{a0}\"",
    "+ item",
    "- item",
    "a | b: c # d",
    "{\"key\": [1, null]}",
    "<b>&amp;</b> %s {0}",
    "// note",
    "call(a,",
    "  b);",
    "x = 1; y = 2",
    "if ok {",
    "\\",
    "MiXeD Case",
];

/// Beyond the 2,000 characters at which many tools cut a row.
const LONG_LINE_WORDS: usize = 1100;
/// Beyond the 2,000 rows at which many tools end a page.
const MANY_LINES: std::ops::Range<usize> = 2010..2200;

const NAMES: [&str; 8] = [
    "f.txt",
    "app.py",
    "main.rs",
    "index.ts",
    "notes.md",
    "config.yaml",
    "src/util.js",
    "Makefile",
];

/// What is odd about one session's text. Each oddity is rare, so that a fault caused by one does not hide the others.
pub(super) struct Style {
    awkward_lines: bool,
    /// The file is functions of this many lines, which differ only in their names.
    pub(super) twin_blocks: Option<usize>,
    pub(super) lone_cr: bool,
    pub(super) long_line: bool,
    pub(super) encoding: Encoding,
    /// Counts the lines made, so that each is different.
    made: usize,
}

impl Style {
    pub(super) fn new(traits: &mut Traits, rng: &mut Rng) -> Self {
        Self {
            awkward_lines: traits.has(Oddity::AwkwardLines, chance(rng, 50)),
            twin_blocks: traits
                .has(Oddity::TwinBlocks, chance(rng, 25))
                .then(|| rng.usize(3..=7)),
            lone_cr: traits.has(Oddity::LoneCr, chance(rng, 6)),
            long_line: traits.has(Oddity::LongLine, chance(rng, 4)),
            encoding: if traits.has(Oddity::Latin1, chance(rng, 4)) {
                Encoding::Latin1
            } else {
                Encoding::Utf8
            },
            made: 0,
        }
    }

    /// Text of the kind that most tools get right, for telling two of them apart.
    pub(super) fn awkward_only() -> Self {
        Self {
            awkward_lines: true,
            twin_blocks: None,
            lone_cr: false,
            long_line: false,
            encoding: Encoding::Utf8,
            made: 0,
        }
    }

    pub(super) fn file_name(rng: &mut Rng) -> String {
        NAMES[rng.usize(..NAMES.len())].into()
    }

    /// A line that the session has had nowhere else. `author` says whose it is, for a reader of a finding.
    pub(super) fn fresh_line(&mut self, author: &str, rng: &mut Rng) -> String {
        self.made += 1;
        let indent = " ".repeat(4 * rng.usize(..3));
        format!("{indent}{author}_{} = {};", self.made, rng.u8(..))
    }

    pub(super) fn line_with_cr(&mut self, author: &str, rng: &mut Rng) -> String {
        format!(
            "{}\r{}",
            self.fresh_line(author, rng),
            self.fresh_line(author, rng)
        )
    }

    /// A line for the file or for an edit, which may well be awkward.
    pub(super) fn line(&mut self, author: &str, rng: &mut Rng) -> String {
        if self.lone_cr && chance(rng, 3) {
            return self.line_with_cr(author, rng);
        }
        if self.awkward_lines && chance(rng, 1) {
            return self.fresh_line(author, rng) + &" word".repeat(rng.usize(20..120));
        }
        if self.awkward_lines && chance(rng, 50) {
            let line = AWKWARD_LINES[rng.usize(..AWKWARD_LINES.len())];
            if self.encoding == Encoding::Utf8 || line.is_ascii() {
                return line.into();
            }
        }
        self.fresh_line(author, rng)
    }

    pub(super) fn file(&mut self, traits: &mut Traits, rng: &mut Rng) -> String {
        let size = rng.u8(..100);
        let count = match size {
            _ if traits.has(Oddity::ManyLines, size == 0) => rng.usize(MANY_LINES),
            1..=3 => rng.usize(100..300),
            _ => rng.usize(1..40),
        };
        self.file_of(count, traits, rng)
    }

    pub(super) fn file_of(&mut self, count: usize, traits: &mut Traits, rng: &mut Rng) -> String {
        let mut lines = Vec::new();
        while lines.len() < count {
            self.add_lines(&mut lines, rng);
        }
        if self.long_line {
            let long = self.fresh_line("long", rng) + &" word".repeat(LONG_LINE_WORDS) + " end";
            lines.insert(rng.usize(..=lines.len()), long);
        }
        if self.encoding == Encoding::Latin1 {
            let accented = self.fresh_line("accent", rng) + " // caf\u{e9}";
            lines.insert(rng.usize(..=lines.len()), accented);
        }

        let has_bom = self.encoding == Encoding::Utf8 && traits.has(Oddity::Bom, chance(rng, 6));
        let endings = rng.u8(..100);
        let crlf_percent = if traits.has(Oddity::MixedEndings, (10..14).contains(&endings)) {
            50
        } else if traits.has(Oddity::Crlf, endings < 10) {
            100
        } else {
            0
        };
        let mut text = String::from(if has_bom { "\u{feff}" } else { "" });
        for line in lines {
            text += &line;
            text += if chance(rng, crlf_percent) {
                "\r\n"
            } else {
                "\n"
            };
        }
        if traits.has(Oddity::Unterminated, chance(rng, 12)) {
            text += "last = true";
        }
        text
    }

    /// A function with a name and some lines of its own, which ends as all such functions do.
    pub(super) fn function(&mut self, own_lines: usize, rng: &mut Rng) -> Vec<String> {
        self.made += 1;
        let mut lines = vec![format!("def job_{}():", self.made)];
        for _ in 0..own_lines {
            lines.push(format!("    {}", self.fresh_line("step", rng).trim_start()));
        }
        lines.push("    return None".into());
        lines
    }

    fn add_lines(&mut self, lines: &mut Vec<String>, rng: &mut Rng) {
        const BODY: [&str; 6] = [
            "    check()",
            "    total = 0",
            "    log(total)",
            "    close()",
            "    return None",
            "",
        ];
        if let Some(length) = self.twin_blocks {
            self.made += 1;
            lines.push(format!("def step_{}():", self.made));
            lines.extend(
                BODY[BODY.len() + 1 - length..]
                    .iter()
                    .map(|line| line.to_string()),
            );
            return;
        }
        let line = self.line("value", rng);
        let copies = if line.is_empty() { rng.usize(1..4) } else { 1 };
        lines.extend(std::iter::repeat_n(line, copies));
    }
}

pub(super) fn chance(rng: &mut Rng, percent: u8) -> bool {
    rng.u8(..100) < percent
}
