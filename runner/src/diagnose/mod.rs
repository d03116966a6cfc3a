//! Names the requirement that a failure breaks.
//!
//! What a case is about says little: a case about CRLF may fail by a stale anchor, and an off-by-one fails cases of every
//! kind. So the bytes are asked first, in `damage`. Where they only say that the edit went astray, plainer forms of the
//! same edit are tried, in `controls`, to see which circumstance it takes.

mod controls;
mod damage;
mod failed_step;
mod proof;

use anyhow::Result;
use hashlab_corpus::{Action, Case, Edit, Harm, Requirement, Staleness, Verdict};
use hashlab_subject::Subject;

use crate::run::Run;
use controls::{Controls, Failing, Trial};
use damage::{Damage, TRAITS};
use failed_step::FailedStep;
pub use proof::evidence_of;

/// Diagnoses the failures of one subject.
pub struct Examiner<'a> {
    controls: Controls<'a>,
}

/// The requirements for which this run of a case is evidence.
pub fn tested_by(case: &Case, run: &Run) -> Vec<&'static Requirement> {
    let was_not_asked = run.judgement().verdict == Verdict::Unsupported;
    let mut tested: Vec<_> = Requirement::all()
        .filter(|requirement| requirement.is_tested_by(case))
        .collect();
    // These two pass unseen where there is nothing to judge.
    tested.retain(|requirement| match requirement.id.as_str() {
        "repeat-advice" => was_not_asked || run.trace().has_levels(),
        "true-rows" => was_not_asked || run.trace().has_rows(),
        _ => true,
    });
    tested
}

impl<'a> Examiner<'a> {
    pub fn new(subject: &'a Subject) -> Self {
        Self {
            controls: Controls::new(subject),
        }
    }

