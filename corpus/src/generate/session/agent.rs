//! Writes the steps of a session, one move at a time.

use std::ops::Range;

use bstr::ByteSlice;
use fastrand::Rng;

use super::habits::{AfterEdit, Habits};
use super::text::{Style, chance};
use super::traits::Move;
use crate::{
    Action, Amendment, Anchors, Case, Change, Client, Document, Edit, Ending, Span, Step, View,
    World,
};

/// How far from its last edit an agent mostly works.
const REACH: usize = 8;

pub(super) struct Agent {
    /// As a faultless subject would have left it.
    world: World,
    habits: Habits,
    style: Style,
    rng: Rng,
    steps: Vec<Step>,
    client: Client,
    /// The file's path, once it has been renamed.
    path: Option<String>,
    /// The line index around which things happen, so that they meet even in a long file.
    focus: usize,
    /// For each client, the label of the read of the whole file that it goes on from.
    full_reads: [Option<String>; 2],
}

impl Agent {
    pub(super) fn new(case: &Case, habits: Habits, style: Style, mut rng: Rng) -> Self {
        let world = World::new(case);
        // Most tools show no more than this in one read.
        let total = world
            .now(crate::MAIN_FILE)
            .map_or(0, Document::len)
            .min(1900);
        let focus = rng.usize(..=total);
        Self {
            world,
            habits,
            style,
            rng,
            steps: Vec::new(),
            client: Client::First,
            path: None,
            focus,
            full_reads: [None, None],
        }
    }

    pub(super) fn play(mut self, length: usize) -> Vec<Step> {
        self.read_all();
        while self.steps.len() < length {
            let next = self.habits.next_move(&mut self.rng);
            // A move that the file has no room for gives way to a read.
            if self.make(next).is_none() {
                self.read_all();
            }
        }
        self.steps.truncate(length);
        self.steps
    }

    fn make(&mut self, next: Move) -> Option<()> {
        match next {
            Move::Edit => self.edit(self.usual_source(), 1)?,
            Move::Batch => {
                let count = self.rng.usize(2..=4);
                self.edit(self.usual_source(), count)?;
            }
            Move::EditsInFlight => self.edits_in_flight()?,
            Move::EditFromReply => self.edit_from_reply()?,
            Move::EditFromSearch => self.edit_from_search()?,
            Move::EditAcrossPages => self.edit_across_pages()?,
            Move::InterruptedEdit => self.interrupted_edit()?,
            Move::EditBelowNewFunction => self.edit_below_new_function()?,
            Move::EditALookAlike => self.edit_a_look_alike()?,
            Move::Amend => self.amend()?,
            Move::Paste => self.paste()?,
            Move::Write => self.write()?,
            Move::WriteBack => {
                self.read_page()?;
                self.take(self.step(Action::WriteBack));
            }
            Move::Undo => self.take(self.step(Action::Undo)),
            Move::ReadAll => self.read_all(),
            Move::ReadPage => self.read_page()?,
            Move::Drift => self.drift()?,
            Move::Recreate => self.recreate()?,
            Move::Rename => {
                let to = format!("renamed-{}.txt", self.steps.len());
                self.take(self.step(Action::Rename(to.clone())));
                self.path = Some(to);
            }
            Move::Restart => self.take(self.step(Action::Restart)),
            Move::SwitchClient => self.switch_client(),
        }
        Some(())
    }

    fn step(&self, action: Action) -> Step {
        Step {
            path: self.path.clone(),
            client: self.client,
            optional: true,
            ..action.into()
        }
    }

    fn take(&mut self, step: Step) {
        // A step that cannot be taken here is one that a subject would skip too.
        let _ = self.world.rehearse(&step);
        self.steps.push(step);
    }

    /// Takes a step, and gives the label of its reply.
    fn take_labelled(&mut self, mut step: Step) -> String {
        let label = format!("step-{}", self.steps.len() + 1);
        step.label = Some(label.clone());
        self.take(step);
        label
    }

