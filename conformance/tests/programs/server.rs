//! `hashlab serve`, for a proxy to stand in front of.

use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

use serde_json::Value;

use crate::common::HASHLAB;

pub struct Server {
    process: Child,
    output: Lines<BufReader<ChildStdout>>,
}

impl Server {
    pub fn start(profile: &str) -> Self {
        let mut process = Command::new(HASHLAB)
            .args(["serve", "--profile", profile])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let output = BufReader::new(process.stdout.take().unwrap()).lines();
        Self { process, output }
    }

    /// Gives the reply, unless the message is a notification. Its metadata is hidden, as other programs have none.
    pub fn ask(&mut self, request: &Value) -> Option<Value> {
        let input = self.process.stdin.as_mut().unwrap();
        input.write_all(format!("{request}\n").as_bytes()).unwrap();
        request.get("id")?;
        let mut reply: Value = serde_json::from_str(&self.output.next().unwrap().unwrap()).unwrap();
        if reply["result"]["content"].is_array() {
            reply["result"].as_object_mut().unwrap().remove("_meta");
        }
        Some(reply)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        // This closes its stdin first, which ends it.
        self.process.wait().unwrap();
    }
}
