//! Subjects: whatever is under test.

mod like;
mod named;

use std::collections::HashMap;
use std::path::Path;
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Mutex, OnceLock};

use anyhow::{Context, Result, anyhow, bail, ensure};
use hashlab_corpus::Harm;
use hashlab_engine::{Engine, Profile};
use serde_json::Value;

use crate::SubjectInfo;
use crate::call::Tool;
use crate::connection::{Connection, External, InProcess, ToolMaker, on_real_files};
use crate::drive::Driver;
use crate::manifest::Manifest;
use named::Named;

/// Added to a name, it sends the tool's optional file hash with every edit.
const GUARD_SUFFIX: &str = "+file-hash";

/// What a program is called if it has no name of its own, and is given none.
pub const UNNAMED: &str = "program";

enum Backend {
    Engine(Arc<Engine>),
    Program,
    Rust(ToolMaker),
}

/// What the probes have found out about a subject.
pub struct Proven {
    /// With the mends made, and knowing how its successes read.
    pub driver: Driver,
    pub mends: Vec<Mend>,
    /// The version that the program gave for itself.
    pub version: Option<String>,
}

/// A key of a manifest that a probe has shown to be wrong, and the value that works.
pub struct Mend {
    /// Such as `edit.replace`.
    pub key: String,
    pub value: Value,
    /// What went wrong and what to write, in a sentence or two.
    pub advice: String,
}

/// A profile on the reference engine, somebody's program, or a Rust type.
pub struct Subject {
    #[doc(hidden)]
    pub info: SubjectInfo,
    /// As its manifest says.
    stated: Driver,
    proven: OnceLock<Proven>,
    /// It is a built-in profile, unchanged, so the built-in baseline describes it.
    #[doc(hidden)]
    pub is_builtin: bool,
    /// Nobody gave it a name, so stored baselines may know it as [`UNNAMED`].
    #[doc(hidden)]
    pub is_unnamed: bool,
    backend: Backend,
    /// How often a new process has repeated each harm, or a miss.
    #[doc(hidden)]
    pub repeats: Mutex<HashMap<Option<Harm>, usize>>,
    /// Some damage has not come back in a new process, so one case can spoil the next.
    #[doc(hidden)]
    pub leaks_state: AtomicBool,
    /// Connections that no worker is using.
    idle: Mutex<Vec<Box<dyn Connection>>>,
}

impl Subject {
    /// A built-in profile, a shipped manifest, or the path of a profile or manifest.
    pub fn named(name: &str) -> Result<Self> {
        let bare = name.strip_suffix(GUARD_SUFFIX).unwrap_or(name);
        let mut subject = match Named::look_up(bare)? {
            Named::Profile(profile) => Self {
                is_builtin: Profile::builtin_names().any(|builtin| builtin == bare),
                ..Self::on_engine(Engine::new(*profile)?)?
            },
            Named::Program(manifest) => Self::program(*manifest)?,
        };
        if bare != name {
            ensure!(
                subject.stated.manifest.has_guard(),
                "`{bare}` has no optional file hash to send"
            );
            subject.stated.sends_guard = true;
            subject.info.name += GUARD_SUFFIX;
        }
        subject.info.arguments = vec![name.to_owned()];
        Ok(subject)
    }

    /// The engine of the profile that has this name, without the work of getting ready to drive it.
    #[doc(hidden)]
    pub fn engine_named(name: &str) -> Result<Arc<Engine>> {
        let name = name.strip_suffix(GUARD_SUFFIX).unwrap_or(name);
        let is_known = Profile::builtin(name).is_some() || Manifest::shipped_source(name).is_some();
        ensure!(
            is_known || Path::new(name).is_file(),
            hashlab_yaml::unknown("profile or file", name, Profile::builtin_names())
        );
        match Named::look_up(name)? {
            Named::Profile(profile) => Ok(Engine::new(*profile)?),
            Named::Program(_) => bail!("`{name}` is a program, and a profile is needed here"),
        }
    }

    /// A profile on the reference engine, in memory.
    pub fn on_engine(engine: Arc<Engine>) -> Result<Self> {
        let manifest = Manifest::of_engine(&engine)?;
        Self::on_engine_with(engine, manifest)
    }

    /// The same for a dialect of your own, which the manifest says how to drive.
    pub fn on_engine_with(engine: Arc<Engine>, manifest: Manifest) -> Result<Self> {
        let Profile {
            name,
            about,
            caveat,
            ..
        } = engine.profile().clone();
        let mut subject = Self::new(
            Manifest {
                name,
                about,
                ..manifest
            },
            Backend::Engine(engine),
        )?;
        subject.info.caveat = caveat;
        Ok(subject)
    }

    /// The program that a manifest describes.
    pub fn program(manifest: Manifest) -> Result<Self> {
        ensure!(
            !manifest.command.is_empty(),
            "the manifest of `{}` has no `command`",
            manifest.name
        );
        Self::new(manifest, Backend::Program)
    }

