//! Starts the program to be studied, and finds out what a command speaks if it is no MCP server.

use anyhow::{Context, Result};
use hashlab_subject::call::Failure;
use hashlab_subject::manifest::{Manifest, Transport};

use super::draft::Draft;
use super::lab::{Lab, as_error};

pub(super) enum Started {
    /// With the manifest that starts it.
    Running(Box<(Manifest, Lab)>),
    /// It lists no tools in any protocol, so the draft is a skeleton.
    Plain(Draft),
}

pub(super) fn start(host: &Manifest) -> Result<Started> {
    let is_a_guess = host.transport == Transport::Mcp;
    let with = |transport| Manifest {
        transport,
        ..host.clone()
    };
    let why = match Lab::start(host) {
        Ok(lab) => return Ok(Started::Running(Box::new((host.clone(), lab)))),
        Err(Failure::Crashed(why)) if is_a_guess => {
            let adapter = with(Transport::JsonLines);
            if let Ok(lab) = Lab::start(&adapter)
                && !lab.tools().is_empty()
            {
                return Ok(Started::Running(Box::new((adapter, lab))));
            }
            why
        }
        Err(Failure::TimedOut(why)) if is_a_guess => why,
        Err(other) => return Err(as_error(other)).context("cannot start the program"),
    };
    let mut draft = Draft::of_host(&with(Transport::Command));
    draft.gap(
        "transport",
        &format!("hashlab expected an MCP server on stdio, and cannot start the program as one: {why}"),
        "If it is a server, mend that. If it is a whole agent, add --agent. If it is a JSON-lines adapter, have it list its \
         tools in answer to a reset. If it is a plain command, `hashlab init` prints a skeleton with `transport: command` to fill in.",
    );
    Ok(Started::Plain(draft))
}
