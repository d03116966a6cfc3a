//! Starts an agent with the address and the key of a listener that is its own.

use std::io::{self, Write};
use std::net::{Ipv4Addr, TcpListener};
use std::process::Stdio;
use std::sync::OnceLock;

use crate::call::Failure;
use crate::transport::process::Process;
use crate::transport::{Launch, isolation};

pub(super) struct Started {
    pub(super) process: Process,
    pub(super) listener: TcpListener,
    pub(super) key: String,
}

pub(super) fn start(launch: &Launch) -> Result<Started, Failure> {
    static HAS_NO_ISOLATION: OnceLock<()> = OnceLock::new();
    let cannot_listen =
        |error| Failure::Harness(anyhow::anyhow!("cannot listen on loopback: {error}"));
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).map_err(cannot_listen)?;
    let address = listener.local_addr().map_err(cannot_listen)?;
    let key = made_up_key()?;
    let launch = launch.filled_with(&[
        ("{{url}}", format!("http://{address}")),
        ("{{key}}", key.clone()),
    ]);
    launch.write_home_files()?;

    if HAS_NO_ISOLATION.get().is_none() {
        match isolation::start(&launch, address.port())? {
            Ok((process, listener)) => {
                return Ok(Started {
                    process,
                    listener,
                    key,
                });
            }
            Err(why) => HAS_NO_ISOLATION.get_or_init(|| {
                let _ = writeln!(
                    io::stderr(),
                    "note: the agent can reach the network, since {why}."
                );
            }),
        };
    }
    let process = Process::spawn_unpiped(&launch, Stdio::null())?;
    Ok(Started {
        process,
        listener,
        key,
    })
}

fn made_up_key() -> Result<String, Failure> {
    let random = || {
        getrandom::u64()
            .map_err(|error| Failure::Harness(anyhow::anyhow!("cannot make up a key: {error}")))
    };
    Ok(format!("hashlab-{:016x}{:016x}", random()?, random()?))
}