    fn now(&self) -> Option<&Document> {
        self.world
            .now(self.path.as_deref().unwrap_or(crate::MAIN_FILE))
    }

    /// The label that the agent takes its anchors from, or none for its last read.
    fn usual_source(&self) -> Option<String> {
        if self.habits.keeps_old_anchors {
            self.full_reads[self.client.index()].clone()
        } else {
            None
        }
    }

    fn view(&self, from: &Option<String>) -> Option<View> {
        let step = Step {
            from: from.clone(),
            ..self.step(Action::WriteBack)
        };
        self.world.view_of(&step).cloned()
    }

    /// The index of one of `total` lines: mostly near the focus, and sometimes at an end or anywhere.
    fn pick_line(&mut self, total: usize) -> Option<usize> {
        let last = total.checked_sub(1)?;
        Some(match self.rng.u8(..20) {
            0 => 0,
            1 => last,
            2..=4 => self.rng.usize(..total),
            _ => self
                .rng
                .usize(self.focus.saturating_sub(REACH).min(last)..=last.min(self.focus + REACH)),
        })
    }

    /// Lines of a view whose two ends were shown.
    fn pick_target(&mut self, view: &View) -> Option<Range<usize>> {
        const TRIES: usize = 10;
        const LENGTHS: [usize; 8] = [1, 1, 1, 2, 2, 3, 5, 13];
        for _ in 0..TRIES {
            let start = self.pick_line(view.text().len())?;
            let end = view
                .text()
                .len()
                .min(start + LENGTHS[self.rng.usize(..LENGTHS.len())]);
            if view.shows(start) && view.shows(end - 1) {
                return Some(start..end);
            }
        }
        None
    }

    fn new_lines(&mut self) -> Vec<String> {
        const COUNTS: [usize; 8] = [1, 1, 1, 2, 2, 3, 4, 14];
        let count = match self.style.twin_blocks {
            // A whole function more puts each twin where the one before it was.
            Some(length) if self.rng.bool() => length,
            _ => COUNTS[self.rng.usize(..COUNTS.len())],
        };
        (0..count)
            .map(|_| self.style.line("mine", &mut self.rng))
            .collect()
    }

    /// A dialect with no insert restates the line. Among copies of it, no tool could say which is the old one.
    fn lines_unlike(&mut self, view: &View, index: usize) -> Vec<String> {
        let mut lines = self.new_lines();
        for line in &mut lines {
            if view.text().text(index) == Some(line.as_bytes()) {
                *line = self.style.fresh_line("mine", &mut self.rng);
            }
        }
        lines
    }

    fn edit_of(&mut self, view: &View, target: Range<usize>) -> Edit {
        let first_line = target.start + 1;
        match self.rng.u8(..10) {
            0 => Edit::Replace(Span::of(target), Vec::new()),
            1 | 2 => Edit::After(first_line, self.lines_unlike(view, target.start)),
            3 => Edit::Before(first_line, self.lines_unlike(view, target.start)),
            5 if self.style.lone_cr => Edit::Replace(
                Span {
                    from: first_line,
                    to: first_line,
                },
                vec![self.style.line_with_cr("mine", &mut self.rng)],
            ),
            // The file keeps its size, which a cache keyed on size and time would miss.
            4 => {
                let old = view
                    .text()
                    .text(target.start)
                    .unwrap_or_default()
                    .to_str_lossy();
                let is_short_ascii = old.len() < 200
                    && old
                        .chars()
                        .all(|each| each == '\t' || (' '..='~').contains(&each));
                let new = old.replace(|each: char| each.is_ascii_lowercase(), "z");
                let lines = if is_short_ascii && new != old {
                    vec![new]
                } else {
                    self.new_lines()
                };
                Edit::Replace(
                    Span {
                        from: first_line,
                        to: first_line,
                    },
                    lines,
                )
            }
            _ => Edit::Replace(Span::of(target), self.new_lines()),
        }
    }

