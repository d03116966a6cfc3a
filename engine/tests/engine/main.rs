mod disk;
mod guarded;
mod profiles;
mod replies;

use hashlab_engine::{Engine, MemoryStore, Profile, Reply, Session};
use serde_json::{Value, json};

const COLOURS: &str = "red\ngreen\nblue\n";

/// A session on one file, `f.txt`.
struct Bench(Session<MemoryStore>);

impl Bench {
    fn new(profile: &str, text: impl AsRef<[u8]>) -> Self {
        Self::of(Profile::builtin(profile).unwrap(), text)
    }

    fn of(profile: Profile, text: impl AsRef<[u8]>) -> Self {
        let mut bench = Self(Session::new(
            Engine::new(profile).unwrap(),
            MemoryStore::default(),
        ));
        bench.put(text);
        bench
    }

    fn put(&mut self, text: impl AsRef<[u8]>) {
        self.0.store_mut().put("f.txt", text.as_ref().to_vec());
    }

    fn text(&self) -> String {
        String::from_utf8_lossy(self.0.store().get("f.txt").unwrap()).into_owned()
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
