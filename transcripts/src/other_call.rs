//! What a call that is no edit does to the files, or shows of them.

use super::formats::{Flag, Gap, LoggedCall};
use super::read::Read;
use super::shell::{Printed, command_of, only_looks};
use crate::model_call::{KnownText, path_of};

/// A tool whose name starts with one of these changes no file. Of any other, such as a subagent, nothing is known.
const HARMLESS: [&str; 17] = [
    "read",
    "view",
    "grep",
    "glob",
    "find",
    "ls",
    "list",
    "search",
    "get",
    "web",
    "todo",
    "taskcreate",
    "taskupdate",
    "tasklist",
    "taskget",
    "update_plan",
    "codesearch",
];
/// As in `lsp_rename` and `search_and_replace`.
const HARMFUL: [&str; 3] = ["rename", "replace", "format"];
/// Codex's shells. Others trim what a command prints, or do not say in which folder it ran.
const EXACT_SHELLS: [&str; 3] = ["exec_command", "shell", "shell_command"];

pub(super) enum Effect {
    Shows(Vec<Read>),
    Writes(Read),
    /// It may have changed anything.
    Unknown,
}

/// The name without that of its MCP server.
pub(super) fn short_name(call: &LoggedCall) -> String {
    let name = call.name.rsplit("__").next().unwrap_or_default();
    name.to_lowercase()
}

/// None unless the call is to a shell.
pub(super) fn gap_of(call: &LoggedCall) -> Option<Gap> {
    let command = command_of(&call.arguments)?;
    Some(if only_looks(&command) {
        Gap::Look
    } else {
        Gap::Command
    })
}

pub(super) fn effect_of(call: &LoggedCall, reply: &str, flag: Flag) -> Effect {
    let arguments = &call.arguments;
    let name = short_name(call);
    if let Some(command) = command_of(arguments) {
        let is_exact = EXACT_SHELLS.contains(&name.as_str()) && flag == Flag::NoError;
        let printed = Printed::by(&command).filter(|_| is_exact);
        let read = printed.and_then(|printed| Read::of_printed(printed, reply));
        return Effect::Shows(read.map_or_else(|| Read::all(arguments, reply), |read| vec![read]));
    }
    let is_error = flag == Flag::Error || reply.starts_with("Error");
    if let (Some(path), Some(content)) = (path_of(arguments), arguments["content"].as_str()) {
        let is_a_whole_write = name.starts_with("write") || name.starts_with("create");
        return if is_a_whole_write && !is_error && arguments["mode"].is_null() {
            Effect::Writes(Read::of_text(path, KnownText::of_text(content)))
        } else {
            Effect::Unknown
        };
    }
    let reads = match name.as_str() {
        _ if flag == Flag::Error => Vec::new(),
        "read" if !is_error => Vec::from_iter(Read::with_or_without_rows(arguments, reply)),
        _ => Read::all(arguments, reply),
    };
    let is_harmless = HARMLESS.iter().any(|start| name.starts_with(start))
        && !HARMFUL.iter().any(|word| name.contains(word));
    let has_refused_a_file = is_error && path_of(arguments).is_some();
    if reads.is_empty() && !is_harmless && !has_refused_a_file {
        return Effect::Unknown;
    }
    Effect::Shows(reads)
}