    /// Up to `count` edits of lines that do not touch.
    fn pick_edits(&mut self, view: &View, count: usize) -> Option<Vec<Edit>> {
        let mut edits: Vec<Edit> = Vec::new();
        for _ in 0..count {
            let target = self.pick_target(view)?;
            let edit = self.edit_of(view, target);
            let touches = |other: &Edit| {
                edit.named().from <= other.named().to + 1
                    && other.named().from <= edit.named().to + 1
            };
            if !edits.iter().any(touches) {
                edits.push(edit);
            }
        }
        Some(edits)
    }

    fn edit(&mut self, from: Option<String>, count: usize) -> Option<()> {
        let view = self.view(&from)?;
        let edits = self.pick_edits(&view, count)?;
        self.send(edits, from);
        Some(())
    }

    fn send(&mut self, edits: Vec<Edit>, from: Option<String>) {
        self.focus = edits[0].place().start + edits[0].lines().len() / 2;
        self.take(Step {
            from,
            ..self.step(Action::Edit(edits, Anchors::Read))
        });
        match self.habits.after_edit {
            AfterEdit::Nothing => {}
            AfterEdit::ReadsAll => self.read_all(),
            AfterEdit::LooksAround => {
                let margin = self.rng.usize(1..=15);
                self.read_lines(self.focus.saturating_sub(margin)..self.focus + margin);
            }
        }
    }

    /// Each replaces a line by one line, so that their order cannot matter.
    fn edits_in_flight(&mut self) -> Option<()> {
        let from = self.usual_source();
        let view = self.view(&from)?;
        let mut taken = Vec::new();
        for _ in 0..self.rng.usize(2..=6) {
            let line = self.pick_target(&view)?.start + 1;
            if taken.contains(&line) {
                continue;
            }
            let edit = Edit::Replace(
                Span {
                    from: line,
                    to: line,
                },
                vec![self.style.fresh_line("mine", &mut self.rng)],
            );
            let step = self.step(Action::Edit(vec![edit], Anchors::Read));
            self.take(Step {
                from: from.clone(),
                together: !taken.is_empty(),
                ..step
            });
            taken.push(line);
        }
        Some(())
    }

    fn edit_from_reply(&mut self) -> Option<()> {
        let from = self.usual_source();
        let view = self.view(&from)?;
        let edits = self.pick_edits(&view, 1)?;
        let place = edits[0].place().start;
        let reply = self.take_labelled(Step {
            from,
            ..self.step(Action::Edit(edits, Anchors::Read))
        });
        // A reply shows only a few rows around the edit.
        let last = self.now()?.len().checked_sub(1)?;
        let line = (place + self.rng.usize(..3)).saturating_sub(1).min(last);
        self.edit_one_line(reply, line)
    }

    fn edit_from_search(&mut self) -> Option<()> {
        let line = self.pick_line(self.now()?.len())?;
        let word = longest_word(self.now()?.text(line)?)?;
        let reply = self.take_labelled(self.step(Action::Search(word)));
        self.edit_one_line(reply, line)
    }

    fn edit_one_line(&mut self, reply: String, line: usize) -> Option<()> {
        let from = Some(reply);
        let view = self.view(&from)?;
        let edit = self.edit_of(&view, line..line + 1);
        self.send(vec![edit], from);
        Some(())
    }

    fn edit_across_pages(&mut self) -> Option<()> {
        let total = self.now()?.len();
        let first = self.pick_line(total)?;
        let last = (total - 1).min(first + self.rng.usize(2..=REACH));
        self.read_lines(first.saturating_sub(1)..first + 1);
        self.read_lines(last..last + 2);
        let edit = Edit::Replace(Span::of(first..last + 1), self.new_lines());
        self.send(vec![edit], None);
        Some(())
    }

