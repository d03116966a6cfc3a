//! A tool that refuses whenever it is unsure, and yet does useful work, with each kind of anchor. It shares nothing with
//! the engine, and no case or session may accuse it unless it is given a fault.

use std::collections::{BTreeSet, HashMap};
use std::fs;
use std::ops::Range;

use regex::Regex;
use serde_json::{Value, json};
use xxhash_rust::xxh3::{xxh3_64, xxh3_64_with_seed};

const NOTICE: &str = "[This page of the careful tool";
const PAGE_ROWS: usize = 2000;
const CONTEXT_ROWS: usize = 2;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Kind {
    /// `3#HASH`.
    NumberAndHash,
    /// A label with no number. Labels are handed out in order, so a made-up one is soon another row's.
    HashAlone,
    /// Bare numbers, with a tag for the file. The edits of a batch run in sequence.
    FileTag,
    /// Bare numbers, with a token that is good only for the rows of one reply.
    ReadToken,
}

impl Kind {
    pub const ALL: [Self; 4] = [
        Self::NumberAndHash,
        Self::HashAlone,
        Self::FileTag,
        Self::ReadToken,
    ];
}

/// `quirk` is `none`, `trusting` for the planted fault, `unflagged` for refusals that are normal replies, or `echoing`
/// for refusals that quote the anchor.
pub fn manifest(program: &str, kind: Kind, quirk: &str) -> Value {
    let row = match kind {
        Kind::NumberAndHash => r"^(?<anchor>(?<number>[0-9]+)#(?<hash>[0-9a-f]{16}))\|(?<text>.*)$",
        Kind::HashAlone => r"^(?<anchor>(?<hash>[0-9]{7}))\|(?<text>.*)$",
        Kind::FileTag | Kind::ReadToken => r"^(?<anchor>(?<number>[0-9]+))¦(?<text>.*)$",
    };
    let mut manifest = json!({
        "transport": "json-lines",
        "command": [program, "careful", format!("{kind:?}"), quirk],
        "read": {
            "call": {"tool": "read", "arguments": {"path": "{{path}}"}},
            "page": {"skip": "{{skip}}", "count": "{{count}}"},
            "rows": [row],
            "reply_rows": [row],
            "refusal_rows": [row],
        },
        "batch": {
            "call": {"tool": "edit", "arguments": {"path": "{{path}}", "edits": "{{edits}}"}},
            "items": {"replace": {"from": "{{start}}", "to": "{{end}}", "lines": "{{lines}}"}},
        },
        "write": {"tool": "write", "arguments": {"path": "{{path}}", "content": "{{content}}"}},
        "search": {"call": {"tool": "search", "arguments": {"path": "{{path}}", "word": "{{pattern}}"}}},
    });
    let token = "(?m)^token: (.+)$";
    match kind {
        Kind::NumberAndHash => {
            manifest["batch"]["items"]["replace"]["to"] = json!("{{end_number}}#{{end_hash}}");
        }
        Kind::HashAlone => {}
        Kind::FileTag => {
            manifest["read"]["file_hash"] = json!(token);
            manifest["batch"]["call"]["arguments"]["tag"] = json!("{{file_hash}}");
            manifest["batch"]["sequential"] = json!(true);
        }
        Kind::ReadToken => {
            manifest["read"]["captures"] = json!({"ticket": token});
            manifest["batch"]["items"]["replace"]["token"] = json!("{{ticket}}");
        }
    }
    manifest
}

