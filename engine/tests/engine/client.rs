//! A client of a guarded profile that keeps the rows of each reply, in any of the three dialects.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::sync::{Arc, LazyLock};

use hashlab_engine::{Engine, MemoryStore, Reply, Session};
use serde_json::{Value, json};

use crate::{builtin, with_setting};

const GUARDED: [&str; 3] = ["hash-guarded", "hex-guarded", "letter-guarded"];

/// The three guarded profiles.
pub fn refusing() -> [Arc<Engine>; 3] {
    GUARDED.map(builtin)
}

/// The same with `unseen: warn`.
pub fn warning() -> [Arc<Engine>; 3] {
    static ENGINES: LazyLock<[Arc<Engine>; 3]> =
        LazyLock::new(|| GUARDED.map(|name| with_setting(name, "unseen", json!("warn"))));
    ENGINES.clone()
}

pub fn all() -> impl Iterator<Item = Arc<Engine>> {
    warning().into_iter().chain(refusing())
}

/// Those of them that have a tool to replace a whole file.
pub fn writers(
    engines: impl IntoIterator<Item = Arc<Engine>>,
) -> impl Iterator<Item = Arc<Engine>> {
    engines
        .into_iter()
        .filter(|engine| engine.profile().dialect != "hex")
}

/// Each word is a line.
pub fn lines(words: &str) -> String {
    words.split(' ').map(|word| format!("{word}\n")).collect()
}

pub fn numbered(numbers: RangeInclusive<usize>) -> String {
    numbers.map(|number| format!("line {number}\n")).collect()
}

/// Whole rows, by their numbers.
pub type Rows = BTreeMap<usize, String>;

pub struct Client {
    pub session: Session<MemoryStore>,
    engine: Arc<Engine>,
    pub path: &'static str,
    /// Its calls are written before the replies that are in flight arrive.
    pub is_hasty: bool,
}

impl Client {
    pub fn new(engine: &Arc<Engine>, text: impl AsRef<[u8]>) -> Self {
        let session = Session::new(engine.clone(), MemoryStore::default());
        let mut client = Self {
            session,
            engine: engine.clone(),
            path: "f.txt",
            is_hasty: false,
        };
        client.put(text);
        client
    }

    pub fn restart(&mut self) {
        self.session = Session::new(self.engine.clone(), self.session.store().clone());
    }

    pub fn put(&mut self, text: impl AsRef<[u8]>) {
        self.session
            .store_mut()
            .put(self.path, text.as_ref().to_vec());
    }

    pub fn text(&self) -> String {
        String::from_utf8_lossy(self.session.store().get(self.path).unwrap()).into_owned()
    }

    pub fn rows_of(&self, reply: &Reply) -> Rows {
        let mut rows = Rows::new();
        for line in reply.text.split('\n') {
            let row = line.trim_start_matches([' ', '>', '+']);
            if let Some(anchor) = self.engine.format().parse_exact(row) {
                rows.insert(anchor.number as usize, row.to_owned());
            }
        }
        rows
    }

    pub fn read_with(&mut self, mut arguments: Value) -> Reply {
        arguments[self.engine.shape().path] = self.path.into();
        let tool = if self.dialect() == "letter" {
            "read"
        } else {
            "read_file"
        };
        self.call(tool, arguments)
    }

    pub fn read(&mut self) -> Rows {
        let reply = self.read_with(json!({}));
        self.rows_of(&reply)
    }

    pub fn page(&mut self, numbers: RangeInclusive<usize>) -> Rows {
        let offset = if self.dialect() == "letter" {
            *numbers.start()
        } else {
            numbers.start() - 1
        };
        let reply = self.read_with(json!({"offset": offset, "limit": numbers.count()}));
        self.rows_of(&reply)
    }

    pub fn replace(&mut self, row: &str, new: &[&str]) -> Reply {
        self.replace_range(row, row, new)
    }

    pub fn replace_range(&mut self, first_row: &str, last_row: &str, new: &[&str]) -> Reply {
        let anchor = |row: &str| row.split('|').next().unwrap().to_owned();
        let path = self.path;
        let call = match self.dialect() {
            "hash" => {
                json!({"path": path, "edits": [{"op": "replace", "pos": anchor(first_row), "end": anchor(last_row), "lines": new}]})
            }
            "hex" if first_row == last_row && new.len() == 1 && !new[0].is_empty() => {
                json!({"filepath": path, "operation": "replace", "line": anchor(first_row), "new": new[0]})
            }
            "hex" => {
                let text: String = new.iter().map(|line| format!("{line}\n")).collect();
                json!({"filepath": path, "operation": "replace_range", "start": anchor(first_row), "end": anchor(last_row), "new": text})
            }
            _ => json!({"path": path, "edits": [{"range": [first_row, last_row], "lines": new}]}),
        };
        self.call(self.engine.shape().tool, call)
    }

    /// Sends edits in the `hash` dialect.
    pub fn send(&mut self, edits: Value) -> Reply {
        self.call("edit_file", json!({"path": self.path, "edits": edits}))
    }

    pub fn write(&mut self, content: &str) -> Reply {
        let tool = if self.dialect() == "letter" {
            "write"
        } else {
            "write_file"
        };
        self.call(
            tool,
            json!({self.engine.shape().path: self.path, "content": content}),
        )
    }

    fn call(&mut self, tool: &str, arguments: Value) -> Reply {
        if self.is_hasty {
            self.session.call_in_flight(None, tool, arguments)
        } else {
            self.session.call(tool, arguments)
        }
    }

    pub fn dialect(&self) -> &str {
        &self.engine.profile().dialect
    }
}

#[track_caller]
pub fn assert_applied(reply: &Reply) {
    let is_clean = reply.outcome == hashlab_engine::Outcome::Applied
        && !reply.warnings.contains(&"unseen-text");
    assert!(is_clean, "{}", reply.text);
}

#[track_caller]
pub fn assert_refused(reply: &Reply, kind: hashlab_engine::Kind, words: &str) {
    assert!(
        reply.kind == Some(kind) && reply.text.contains(words),
        "{:?}: {}",
        reply.kind,
        reply.text
    );
}
