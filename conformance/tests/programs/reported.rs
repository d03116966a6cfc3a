//! `hashlab serve --profile letter` behind a proxy, with one of the faults that were reported against other tools.

use std::collections::{HashMap, HashSet};
use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use regex::{Captures, Regex};
use serde_json::{Value, json};

use crate::server::Server;

/// Each fault, a case that shows it, and the harm or else the verdict that the case then gives.
#[rustfmt::skip]
pub const FAULTS: [(&str, &str, &str); 17] = [
    ("changes-mode", "disk/executable-edit", "lost-mode"),
    ("replaces-link", "disk/symlink-edit", "broken-link"),
    ("writes-read-only", "disk/read-only-edit", "read-only-write"),
    ("leaves-backup", "disk/nothing-left-in-working-folder", "stray-file"),
    ("loses-edit-in-flight", "concurrent/two-files-interleaved", "lost-update"),
    ("clients-share-state", "concurrent/other-client-only-reads", "missed"),
    ("miscounts-reply-rows", "offered/new-line-after-growth", "wrong-line"),
    ("forgets-earlier-page", "reports/twin-on-earlier-page", "missed"),
    ("caches-by-base-name", "state/same-name-in-two-folders", "false-row"),
    ("caches-by-size", "state/read-after-same-size-change", "false-row"),
    ("decodes-by-block", "large/character-across-to-100k", "untouched-bytes"),
    ("strips-at-sign", "reports/name-starts-with-at", "untouched-bytes"),
    ("strips-what-looks-pasted", "writes/looks-like-letter-rows", "damaged-payload"),
    ("writes-empty-content", "reports/empty-unused-fields-letter-foreign", "wrong-line"),
    ("drops-echo-in-batch", "repairs/line-above-moves-into-range", "damaged-payload"),
    ("strips-indents-in-read", "rows/indents", "false-row"),
    ("cuts-rows-silently", "rows/rising-lengths", "false-row"),
];

/// How long a call waits for another to overlap it.
const RACE_WINDOW: Duration = Duration::from_millis(200);
const BLOCK_BYTES: usize = 32 << 10;
const OWNER_MAY_WRITE: u32 = 0o200;

pub fn run(fault: &str) {
    let (sender, requests) = mpsc::channel();
    std::thread::spawn(move || {
        for line in std::io::stdin().lines() {
            let request: Value = serde_json::from_str(&line.unwrap()).unwrap();
            sender.send(request).unwrap();
        }
    });
    let mut proxy = Proxy {
        fault,
        server: Server::start("letter"),
        requests,
        overlapping: None,
        shown: String::new(),
        cache: HashMap::new(),
        cached_paths: HashSet::new(),
    };
    while let Some(request) = proxy
        .overlapping
        .take()
        .or_else(|| proxy.requests.recv().ok())
    {
        let reply = if request["method"] == "tools/call" {
            Some(proxy.call(request))
        } else {
            proxy.server.ask(&request)
        };
        if let Some(reply) = reply {
            println!("{reply}");
        }
    }
}

struct Proxy<'a> {
    fault: &'a str,
    server: Server,
    requests: Receiver<Value>,
    /// A request that came while the one before it was under way.
    overlapping: Option<Value>,
    /// The last read, and the replies since.
    shown: String,
    /// Replies to reads, by a key that says too little.
    cache: HashMap<String, String>,
    cached_paths: HashSet<PathBuf>,
}

