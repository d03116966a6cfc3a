#[cfg(unix)]
mod agents;
mod bench;
mod by_hand;
mod capture;
#[cfg(unix)]
mod causes;
mod check;
#[path = "../common/mod.rs"]
mod common;
mod compare;
#[cfg(target_os = "linux")]
mod disk_faults;
mod fuzz;
mod gate;
mod history;
mod import;
mod init;
#[cfg(target_os = "linux")]
mod judge;
mod limits;
#[cfg(unix)]
mod manual;
mod planted;
mod reference;
mod round_trip;
#[cfg(target_os = "linux")]
mod safety;
mod serve;
#[cfg(unix)]
mod servers;
mod sessions;
mod stored;
mod upgrade;

/// Elapsed times differ from run to run, and with them the padding that follows.
fn without_times(text: &str) -> String {
    regex::Regex::new(r", [0-9.]+ ms *")
        .unwrap()
        .replace_all(text, ", TIME ")
        .into_owned()
}

fn repository(path: &str) -> std::path::PathBuf {
    std::path::Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("..")
        .join(path)
}

fn page(path: &str) -> String {
    std::fs::read_to_string(repository(path)).unwrap()
}

/// Runs a script in the folder, with the binary on its path.
#[cfg(unix)]
fn shell(folder: &common::Folder, script: &str) -> std::process::Command {
    use std::process::{Command, Stdio};

    let binaries = std::path::Path::new(common::HASHLAB).parent().unwrap();
    let mut command = Command::new("sh");
    command
        .args(["-c", script])
        .current_dir(folder.path(""))
        .env("COLUMNS", "80")
        .env("XDG_CACHE_HOME", folder.cache())
        .env_remove("CLICOLOR_FORCE");
    command.env("PATH", format!("{}:{}", binaries.display(), *common::PATH));
    command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command
}
