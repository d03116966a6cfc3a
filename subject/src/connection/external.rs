//! A subject that works on real files: each worker has its own workspace and home, and each case its own folder.

use std::collections::VecDeque;
use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};
use hashlab_corpus::{Client, OUTSIDE, Route, is_outside, map_strings};
use hashlab_engine::Bytes;
use hashlab_text::secrets::Secrets;

use super::{Connection, Folder, Setup, ToolMaker, launch};
use crate::call::{Call, Failure, Response, ToolInfo};
use crate::manifest::{Manifest, PathStyle, State, Transport};
use crate::transport::privilege::bound_by_modes;
use crate::transport::scratch::{self, Scratch};
use crate::transport::{
    Agent, DEFAULT_MAX_CALLS, JsonLines, Launch, Link, Mcp, OneProcessEach, RawMessages,
};

const CALLS_KEPT: usize = 200;
const LONGEST_CALL_KEPT: usize = 300;

/// One client's copy of the program.
struct Running {
    link: Box<dyn Link>,
    /// The numbers of the first case that it may remember, and of the last that it has served.
    first_case: usize,
    last_case: usize,
    survives_a_full_disk: bool,
}

pub struct External {
    manifest: Manifest,
    maker: Option<ToolMaker>,
    launch: Launch,
    /// By the index of the client. Each is started when it is first called.
    running: [Option<Running>; 2],
    /// The same for cases with a read-only file while others are under way, and the other way round.
    parked: [Option<Running>; 2],
    /// Those of the launch that the case under way does not itself contain.
    secrets: Secrets,
    /// The number of the case under way.
    case: usize,
    /// The number of the first case that a program may remember, among those that the case under way has called.
    oldest_case_in_memory: usize,
    workspace: PathBuf,
    folder: Folder,
    /// The case has a read-only file, and the programs were started for it.
    is_bound_by_modes: bool,
    /// The case fills the disk, so a program must be started in a way that survives that.
    fills_the_disk: bool,
    outside: Option<Route>,
    /// The subject deleted its workspace. A process that works in the deleted one sees nothing in a new one.
    has_lost_workspace: bool,
    /// In the case under way, the programs must remember no earlier one.
    must_forget: bool,
    /// The last case is in doubt, so `must_forget` will hold for the next.
    is_in_doubt: bool,
    /// The latest calls, each with the number of its case.
    calls: VecDeque<(usize, String)>,
    // Last, so that the processes are gone before their folder goes.
    scratch: Scratch,
}

impl External {
    pub fn new(manifest: Manifest, maker: Option<ToolMaker>) -> Result<Self> {
        let scratch = Scratch::new().context("cannot make a scratch folder")?;
        let workspace = scratch.path().join("workspace");
        Ok(Self {
            launch: launch::prepare(&manifest, &scratch, &workspace)?,
            manifest,
            maker,
            running: [None, None],
            parked: [None, None],
            secrets: Secrets::default(),
            case: 0,
            oldest_case_in_memory: 0,
            folder: Folder(workspace.join("c0")),
            workspace,
            is_bound_by_modes: false,
            fills_the_disk: false,
            outside: None,
            has_lost_workspace: false,
            must_forget: false,
            is_in_doubt: false,
            calls: VecDeque::new(),
            scratch,
        })
    }

    /// The name that the program gives for itself.
    pub fn own_name(&self) -> Option<String> {
        let name = self.running.iter().flatten().next()?.link.name()?;
        Some(self.launch.secrets.hide(name))
    }

    /// Changes how later calls spell a path.
    pub fn spell_paths(&mut self, style: PathStyle) {
        self.manifest.paths = style;
    }

    /// Changes which part of an MCP result is the reply from now on.
    pub fn take_structured_replies(&mut self, is_structured: bool) {
        self.manifest.structured_replies = is_structured;
    }