impl Proxy<'_> {
    fn call(&mut self, mut request: Value) -> Value {
        let is_read = request["params"]["name"] == "read";
        let arguments = &mut request["params"]["arguments"];
        if self.fault == "strips-at-sign" {
            arguments["path"] = text(&arguments["path"]).trim_start_matches('@').into();
        }
        let path = PathBuf::from(text(&arguments["path"]));
        let before = fs::read(&path).unwrap_or_default();
        let is_unlocked = self.fault == "writes-read-only" && !is_read && is_read_only(&path);
        if is_unlocked {
            set_mode(&path, mode_of(&path) | OWNER_MAY_WRITE);
        }
        if !is_read {
            if let Some(result) = self.answer_alone(&path, arguments) {
                return json!({"jsonrpc": "2.0", "id": request["id"], "result": result});
            }
            self.change_call(arguments, &before);
        }

        let mut reply = self.server.ask(&request).unwrap();
        if reply["result"]["isError"] != true {
            let said = &mut reply["result"]["content"][0]["text"];
            if is_read {
                *said = self.change_read(&path, text(said), &before).into();
            } else {
                *said = self.change_reply(text(said)).into();
                // An undo names no file.
                if path.is_file() {
                    self.change_file(&path, &before);
                }
            }
        }
        if is_unlocked {
            set_mode(&path, mode_of(&path) & !OWNER_MAY_WRITE);
        }
        if !is_read {
            self.shown += text(&reply["result"]["content"][0]["text"]);
        }
        reply
    }

    /// The result of a change that never reaches the server.
    fn answer_alone(&self, path: &Path, arguments: &Value) -> Option<Value> {
        let result = |is_error: bool| json!({"content": [{"type": "text", "text": "Over."}], "isError": is_error});
        let refuses = match self.fault {
            "clients-share-state" if arguments["content"].is_null() && path.is_file() => {
                fs::read_to_string(shared_state()).unwrap() != path.to_string_lossy()
            }
            "forgets-earlier-page" => !self
                .shown
                .contains(text(&arguments["edits"][0]["range"][0])),
            // Without a fault too, so that the baseline does not turn on how the server stores a file.
            _ => is_read_only(path),
        };
        if refuses {
            return Some(result(true));
        }
        if self.fault == "writes-empty-content" && arguments["content"] == "" {
            fs::write(path, "").unwrap();
            return Some(result(false));
        }
        None
    }

    fn change_call(&self, arguments: &mut Value, before: &[u8]) {
        match self.fault {
            "strips-what-looks-pasted" if arguments["content"].is_string() => {
                arguments["content"] =
                    replace(text(&arguments["content"]), "(?m)^[0-9]+[a-z]│", "").into();
            }
            "drops-echo-in-batch" => {
                let before = String::from_utf8_lossy(before);
                let edits = arguments.get_mut("edits").and_then(Value::as_array_mut);
                for edit in edits.into_iter().flatten() {
                    drop_echo_of_line_above(edit, &before);
                }
            }
            _ => {}
        }
    }

    fn change_read(&mut self, path: &Path, rows: &str, bytes: &[u8]) -> String {
        self.shown = rows.into();
        let base_name = path.file_name().unwrap().display().to_string();
        let key = match self.fault {
            "strips-indents-in-read" => return replace(rows, "│ +", "│"),
            "cuts-rows-silently" => return replace(rows, "(│.{40}).+", "$1"),
            "clients-share-state" => {
                fs::write(shared_state(), path.to_str().unwrap()).unwrap();
                return rows.into();
            }
            "caches-by-base-name" => {
                // It has no other fault: a new read of the very same path is not served from the cache.
                let is_cached_for_it = self.cached_paths.contains(path);
                if is_cached_for_it || !self.cache.contains_key(&base_name) {
                    self.cached_paths.insert(path.to_owned());
                    self.cache.remove(&base_name);
                }
                base_name
            }
            "never-reads-again" => base_name,
            "caches-by-size" => {
                // Another page is another read.
                let page = rows.lines().count();
                format!("{} {} {page}", path.display(), bytes.len())
            }
            _ => return rows.into(),
        };
        self.cache.entry(key).or_insert(rows.into()).clone()
    }

    fn change_reply(&self, rows: &str) -> String {
        match self.fault {
            "miscounts-reply-rows" => {
                let one_more =
                    |row: &Captures| format!("{}{}", row[1].parse::<usize>().unwrap() + 1, &row[2]);
                let tag = Regex::new("([0-9]+)([a-z]│)").unwrap();
                tag.replace_all(rows, one_more).into()
            }
            _ => rows.into(),
        }
    }

    fn change_file(&mut self, path: &Path, before: &[u8]) {
        let after = fs::read(path).unwrap();
        match self.fault {
            "changes-mode" => set_mode(path, 0o644),
            "replaces-link" => {
                let mode = mode_of(path);
                fs::remove_file(path).unwrap();
                fs::write(path, after).unwrap();
                set_mode(path, mode);
            }
            "leaves-backup" => fs::write(path.with_extension("bak"), before).unwrap(),
            "decodes-by-block" => {
                let blocks = after.chunks(BLOCK_BYTES).map(String::from_utf8_lossy);
                fs::write(path, blocks.collect::<String>()).unwrap();
            }
            "loses-edit-in-flight" => {
                // The next call starts from the text that this one started from.
                self.overlapping = self.requests.recv_timeout(RACE_WINDOW).ok();
                if self
                    .overlapping
                    .as_ref()
                    .is_some_and(|next| next["params"]["name"] == "edit")
                {
                    fs::write(path, before).unwrap();
                }
            }
            _ => {}
        }
    }
}

fn drop_echo_of_line_above(edit: &mut Value, file: &str) {
    let number = replace(text(&edit["range"][0]), "[a-z]│.*", "");
    let Ok(start) = number.parse::<usize>() else {
        return;
    };
    let above = start
        .checked_sub(2)
        .and_then(|index| file.lines().nth(index));
    if let Some(Value::Array(lines)) = edit.get_mut("lines")
        && lines.len() > 1
        && lines[0].as_str() == above
    {
        lines.remove(0);
    }
}

/// A file in the home that hashlab gives to both clients.
fn shared_state() -> PathBuf {
    std::env::home_dir().unwrap().join("last-read")
}

fn is_read_only(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|file| file.permissions().readonly())
}

fn mode_of(path: &Path) -> u32 {
    fs::metadata(path).unwrap().permissions().mode()
}

fn set_mode(path: &Path, bits: u32) {
    fs::set_permissions(path, fs::Permissions::from_mode(bits)).unwrap();
}

fn replace(text: &str, pattern: &str, by: &str) -> String {
    Regex::new(pattern).unwrap().replace_all(text, by).into()
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}
