//! A subject that works on real files: each worker has its own workspace and home, and each case its own folder.

use std::fs::{self, File};
use std::io::ErrorKind;
use std::path::PathBuf;
use std::time::{Duration, SystemTime};

use anyhow::{Context, Result, anyhow};
use hashlab_corpus::map_strings;
use hashlab_engine::Bytes;

use super::{Connection, Setup, ToolMaker, launch};
use crate::call::{Call, Failure, Response, ToolInfo};
use crate::manifest::{Manifest, PathStyle, State, Transport};
use crate::transport::scratch::Scratch;
use crate::transport::{JsonLines, Launch, Link, Mcp, OneProcessEach, Trace};

/// A real change comes later than the read. Without this gap, the clock's grain could give both the same time.
const TIME_BETWEEN_CHANGES: Duration = Duration::from_secs(2);
const MAX_FILE_BYTES: u64 = 512 << 20;

pub(crate) struct External {
    manifest: Manifest,
    maker: Option<ToolMaker>,
    launch: Launch,
    link: Option<Box<dyn Link>>,
    /// How many cases the link has begun.
    link_cases: usize,
    cases: usize,
    // Last, so that the process is gone before its folder goes.
    scratch: Scratch,
}

impl External {
    pub(crate) fn new(manifest: Manifest, maker: Option<ToolMaker>) -> Result<Self> {
        let scratch = Scratch::new().context("cannot make a scratch folder")?;
        let launch = launch::prepare(&manifest, &scratch, &scratch.path().join("workspace"))?;
        Ok(Self {
            manifest,
            maker,
            launch,
            link: None,
            link_cases: 0,
            cases: 0,
            scratch,
        })
    }

    fn case_folder(&self) -> PathBuf {
        self.scratch
            .path()
            .join(format!("workspace/c{}", self.cases))
    }

    fn connect(&self) -> Result<Box<dyn Link>, Failure> {
        Ok(match (&self.maker, self.manifest.transport) {
            (Some(make), _) => Box::new(make(&self.scratch.path().join("workspace"))),
            (None, Transport::Mcp) => Box::new(Mcp::start(&self.launch)?),
            (None, Transport::JsonLines) => Box::new(JsonLines::start(&self.launch)?),
            (None, Transport::Command) => Box::new(OneProcessEach::new(
                self.launch.clone(),
                self.manifest.refusal.exit_codes.clone(),
            )?),
        })
    }
}

impl Connection for External {
    fn begin(&mut self, setup: &Setup) -> Result<(), Failure> {
        if !setup.settings.is_empty() {
            return Err(Failure::unsupported(
                "the case changes a profile's settings",
            ));
        }
        let _ = fs::remove_dir_all(self.case_folder());
        self.cases += 1;
        self.scratch.create_folder(&self.case_folder())?;
        let undoes = setup.undoes && self.manifest.undo.is_some();
        let has_reset = self.manifest.transport == Transport::JsonLines;
        if self.maker.is_some() || self.manifest.state == State::Global || (undoes && !has_reset) {
            self.link = None;
        }
        let mut link = match self.link.take() {
            Some(link) => link,
            None => {
                self.link_cases = 0;
                self.connect()?
            }
        };
        link.reset()?;
        (self.link, self.link_cases) = (Some(link), self.link_cases + 1);
        Ok(())
    }

    fn spell(&self, path: &str) -> String {
        match self.manifest.paths {
            PathStyle::Relative => format!("c{}/{path}", self.cases),
            PathStyle::Absolute => self.case_folder().join(path).to_string_lossy().into_owned(),
        }
    }

    fn put(&mut self, path: &str, bytes: Option<&Bytes>) -> Result<(), Failure> {
        let path = self.case_folder().join(path);
        let Some(bytes) = bytes else {
            return Ok(fs::remove_file(path).or_else(|error| {
                if error.kind() == ErrorKind::NotFound {
                    Ok(())
                } else {
                    Err(error)
                }
            })?);
        };
        let earlier = fs::metadata(&path).and_then(|file| file.modified());
        self.scratch.create_folder(path.parent().unwrap_or(&path))?;
        fs::write(&path, &bytes[..])?;
        let modified = earlier.map_or_else(
            |_| SystemTime::now() - 30 * TIME_BETWEEN_CHANGES,
            |time| time + TIME_BETWEEN_CHANGES,
        );
        Ok(File::options()
            .write(true)
            .open(&path)?
            .set_modified(modified)?)
    }

    fn get(&self, path: &str) -> Result<Option<Bytes>, Failure> {
        let path = self.case_folder().join(path);
        match fs::metadata(&path) {
            Ok(file) if file.len() > MAX_FILE_BYTES => {
                Err(Failure::Crashed(format!("it wrote {} bytes", file.len())))
            }
            Ok(file) if file.is_file() => Ok(Some(fs::read(path)?.into())),
            _ => Ok(None),
        }
    }

    fn call(&mut self, call: &Call, turn: i64) -> Result<Response, Failure> {
        if call.arguments.is_string() {
            return Err(Failure::unsupported(
                "its transport cannot carry arguments that are not JSON",
            ));
        }
        let mut call = std::borrow::Cow::Borrowed(call);
        if let Some(text) = &call.file {
            let path = self.scratch.path().join("call.json");
            fs::write(&path, text)?;
            self.launch
                .trace
                .add(&format!("{} holds:", path.display()), text.as_bytes());
            let named = map_strings(&call.arguments, &mut |text| {
                Ok::<_, Failure>(text.replace("{{file}}", &path.to_string_lossy()))
            })?;
            call.to_mut().arguments = named;
        }
        let link = self
            .link
            .as_mut()
            .ok_or_else(|| Failure::Harness(anyhow!("a call came before its case")))?;
        link.call(&call, turn).inspect_err(|_| self.link = None)
    }

    fn tools(&self) -> Option<Vec<ToolInfo>> {
        Some(self.link.as_ref()?.tools()?.to_vec())
    }

    fn restart_if_in_doubt(&mut self) -> bool {
        let in_doubt = self.link_cases > 1
            && self.manifest.state == State::Unknown
            && self.manifest.transport == Transport::Mcp;
        self.link.take_if(|_| in_doubt).is_some()
    }

    fn stop(&mut self) {
        self.link = None;
    }

    fn start_tracing(&mut self) {
        (self.launch.trace, self.link, self.cases) = (Trace::on(), None, 0);
        let _ = fs::remove_dir_all(self.scratch.path().join("workspace/c1"));
    }

    fn take_trace(&mut self) -> Vec<String> {
        self.link = None;
        std::mem::take(&mut self.launch.trace).take()
    }
}