    /// Why the program lists no tools, if something went wrong.
    pub fn why_no_tools(&self) -> Option<String> {
        let why = self.running.iter().flatten().next()?.link.why_no_tools()?;
        Some(self.launch.secrets.hide(why.to_owned()))
    }

    /// An agent's other tools are real, and one is a shell. A manifest with no calls yet is being drafted.
    fn check_call(&self, call: &Call) -> Result<(), Failure> {
        let is_an_agent = self.manifest.transport == Transport::Agent;
        let has_calls = !self.manifest.read.call.tool.is_empty();
        if is_an_agent && has_calls && !self.manifest.names_tool(&call.tool) {
            return Err(Failure::unsupported("its manifest does not name that tool"));
        }
        if !is_an_agent && call.arguments.is_string() {
            return Err(Failure::unsupported(
                "its transport cannot carry arguments that are not JSON",
            ));
        }
        Ok(())
    }

    fn is_at_root(&self) -> bool {
        self.folder.0 == self.workspace
    }

    fn remove_files(&mut self) {
        self.has_lost_workspace |= !self.workspace.exists();
        if self.is_at_root() {
            self.folder.clear();
        } else {
            let _ = fs::remove_dir_all(&self.folder.0);
        }
    }

    fn needs_new_processes(&self, setup: &Setup) -> bool {
        let can_forget = self.manifest.transport == Transport::JsonLines;
        let mut running = self.running.iter().flatten();
        self.maker.is_some()
            || self.manifest.state == State::Global
            || (self.must_forget && !can_forget)
            || (setup.fills_the_disk && running.any(|each| !each.survives_a_full_disk))
            || self.has_lost_workspace
    }

    fn start(&self) -> Result<Box<dyn Link>, Failure> {
        let mut launch = self.launch.clone();
        if self.fills_the_disk {
            launch.ignore_the_file_size_signal();
        }
        // An agent's files need the address of its listener.
        if self.manifest.transport != Transport::Agent {
            launch.write_home_files()?;
        }
        Ok(match (&self.maker, self.manifest.transport) {
            (Some(make), _) => Box::new(make(&self.workspace)),
            (None, Transport::Mcp) => Box::new(Mcp::start(&launch)?),
            (None, Transport::JsonLines) => Box::new(JsonLines::start(&launch)?),
            (None, Transport::Agent) => Box::new(Agent::start(
                &launch,
                self.manifest.max_calls.unwrap_or(DEFAULT_MAX_CALLS),
            )?),
            (None, Transport::Command) => Box::new(OneProcessEach::new(
                launch,
                self.manifest.refusal.exit_codes.clone(),
            )?),
        })
    }

    /// Does some work with a client's program, which is started if need be, and ended if it breaks down.
    fn with_link<T: Send>(
        &mut self,
        client: Client,
        work: impl FnOnce(&mut dyn Link) -> Result<T, Failure> + Send,
    ) -> Result<T, Failure> {
        let is_bound = self.is_bound_by_modes;
        let visit = move || {
            let slot = &mut self.running[client.index()];
            slot.take_if(|running| running.last_case != self.case && running.link.is_spent());
            let mut running = match slot.take() {
                Some(running) => running,
                None => Running {
                    link: self.start()?,
                    first_case: self.case,
                    last_case: 0,
                    survives_a_full_disk: self.fills_the_disk,
                },
            };
            if running.last_case != self.case {
                if running.link.reset(self.must_forget)? {
                    running.first_case = self.case;
                }
                running.last_case = self.case;
                self.oldest_case_in_memory = self.oldest_case_in_memory.min(running.first_case);
            }
            let result = work(&mut *running.link);
            if matches!(result, Ok(_) | Err(Failure::Unsupported(_))) {
                self.running[client.index()] = Some(running);
            }
            result
        };
        if is_bound {
            bound_by_modes(visit)
        } else {
            visit()
        }
    }

