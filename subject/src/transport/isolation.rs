//! Starts a program in a network of its own, which has nothing but loopback.
//!
//! Only a process with one thread may make such a network without root. So a second hashlab makes it, opens the
//! listener in it, hands that back over its stdin, and then becomes the program.

use std::net::TcpListener;

use super::process::Process;
use super::{Launch, scratch};
use crate::call::Failure;

/// hashlab's first argument when it is that second process. The port comes next, and then the program's command.
pub const ARGUMENT: &str = "--with-only-loopback";

/// The program with the listener that it can reach, or else why it cannot be started so.
pub(super) type Isolated = Result<(Process, TcpListener), String>;

pub(super) fn start(launch: &Launch, port: u16) -> Result<Isolated, Failure> {
    if !scratch::is_in_charge() {
        return Ok(Err("only the command `hashlab` can take that away".into()));
    }
    system::start(launch, port)
}

pub use system::become_the_program;

#[cfg(not(target_os = "linux"))]
mod system {
    use super::{Failure, Isolated, Launch};

    pub(super) fn start(_: &Launch, _: u16) -> Result<Isolated, Failure> {
        Ok(Err("only Linux can take that away".into()))
    }

    pub fn become_the_program(_: &[String]) -> anyhow::Result<()> {
        anyhow::bail!("this needs Linux")
    }
}

#[cfg(target_os = "linux")]
mod system {
    use std::io::{self, IoSlice, IoSliceMut};
    use std::mem::MaybeUninit;
    use std::net::{Ipv4Addr, TcpListener};
    use std::os::fd::{AsFd, OwnedFd};
    use std::os::unix::net::UnixStream;
    use std::os::unix::process::CommandExt;
    use std::process::{Command, Stdio};

    use anyhow::{Context, Result, bail};
    use nix::sched::{CloneFlags, unshare};
    use rustix::net::{
        AddressFamily, RecvAncillaryBuffer, RecvAncillaryMessage, RecvFlags, SendAncillaryBuffer,
        SendAncillaryMessage, SendFlags, SocketType, recvmsg, sendmsg, socket,
    };
    use rustix::thread::{
        CapabilitySet, capability_is_in_bounding_set, remove_capability_from_bounding_set,
    };

    use super::{ARGUMENT, Failure, Isolated, Launch, Process};

    const ROOM_FOR_ONE_FILE: usize = rustix::cmsg_space!(ScmRights(1));

    pub(super) fn start(launch: &Launch, port: u16) -> Result<Isolated, Failure> {
        let mut launch = launch.clone();
        let hashlab = std::env::current_exe()?.to_string_lossy().into_owned();
        launch
            .words
            .splice(0..0, [hashlab, ARGUMENT.into(), port.to_string()]);
        let (ours, theirs) = UnixStream::pair()?;
        let mut process = Process::spawn_unpiped(&launch, OwnedFd::from(theirs).into())?;
        Ok(match receive(&ours) {
            Some(listener) => Ok((process, listener.into())),
            None => Err(format!(
                "this system allows no network namespace ({})",
                process.stop()
            )),
        })
    }

    /// Returns only if it fails.
    pub fn become_the_program(arguments: &[String]) -> Result<()> {
        let [port, program, words @ ..] = arguments else {
            bail!("{ARGUMENT} needs a port and a command");
        };
        leave_the_network()?;
        bring_up_loopback()?;
        hand_back(&TcpListener::bind((Ipv4Addr::LOCALHOST, port.parse()?))?)?;
        let error = Command::new(program)
            .args(words)
            .stdin(Stdio::null())
            .exec();
        Err(error).with_context(|| format!("cannot start {program}"))
    }

    fn leave_the_network() -> io::Result<()> {
        if unshare(CloneFlags::CLONE_NEWNET).is_ok() {
            return Ok(());
        }
        let user = rustix::process::geteuid().as_raw();
        let group = rustix::process::getegid().as_raw();
        let may_ignore_modes = capability_is_in_bounding_set(CapabilitySet::DAC_OVERRIDE)?;
        unshare(CloneFlags::CLONE_NEWUSER | CloneFlags::CLONE_NEWNET)?;
        std::fs::write("/proc/self/setgroups", "deny")?;
        std::fs::write("/proc/self/uid_map", format!("{user} {user} 1"))?;
        std::fs::write("/proc/self/gid_map", format!("{group} {group} 1"))?;
        // The new namespace gives every capability back, and a case with a read-only file has given this one up.
        if !may_ignore_modes {
            remove_capability_from_bounding_set(CapabilitySet::DAC_OVERRIDE)?;
        }
        Ok(())
    }

    /// As `ip link set lo up` does. The layout is that of `nlmsghdr` and `ifinfomsg`, in rtnetlink(7).
    fn bring_up_loopback() -> io::Result<()> {
        const LENGTH: u32 = 32;
        const CHANGE_A_LINK: u16 = 16;
        const REQUEST_AND_ACKNOWLEDGE: u16 = 5;
        const INDEX_OF_LOOPBACK: u32 = 1;
        const UP: u32 = 1;
        let request = [
            &LENGTH.to_ne_bytes()[..],
            &CHANGE_A_LINK.to_ne_bytes(),
            &REQUEST_AND_ACKNOWLEDGE.to_ne_bytes(),
            &[0; 12],
            &INDEX_OF_LOOPBACK.to_ne_bytes(),
            // The new flags, and which of them to change.
            &UP.to_ne_bytes(),
            &UP.to_ne_bytes(),
        ];
        let kernel = socket(AddressFamily::NETLINK, SocketType::RAW, None)?;
        rustix::io::write(&kernel, &request.concat())?;
        let mut answer = [0; 20];
        rustix::io::read(&kernel, &mut answer)?;
        let [.., a, b, c, d] = answer;
        match i32::from_ne_bytes([a, b, c, d]) {
            0 => Ok(()),
            negative => Err(io::Error::from_raw_os_error(-negative)),
        }
    }

    fn hand_back(listener: &TcpListener) -> io::Result<()> {
        let mut room = [MaybeUninit::uninit(); ROOM_FOR_ONE_FILE];
        let mut attached = SendAncillaryBuffer::new(&mut room);
        let files = [listener.as_fd()];
        attached.push(SendAncillaryMessage::ScmRights(&files));
        sendmsg(
            io::stdin(),
            &[IoSlice::new(&[0])],
            &mut attached,
            SendFlags::empty(),
        )?;
        Ok(())
    }

    /// None if the other process has ended without sending one.
    fn receive(from: &UnixStream) -> Option<OwnedFd> {
        let mut room = [MaybeUninit::uninit(); ROOM_FOR_ONE_FILE];
        let mut attached = RecvAncillaryBuffer::new(&mut room);
        let mut byte = [0];
        let mut message = [IoSliceMut::new(&mut byte)];
        rustix::io::retry_on_intr(|| {
            recvmsg(from, &mut message, &mut attached, RecvFlags::CMSG_CLOEXEC)
        })
        .ok()?;
        match attached.drain().next()? {
            RecvAncillaryMessage::ScmRights(mut files) => files.next(),
            _ => None,
        }
    }
}