    fn interrupted_edit(&mut self) -> Option<()> {
        const INTERRUPTIONS: [Move; 5] = [
            Move::ReadPage,
            Move::ReadPage,
            Move::Rename,
            Move::Restart,
            Move::Drift,
        ];
        let total = self.now()?.len();
        let first = self.pick_line(total.checked_sub(2)?)?;
        let target = first..total.min(first + self.rng.usize(3..=6));
        let planned_from = self.take_labelled(self.step(Action::Read(None)));
        let inside = self.rng.usize(target.start + 1..target.end - 1);
        let theirs = self.style.fresh_line("theirs", &mut self.rng);
        self.take(self.step(Action::Drift(vec![Change::Reword(
            inside + 1,
            vec![theirs],
        )])));
        let interruption = INTERRUPTIONS[self.rng.usize(..INTERRUPTIONS.len())];
        self.make(interruption)?;
        let edit = Edit::Replace(Span::of(target), self.new_lines());
        self.send(vec![edit], Some(planned_from));
        Some(())
    }

    fn edit_below_new_function(&mut self) -> Option<()> {
        let length = self.style.twin_blocks?;
        let total = self.now()?.len();
        let gap = self.pick_line(total.checked_sub(2 * length)?)?;
        let full_read = self.take_labelled(self.step(Action::Read(None)));
        let function = (0..length)
            .map(|_| self.style.fresh_line("mine", &mut self.rng))
            .collect();
        self.take(self.step(Action::Edit(
            vec![Edit::Before(gap + 1, function)],
            Anchors::Read,
        )));
        let page_end = gap + length + self.rng.usize(1..length);
        self.read_lines(gap..page_end);
        let edit = Edit::Replace(Span::of(page_end - 1..page_end + 1), self.new_lines());
        self.send(vec![edit], Some(full_read));
        Some(())
    }

    fn edit_a_look_alike(&mut self) -> Option<()> {
        let gap = self.pick_line(self.now()?.len())?;
        let own_lines = self.rng.usize(..3);
        let [mut first, second, third] =
            [(); 3].map(|()| self.style.function(own_lines, &mut self.rng));
        let length = first.len();
        first.extend(second);
        self.take(self.step(Action::Drift(vec![Change::Edit(Edit::After(gap, first))])));
        let read = self.take_labelled(self.step(Action::Read(None)));

        let upper = Span::of(gap..gap + length);
        let change = match self.rng.u8(..4) {
            0 | 1 => Change::Move(upper, gap + 2 * length),
            2 => Change::Edit(Edit::After(gap, third)),
            _ => Change::Edit(Edit::Replace(upper, Vec::new())),
        };
        self.take(self.step(Action::Drift(vec![change])));
        let shared_line = gap + length * self.rng.usize(1..=2);
        let edit = Edit::Replace(Span::of(shared_line - 1..shared_line), self.new_lines());
        self.send(vec![edit], Some(read));
        Some(())
    }

    fn amend(&mut self) -> Option<()> {
        let from = self.usual_source();
        let view = self.view(&from)?;
        let hard_to_show = view
            .text()
            .texts()
            .position(|line| line.len() > 1000 || !line.is_utf8());
        let index = match hard_to_show {
            Some(index) if self.rng.bool() => index,
            _ => self.pick_target(&view)?.start,
        };
        let old = longest_word(view.text().text(index)?)?;
        let amendment = Amendment {
            line: index + 1,
            new: format!("{old}_{}", self.steps.len()),
            old,
        };
        self.take(Step {
            from,
            ..self.step(Action::Amend(amendment))
        });
        Some(())
    }

    /// Lines of an earlier read are copied to another place, with their tags by mistake.
    fn paste(&mut self) -> Option<()> {
        let source = self.full_reads[self.client.index()].clone();
        let copied = self.view(&source)?;
        let lines = self
            .pick_target(&copied)?
            .take(3)
            .map(|index| Some(copied.text().text(index)?.to_str().ok()?.to_owned()));
        let lines = lines.collect::<Option<_>>()?;
        let below = self.pick_target(&self.view(&None)?)?.start + 1;
        let step = self.step(Action::Edit(vec![Edit::After(below, lines)], Anchors::Read));
        self.take(Step {
            pasted: source,
            ..step
        });
        Some(())
    }

