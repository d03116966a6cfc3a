mod by_hand;
mod capture;
mod check;
#[path = "../common/mod.rs"]
mod common;
mod compare;
mod gate;
mod import;
mod planted;

/// Elapsed times differ from run to run, and with them the padding that follows.
fn without_times(text: &str) -> String {
    regex::Regex::new(r", [0-9.]+ ms *").unwrap().replace_all(text, ", TIME ").into_owned()
}
