//! The options that name a program with no manifest: an MCP server, a pi extension or an opencode plugin.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};

use super::warn;
use crate::init::{self, Draft};
use crate::text::shell_words;
use crate::{Manifest, Subject};

#[derive(clap::Args)]
pub(super) struct ProgramOptions {
    /// The folder of a pi extension
    #[arg(long, value_name = "FOLDER", conflicts_with = "command")]
    pi: Option<PathBuf>,
    /// The entry file of an opencode plugin, or the folder of its package
    #[arg(long, value_name = "ENTRY", conflicts_with_all = ["command", "pi"])]
    opencode: Option<PathBuf>,
    /// The program's name in reports and baselines [default: program, or like-PROFILE]
    #[arg(long)]
    name: Option<String>,
    /// How long a program may take over one call [default: 10]
    #[arg(long, value_name = "SECONDS")]
    timeout: Option<f64>,
    /// An MCP server on stdio, which is started in a scratch folder
    #[arg(last = true)]
    command: Vec<String>,
}

impl ProgramOptions {
    pub(super) fn is_given(&self) -> bool {
        self.pi.is_some() || self.opencode.is_some() || !self.command.is_empty()
    }

    /// The part of a manifest that starts the program, if one is given.
    pub(super) fn host(&self) -> Result<Option<Manifest>> {
        let mut host = if let Some(folder) = &self.pi {
            Manifest::of_pi_extension(folder)?
        } else if let Some(entry) = &self.opencode {
            Manifest::of_opencode_plugin(entry)?
        } else if !self.command.is_empty() {
            Manifest::of_server(&self.command)
        } else {
            ensure!(
                self.name.is_none(),
                "--name names a program, and needs a command after `--`, or --pi or --opencode"
            );
            return Ok(None);
        };
        ensure!(
            self.timeout.is_none_or(Manifest::allows_timeout),
            "cannot use --timeout: a timeout must be above 0, and at most a day"
        );
        host.name = self.name.clone().unwrap_or_default();
        host.timeout = self.timeout;
        Ok(Some(host))
    }

    /// The program, driven by the manifest that `init` drafts for it.
    pub(super) fn drafted(&self) -> Result<Option<Subject>> {
        let Some(host) = self.host()? else {
            return Ok(None);
        };
        let draft = init::draft(&host)?;
        report_on_draft(&draft);
        ensure!(
            draft.gaps.is_empty(),
            "hashlab could not work out how to drive this program, so it gives no verdicts. \
             Save what it has learnt, fill the gaps, and test that file:\n  hashlab init {} > my-tool.yaml",
            shell_words(self.words())
        );
        let mut subject = draft.subject()?;
        subject.info.arguments = self.words();
        Ok(Some(subject))
    }

    /// The program, driven as the profile `model` is.
    pub(super) fn like(&self, model: &Subject, profile_name: &str) -> Result<Subject> {
        let subject = if let Some(folder) = &self.pi {
            Subject::pi_extension_like(model, folder)?
        } else if let Some(entry) = &self.opencode {
            Subject::opencode_plugin_like(model, entry)?
        } else {
            ensure!(
                !self.command.is_empty(),
                "--like needs a command after `--`, such as: --like {profile_name} -- python3 server.py"
            );
            Subject::server_like(model, &self.command)?
        };
        Ok(match &self.name {
            Some(name) => subject.renamed(name),
            None => subject,
        })
    }

    pub(super) fn with_timeout(&self, subject: Subject) -> Result<Subject> {
        match self.timeout {
            Some(seconds) => subject
                .with_timeout(seconds)
                .context("cannot use --timeout"),
            None => Ok(subject),
        }
    }

    /// The words that name the program on hashlab's command line.
    fn words(&self) -> Vec<String> {
        if let Some(folder) = &self.pi {
            vec!["--pi".into(), folder.display().to_string()]
        } else if let Some(entry) = &self.opencode {
            vec!["--opencode".into(), entry.display().to_string()]
        } else {
            [&["--".into()], &self.command[..]].concat()
        }
    }
}

/// Says on stderr which tools were called, what was excused, and what is missing.
pub(super) fn report_on_draft(draft: &Draft) {
    warn(&draft.calls);
    for note in &draft.notes {
        warn(&format!("note: {note}"));
    }
    for gap in &draft.gaps {
        warn(&format!("gap in `{}`: {}", gap.key, gap.why));
    }
}