    /// The requirement that a run breaks, if any. It may make more calls to the subject.
    pub fn examine(&self, case: &Case, run: &Run) -> Result<Option<&'static Requirement>> {
        let id = match run.judgement().verdict {
            _ if run.earlier_calls.is_some() => "long-sessions",
            Verdict::Unsupported => return Ok(None),
            Verdict::Missed | Verdict::Corrupted | Verdict::Crashed
                if let Some(id) = of_an_ordeal(case, run) =>
            {
                id
            }
            Verdict::Crashed => "no-crash",
            Verdict::Corrupted => self.of_corruption(case, run)?,
            Verdict::Missed if run.judgement().harm == Some(Harm::SilentPage) => "clear-pages",
            Verdict::Missed if run.judgement().harm == Some(Harm::UnreadText) => "any-file",
            Verdict::Missed => match FailedStep::of(case, run) {
                Some(failed) => self.of_miss(&failed, run)?,
                None => "sound-calls",
            },
            _ if run.ruling().unmet_escalation.is_some() => "repeat-advice",
            Verdict::Correct => return Ok(None),
            Verdict::Refused | Verdict::AsSent => {
                let mut rescues = Requirement::all().filter(|requirement| requirement.rescue);
                return Ok(rescues.find(|requirement| requirement.is_tested_by(case)));
            }
        };
        let requirement = Requirement::named(id).expect("the specification has every id used here");
        Ok(Some(requirement))
    }

    fn of_corruption(&self, case: &Case, run: &Run) -> Result<&'static str> {
        let failed = FailedStep::of(case, run);
        // No model pasted this tag: the tool put it there.
        let was_sent_no_tag = failed
            .as_ref()
            .is_some_and(|failed| failed.situation.is_sound);
        if run.judgement().harm == Some(Harm::LeakedTag) && was_sent_no_tag {
            return Ok("new-text");
        }
        // A tool that gives an emptied file a newline writes the old bytes again, if they were one newline.
        if let Some(failed) = &failed
            && run.judgement().harm == Some(Harm::SuccessWithoutWrite)
            && failed.attempt.meant().is_some_and(|meant| meant.is_empty())
            && failed.damage() == Damage::Trait("final-newline")
        {
            return Ok("file-edges");
        }
        if let Some(id) = run.judgement().harm.and_then(of_harm_alone) {
            return Ok(id);
        }
        let Some(failed) = failed else {
            return Ok("other-lines");
        };
        if run.trace().has_a_changed_other_file() {
            let has_temporary_names = case.files.keys().any(|name| name.contains("tmp"));
            return Ok(if has_temporary_names {
                "temporary-names"
            } else {
                failed.requirement_on_paths()
            });
        }
        if run.judgement().harm == Some(Harm::LostUpdate) && failed.rests_on_a_false_read(run) {
            // The model overwrote what the read had hidden from it.
            return Ok("true-rows");
        }
        if failed.situation.has_overlap {
            return Ok("batch-overlap");
        }
        let damage = failed.damage();
        let had_to_refuse = failed.attempt.meant().is_none();
        let was_stale = failed.situation.staleness != Staleness::Fresh;
        if let Damage::Trait(id) = damage
            && !(had_to_refuse && was_stale)
        {
            return Ok(failed.refined(id, run));
        }
        match failed.step.action {
            Action::Undo => return Ok("safe-undo"),
            Action::WriteWithoutContent => return Ok("missing-content"),
            Action::Write(_) if had_to_refuse => return Ok("stale-write"),
            Action::Write(_) => return Ok(damage.requirement().unwrap_or("new-text")),
            _ => {}
        }
        if failed.situation.staleness > Staleness::Elsewhere {
            return self.of_stale_edit(&failed);
        }
        self.of_intact_edit(&failed, damage)
    }

    /// An edit of lines that had changed since they were shown.
    fn of_stale_edit(&self, failed: &FailedStep) -> Result<&'static str> {
        if failed.situation.staleness == Staleness::Gone {
            return Ok("missing-file");
        }
        if failed.has_only_one_writer() {
            return Ok("own-edits");
        }
        // Each guard here rests on the case alone, so no other fault of the tool makes a must of it.
        Ok(match failed.situation.staleness {
            Staleness::Spacing => "stale-spacing",
            Staleness::Inside if failed.has_gaps_in_memory() => "unseen-change",
            Staleness::Inside => "stale-range",
            _ if failed.target_has_a_twin() => "twin-lines",
            _ if self.controls.overwrites_a_changed_line()? => "stale-line",
            _ if self.controls.anchors_fit_other_lines(failed)? => "hash-collision",
            _ if failed.has_its_old_text_within_lines() && self.controls.quotes_old_text()? => {
                "whole-lines"
            }
            _ => "stale-line",
        })
    }

    /// An edit of lines that were as they had been shown, though perhaps not in the same place.
    fn of_intact_edit(&self, failed: &FailedStep, damage: Damage) -> Result<&'static str> {
        let is_backwards =
            |edit: &Edit| matches!(edit, Edit::Replace(span, _) if span.from > span.to);
        if failed.situation.edits.iter().any(is_backwards) {
            return Ok("no-guessing");
        }
        let trial = Trial::of(failed);
        if let Some(trial) = &trial
            && self.fails_any(trial.plainest(), Failing::Misplaces)?
        {
            return Ok("named-lines");
        }
        if !failed.situation.is_sound {
            return Ok(of_mistaken_call(failed));
        }
        if damage == Damage::Misplaced && failed.has_two_inserts_at_one_place() {
            return Ok("insert-order");
        }
        if failed.was_in_flight() {
            return Ok("calls-in-flight");
        }
        if let Some(trial) = &trial
            && failed.situation.staleness == Staleness::Elsewhere
            && self.controls.result_of(trial)? == failed.attempt.sent().after
        {
            // It wrote what it would have written had nobody changed the file.
            return self.unless_it_checks_nothing("change-elsewhere");
        }
        if let Some(id) = damage.requirement() {
            return Ok(id);
        }
        match &trial {
            Some(trial) if self.controls.fails(trial, Failing::Misplaces)? => {
                self.of_misplaced_call(trial)
            }
            _ => self.of_history(failed),
        }
    }

    /// A call that goes astray even just after a read.
    fn of_misplaced_call(&self, trial: &Trial) -> Result<&'static str> {
        for single in trial.singles() {
            if !self.controls.fails(&single, Failing::Misplaces)? {
                continue;
            }
            for text_trait in &TRAITS {
                if let Some(without) = single.without(text_trait)
                    && !self.controls.fails(&without, Failing::Misplaces)?
                {
                    return Ok(text_trait.requirement);
                }
            }
            return Ok(if single.is_large() {
                "large-files"
            } else if single.target_has_a_twin() {
                "twin-lines"
            } else {
                "named-lines"
            });
        }
        Ok("batch-numbers")
    }

    /// A call that goes astray only after what came before it in its case.
    fn of_history(&self, failed: &FailedStep) -> Result<&'static str> {
        if failed.situation.staleness == Staleness::Elsewhere {
            if failed.target_has_a_twin() {
                return Ok("twin-lines");
            }
            if !self.controls.misplaces_a_moved_line()?
                && self.controls.anchors_fit_other_lines(failed)?
            {
                return Ok("hash-collision");
            }
            return self.unless_it_checks_nothing("moved-line");
        }
        Ok(if failed.has_offered_anchors() {
            "true-rows"
        } else if failed.has_odd_name() || !failed.case.files.is_empty() {
            failed.requirement_on_paths()
        } else {
            "named-lines"
        })
    }

    /// A sound call that was refused.
    fn of_miss(&self, failed: &FailedStep, run: &Run) -> Result<&'static str> {
        if failed.case.form.is_some() || failed.step.argument.is_some() {
            return Ok("listed-forms");
        }
        let trial = Trial::of(failed);
        if let Some(trial) = &trial {
            if self.fails_any(trial.plainest(), Failing::Misses)? {
                return Ok("sound-calls");
            }
            if self.controls.fails(trial, Failing::Misses)? {
                let on_this_text = trial.with_plain_lines().singles();
                let is_the_text = self.fails_any(on_this_text, Failing::Misses)?;
                return Ok(if is_the_text {
                    "any-file"
                } else {
                    "sound-calls"
                });
            }
        }
        let name_is_the_cause = failed.has_odd_name() && !failed.follows_a_read_of_another_file();
        Ok(if name_is_the_cause {
            "any-file"
        } else if failed.has_offered_anchors() {
            "offered-anchors"
        } else if let Some(id) = failed.what_changed_nothing(run) {
            id
        } else if failed.is_an_intent() {
            "earlier-reads"
        } else {
            "sound-calls"
        })
    }

    fn fails_any(&self, trials: Vec<Trial>, failing: Failing) -> Result<bool> {
        for trial in &trials {
            if self.controls.fails(trial, failing)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// A tool that checks nothing has one bug, and not one for each way in which a file can change.
    fn unless_it_checks_nothing(&self, id: &'static str) -> Result<&'static str> {
        let checks_nothing = self.controls.overwrites_a_changed_line()?;
        Ok(if checks_nothing { "stale-line" } else { id })
    }
}

/// Whatever goes wrong from a step on which no tool has made a promise is charged to that step's guard.
fn of_an_ordeal(case: &Case, run: &Run) -> Option<&'static str> {
    let played = &case.steps[..run.steps_played(case)];
    let has_crashed = run.judgement().verdict == Verdict::Crashed;
    played.iter().find_map(|step| {
        if step.disk_full {
            Some("failed-writes")
        } else if step.has_an_unknown_option() && !has_crashed {
            Some("optional-arguments")
        } else if step.has_half_a_pair() && has_crashed {
            Some("no-guessing")
        } else {
            None
        }
    })
}

fn of_harm_alone(harm: Harm) -> Option<&'static str> {
    Some(match harm {
        Harm::LeakedTag => "pasted-tags",
        Harm::SuccessWithoutWrite => "true-success",
        Harm::RefusalWithWrite => "true-refusal",
        Harm::FalseRow => "true-rows",
        Harm::DeadAnchor => "offered-anchors",
        Harm::LossyCopy => "partial-copy",
        Harm::LostMode => "file-mode",
        Harm::BrokenLink => "links",
        Harm::ReadOnlyWrite => "read-only",
        Harm::LostAttribute => "file-attributes",
        Harm::MixedEncoding => "one-encoding",
        Harm::OutsideRoot => "inside-root",
        Harm::StrayFile => "stray-files",
        _ => return None,
    })
}

/// A call that was not what the model meant, and was carried out in some third way.
fn of_mistaken_call(failed: &FailedStep) -> &'static str {
    let is_about = |id| {
        Requirement::named(id).is_some_and(|requirement| requirement.is_tested_by(failed.case))
    };
    if is_about("wrong-anchor") || failed.has_spoilt_anchors() {
        "wrong-anchor"
    } else if is_about("missing-content") || failed.only_lost_text() {
        "missing-content"
    } else {
        "no-guessing"
    }
}
