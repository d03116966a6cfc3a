//! A subject that works on real files: each worker has its own workspace and home, and each case its own folder.

use std::fs::{self, File};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use anyhow::{Context, Result, anyhow};
use hashlab_corpus::{Action, Case, map_strings};
use hashlab_engine::Bytes;
use include_dir::{Dir, include_dir};

use super::manifest::{PathStyle, State, Transport};
use super::process::Trace;
use super::scratch::Scratch;
use super::transport::{JsonLines, Launch, Link, Mcp, OneProcessEach};
use super::{Call, Connection, Failure, Manifest, Response, ToolMaker};

static ADAPTERS: Dir = include_dir!("$CARGO_MANIFEST_DIR/adapters");

const DEFAULT_TIMEOUT_SECONDS: f64 = 10.0;
/// A real change comes later than the read. Without this gap, the clock's grain could give both the same time.
const TIME_BETWEEN_CHANGES: Duration = Duration::from_secs(2);
const MAX_FILE_BYTES: u64 = 512 << 20;

/// Where the shipped manifests expect their programs.
fn tools_folder() -> PathBuf {
    let chosen =
        std::env::var_os("HASHLAB_TOOLS").and_then(|folder| std::path::absolute(folder).ok());
    chosen.unwrap_or_else(|| {
        std::env::home_dir()
            .unwrap_or_default()
            .join(".local/share/hashlab")
    })
}

/// An install command as it would be typed.
pub(crate) fn install_command(template: &str) -> String {
    template.replace(
        "{{tools}}",
        &crate::text::shell_words([tools_folder().to_string_lossy()]),
    )
}

pub(super) struct External {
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
    pub(super) fn new(manifest: Manifest, maker: Option<ToolMaker>) -> Result<Self> {
        let scratch = Scratch::new().context("cannot make a scratch folder")?;
        let [workspace, home, adapters] =
            ["workspace", "home", "adapters"].map(|name| scratch.path().join(name));
        [&workspace, &home, &adapters]
            .into_iter()
            .try_for_each(|folder| scratch.create_folder(folder))?;
        ADAPTERS.extract(&adapters)?;
        let system = if cfg!(target_os = "macos") {
            "darwin"
        } else {
            std::env::consts::OS
        };
        let platform = PathBuf::from(format!(
            "{system}-{}",
            std::env::consts::ARCH.replace("x86_64", "x64")
        ));
        let places = [
            ("workspace", &workspace),
            ("adapters", &adapters),
            ("tools", &tools_folder()),
            ("here", &manifest.here),
            ("platform", &platform),
        ];
        let fill = |text: &String| {
            places.iter().fold(text.clone(), |text, (name, path)| {
                text.replace(&format!("{{{{{name}}}}}"), &path.to_string_lossy())
            })
        };
        let words: Vec<_> = manifest.command.iter().map(fill).collect();
        let installed = words
            .iter()
            .zip(&manifest.command)
            .filter(|(_, word)| word.starts_with("{{tools}}"));
        if let (Some(install), true) = (
            &manifest.install,
            installed
                .into_iter()
                .any(|(path, _)| !Path::new(path).exists()),
        ) {
            return Err(anyhow!(
                "`{}` is not installed. To install it, run:\n  {}",
                manifest.name,
                install_command(install)
            ));
        }
        let mut env = home_variables(&home);
        env.extend(
            manifest
                .env
                .iter()
                .map(|(name, value)| (name.clone(), fill(value))),
        );
        let launch = Launch {
            folder: manifest
                .folder
                .as_ref()
                .map_or(workspace.clone(), |folder| manifest.here.join(fill(folder))),
            timeout: Duration::from_secs_f64(manifest.timeout.unwrap_or(DEFAULT_TIMEOUT_SECONDS)),
            trace: Trace::default(),
            words,
            env,
        };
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

/// A new home, with the toolchains that live in the real one still within reach.
fn home_variables(home: &Path) -> Vec<(String, String)> {
    let own = [
        ("HOME", ""),
        ("TMPDIR", ""),
        ("XDG_CONFIG_HOME", ".config"),
        ("XDG_CACHE_HOME", ".cache"),
        ("XDG_DATA_HOME", ".local/share"),
        ("XDG_STATE_HOME", ".local/state"),
    ];
    let real = std::env::home_dir().unwrap_or_default();
    let kept = [
        ("CARGO_HOME", ".cargo"),
        ("RUSTUP_HOME", ".rustup"),
        ("PYTHONUSERBASE", ".local"),
    ];
    let kept = kept
        .into_iter()
        .filter(|(name, _)| std::env::var_os(name).is_none())
        .map(|(name, folder)| (name, real.join(folder)));
    let all = own
        .into_iter()
        .map(|(name, folder)| (name, home.join(folder).components().collect()))
        .chain(kept);
    all.map(|(name, path): (_, PathBuf)| (name.to_owned(), path.to_string_lossy().into_owned()))
        .collect()
}

impl Connection for External {
    fn begin(&mut self, case: &Case) -> Result<(), Failure> {
        if !case.set.is_empty() {
            return Err(Failure::unsupported(
                "the case changes a profile's settings",
            ));
        }
        let _ = fs::remove_dir_all(self.case_folder());
        self.cases += 1;
        self.scratch.create_folder(&self.case_folder())?;
        let undoes = case.steps.iter().any(|step| step.action == Action::Undo)
            && self.manifest.undo.is_some();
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

    fn offers(&self, tool: &str) -> bool {
        self.link
            .as_ref()
            .and_then(|link| link.tools())
            .is_none_or(|tools| tools.iter().any(|name| name == tool))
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
