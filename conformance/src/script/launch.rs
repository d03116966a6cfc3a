//! The constants by which a script starts the tool. They hold no secret, and no path of this machine that can be avoided.
//! A script can start an MCP server, a command or an adapter. One of hashlab's own adapters is copied into it.

use std::collections::BTreeMap;

use hashlab_subject::connection::{DEFAULT_TIMEOUT_SECONDS, adapter_sources, npm_platform};
use hashlab_subject::manifest::{Manifest, Transport, path_from_here};
use hashlab_text::secrets::{Secrets, command_without_secrets};
use serde_json::json;

use super::python::{self, Live};

/// A script waits as long for the start of the tool as for a call.
const START_UP_FACTOR: f64 = 3.0;
const ALWAYS_PASSED_ON: [&str; 3] = ["PATH", "LANG", "SYSTEMROOT"];

/// Each name with its value in Python.
pub(super) fn constants(manifest: &Manifest, has_adapters: bool) -> Vec<(String, String)> {
    let live = [
        ("{{workspace}}", "WORK".into()),
        ("{{adapters}}", "ADAPTERS".into()),
        ("{{tools}}", "TOOLS".into()),
        ("{{here}}", "HERE".into()),
        ("{{platform}}", python::string(&npm_platform())),
    ];
    let live = live.map(|(text, expression)| Live {
        text: text.into(),
        expression,
    });
    // In the script, HERE is the working folder, and not that of the manifest.
    let here = std::path::absolute(&manifest.here).or_else(|_| std::env::current_dir());
    let here = here.unwrap_or_default();
    let portable =
        |word: &String| path_from_here(&word.replace("{{here}}", &here.to_string_lossy()));
    let command: Vec<_> = manifest.command.iter().map(portable).collect();

    let stated: Vec<_> = manifest.env.clone().into_iter().collect();
    let secrets = Secrets::new(&manifest.command, &stated);
    let (secret, plain): (Vec<_>, Vec<_>) = stated
        .iter()
        .partition(|(_, value)| secrets.hide(value.clone()) != *value);
    let env: BTreeMap<_, _> = plain
        .iter()
        .map(|(name, value)| (name, portable(value)))
        .collect();
    let mut passed_on = Vec::from(ALWAYS_PASSED_ON);
    passed_on.extend(manifest.pass_env.iter().map(String::as_str));
    passed_on.extend(secret.iter().map(|(name, _)| name.as_str()));
    let start_in = match &manifest.folder {
        Some(folder) if folder.starts_with("{{") => portable(folder),
        Some(folder) => portable(&here.join(folder).to_string_lossy().into_owned()),
        None => "{{workspace}}".into(),
    };
    let timeout = manifest.timeout.unwrap_or(DEFAULT_TIMEOUT_SECONDS) * START_UP_FACTOR;

    let mut values = vec![
        ("COMMAND", json!(command_without_secrets(&command))),
        ("START_IN", json!(start_in)),
        ("ENV", json!(env)),
        ("PASSED_ON", json!(passed_on)),
        ("TIMEOUT", json!(timeout)),
    ];
    if manifest.transport == Transport::Command {
        values.push(("REFUSAL_CODES", json!(manifest.refusal.exit_codes)));
    }
    let is_used = |placeholder| {
        values
            .iter()
            .any(|(_, value)| value.to_string().contains(placeholder))
    };
    let tools = r#"os.path.abspath(os.environ.get("HASHLAB_TOOLS") or Path.home() / ".local/share/hashlab")"#;
    let folders = [
        ("HERE", "os.getcwd()", is_used("{{here}}")),
        ("TOOLS", tools, is_used("{{tools}}")),
        ("ADAPTERS", r#"SCRATCH.name + "/adapters""#, has_adapters),
    ];
    let folders = folders.into_iter().filter(|(_, _, is_used)| *is_used);
    let folders = folders.map(|(name, value, _)| (name.into(), value.into()));
    let values = values
        .iter()
        .map(|(name, value)| ((*name).into(), python::value(value, &live)));
    folders.chain(values).collect()
}

/// The name and the source of each adapter that the command starts, and of those that they import.
pub(super) fn adapters(manifest: &Manifest) -> Vec<(&'static str, String)> {
    let command = manifest.command.join(" ");
    let is_started = |name: &str| command.contains(&format!("{{{{adapters}}}}/{name}"));
    let started: Vec<_> = adapter_sources()
        .filter(|(name, _)| is_started(name))
        .collect();
    let is_imported = |name: &str| {
        let mut sources = started.iter();
        sources.any(|(_, source)| source.contains(&format!("./{name}")))
    };
    let needed = adapter_sources().filter(|(name, _)| is_started(name) || is_imported(name));
    needed
        .map(|(name, source)| (name, python::long_string(source)))
        .collect()
}
