//! Runs the binary in a folder of its own, far from the checkout.

use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::LazyLock;

pub const HASHLAB: &str = env!("CARGO_BIN_EXE_hashlab");

/// Starts with the folder of Python itself. The tests start it thousands of times, and pyenv's shim takes longer than it.
pub static PATH: LazyLock<String> = LazyLock::new(|| {
    let asks = "import os, sys; print(os.path.dirname(sys.executable) + os.pathsep + os.environ['PATH'], end='')";
    let answer = Command::new("python3").args(["-c", asks]).output();
    String::from_utf8(answer.expect("the tests need python3").stdout).unwrap()
});

/// The working folder, and one for what `read` remembers.
pub struct Folder(tempfile::TempDir, tempfile::TempDir);

#[derive(Debug)]
pub struct Output {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl Output {
    #[track_caller]
    pub fn exits(self, code: i32) -> Self {
        assert_eq!(
            self.code, code,
            "stdout:\n{}\nstderr:\n{}",
            self.out, self.err
        );
        self
    }

    pub fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.out).unwrap()
    }
}

impl Folder {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn cache(&self) -> &std::path::Path {
        self.1.path()
    }

    pub fn put(&self, name: &str, text: impl AsRef<[u8]>) {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), text).unwrap();
    }

    pub fn get(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn command(&self, line: &str) -> Command {
        let mut command = Command::new(HASHLAB);
        command
            .args(shlex::split(line).unwrap())
            .current_dir(self.0.path());
        command
            .env("COLUMNS", "80")
            .env("PATH", &*PATH)
            .env("XDG_CACHE_HOME", self.cache())
            .env_remove("CLICOLOR_FORCE")
            .env_remove("OPENAI_API_KEY")
            .env("NO_PROXY", "127.0.0.1");
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        command
    }

    pub fn run(&self, line: &str) -> Output {
        finish(&mut self.command(line), "")
    }
}

pub fn finish(command: &mut Command, stdin: &str) -> Output {
    let mut child = command.spawn().unwrap();
    child
        .stdin
        .take()
        .unwrap()
        .write_all(stdin.as_bytes())
        .unwrap();
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Output {
        code: output.status.code().unwrap(),
        out: text(output.stdout),
        err: text(output.stderr),
    }
}