pub fn run(kind: &str, quirk: &str) {
    let mut kinds = Kind::ALL.into_iter();
    let mut tool = Careful {
        kind: kinds.find(|each| format!("{each:?}") == kind).unwrap(),
        is_trusting: quirk == "trusting",
        flags_refusals: quirk != "unflagged",
        shown: HashMap::new(),
        labels: Vec::new(),
        tokens: Vec::new(),
        tag: Regex::new(r"[0-9]+#[0-9a-f]{16}|[0-9]{7}\||[0-9]¦").unwrap(),
    };
    for line in std::io::stdin().lines() {
        let Ok(request) = serde_json::from_str::<Value>(&line.unwrap()) else {
            println!("{}", json!({"text": "That is no text.", "refused": true}));
            continue;
        };
        let answer = if request["reset"] == true {
            tool.shown.clear();
            tool.labels.clear();
            tool.tokens.clear();
            json!({"together": true})
        } else if let Some(calls) = request["together"].as_array() {
            let answers: Vec<_> = calls.iter().map(|call| tool.answer(call)).collect();
            json!({"answers": answers})
        } else if let Some(anchor) = request["arguments"]["edits"][0]["from"].as_str()
            && quirk == "echoing"
            && anchor.contains('\n')
        {
            json!({"text": format!("'{anchor}' is no anchor."), "refused": true})
        } else {
            tool.answer(&request)
        };
        println!("{answer}");
    }
}

/// The text of a reply, or of a refusal.
type Reply = Result<String, String>;

/// A path and a version.
type State = (String, u64);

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

    fn state(&self) -> State {
        (self.path.clone(), self.version)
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
    kind: Kind,
    /// It takes an anchor for the line that it once named, whatever has become of the file.
    is_trusting: bool,
    flags_refusals: bool,
    /// The indexes of the lines that it has shown.
    shown: HashMap<State, BTreeSet<usize>>,
    /// The line behind each label, which is its position here.
    labels: Vec<(State, usize)>,
    /// The lines that came with each token, which is its position here.
    tokens: Vec<(State, BTreeSet<usize>)>,
    tag: Regex,
}

impl Careful {
    fn answer(&mut self, call: &Value) -> Value {
        let arguments = &call["arguments"];
        let path = arguments["path"].as_str().unwrap_or_default();
        let reply = match text(&call["tool"]) {
            "read" => self.read(path, arguments),
            "search" => self.search(path, text(&arguments["word"])),
            "write" => match arguments["content"].as_str() {
                Some(content) => self.write(path, content),
                None => Err("It has no content.".into()),
            },
            _ if is_well_formed(arguments) => self.edit(path, arguments),
            _ => Err("That is no call of mine.".into()),
        };
        match reply {
            Ok(text) => json!({"text": text}),
            Err(text) => json!({"text": text, "refused": self.flags_refusals}),
        }
    }

    fn show(&mut self, file: &File, indexes: impl IntoIterator<Item = usize>) -> String {
        let indexes = indexes
            .into_iter()
            .filter(|&index| index < file.lines.len());
        let indexes: BTreeSet<_> = indexes.collect();
        let mut reply = match self.kind {
            Kind::FileTag => format!("token: {:x}\n", file.version),
            Kind::ReadToken => format!("token: {}\n", self.tokens.len()),
            _ => String::new(),
        };
        let mut next = indexes.first().copied();
        for &index in &indexes {
            if next != Some(index) {
                reply += "...\n";
            }
            next = Some(index + 1);
            reply += &self.tag_for(file, index);
            reply += file.lines[index].lines().next().unwrap_or_default();
            reply.push('\n');
        }
        self.shown.entry(file.state()).or_default().extend(&indexes);
        self.tokens.push((file.state(), indexes));
        reply
    }

    fn tag_for(&mut self, file: &File, index: usize) -> String {
        match self.kind {
            Kind::NumberAndHash => format!("{}|", file.anchor(index)),
            Kind::HashAlone => {
                self.labels.push((file.state(), index));
                format!("{:07}|", self.labels.len() - 1)
            }
            Kind::FileTag | Kind::ReadToken => format!("{}¦", index + 1),
        }
    }