    /// A Rust tool, driven as the manifest says. `make` is called for each case, with the folder that holds its files.
    pub fn tool<T: Tool + 'static>(
        manifest: Manifest,
        make: impl Fn(&Path) -> T + Send + Sync + 'static,
    ) -> Result<Self> {
        Self::new(
            manifest,
            Backend::Rust(Arc::new(move |root| Box::new(make(root)))),
        )
    }

    /// Its name in reports and baselines.
    pub fn name(&self) -> &str {
        &self.info.name
    }

    /// The same subject under another name in reports and baselines.
    pub fn renamed(mut self, name: &str) -> Self {
        self.info.name = name.to_owned();
        self.stated.manifest.name = name.to_owned();
        self
    }

    /// The same subject, which may take this many seconds over one call.
    pub fn with_timeout(mut self, seconds: f64) -> Result<Self> {
        ensure!(
            Manifest::allows_timeout(seconds),
            "a timeout must be above 0, and at most a day"
        );
        self.stated.manifest.timeout = Some(seconds);
        Ok(self)
    }

    /// The same subject, whose program also gets these variables of this process.
    pub fn with_variables(mut self, names: &[String]) -> Self {
        for name in names {
            if self.engine().is_none() && !self.stated.manifest.pass_env.contains(name) {
                self.stated.manifest.pass_env.push(name.clone());
                self.info
                    .arguments
                    .splice(0..0, ["--env".into(), name.clone()]);
            }
        }
        self
    }

    /// What drives it: its manifest, with whatever the probes have found out.
    #[doc(hidden)]
    pub fn driver(&self) -> &Driver {
        self.proven().map_or(&self.stated, |proven| &proven.driver)
    }

    #[doc(hidden)]
    pub fn proven(&self) -> Option<&Proven> {
        self.proven.get()
    }

    /// What a report says about it, with what the probes have found out.
    #[doc(hidden)]
    pub fn proven_info(&self) -> SubjectInfo {
        let mut info = self.info.clone();
        if let Some(proven) = self.proven() {
            info.version = info.version.or(proven.version.clone());
            info.mends = proven
                .mends
                .iter()
                .map(|mend| mend.advice.clone())
                .collect();
        }
        info
    }

    /// The first that it is given stays.
    #[doc(hidden)]
    pub fn set_proven(&self, proven: Proven) {
        let _ = self.proven.set(proven);
    }

    /// Results are keyed by name, so no two subjects may share one.
    #[doc(hidden)]
    pub fn ensure_distinct(subjects: &[Self]) -> Result<()> {
        let mut names = std::collections::HashSet::new();
        let repeated = subjects
            .iter()
            .find(|subject| !names.insert(subject.name()));
        repeated.map_or(Ok(()), |subject| {
            bail!("two subjects are called `{}`", subject.name())
        })
    }

    /// The engine, if it runs on one.
    #[doc(hidden)]
    pub fn engine(&self) -> Option<&Arc<Engine>> {
        if let Backend::Engine(engine) = &self.backend {
            Some(engine)
        } else {
            None
        }
    }

    /// The same profile with one setting changed. `shown` is the setting as the user typed it.
    #[doc(hidden)]
    pub fn with_setting(&self, key: &str, value: Value, shown: &str) -> Result<Self> {
        let engine = self
            .engine()
            .ok_or_else(|| anyhow!("`{}` is a program, and has no settings", self.name()))?;
        let changed = engine.with_setting(key, value);
        let mut subject = Self::on_engine(
            changed.with_context(|| format!("cannot set {shown} on `{}`", self.name()))?,
        )?;
        subject.stated.sends_guard = self.stated.sends_guard;
        subject.info.caveat.clone_from(&self.info.caveat);
        subject.info.name = format!("{} {shown}", self.name());
        subject.info.arguments =
            [&self.info.arguments[..], &["--set".into(), shown.into()]].concat();
        Ok(subject)
    }

    /// The subject as a program on real files. A profile is saved at `profile_path`, for this binary to serve.
    #[doc(hidden)]
    pub fn into_program(mut self, profile_path: &Path) -> Result<Self> {
        if let Some(engine) = self.engine() {
            std::fs::write(profile_path, engine.profile().to_yaml())?;
            let words = [
                &std::env::current_exe()?,
                Path::new("serve"),
                Path::new("--profile"),
                profile_path,
            ];
            self.stated.manifest.command =
                words.map(|word| word.to_string_lossy().into_owned()).into();
            self.backend = Backend::Program;
        }
        Ok(self)
    }

    /// Lends a connection that no other worker is using.
    #[doc(hidden)]
    pub fn with_connection<T>(&self, work: impl FnOnce(&mut dyn Connection) -> T) -> Result<T> {
        match &self.backend {
            Backend::Engine(engine) => Ok(work(&mut InProcess::new(engine.clone()))),
            _ => self.with_real_files(work),
        }
    }

    /// The same, with the files on disk even for a profile.
    #[doc(hidden)]
    pub fn with_real_files<T>(&self, work: impl FnOnce(&mut dyn Connection) -> T) -> Result<T> {
        let idle = || {
            self.idle
                .lock()
                .unwrap_or_else(|poisoned| poisoned.into_inner())
        };
        let spare = idle().pop();
        let mut connection = match spare {
            Some(connection) => connection,
            None => {
                let maker = match &self.backend {
                    Backend::Engine(engine) => Some(on_real_files(engine.clone())),
                    Backend::Program => None,
                    Backend::Rust(maker) => Some(maker.clone()),
                };
                Box::new(External::new(self.stated.manifest.clone(), maker)?)
            }
        };
        let result = work(&mut *connection);
        idle().push(connection);
        Ok(result)
    }

    fn new(manifest: Manifest, backend: Backend) -> Result<Self> {
        let (name, about, version) = (
            manifest.name.clone(),
            manifest.about.clone(),
            manifest.tool_version.clone(),
        );
        let info = SubjectInfo {
            arguments: vec![name.clone()],
            name,
            about,
            version,
            url: manifest.url.clone(),
            caveat: manifest.caveat.clone(),
            accepts: manifest.accepts.clone(),
            mends: Vec::new(),
            forms: Vec::new(),
            tried: Vec::new(),
            untried: Vec::new(),
        };
        Ok(Self {
            info,
            stated: Driver::new(manifest)?,
            proven: OnceLock::new(),
            is_builtin: false,
            is_unnamed: false,
            backend,
            repeats: Mutex::default(),
            leaks_state: AtomicBool::default(),
            idle: Mutex::default(),
        })
    }
}
