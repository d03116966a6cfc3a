//! Line editing as plainly as it can be said, and a session to hold against it.

use std::ops::Range;
use std::sync::{Arc, LazyLock};

use hashlab_engine::{Engine, MemoryStore, Profile, Reply, Session};
use hashlab_formats::{Format, builtin_names};
use serde_json::{Value, json};

/// The `hash` dialect under `guarded`, in every format that has anchors.
pub static GUARDED: LazyLock<Vec<Arc<Engine>>> = LazyLock::new(|| {
    let with = |format: Format| {
        let mut profile = Profile::builtin("hash-guarded").unwrap();
        profile.format = format.definition().clone();
        Engine::new(profile).unwrap()
    };
    builtin_names()
        .filter_map(Format::builtin)
        .filter(Format::has_anchors)
        .map(with)
        .collect()
});

pub fn builtin(name: &str) -> Arc<Engine> {
    Engine::new(Profile::builtin(name).unwrap()).unwrap()
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Op {
    Append,
    Prepend,
    Replace,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Edit {
    pub op: Op,
    /// The indexes of the lines that its anchors name.
    pub named: Range<usize>,
    pub lines: Vec<String>,
}

impl Edit {
    pub fn place(&self) -> Range<usize> {
        match self.op {
            Op::Append => self.named.end..self.named.end,
            Op::Prepend => self.named.start..self.named.start,
            Op::Replace => self.named.clone(),
        }
    }

    pub fn repeats(&self, other: &Self) -> bool {
        (self.place(), &self.lines) == (other.place(), &other.lines)
    }

    pub fn overlaps(&self, other: &Self) -> bool {
        !self.repeats(other)
            && self.place().start < other.place().end
            && other.place().start < self.place().end
    }
}

#[derive(Debug, Clone, PartialEq)]
pub enum Line {
    Old(usize),
    New(String),
}

/// The lines after the edits, or none if two of them overlap.
pub fn apply(total: usize, edits: &[Edit]) -> Option<Vec<Line>> {
    if edits
        .iter()
        .any(|edit| edits.iter().any(|other| edit.overlaps(other)))
    {
        return None;
    }
    let is_first =
        |&(at, edit): &(usize, &Edit)| !edits[..at].iter().any(|earlier| edit.repeats(earlier));
    let mut edits: Vec<_> = edits
        .iter()
        .enumerate()
        .filter(is_first)
        .map(|(_, edit)| edit)
        .collect();
    edits.sort_by_key(|edit| (edit.place().start, edit.op));
    let mut lines: Vec<_> = (0..total).map(Line::Old).collect();
    for edit in edits.into_iter().rev() {
        lines.splice(edit.place(), edit.lines.iter().cloned().map(Line::New));
    }
    Some(lines)
}

/// The text of `lines`, with one ending throughout.
pub fn join(old: &[String], lines: &[Line], ending: &str, terminated: bool) -> String {
    let texts = lines.iter().map(|line| match line {
        Line::Old(index) => old[*index].as_str(),
        Line::New(text) => text,
    });
    texts.collect::<Vec<_>>().join(ending)
        + if terminated && !lines.is_empty() {
            ending
        } else {
            ""
        }
}

/// A session that has read `f.txt`.
pub struct Reader {
    pub session: Session<MemoryStore>,
    engine: Arc<Engine>,
    shown: Vec<u8>,
}

impl Reader {
    pub fn new(engine: &Arc<Engine>, bytes: &[u8]) -> Self {
        let session = Session::new(engine.clone(), MemoryStore::default());
        let mut reader = Self {
            session,
            engine: engine.clone(),
            shown: bytes.into(),
        };
        reader.put(bytes);
        reader.session.call(
            engine.tools()[0].name,
            json!({engine.shape().path: "f.txt"}),
        );
        reader
    }

    pub fn put(&mut self, bytes: &[u8]) {
        self.session.store_mut().put("f.txt", bytes.to_vec());
    }

    pub fn bytes(&self) -> Vec<u8> {
        self.session.store().get("f.txt").unwrap().to_vec()
    }

    pub fn anchor(&self, index: usize) -> String {
        let format = self.engine.format();
        format.anchor(index + 1, &format.hash(&format.split(&self.shown), index))
    }

    /// The dialect's own example, aimed at a line.
    pub fn example(&mut self, index: usize) -> Reply {
        let format = self.engine.format();
        let row = format.rows(&format.split(&self.shown), index..index + 1);
        let call = self
            .engine
            .example("f.txt", &self.anchor(index), row.trim_end_matches('\n'));
        self.session.call(self.engine.shape().tool, call)
    }

    pub fn send(&mut self, edits: Value) -> Reply {
        self.session
            .call("edit_file", json!({"path": "f.txt", "edits": edits}))
    }

    pub fn edit(&mut self, edits: &[Edit]) -> Reply {
        let render = |Edit { op, named, lines }: &Edit| {
            let mut edit = json!({"op": format!("{op:?}").to_lowercase(), "pos": self.anchor(named.start), "lines": lines});
            if named.len() > 1 {
                edit["end"] = self.anchor(named.end - 1).into();
            }
            edit
        };
        self.send(edits.iter().map(render).collect())
    }
}