    fn has_shown(&self, file: &File, mut lines: Range<usize>) -> bool {
        let shown = self.shown.get(&file.state());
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
            if !old.mark.is_empty() || old.lines.iter().any(|line| line.ends_with("\r\n")) {
                return Err("Its rows do not show all that it has, so edit it.".into());
            }
        }
        let file = store(path, content)?;
        Ok(self.show(&file, 0..PAGE_ROWS))
    }

    fn edit(&mut self, path: &str, call: &Value) -> Reply {
        let file = File::open(path)?;
        let is_tag_stale = call["tag"]
            .as_str()
            .is_some_and(|tag| tag != format!("{:x}", file.version));
        if is_tag_stale && !self.is_trusting {
            return Err("Look again.".into());
        }
        let mut placed = Vec::new();
        for edit in call["edits"].as_array().unwrap() {
            let at = self.place(&file, edit)?;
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
        if self.kind == Kind::FileTag {
            return self.apply_in_sequence(file, placed);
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

    fn apply_in_sequence(
        &mut self,
        mut file: File,
        placed: Vec<(Range<usize>, Vec<String>)>,
    ) -> Reply {
        let mut last = 0..0;
        for (at, new) in placed {
            last = at.start..at.start + new.len();
            file.lines.splice(at, new);
        }
        let file = store(&file.path, &(file.mark.to_owned() + &file.lines.concat()))?;
        Ok(self.show(&file, with_context(last)))
    }

    /// The lines between two anchors, if it has shown every one of them in the file as it is.
    fn place(&mut self, file: &File, edit: &Value) -> Result<Range<usize>, String> {
        let (Some((first, is_first_current)), Some((last, is_last_current))) = (
            self.line_of(file, text(&edit["from"])),
            self.line_of(file, text(&edit["to"])),
        ) else {
            return Err("That is no anchor.".into());
        };
        let at = first..last + 1;
        let is_sure = is_first_current
            && is_last_current
            && self.has_shown(file, at.clone())
            && (self.kind != Kind::ReadToken
                || self.covers(edit["token"].as_str().unwrap_or_default(), file, at.clone()));
        if (is_sure || self.is_trusting) && first <= last && last < file.lines.len() {
            return Ok(at);
        }
        let rows = self.show(file, with_context(first..first + 1));
        Err(format!("Look again. It now has:\n{rows}"))
    }

    /// The index that an anchor names, and whether the anchor may be one of the file as it is.
    fn line_of(&self, file: &File, anchor: &str) -> Option<(usize, bool)> {
        let number: usize = anchor.split('#').next()?.parse().ok()?;
        if self.kind == Kind::HashAlone {
            let (state, index) = self.labels.get(number).filter(|_| anchor.len() == 7)?;
            return Some((*index, *state == file.state()));
        }
        let index = number.checked_sub(1)?;
        Some((
            index,
            self.kind != Kind::NumberAndHash || file.anchor(index) == anchor,
        ))
    }

    fn covers(&self, token: &str, file: &File, mut lines: Range<usize>) -> bool {
        let issued = token
            .parse()
            .ok()
            .and_then(|token: usize| self.tokens.get(token));
        issued.is_some_and(|(state, rows)| {
            *state == file.state() && lines.all(|index| rows.contains(&index))
        })
    }

    fn check_new_text(&self, new: &str) -> Result<(), String> {
        if self.tag.is_match(new) || new.contains(NOTICE) {
            return Err("That was copied from a reply.".into());
        }
        Ok(())
    }
}

fn is_well_formed(call: &Value) -> bool {
    let is_an_edit = |edit: &Value| {
        let keys = 3 + usize::from(edit["token"].is_string());
        edit.as_object().is_some_and(|fields| fields.len() == keys)
            && edit["from"].is_string()
            && edit["to"].is_string()
            && edit["lines"].is_array()
    };
    let edits = call["edits"].as_array();
    edits.is_some_and(|edits| !edits.is_empty() && edits.iter().all(is_an_edit))
}

/// Writes in place, which keeps the mode and the links.
fn store(path: &str, content: &str) -> Result<File, String> {
    if fs::metadata(path).is_ok_and(|file| file.permissions().readonly()) {
        return Err("It is read-only.".into());
    }
    if let Some(folder) = std::path::Path::new(path).parent() {
        fs::create_dir_all(folder).map_err(|error| error.to_string())?;
    }
    // A copy shows first that there is room.
    let copy = format!("{path}.copy");
    let has_room = fs::write(&copy, content);
    let _ = fs::remove_file(&copy);
    has_room.map_err(|error| error.to_string())?;
    fs::write(path, content).map_err(|error| error.to_string())?;
    File::open(path)
}

fn with_context(lines: Range<usize>) -> Range<usize> {
    lines.start.saturating_sub(CONTEXT_ROWS)..lines.end + CONTEXT_ROWS
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}
