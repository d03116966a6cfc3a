//! A tool that refuses whenever it is unsure, and yet does useful work. It shares nothing with the engine, and no
//! case or session may accuse it.

use std::collections::{BTreeSet, HashMap};
use std::fs;
use std::ops::Range;

use regex::Regex;
use serde_json::{Value, json};
use xxhash_rust::xxh3::{xxh3_64, xxh3_64_with_seed};

const ROW: &str = r"^(?<anchor>(?<number>[0-9]+)#(?<hash>[0-9a-f]{16}))\|(?<text>.*)$";
const NOTICE: &str = "[This page of the careful tool";
const PAGE_ROWS: usize = 2000;
const CONTEXT_ROWS: usize = 2;

pub fn manifest(program: &str) -> Value {
    json!({
        "transport": "json-lines",
        "command": [program, "careful"],
        "read": {
            "call": {"tool": "read", "arguments": {"path": "{{path}}"}},
            "page": {"skip": "{{skip}}", "count": "{{count}}"},
            "rows": [ROW],
            "reply_rows": [ROW],
            "refusal_rows": [ROW],
        },
        "batch": {
            "call": {"tool": "edit", "arguments": {"path": "{{path}}", "edits": "{{edits}}"}},
            "items": {"replace": {"from": "{{start}}", "to": "{{end}}", "lines": "{{lines}}"}},
        },
        "write": {"tool": "write", "arguments": {"path": "{{path}}", "content": "{{content}}"}},
        "search": {"call": {"tool": "search", "arguments": {"path": "{{path}}", "word": "{{pattern}}"}}},
    })
}

pub fn run() {
    let mut tool = Careful {
        shown: HashMap::new(),
        tag: Regex::new("[0-9]+#[0-9a-f]{16}").unwrap(),
    };
    for line in std::io::stdin().lines() {
        let request: Value = serde_json::from_str(&line.unwrap()).unwrap();
        let answer = if request["reset"] == true {
            tool.shown.clear();
            json!({"together": true})
        } else if let Some(calls) = request["together"].as_array() {
            let answers: Vec<_> = calls.iter().map(|call| tool.answer(call)).collect();
            json!({"answers": answers})
        } else {
            tool.answer(&request)
        };
        println!("{answer}");
    }
}

/// The text of a reply, or of a refusal.
type Reply = Result<String, String>;

struct File {
    path: String,
    /// A hash of all its bytes. Every anchor depends on it, so any change voids them all.
    version: u64,
    mark: &'static str,
    /// Each with its ending.
    lines: Vec<String>,
}

impl File {
    fn open(path: &str) -> Result<Self, String> {
        let text = fs::read_to_string(path).map_err(|error| error.to_string())?;
        let mark = if text.starts_with('\u{feff}') {
            "\u{feff}"
        } else {
            ""
        };
        let lines = text[mark.len()..].split_inclusive('\n');
        Ok(Self {
            path: path.into(),
            version: xxh3_64(text.as_bytes()),
            mark,
            lines: lines.map(String::from).collect(),
        })
    }

    fn anchor(&self, index: usize) -> String {
        let hash = xxh3_64_with_seed(&index.to_le_bytes(), self.version);
        format!("{}#{hash:016x}", index + 1)
    }

    /// That of a line, or of the one above if it has none.
    fn ending_for(&self, index: usize) -> &'static str {
        let mut upwards = self.lines[..=index].iter().rev();
        match upwards.find(|line| line.ends_with('\n')) {
            Some(line) if line.ends_with("\r\n") => "\r\n",
            _ => "\n",
        }
    }
}

struct Careful {
    /// The indexes of the lines that it has shown, by path and version.
    shown: HashMap<(String, u64), BTreeSet<usize>>,
    tag: Regex,
}

impl Careful {
    fn answer(&mut self, call: &Value) -> Value {
        let arguments = &call["arguments"];
        let path = text(&arguments["path"]);
        let reply = match text(&call["tool"]) {
            "read" => self.read(path, arguments),
            "search" => self.search(path, text(&arguments["word"])),
            "write" => self.write(path, text(&arguments["content"])),
            _ => self.edit(path, arguments["edits"].as_array().unwrap()),
        };
        match reply {
            Ok(text) => json!({"text": text}),
            Err(text) => json!({"text": text, "refused": true}),
        }
    }

    fn show(&mut self, file: &File, indexes: impl IntoIterator<Item = usize>) -> String {
        let key = (file.path.clone(), file.version);
        let shown = self.shown.entry(key).or_default();
        let mut rows = String::new();
        for index in indexes {
            if let Some(line) = file.lines.get(index) {
                let bare = line.lines().next().unwrap_or_default();
                rows += &format!("{}|{bare}\n", file.anchor(index));
                shown.insert(index);
            }
        }
        rows
    }

