//! Writes the file and the steps of a plan.

use serde_json::json;

use super::plan::{Earlier, Link, Operation, Place, Plan, Seen};
use crate::{Action, Anchors, Case, Change, Edit, Encoding, MAIN_FILE, Mode, Span, Step, Swap};

/// None is part of another, so that a search for one finds it once.
const WORDS: [&str; 12] = [
    "oak", "ash", "elm", "yew", "fir", "box", "bay", "fig", "gum", "lime", "teak", "plum",
];
const MIDDLE: usize = 6;
const LINK: &str = "link.txt";
const FIRST_READ: &str = "first";
const REPLY: &str = "reply";
/// Tools cut a read that is longer.
const PAGE_LINES: usize = 1000;
const LINES_PAST_THE_END: usize = 40;
/// In a long file, a batch has an edit for this many lines.
const LINES_FOR_AN_EDIT: usize = 10;

/// None if the plan makes no sense, as a deletion above the first line does.
pub(super) fn case(plan: &Plan) -> Option<Case> {
    let mut script = Script::new(plan);
    let text = text_of(plan, &script.lines);
    script.read_it_all();
    script.steps[0].label = Some(FIRST_READ.into());
    if let Some(earlier) = plan.before.filter(|&earlier| earlier != Earlier::SameCall) {
        script.add_history(earlier)?;
    }
    script.add_operation()?;
    if plan.before == Some(Earlier::SameCall) {
        script.steps.push(script.steps.last()?.clone());
    }

    let mut case = Case::new("", "", text.into(), script.steps);
    case.encoding = plan.encoding;
    case.name = plan.name.clone();
    case.attribute = plan.attribute;
    for name in &plan.other_files {
        case.files.insert(name.clone(), "the user's own\n".into());
    }
    case.modes
        .extend(plan.mode.map(|mode| (MAIN_FILE.into(), mode)));
    if let Some(link) = plan.link {
        let links = match link {
            Link::Symbolic => &mut case.symlinks,
            Link::Hard => &mut case.hard_links,
        };
        links.insert(LINK.into(), MAIN_FILE.into());
        for step in &mut case.steps {
            step.path = Some(LINK.into());
        }
    }
    Some(case)
}

fn text_of(plan: &Plan, lines: &[String]) -> String {
    let mut text = plan.start.clone();
    for (index, line) in lines.iter().enumerate() {
        text += line;
        if index + 1 < lines.len() || !plan.unterminated {
            text += &plan.endings[index % plan.endings.len()];
        }
    }
    text
}

fn line(number: usize) -> Span {
    Span {
        from: number,
        to: number,
    }
}

fn replacing(number: usize, text: &str) -> Edit {
    Edit::Replace(line(number), vec![text.into()])
}

struct Script<'a> {
    plan: &'a Plan,
    steps: Vec<Step>,
    /// The file as the model knows it, and the target in those numbers.
    lines: Vec<String>,
    target: Span,
    /// The label of the step that gives the anchors, unless that is the last read.
    source: Option<&'static str>,
}

impl<'a> Script<'a> {
    fn new(plan: &'a Plan) -> Self {
        let text_of_line = |number: usize| {
            let word = WORDS[(number - 1) % WORDS.len()];
            match plan.lines.get(&number) {
                Some(text) => text.clone(),
                None if plan.file_lines > WORDS.len() => format!("{word} {number};"),
                None => plan.line.replace("{word}", word),
            }
        };
        let last_start = plan.file_lines + 1 - plan.old_lines;
        let from = match plan.place {
            Place::Top | Place::First => 1,
            Place::Middle | Place::PastEnd => MIDDLE.min(last_start),
            Place::Last => last_start,
        };
        Self {
            plan,
            steps: Vec::new(),
            lines: (1..=plan.file_lines).map(text_of_line).collect(),
            target: Span {
                from,
                to: from + plan.old_lines - 1,
            },
            source: None,
        }
    }

    fn push(&mut self, action: Action) -> &mut Step {
        self.steps.push(action.into());
        self.steps.last_mut().expect("one has just been added")
    }

    fn edit(&mut self, edits: Vec<Edit>) -> &mut Step {
        let from = self.source.map(String::from);
        let step = self.push(Action::Edit(edits, Anchors::Read));
        step.from = from;
        step
    }

    /// None for a file that is not UTF-8, which no call can hold.
    fn write(&mut self, edit: &Edit) -> Option<&mut Step> {
        let mut lines = self.lines.clone();
        lines.splice(edit.place(), edit.lines().to_vec());
        let content = lines.join("\n") + if self.plan.unterminated { "" } else { "\n" };
        (self.plan.encoding == Encoding::Utf8).then(|| self.push(Action::Write(content)))
    }

