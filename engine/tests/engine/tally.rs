//! Random sessions on the guarded profiles. No line that the client has not seen may be lost unannounced, and any
//! change to the rules moves the counts, for better or worse.

use std::collections::{BTreeMap, HashSet};
use std::sync::Arc;

use fastrand::Rng;
use hashlab_engine::{Engine, Outcome, Reply};

use crate::client::{Client, Rows, all};

const SESSIONS: u64 = 45;
const STEPS: usize = 16;

struct Agent {
    client: Client,
    rng: Rng,
    /// The rows of each reply that had any.
    replies: Vec<Rows>,
    /// All the words that it was told or sent.
    seen: String,
    next_line: usize,
}

impl Agent {
    fn new(engine: &Arc<Engine>, seed: u64) -> Self {
        let mut agent = Self {
            client: Client::new(engine, ""),
            rng: Rng::with_seed(seed),
            replies: Vec::new(),
            seen: String::new(),
            next_line: 0,
        };
        let count = agent.rng.usize(3..14);
        let lines = agent.new_lines(count);
        agent.client.put(joined(&lines));
        agent
    }

    fn new_lines(&mut self, count: usize) -> Vec<String> {
        let mut lines = Vec::new();
        for _ in 0..count {
            self.next_line += 1;
            lines.push(match self.rng.u8(..8) {
                0 => String::new(),
                1 => "}".into(),
                2 => "  twin".into(),
                _ => format!("<{}>", self.next_line),
            });
        }
        lines
    }

    fn lines(&self) -> Vec<String> {
        self.client.text().lines().map(String::from).collect()
    }

    fn drift(&mut self) {
        let mut lines = self.lines();
        let start = self.rng.usize(..=lines.len());
        let end = lines.len().min(start + self.rng.usize(..3));
        let count = self.rng.usize(..3);
        match self.rng.u8(..6) {
            0 => lines[start..end]
                .iter_mut()
                .for_each(|line| line.insert(0, ' ')),
            1 => lines.rotate_left(start),
            _ => drop(lines.splice(start..end, self.new_lines(count))),
        }
        self.client.put(joined(&lines));
    }

    fn edit(&mut self) -> Option<Reply> {
        let age = self.rng.usize(..4).min(self.replies.len().checked_sub(1)?);
        let rows = &self.replies[self.replies.len() - 1 - age];
        let (number, first) = self.rng.choice(rows)?;
        // The last row may come from another reply.
        let other_rows = self.rng.choice([rows, rows, self.replies.last()?])?;
        let last = other_rows
            .get(&(number + self.rng.usize(..4)))
            .unwrap_or(first);
        let [first, last] = [first, last].map(String::clone);
        let count = self.rng.usize(..3);
        let new = self.new_lines(count);
        self.seen += &joined(&new);
        let new: Vec<_> = new.iter().map(String::as_str).collect();
        Some(self.client.replace_range(&first, &last, &new))
    }

    fn write(&mut self) -> Reply {
        let mut lines = self.lines();
        lines.truncate(self.rng.usize(..=lines.len()));
        lines.extend(self.new_lines(1));
        let reply = self.client.write(&joined(&lines));
        if reply.outcome == Outcome::Applied {
            self.seen += &joined(&lines);
        }
        reply
    }

    fn read(&mut self) -> Reply {
        let mut window = serde_json::json!({});
        if self.rng.bool() {
            window["offset"] = self.rng.usize(1..=self.lines().len().max(1)).into();
            window["limit"] = self.rng.usize(1..6).into();
        }
        self.client.read_with(window)
    }

    fn step(&mut self) -> Option<Reply> {
        let before = self.lines();
        let reply = match self.rng.u8(..20) {
            0..=4 => self.read(),
            5..=14 => self.edit()?,
            15 if self.client.dialect() != "hex" => self.write(),
            16 if self.rng.bool() => {
                self.client.restart();
                return None;
            }
            _ => {
                self.drift();
                return None;
            }
        };
        let after: HashSet<_> = self.lines().into_iter().collect();
        for lost in before
            .iter()
            .filter(|line| line.contains('<') && !after.contains(*line))
        {
            let is_announced = reply.text.contains("never shown");
            assert!(
                is_announced || self.seen.contains(lost.trim()),
                "{lost}: {reply:?}"
            );
        }
        self.seen += &reply.text;
        let rows = self.client.rows_of(&reply);
        if !rows.is_empty() {
            self.replies.push(rows);
        }
        Some(reply)
    }
}

fn joined(lines: &[String]) -> String {
    lines.iter().map(|line| format!("{line}\n")).collect()
}

#[test]
fn random_sessions() {
    // For each end that a call can come to: how often it did, and the sum of its replies' bytes.
    let mut tally = BTreeMap::<String, (usize, usize)>::new();
    for (engine, position) in all().zip(0..) {
        for seed in 0..SESSIONS {
            let mut agent = Agent::new(&engine, position * SESSIONS + seed);
            for reply in (0..STEPS).filter_map(|_| agent.step()) {
                let end = format!("{:?} {:?} {:?}", reply.outcome, reply.kind, reply.layers);
                let (calls, bytes) = tally.entry(end).or_default();
                *calls += 1;
                *bytes += reply.text.bytes().map(usize::from).sum::<usize>();
            }
        }
    }
    let rows: String = tally
        .iter()
        .map(|(end, (calls, bytes))| format!("{end}: {calls} calls, {bytes}\n"))
        .collect();
    insta::assert_snapshot!(rows);
}
