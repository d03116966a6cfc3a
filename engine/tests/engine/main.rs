mod client;
mod crossed;
mod disk;
mod families;
mod guarded;
mod in_flight;
mod keeping;
mod look_alikes;
mod memory;
mod pasted;
mod profiles;
mod quoting;
mod replies;
mod reply_size;
mod sessions;
mod slips;
mod tally;
mod unseen;
mod view_tags;

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};

use hashlab_engine::{Engine, MemoryStore, Profile, Reply, Session};
use serde_json::{Value, json};

const COLOURS: &str = "red\ngreen\nblue\n";

/// A built-in profile, compiled once for all tests.
fn builtin(name: &str) -> Arc<Engine> {
    static COMPILED: Mutex<BTreeMap<String, Arc<Engine>>> = Mutex::new(BTreeMap::new());
    let compile = || Engine::new(Profile::builtin(name).unwrap()).unwrap();
    COMPILED
        .lock()
        .unwrap()
        .entry(name.into())
        .or_insert_with(compile)
        .clone()
}

/// A built-in profile with one setting changed.
fn with_setting(name: &str, key: &str, value: Value) -> Arc<Engine> {
    builtin(name).with_setting(key, value).unwrap()
}

/// A session on one file, `f.txt`.
struct Bench(Session<MemoryStore>);

impl Bench {
    fn new(profile: &str, text: impl AsRef<[u8]>) -> Self {
        Self::on(builtin(profile), text)
    }

    fn of(profile: Profile, text: impl AsRef<[u8]>) -> Self {
        Self::on(Engine::new(profile).unwrap(), text)
    }

    fn on(engine: Arc<Engine>, text: impl AsRef<[u8]>) -> Self {
        let mut bench = Self(Session::new(engine, MemoryStore::default()));
        bench.put(text);
        bench
    }

    fn bytes(&self) -> &[u8] {
        self.0.store().get("f.txt").unwrap()
    }

    fn put(&mut self, text: impl AsRef<[u8]>) {
        self.0.store_mut().put("f.txt", text.as_ref().to_vec());
    }

    fn text(&self) -> String {
        String::from_utf8_lossy(self.bytes()).into_owned()
    }

    fn call(&mut self, tool: &str, arguments: Value) -> Reply {
        self.0.call(tool, arguments)
    }

    /// The anchors of a read in the `hash` dialect, after a dummy so that they count from 1.
    fn read(&mut self) -> Vec<String> {
        let reply = self.call("read_file", json!({"path": "f.txt"}));
        let anchors = reply
            .text
            .split('\n')
            .filter_map(|row| Some(row.split_once('|')?.0.to_owned()));
        std::iter::once(String::new()).chain(anchors).collect()
    }

    fn edit(&mut self, edits: Value) -> Reply {
        self.call("edit_file", json!({"path": "f.txt", "edits": edits}))
    }

    fn replace(&mut self, anchor: &str, lines: &[&str]) -> Reply {
        self.edit(json!([{"op": "replace", "pos": anchor, "lines": lines}]))
    }
}