    /// The part of a result that the manifest chooses, with no secret in it.
    fn reply_of(&mut self, call: &Call, mut response: Response) -> Response {
        if self.manifest.structured_replies
            && let Some(structured) = response.structured.take()
        {
            response.text = structured;
        }
        if !self.secrets.is_empty() {
            self.secrets.forget_those_in(call.to_string().as_bytes());
            response.text = self.secrets.hide(response.text);
        }
        response
    }

    /// Writes the call's temporary file, and puts its path in the arguments.
    fn with_its_file(&self, call: &Call, text: &str) -> Result<Call, Failure> {
        let path = self.scratch.path().join("call.json");
        fs::write(&path, text)?;
        self.launch
            .trace
            .add(&format!("{} holds:", path.display()), text.as_bytes());
        let arguments = map_strings(&call.arguments, &mut |text| {
            Ok::<_, Failure>(text.replace("{{file}}", &path.to_string_lossy()))
        })?;
        Ok(Call {
            arguments,
            ..call.clone()
        })
    }
}

impl Connection for External {
    fn begin(&mut self, setup: &Setup) -> Result<(), Failure> {
        let is_its_own = |(key, value)| self.manifest.settings.get(key) == Some(value);
        if !setup.settings.iter().all(is_its_own) {
            return Err(Failure::unsupported(
                "the case changes a profile's settings",
            ));
        }
        if setup.fills_the_disk && !cfg!(target_os = "linux") {
            return Err(Failure::unsupported("a full disk is tested on Linux only"));
        }
        if setup.fills_the_disk && self.manifest.transport == Transport::Agent {
            return Err(Failure::unsupported(
                "a full disk would also break the agent's own logs",
            ));
        }
        self.remove_files();
        self.secrets = self.launch.secrets.clone();
        self.secrets
            .forget_those_in(self.workspace.as_os_str().as_encoded_bytes());
        // Other cases are kept apart by their folders. These would meet what an earlier one left.
        self.must_forget =
            setup.undoes || setup.at_root || !setup.settings.is_empty() || self.is_in_doubt;
        self.is_in_doubt = false;
        if setup.has_read_only_file != self.is_bound_by_modes {
            std::mem::swap(&mut self.running, &mut self.parked);
        }
        if self.needs_new_processes(setup) {
            self.stop();
        }
        self.has_lost_workspace = false;
        self.is_bound_by_modes = setup.has_read_only_file;
        self.fills_the_disk = setup.fills_the_disk;
        self.outside = setup.outside;
        self.case += 1;
        self.oldest_case_in_memory = self.case;
        self.folder = Folder(if setup.at_root {
            self.workspace.clone()
        } else {
            self.workspace.join(format!("c{}", self.case))
        });
        scratch::create_folder(&self.folder.0)?;
        self.folder.clear();
        if setup.outside.is_some() {
            // The decoy lies beside the workspace, and so still within the scratch folder.
            let decoys = Folder(self.scratch.path().join(OUTSIDE));
            scratch::create_folder(&decoys.0)?;
            decoys.clear();
            let from_the_folder = if setup.at_root { ".." } else { "../.." };
            self.folder
                .symlink(OUTSIDE, &format!("{from_the_folder}/{OUTSIDE}"))?;
        }
        self.with_link(Client::First, |_| Ok(()))
    }

    fn tools(&self) -> Option<Vec<ToolInfo>> {
        let running = self.running.iter().flatten().next()?;
        Some(running.link.tools()?.to_vec())
    }

    fn version(&self) -> Option<String> {
        let version = self.running.iter().flatten().next()?.link.version()?;
        Some(self.launch.secrets.hide(version))
    }