    fn has_shown(&self, file: &File, mut lines: Range<usize>) -> bool {
        let shown = self.shown.get(&(file.path.clone(), file.version));
        shown.is_some_and(|shown| lines.all(|index| shown.contains(&index)))
    }

    fn read(&mut self, path: &str, page: &Value) -> Reply {
        let file = File::open(path)?;
        let skip = page["skip"].as_u64().unwrap_or(0) as usize;
        let count = page["count"].as_u64().map_or(PAGE_ROWS, |n| n as usize);
        let mut reply = self.show(&file, skip..skip + count);
        if skip > 0 || skip + count < file.lines.len() {
            reply += &format!("{NOTICE} is part of {} lines.]\n", file.lines.len());
        }
        Ok(reply)
    }

    fn search(&mut self, path: &str, word: &str) -> Reply {
        let file = File::open(path)?;
        let hits = (0..file.lines.len()).filter(|&index| file.lines[index].contains(word));
        Ok(self.show(&file, hits))
    }

    fn write(&mut self, path: &str, content: &str) -> Reply {
        self.check_new_text(content)?;
        if fs::exists(path).unwrap() {
            let old = File::open(path)?;
            if !self.has_shown(&old, 0..old.lines.len()) {
                return Err("Read all of it first.".into());
            }
        }
        let file = store(path, content)?;
        Ok(self.show(&file, 0..PAGE_ROWS))
    }

    fn edit(&mut self, path: &str, edits: &[Value]) -> Reply {
        let file = File::open(path)?;
        let mut placed = Vec::new();
        for edit in edits {
            let at = self.place(&file, text(&edit["from"]), text(&edit["to"]))?;
            let mut lines = Vec::new();
            for line in edit["lines"].as_array().unwrap().iter().map(text) {
                self.check_new_text(line)?;
                if line.contains(['\r', '\n']) {
                    return Err("A line cannot hold a line break.".into());
                }
                lines.push(format!("{line}{}", file.ending_for(at.start)));
            }
            placed.push((at, lines));
        }
        placed.sort_by_key(|(at, _)| at.start);

        let mut lines = Vec::new();
        let mut changed = BTreeSet::new();
        let mut done = 0;
        for (at, new) in placed {
            if at.start < done {
                return Err("Two edits overlap.".into());
            }
            lines.extend_from_slice(&file.lines[done..at.start]);
            changed.extend(with_context(lines.len()..lines.len() + new.len()));
            lines.extend(new);
            done = at.end;
        }
        lines.extend_from_slice(&file.lines[done..]);
        let file = store(path, &(file.mark.to_owned() + &lines.concat()))?;
        Ok(self.show(&file, changed))
    }

    /// The lines between two anchors, if it has shown every one of them in the file as it is.
    fn place(&mut self, file: &File, from: &str, to: &str) -> Result<Range<usize>, String> {
        let index_of = |anchor: &str| {
            let number: usize = anchor.split('#').next()?.parse().ok()?;
            number.checked_sub(1)
        };
        let (Some(first), Some(last)) = (index_of(from), index_of(to)) else {
            return Err("That is no anchor.".into());
        };
        let at = first..last + 1;
        let is_current = file.anchor(first) == from && file.anchor(last) == to;
        if is_current && first <= last && self.has_shown(file, at.clone()) {
            return Ok(at);
        }
        let rows = self.show(file, with_context(first..first + 1));
        Err(format!("Those lines were not shown. It now has:\n{rows}"))
    }

    fn check_new_text(&self, new: &str) -> Result<(), String> {
        if self.tag.is_match(new) || new.contains(NOTICE) {
            return Err("That was copied from a reply.".into());
        }
        Ok(())
    }
}

/// Writes in place, which keeps the mode and the links.
fn store(path: &str, content: &str) -> Result<File, String> {
    if fs::metadata(path).is_ok_and(|file| file.permissions().readonly()) {
        return Err("It is read-only.".into());
    }
    if let Some(folder) = std::path::Path::new(path).parent() {
        fs::create_dir_all(folder).map_err(|error| error.to_string())?;
    }
    fs::write(path, content).map_err(|error| error.to_string())?;
    File::open(path)
}

fn with_context(lines: Range<usize>) -> Range<usize> {
    lines.start.saturating_sub(CONTEXT_ROWS)..lines.end + CONTEXT_ROWS
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}