    fn read_it_all(&mut self) {
        if self.lines.len() <= PAGE_LINES {
            self.push(Action::Read(None));
            return;
        }
        for start in (0..self.lines.len()).step_by(PAGE_LINES) {
            self.push(Action::Read(Some(Span::of(start..start + PAGE_LINES))));
        }
    }

    /// Two lines that are clear of the target and of each other: above it if there is room, and else below.
    fn other_lines(&self) -> Option<[usize; 2]> {
        let last = self.lines.len();
        if self.target.from > 4 {
            Some([3, 1])
        } else {
            (self.target.to + 3 < last).then(|| [last - 2, last])
        }
    }

    fn add_history(&mut self, earlier: Earlier) -> Option<()> {
        let change = self.add_earlier_steps(earlier)?;
        match (self.plan.seen, change) {
            (Seen::Not, _) => {}
            (Seen::Page, change) => {
                self.push(Action::Read(Some(line(change?.place().start + 1))));
                self.source = Some(FIRST_READ);
            }
            // A page vouches for no whole write, and lacks the other lines of a batch.
            (Seen::Target, _)
                if matches!(self.plan.operation, Operation::Write | Operation::Batch) =>
            {
                return None;
            }
            (Seen::Target, change) => {
                self.take_in(&change?);
                self.push(Action::Read(Some(self.target)));
            }
            // Only an edit sends anchors, and a refusal need not offer any.
            (Seen::Reply, _)
                if matches!(self.plan.operation, Operation::Read | Operation::Write)
                    || self.plan.mode == Some(Mode::ReadOnly) =>
            {
                return None;
            }
            (Seen::Reply, change) => {
                self.steps.last_mut()?.label = Some(REPLY.into());
                self.source = Some(REPLY);
                if let Some(edit) = change {
                    self.take_in(&edit);
                }
            }
            (Seen::Whole, None) => self.read_it_all(),
            (Seen::Whole, Some(edit)) => {
                self.take_in(&edit);
                self.read_it_all();
            }
        }
        Some(())
    }

    /// The model learns of a change, and finds its target again.
    fn take_in(&mut self, edit: &Edit) {
        if edit.place().end < self.target.from {
            let moved = |number: usize| number + edit.lines().len() - edit.place().len();
            self.target = Span {
                from: moved(self.target.from),
                to: moved(self.target.to),
            };
        }
        self.lines.splice(edit.place(), edit.lines().to_vec());
    }

    /// Gives the change of the file's lines, if there is one. The outer none says that the plan makes no sense.
    fn add_earlier_steps(&mut self, earlier: Earlier) -> Option<Option<Edit>> {
        let within = self.target.from.midpoint(self.target.to);
        let attempt = replacing(self.target.from, "an earlier thought");
        let is_replaceable = self.plan.link.is_none() && !self.plan.attribute;
        match earlier {
            Earlier::Replace
            | Earlier::Delete
            | Earlier::Insert
            | Earlier::Batch
            | Earlier::Write
            | Earlier::Undo => {
                return self.add_own_change(earlier);
            }
            Earlier::ReplaceTarget => {
                self.edit(vec![attempt.clone()]);
                return Some(Some(attempt));
            }
            Earlier::BatchWithTarget if self.target.from == 1 => return None,
            Earlier::BatchWithTarget => {
                let insert = Edit::Before(1, vec!["mine".into()]);
                self.edit(vec![attempt.clone(), insert.clone()]);
                self.take_in(&attempt);
                return Some(Some(insert));
            }
            Earlier::NoOp => {
                let text = self.lines[self.target.from - 1].clone();
                self.edit(vec![replacing(self.target.from, &text)]);
            }
            Earlier::Refusal => {
                self.push(Action::Edit(vec![attempt], Anchors::MadeUp));
            }
            Earlier::Preview => self.edit(self.edits()?).preview = true,
            Earlier::StaleEdit => {
                let change = self.drift(replacing(self.target.from, "theirs"));
                self.edit(vec![attempt]);
                return Some(Some(change));
            }
            Earlier::SameCall => {}
            Earlier::Restart => {
                self.push(Action::Restart);
            }
            Earlier::SameBytes => {
                self.push(Action::Swap(Swap::SameBytes));
            }
            Earlier::Chmod => {
                self.push(Action::Chmod(Mode::Private));
            }
            Earlier::NewFile if is_replaceable => {
                self.push(Action::Swap(Swap::NewFile));
            }
            // A write would be expected to make the file again.
            Earlier::Folder if is_replaceable && self.plan.operation != Operation::Write => {
                self.push(Action::Swap(Swap::Folder));
            }
            Earlier::NewFile | Earlier::Folder => return None,
            // A call says "above line 1", which is no longer the top.
            Earlier::TheirsAbove
                if self.plan.place == Place::Top && self.plan.seen != Seen::Whole =>
            {
                return None;
            }
            Earlier::TheirsAbove => {
                return Some(Some(self.drift(Edit::After(0, vec!["theirs".into()]))));
            }
            Earlier::TheirsElsewhere => {
                let [other, _] = self.other_lines()?;
                return Some(Some(self.drift(replacing(other, "theirs"))));
            }
            // The top is no line, and cannot change.
            Earlier::TheirsWithin | Earlier::TheirsSameTime if self.plan.place == Place::Top => {
                return None;
            }
            Earlier::TheirsWithin => return Some(Some(self.drift(replacing(within, "theirs")))),
            Earlier::TheirsSameTime => {
                let old = &self.lines[within - 1];
                let as_long = old.replace(|each: char| each.is_ascii_graphic(), "z");
                if as_long == *old {
                    return None;
                }
                self.drift(replacing(within, &as_long));
                self.steps.last_mut()?.keeps_time = true;
            }
        }
        Some(None)
    }

