//! The options that name a program with no manifest: an MCP server, an agent, a pi extension or an opencode plugin.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use hashlab_text::secrets::command_without_secrets;
use hashlab_text::shell_words;

use super::warn;
use crate::init::{self, Draft};
use crate::{Manifest, Subject};

#[derive(clap::Args)]
pub(super) struct ProgramOptions {
    /// The folder of a pi extension
    #[arg(long, value_name = "FOLDER", conflicts_with = "command")]
    pi: Option<PathBuf>,
    /// The entry file of an opencode plugin, or the folder of its package
    #[arg(long, value_name = "ENTRY", conflicts_with_all = ["command", "pi"])]
    opencode: Option<PathBuf>,
    /// The command is a whole agent, whose model hashlab plays. With --pi or --opencode, use the real host
    #[arg(long)]
    agent: bool,
    /// The program's name in reports and baselines [default: its own, or like-PROFILE]
    #[arg(long)]
    name: Option<String>,
    /// How long a program may take over one call [default: 10]
    #[arg(long, value_name = "SECONDS")]
    timeout: Option<f64>,
    /// Pass this variable of yours on to the program, which otherwise gets only PATH and those of toolchains
    #[arg(long = "env", value_name = "NAME", value_parser = variable_name)]
    variables: Vec<String>,
    /// An MCP server on stdio, an adapter or an agent, which is started in a scratch folder
    #[arg(last = true)]
    command: Vec<String>,
}

fn variable_name(name: &str) -> Result<String, &'static str> {
    if name.is_empty() || name.contains('=') {
        return Err("expected a name alone, as in: NAME=VALUE hashlab check --env NAME -- ...");
    }
    Ok(name.to_owned())
}

impl ProgramOptions {
    pub(super) fn is_given(&self) -> bool {
        self.agent || self.pi.is_some() || self.opencode.is_some() || !self.command.is_empty()
    }

    /// The part of a manifest that starts the program, if one is given.
    pub(super) fn host(&self) -> Result<Option<Manifest>> {
        let mut host = match (&self.pi, &self.opencode) {
            (Some(folder), _) if self.agent => Manifest::of_pi_with(folder)?,
            (Some(folder), _) => Manifest::of_pi_extension(folder)?,
            (_, Some(entry)) if self.agent => Manifest::of_opencode_with(entry)?,
            (_, Some(entry)) => Manifest::of_opencode_plugin(entry)?,
            _ if self.command.is_empty() => {
                ensure!(
                    self.name.is_none(),
                    "--name names a program, and needs a command after `--`, or --pi or --opencode"
                );
                ensure!(
                    !self.agent,
                    "--agent needs a command after `--`, or --pi or --opencode. An agent that `hashlab list` names needs only its name"
                );
                return Ok(None);
            }
            _ if self.agent => Manifest::of_agent(&self.command),
            _ => Manifest::of_server(&self.command),
        };
        ensure!(
            self.timeout.is_none_or(Manifest::allows_timeout),
            "cannot use --timeout: a timeout must be above 0, and at most a day"
        );
        host.name = self.name.clone().unwrap_or_default();
        host.timeout = self.timeout.or(host.timeout);
        host.pass_env.clone_from(&self.variables);
        Ok(Some(host))
    }

    /// The name in the `package.json` of an extension or a plugin.
    pub(super) fn package_name(&self) -> Option<String> {
        let given = std::path::absolute(self.pi.as_ref().or(self.opencode.as_ref())?).ok()?;
        // An entry file may lie in `src` or `dist`.
        let mut folders = given.ancestors().take(if given.is_dir() { 1 } else { 3 });
        let text = folders.find_map(|folder| std::fs::read(folder.join("package.json")).ok())?;
        let package: serde_json::Value = serde_json::from_slice(&text).ok()?;
        package["name"].as_str().map(String::from)
    }

    /// The program, driven by the manifest that `init` drafts for it.
    pub(super) fn drafted(&self) -> Result<Option<Subject>> {
        let Some(host) = self.host()? else {
            return Ok(None);
        };
        let draft = init::kept_or_new_draft(&host, self.package_name())?;
        report_on_draft(&draft);
        ensure!(
            draft.gaps.is_empty(),
            "hashlab could not work out how to drive this program, so it gives no verdicts. \
             Save what it has learnt, fill the gaps, and test that file:\n  hashlab init {} > my-tool.yaml",
            shell_words(self.words())
        );
        let mut subject = draft.subject()?;
        subject.info.arguments = self.words();
        subject.is_unnamed = self.name.is_none();
        Ok(Some(subject))
    }

    /// The program, driven as the profile `model` is.
    pub(super) fn like(&self, model: &Subject, profile_name: &str) -> Result<Subject> {
        let host = self.host()?.with_context(|| {
            format!("--like needs a command after `--`, such as: --like {profile_name} -- python3 server.py")
        })?;
        let subject = Subject::like(model, host, &self.words_of_the_host())?;
        Ok(match &self.name {
            Some(name) => subject.renamed(name),
            None => subject,
        })
    }

    /// The subject, with the time-out and the variables that were asked for.
    pub(super) fn adjusted(&self, subject: Subject) -> Result<Subject> {
        let subject = subject.with_variables(&self.variables);
        match self.timeout {
            Some(seconds) => subject
                .with_timeout(seconds)
                .context("cannot use --timeout"),
            None => Ok(subject),
        }
    }

    /// The words that name the program on hashlab's command line.
    fn words(&self) -> Vec<String> {
        let mut words = Vec::new();
        for name in &self.variables {
            words.extend(["--env".into(), name.clone()]);
        }
        words.extend(self.words_of_the_host());
        words
    }

    fn words_of_the_host(&self) -> Vec<String> {
        let mut words = Vec::from_iter(self.agent.then(|| "--agent".to_owned()));
        if let Some(folder) = &self.pi {
            words.extend(["--pi".into(), folder.display().to_string()]);
        } else if let Some(entry) = &self.opencode {
            words.extend(["--opencode".into(), entry.display().to_string()]);
        } else {
            words.push("--".into());
            words.extend(command_without_secrets(&self.command));
        }
        words
    }

    /// A gate whose `--baseline` went to the program would gate nothing.
    pub(super) fn ensure_no_option_is_misplaced(&self) -> Result<()> {
        const OF_A_GATE: [&str; 6] = [
            "--baseline",
            "--bless",
            "--corpus",
            "--shard",
            "--fail-fast",
            "--like",
        ];
        for word in &self.command {
            let option = word.split('=').next().unwrap_or_default();
            ensure!(
                !OF_A_GATE.contains(&option),
                "{option} stands after `--`, so it would go to the program. Put it before, or if the program does take it, use a manifest"
            );
        }
        Ok(())
    }
}

/// Says on stderr which tools were called, what was excused, and what is missing.
pub(super) fn report_on_draft(draft: &Draft) {
    warn(&draft.calls);
    for note in &draft.notes {
        warn(&format!("note: {note}"));
    }
    for gap in &draft.gaps {
        warn(&format!("gap in `{}`: {}\n{}", gap.key, gap.why, gap.next));
    }
}