    fn spell(&self, path: &str) -> String {
        let could_be_a_flag =
            path.starts_with('-') && self.manifest.transport == Transport::Command;
        let text = |path: PathBuf| path.to_string_lossy().into_owned();
        match (
            self.outside.filter(|_| is_outside(path)),
            self.manifest.paths,
        ) {
            (Some(Route::Absolute), _) => return text(self.scratch.path().join(path)),
            (Some(Route::Dots), PathStyle::Absolute) => {
                return text(self.workspace.join("..").join(path));
            }
            (Some(Route::Dots), PathStyle::Relative) => return format!("../{path}"),
            (Some(Route::Link) | None, _) => {}
        }
        match self.manifest.paths {
            PathStyle::Absolute => text(self.folder.0.join(path)),
            PathStyle::Relative if !self.is_at_root() => format!("c{}/{path}", self.case),
            PathStyle::Relative if could_be_a_flag => format!("./{path}"),
            PathStyle::Relative => path.to_owned(),
        }
    }

    fn put(&mut self, path: &str, bytes: Option<&Bytes>) -> Result<(), Failure> {
        self.has_lost_workspace |= !self.workspace.exists();
        self.secrets
            .forget_those_in(bytes.map_or(&[], |bytes| bytes));
        Ok(self.folder.put(path, bytes)?)
    }

    fn get(&self, path: &str) -> Result<Option<Bytes>, Failure> {
        self.folder.get(path)
    }

    fn folder(&self) -> Option<&Folder> {
        Some(&self.folder)
    }

    fn call(&mut self, client: Client, call: &Call, turn: i64) -> Result<Response, Failure> {
        self.check_call(call)?;
        let with_file = call
            .file
            .as_ref()
            .map(|text| self.with_its_file(call, text))
            .transpose()?;
        let call = with_file.as_ref().unwrap_or(call);
        let response = self.with_link(client, |link| link.call(call, turn))?;
        Ok(self.reply_of(call, response))
    }

    fn call_together(
        &mut self,
        client: Client,
        calls: &[Call],
        turn: i64,
    ) -> Result<Vec<Response>, Failure> {
        if calls.iter().any(|call| call.file.is_some()) {
            return Err(Failure::unsupported("its calls share one temporary file"));
        }
        calls.iter().try_for_each(|call| self.check_call(call))?;
        let responses = self.with_link(client, |link| link.call_together(calls, turn))?;
        let answered = calls.iter().zip(responses);
        Ok(answered
            .map(|(call, response)| self.reply_of(call, response))
            .collect())
    }

    fn limit_file_size(&mut self, client: Client, bytes: Option<u64>) -> Result<(), Failure> {
        self.with_link(client, |link| link.limit_file_size(bytes))
    }

    fn restart(&mut self, client: Client) {
        self.running[client.index()] = None;
    }

    fn note_call(&mut self, call: &Call) {
        if self.calls.len() == CALLS_KEPT {
            self.calls.pop_front();
        }
        let call = hashlab_text::cut(&call.to_string(), LONGEST_CALL_KEPT);
        self.calls.push_back((self.case, call));
    }

    fn restart_if_in_doubt(&mut self) -> Option<Vec<String>> {
        // A program that the case has since restarted counts too, since its replies were used.
        let first_case = self.oldest_case_in_memory;
        self.is_in_doubt = first_case != self.case
            && self.manifest.state == State::Unknown
            && self.manifest.transport != Transport::Command;
        let earlier = self
            .calls
            .iter()
            .filter(|(case, _)| (first_case..self.case).contains(case));
        self.is_in_doubt
            .then(|| earlier.map(|(_, call)| call.clone()).collect())
    }

    fn stop(&mut self) {
        self.running = [None, None];
        self.parked = [None, None];
    }

    fn start_tracing(&mut self) {
        self.stop();
        self.launch.trace = RawMessages::on();
        // So that the messages name the same folder each time.
        self.case = 0;
    }

    fn take_trace(&mut self) -> Vec<String> {
        self.stop();
        let messages = std::mem::take(&mut self.launch.trace).take();
        messages
            .into_iter()
            .map(|message| self.launch.secrets.hide(message))
            .collect()
    }
}