    fn add_own_change(&mut self, earlier: Earlier) -> Option<Option<Edit>> {
        let [other, further] = self.other_lines()?;
        let edit = match earlier {
            Earlier::Delete => Edit::Replace(line(other), Vec::new()),
            Earlier::Insert => Edit::After(other, vec!["mine".into()]),
            _ => replacing(other, "mine"),
        };
        let mut edits = vec![edit.clone()];
        if earlier == Earlier::Batch {
            edits.push(replacing(further, "also mine"));
            self.lines[further - 1] = "also mine".into();
        }
        if earlier == Earlier::Write {
            self.write(&edit)?;
        } else {
            self.edit(edits);
        }
        if earlier == Earlier::Undo {
            self.push(Action::Undo);
            return Some(None);
        }
        // A read-only file stays as it is, so its lines do not move.
        Some(Some(edit).filter(|_| self.plan.mode != Some(Mode::ReadOnly)))
    }

    fn drift(&mut self, edit: Edit) -> Edit {
        let change = match &edit {
            Edit::Replace(span, lines) => Change::Reword(span.from, lines.clone()),
            insert => Change::Edit(insert.clone()),
        };
        self.push(Action::Drift(vec![change]));
        edit
    }

    fn add_operation(&mut self) -> Option<()> {
        let plan = self.plan;
        if plan.operation == Operation::Read {
            let first = match plan.place {
                Place::Top => return None,
                Place::PastEnd => self.lines.len() + LINES_PAST_THE_END,
                _ => self.target.from,
            };
            let last = first + plan.old_lines - 1;
            self.push(Action::Read(Some(Span {
                from: first,
                to: last,
            })));
            return Some(());
        }
        let edits = self.edits()?;
        let step = match plan.operation {
            Operation::Write | Operation::Undo if plan.place == Place::PastEnd => return None,
            // Such a payload may make a file that the tool no longer takes for text.
            Operation::Undo if plan.payload.contains('\0') => return None,
            Operation::Write => self.write(&edits[0])?,
            _ => self.edit(edits),
        };
        // A tool may turn down a whole batch for one edit that changes nothing.
        if plan.restates && plan.operation == Operation::Batch {
            step.expect.sound = Some(false);
        }
        if plan.place == Place::PastEnd {
            step.slip = serde_json::from_value(json!({"class": "number-past-end"})).ok();
        }
        if plan.operation == Operation::Undo {
            self.push(Action::Undo);
        }
        Some(())
    }

    fn edits(&self) -> Option<Vec<Edit>> {
        let (plan, target) = (self.plan, self.target);
        let new_line = |number: usize| plan.payload.replace("{word}", &format!("new{number}"));
        let new = if plan.restates {
            self.lines[target.indexes()].to_vec()
        } else {
            (1..=plan.new_lines).map(new_line).collect()
        };
        let is_an_insert = matches!(
            plan.operation,
            Operation::InsertAfter | Operation::InsertBefore
        );
        if plan.restates
            && (is_an_insert || plan.place == Place::Top || plan.operation == Operation::Undo)
        {
            return None;
        }
        let edit = match plan.operation {
            Operation::Delete if plan.place == Place::Top => return None,
            _ if plan.place == Place::Top => Edit::After(0, new),
            Operation::Delete => Edit::Replace(target, Vec::new()),
            Operation::InsertAfter => Edit::After(target.to, new),
            Operation::InsertBefore => Edit::Before(target.from, new),
            _ => Edit::Replace(target, new),
        };
        if plan.operation != Operation::Batch {
            return Some(vec![edit]);
        }
        if self.lines.len() > WORDS.len() + 1 {
            let numbers = (1..=self.lines.len()).step_by(LINES_FOR_AN_EDIT);
            return Some(
                numbers
                    .map(|number| replacing(number, &new_line(number)))
                    .collect(),
            );
        }
        let [_, other] = self.other_lines()?;
        Some(vec![edit, replacing(other, "another")])
    }
}
