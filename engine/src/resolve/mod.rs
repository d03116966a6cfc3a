//! Verifies a call's anchors against the file, and recovers those that have moved.

mod alignment;
mod checks;
mod history;
mod payload_checks;
mod read_cache;
mod recovery;
mod search;
mod views;

use std::borrow::Cow;
use std::cell::OnceCell;
use std::collections::HashMap;
use std::ops::Range;

use hashlab_formats::{Anchor, Lines};

pub(crate) use checks::backwards;
pub use checks::{Check, CheckStep};
pub(crate) use history::{History, Memory, Replaced};
pub(crate) use read_cache::ReadCache;
pub use recovery::Layer;
pub(crate) use views::Views;

use crate::apply::Splice;
use crate::plan::Plan;
use crate::policy::Report;
use crate::reply::Notes;
use crate::request::{Edit, EditCall, Op};
use crate::{Bytes, Engine, Problem};

/// One edit on its way to a place in the file.
pub(crate) struct Target {
    pub(crate) edit: Edit,
    pub(crate) start: Option<Anchor>,
    /// Set for a replace that names a range, even of one line.
    pub(crate) end: Option<Anchor>,
    /// The numbers of its first and last line: as sent, until a check finds that they have moved.
    pub(crate) numbers: Option<(i64, i64)>,
    /// The remembered view that its anchors fit.
    pub(crate) view: Option<usize>,
    /// A check has found that it has no place, so it is not planned.
    pub(crate) lost: bool,
}

impl Target {
    fn new(engine: &Engine, edit: Edit) -> Self {
        let parse = |anchor: &Option<String>| engine.parse_anchor(anchor.as_deref()?);
        let (start, end) = (
            parse(&edit.start),
            parse(&edit.end).filter(|_| edit.op == Op::Replace),
        );
        let numbers = start
            .as_ref()
            .map(|start| (start.number, end.as_ref().unwrap_or(start).number));
        Self {
            edit,
            start,
            end,
            numbers,
            view: None,
            lost: false,
        }
    }

    /// Each anchor in use: as sent, and as parsed if it could be.
    pub(crate) fn anchors(&self) -> impl Iterator<Item = (&str, Option<&Anchor>)> {
        let is_replace = self.edit.op == Op::Replace;
        let start = self
            .edit
            .start
            .as_deref()
            .filter(|start| is_replace || self.edit.needs_anchor || !start.is_empty());
        let end = self.edit.end.as_deref().filter(|_| is_replace);
        [(start, self.start.as_ref()), (end, self.end.as_ref())]
            .into_iter()
            .filter_map(|(sent, at)| Some((sent?, at)))
    }

    /// The indexes of the lines that its anchors named, before any recovery.
    pub(crate) fn named(&self) -> Range<usize> {
        let Some(first) = self.start.as_ref().and_then(Anchor::index) else {
            return 0..0;
        };
        first..self.end.as_ref().and_then(Anchor::index).unwrap_or(first) + 1
    }
}

/// One edit call against one state of its file.
pub(crate) struct Job<'a> {
    pub(crate) engine: &'a Engine,
    path: &'a str,
    file_hash: Option<&'a str>,
    /// The file's bytes, if it exists.
    text: Option<&'a Bytes>,
    /// The lines that the edit changes.
    pub(crate) lines: Lines<'a>,
    /// The lines that anchors are compared with.
    pub(crate) tagged: Lines<'a>,
    cache: &'a ReadCache,
    pub(crate) views: Option<Views<'a>>,
    pub(crate) targets: Vec<Target>,
    pub(crate) notes: &'a mut Notes,
    /// For each hash in the file, its line if only one has it.
    unique_hashes: OnceCell<HashMap<String, Option<usize>>>,
    lf_text: OnceCell<Cow<'a, [u8]>>,
}

impl<'a> Job<'a> {
    pub(crate) fn new(
        engine: &'a Engine,
        call: &'a mut EditCall,
        text: Option<&'a Bytes>,
        cache: &'a ReadCache,
        history: Option<&'a History>,
        notes: &'a mut Notes,
    ) -> Self {
        let bytes = text.map_or(&[][..], |text| text);
        let lines = Lines::new(bytes, engine.edit_splitting());
        let shown = engine
            .policy()
            .edit_lines
            .unwrap_or(engine.format.definition().lines);
        let tagged = lines.recut(bytes, shown);
        Self {
            targets: call
                .edits
                .drain(..)
                .map(|edit| Target::new(engine, edit))
                .collect(),
            views: history.map(|history| Views::new(engine, history, tagged.clone())),
            engine,
            path: &call.path,
            file_hash: call.file_hash.as_deref(),
            text,
            lines,
            tagged,
            cache,
            notes,
            unique_hashes: OnceCell::new(),
            lf_text: OnceCell::new(),
        }
    }

    /// Runs the policy's checks in order, and works out what to write.
    pub(crate) fn run(&mut self) -> Result<Vec<Splice>, Vec<Problem>> {
        let policy = self.engine.policy();
        let mut findings = Findings {
            problems: Vec::new(),
            report: policy.report,
        };
        let mut plan = None;
        for step in &policy.checks {
            let (on_call, on_edit): (Vec<Check>, Vec<Check>) =
                step.checks().iter().partition(|check| !check.is_per_edit());
            for position in 0..self.targets.len() {
                for check in &on_edit {
                    findings.add(
                        check
                            .on_edit(self, position)
                            .err()
                            .map(|problem| problem.in_edit(position)),
                    )?;
                }
            }
            for check in on_call {
                if check.is_on_plan() {
                    let plan = match &mut plan {
                        Some(plan) => plan,
                        None => plan.insert(self.plan(&mut findings)?),
                    };
                    findings.add(check.on_plan(self, plan))?;
                } else if let Err(problem) = check.on_call(self) {
                    findings.problems.push(problem);
                    return Err(findings.problems);
                }
            }
        }
        let plan = plan.map_or_else(|| self.plan(&mut findings), Ok)?;
        if !findings.problems.is_empty() {
            return Err(findings.problems);
        }
        crate::apply::splices(self, plan).map_err(|problem| vec![problem])
    }

    fn plan(&mut self, findings: &mut Findings) -> Result<Plan, Vec<Problem>> {
        let (plan, problems) = Plan::new(self);
        findings.add(problems)?;
        Ok(plan)
    }
}

struct Findings {
    problems: Vec<Problem>,
    report: Report,
}

impl Findings {
    /// Fails at once if the policy names the first problem only.
    fn add(&mut self, problems: impl IntoIterator<Item = Problem>) -> Result<(), Vec<Problem>> {
        for problem in problems {
            if self.report == Report::First {
                return Err(vec![problem]);
            }
            self.problems.push(problem);
        }
        Ok(())
    }
}
