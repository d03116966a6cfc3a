//! Subjects: whatever is under test.

mod like;
mod named;

use std::path::Path;
use std::sync::{Arc, Mutex};

use anyhow::{Context, Result, anyhow, bail, ensure};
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

enum Backend {
    Engine(Arc<Engine>),
    Program,
    Rust(ToolMaker),
}

/// A profile on the reference engine, somebody's program, or a Rust type.
pub struct Subject {
    pub(crate) info: SubjectInfo,
    pub(crate) driver: Driver,
    /// It is a built-in profile, unchanged, so the built-in baseline describes it.
    pub(crate) is_builtin: bool,
    backend: Backend,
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
                subject.driver.manifest.has_guard(),
                "`{bare}` has no optional file hash to send"
            );
            subject.driver.sends_guard = true;
            subject.info.name += GUARD_SUFFIX;
        }
        subject.info.arguments = vec![name.to_owned()];
        Ok(subject)
    }

    /// The engine of the profile that has this name, without the work of getting ready to drive it.
    pub(crate) fn engine_named(name: &str) -> Result<Arc<Engine>> {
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
        self.driver.manifest.name = name.to_owned();
        self
    }

    /// The same subject, which may take this many seconds over one call.
    pub fn with_timeout(mut self, seconds: f64) -> Result<Self> {
        ensure!(
            Manifest::allows_timeout(seconds),
            "a timeout must be above 0, and at most a day"
        );
        self.driver.manifest.timeout = Some(seconds);
        Ok(self)
    }

    /// The same subject, whose program also gets these variables of this process.
    pub fn with_variables(mut self, names: &[String]) -> Self {
        for name in names {
            if self.engine().is_none() && !self.driver.manifest.pass_env.contains(name) {
                self.driver.manifest.pass_env.push(name.clone());
                self.info
                    .arguments
                    .splice(0..0, ["--env".into(), name.clone()]);
            }
        }
        self
    }

    /// Results are keyed by name, so no two subjects may share one.
    pub(crate) fn ensure_distinct(subjects: &[Self]) -> Result<()> {
        let mut names = std::collections::HashSet::new();
        let repeated = subjects
            .iter()
            .find(|subject| !names.insert(subject.name()));
        repeated.map_or(Ok(()), |subject| {
            bail!("two subjects are called `{}`", subject.name())
        })
    }

    /// The engine, if it runs on one.
    pub(crate) fn engine(&self) -> Option<&Arc<Engine>> {
        if let Backend::Engine(engine) = &self.backend {
            Some(engine)
        } else {
            None
        }
    }

    /// The same profile with one setting changed. `shown` is the setting as the user typed it.
    pub(crate) fn with_setting(&self, key: &str, value: Value, shown: &str) -> Result<Self> {
        let engine = self
            .engine()
            .ok_or_else(|| anyhow!("`{}` is a program, and has no settings", self.name()))?;
        let changed = engine.with_setting(key, value);
        let mut subject = Self::on_engine(
            changed.with_context(|| format!("cannot set {shown} on `{}`", self.name()))?,
        )?;
        subject.driver.sends_guard = self.driver.sends_guard;
        subject.info.caveat.clone_from(&self.info.caveat);
        subject.info.name = format!("{} {shown}", self.name());
        subject.info.arguments =
            [&self.info.arguments[..], &["--set".into(), shown.into()]].concat();
        Ok(subject)
    }

    /// The subject as a program on real files. A profile is saved at `profile_path`, for this binary to serve.
    pub(crate) fn into_program(mut self, profile_path: &Path) -> Result<Self> {
        if let Some(engine) = self.engine() {
            std::fs::write(profile_path, engine.profile().to_yaml())?;
            let words = [
                &std::env::current_exe()?,
                Path::new("serve"),
                Path::new("--profile"),
                profile_path,
            ];
            self.driver.manifest.command =
                words.map(|word| word.to_string_lossy().into_owned()).into();
            self.backend = Backend::Program;
        }
        Ok(self)
    }

    /// Lends a connection that no other worker is using.
    pub(crate) fn with_connection<T>(
        &self,
        work: impl FnOnce(&mut dyn Connection) -> T,
    ) -> Result<T> {
        match &self.backend {
            Backend::Engine(engine) => Ok(work(&mut InProcess::new(engine.clone()))),
            _ => self.with_real_files(work),
        }
    }

    /// The same, with the files on disk even for a profile.
    pub(crate) fn with_real_files<T>(
        &self,
        work: impl FnOnce(&mut dyn Connection) -> T,
    ) -> Result<T> {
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
                Box::new(External::new(self.driver.manifest.clone(), maker)?)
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
            caveat: String::new(),
        };
        Ok(Self {
            info,
            driver: Driver::new(manifest)?,
            is_builtin: false,
            backend,
            idle: Mutex::default(),
        })
    }
}