    /// The file as the agent once read it, with one more line.
    fn write(&mut self) -> Option<()> {
        let view = self.view(&self.full_reads[self.client.index()])?;
        let text = view.text().bytes().to_str().ok()?;
        let content = text
            .lines()
            .map(|line| line.trim_start_matches('\u{feff}').to_owned() + "\n")
            .collect::<String>();
        let added = self.style.fresh_line("mine", &mut self.rng);
        self.take(self.step(Action::Write(format!("{content}{added}\n"))));
        Some(())
    }

    fn read_all(&mut self) {
        let label = self.take_labelled(self.step(Action::Read(None)));
        let kept = &mut self.full_reads[self.client.index()];
        if kept.is_none() || chance(&mut self.rng, 40) {
            *kept = Some(label);
        }
    }

    fn read_page(&mut self) -> Option<()> {
        let start = self.pick_line(self.now()?.len())?;
        let length = self.rng.usize(1..=12);
        self.read_lines(start..start + length);
        Some(())
    }

    fn read_lines(&mut self, lines: Range<usize>) {
        let lines = lines.start..lines.end.min(self.now().map_or(0, Document::len));
        if !lines.is_empty() {
            self.take(self.step(Action::Read(Some(Span::of(lines)))));
        }
    }

    /// Somebody else's lines are all new ones. With copies, no tool could be sure which line is which.
    fn drift(&mut self) -> Option<()> {
        let total = self.now()?.len();
        let start = self.pick_line(total)?;
        let block = start..total.min(start + self.rng.usize(1..=4));
        let count = self.style.twin_blocks.unwrap_or(block.len());
        let theirs: Vec<_> = (0..count)
            .map(|_| self.style.fresh_line("theirs", &mut self.rng))
            .collect();
        let change = match self.rng.u8(..20) {
            0..=7 => Change::Reword(start + 1, theirs[..1].to_vec()),
            8..=11 => Change::Edit(Edit::After(start, theirs)),
            12 => Change::Edit(Edit::After(total, theirs)),
            13..=15 => Change::Edit(Edit::Replace(Span::of(block), Vec::new())),
            16 => Change::Indent(Span::of(block), "    ".into()),
            17 => Change::Endings(if self.rng.bool() {
                Ending::Crlf
            } else {
                Ending::Lf
            }),
            _ => {
                // After a move of lines that have twins, nobody could say which of them had moved.
                let now = self.now()?;
                let has_a_twin = |index| {
                    now.texts()
                        .filter(|&text| Some(text) == now.text(index))
                        .count()
                        > 1
                };
                if block.clone().any(has_a_twin) {
                    return None;
                }
                let gap = if self.rng.bool() {
                    self.rng.usize(..=block.start)
                } else {
                    self.rng.usize(block.end..=total)
                };
                Change::Move(Span::of(block), gap)
            }
        };
        self.take(self.step(Action::Drift(vec![change])));
        Some(())
    }

    /// The file is deleted, and another of the same length takes its name.
    fn recreate(&mut self) -> Option<()> {
        let total = self.now()?.len().min(40);
        let text = (0..total)
            .map(|_| self.style.fresh_line("theirs", &mut self.rng) + "\n")
            .collect();
        self.take(self.step(Action::Drift(vec![Change::Remove])));
        self.take(self.step(Action::Drift(vec![Change::Rewrite(text)])));
        Some(())
    }

    fn switch_client(&mut self) {
        self.client = match self.client {
            Client::First => Client::Second,
            Client::Second => Client::First,
        };
        if self.full_reads[self.client.index()].is_none() {
            self.read_all();
        }
    }
}

fn longest_word(line: &[u8]) -> Option<String> {
    let words = line.split(|byte| !byte.is_ascii_alphanumeric() && *byte != b'_');
    let longest = words.take(10).max_by_key(|word| word.len())?;
    (longest.len() > 1).then(|| longest.to_str_lossy().into_owned())
}
