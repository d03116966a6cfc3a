//! Takes an edit call through repair, the checks, the write and the reply.

use super::UndoSlot;
use super::fresh_rows::{anchored_diff, around_problems};
use crate::apply::{Output, Splice};
use crate::dialect::ReplyStyle;
use crate::diff::Comparison;
use crate::escalation::{Failures, Named};
use crate::files::{self, Purpose};
use crate::policy::{Check, Counts, Report};
use crate::reply::Notes;
use crate::request::{EditCall, Op};
use crate::resolve::{Job, Replaced};
use crate::{Bytes, Kind, Outcome, Problem, Reply, Session, Store, rules};

impl<S: Store> Session<S> {
    pub(crate) fn edit(&mut self, mut call: EditCall, notes: &mut Notes) -> Result<Reply, Problem> {
        let (engine, path) = (&*self.engine, call.path.clone());
        let policy = engine.policy();
        Check::before_opening(policy, call.edits.len())?;
        let located = files::locate(&self.store, policy, &path, Purpose::Edit)?;
        let opened = files::open(&self.store, policy, &path, located, Purpose::Edit)?;
        let text = opened
            .stored
            .as_ref()
            .map(|stored| files::as_text(policy, &path, stored, Purpose::Edit))
            .transpose()?;
        let old = text.clone().unwrap_or_default();
        let mut history = engine
            .remembers_views()
            .then(|| self.memory.of(&opened.real));
        if let Some(history) = &mut history {
            history.observe(&old);
        }

        let counts_anchors = policy.escalation.counts == Counts::MissingContent;
        let sent: Vec<_> = call
            .edits
            .iter()
            .filter_map(|edit| edit.start.clone().filter(|_| counts_anchors))
            .collect();
        let last_shown = history.as_ref().and_then(|history| history.last_shown());
        rules::repair_edits(
            engine,
            &mut call.edits,
            last_shown.map(|text| &text[..]),
            notes,
        );
        let (edits, wants_file_hash) = (call.edits.len(), call.file_hash.is_some());
        let mut job = Job::new(
            engine,
            &mut call,
            text.as_ref(),
            &self.cache,
            history.as_deref(),
            notes,
        );
        let (splices, output) = match job.run().and_then(|splices| render(&mut job, splices)) {
            Ok(done) => done,
            Err(mut problems) => {
                let mut reply = Reply::refusal(&*engine.dialect, &problems);
                if counts_anchors {
                    escalate(
                        &mut self.failures,
                        &job,
                        &path,
                        &problems[0],
                        &sent,
                        text.is_some(),
                        &mut reply,
                    );
                }
                if policy.report == Report::All {
                    point_at_lines(&job, &mut problems);
                }
                drop(job);
                reply.text += &around_problems(engine, &old, &problems, history);
                return Ok(reply);
            }
        };
        let replaced = history
            .is_some()
            .then(|| Replaced::all(&job.lines, &splices));
        drop(job);
        if output.is_same && !policy.write_unchanged {
            return Ok(Reply::new(
                Outcome::Unchanged,
                format!("No change: {path} already reads that way."),
            ));
        }

        let new = Bytes::new(output.bytes);
        let stored = opened.stored.as_ref().map(|stored| &stored[..]);
        self.store
            .write(&opened.real, stored, new.clone(), policy.files.sync)
            .map_err(|error| files::store_problem(&path, error))?;
        self.cache.renumber(engine, &path, &splices, &new);
        if let Some(history) = &mut history {
            history.wrote(new.clone(), replaced);
        }
        let growth: isize = splices.iter().map(Splice::growth).sum();
        let summary = format!(
            "Edited {path}: {edits} edit{}, {growth:+} lines.",
            if edits == 1 { "" } else { "s" }
        );
        let mut text = match engine.dialect.shape().reply {
            ReplyStyle::Summary => summary,
            ReplyStyle::UnifiedDiff => {
                summary + &Comparison::new(&engine.format, &old, &new).unified(&path)
            }
            ReplyStyle::AnchoredDiff => anchored_diff(engine, &old, &new, history),
        };
        let file_hash = (wants_file_hash && engine.remembers_views())
            .then(|| engine.format.file_hash(&new))
            .flatten();
        text.extend(file_hash.iter().map(|hash| format!("\nfile_hash: {hash}")));
        self.undo = Some(UndoSlot {
            path,
            before: old,
            after: new,
            turn: self.turn,
        });
        Ok(Reply {
            file_hash,
            ..Reply::new(Outcome::Applied, text)
        })
    }
}

fn render(job: &mut Job, splices: Vec<Splice>) -> Result<(Vec<Splice>, Output), Vec<Problem>> {
    // The diffs go before the new bytes come, so that the two are never in memory together.
    job.views = None;
    let policy = job.engine.policy();
    let output = Output::new(&job.lines, &splices, policy);
    if output.is_empty
        && job.lines.len() > policy.limits.emptied_lines
        && policy.has_check(Check::NotEmptied)
    {
        let message = format!(
            "That would delete all {} lines. Write the file if you mean it.",
            job.lines.len()
        );
        return Err(vec![Problem::new(Kind::WouldEmpty, message)]);
    }
    Ok((splices, output))
}

/// Gives every problem a line to show, so that any refusal offers anchors.
fn point_at_lines(job: &Job, problems: &mut [Problem]) {
    for problem in problems {
        let target = problem
            .edit
            .map_or(job.targets.first(), |position| job.targets.get(position));
        let number = target
            .and_then(|target| target.numbers)
            .map_or(1, |(first, _)| first.max(1));
        problem.near.get_or_insert(number as usize - 1);
    }
}

fn escalate(
    failures: &mut Failures,
    job: &Job,
    path: &str,
    problem: &Problem,
    sent: &[String],
    exists: bool,
    reply: &mut Reply,
) {
    let target = problem.edit.map(|position| &job.targets[position]);
    let Some(target) = target
        .filter(|target| problem.kind == Kind::MissingContent && target.edit.op == Op::Replace)
    else {
        return;
    };
    let format = &job.engine.format;
    // Here an empty file has one line.
    let index = target
        .start
        .as_ref()
        .and_then(|start| start.index())
        .filter(|&index| exists && index < job.tagged.len().max(1));
    let line = index.map(|index| Named {
        anchor: format.anchor(index + 1, &format.hash(&job.tagged, index)),
        row: format
            .rows(&job.tagged, index..index + 1)
            .trim_end_matches('\n')
            .to_owned(),
    });
    let repaired = target.edit.start.as_deref().unwrap_or_default();
    reply.escalation = failures.missing_content(
        &job.engine.policy().escalation,
        path,
        repaired,
        sent,
        line.is_some(),
    );
    reply.text.extend(
        reply
            .escalation
            .map(|level| level.advice(job.engine, path, line.as_ref())),
    );
}
