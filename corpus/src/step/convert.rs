//! Makes a step of its keys in YAML, and the other way round.

use super::wire::{WireRead, WireStep};
use super::{Action, Anchors, Expect, Step};

impl TryFrom<WireStep> for Step {
    type Error = &'static str;

    fn try_from(wire: WireStep) -> Result<Self, Self::Error> {
        if wire.anchors != Anchors::Read && wire.edit.is_none() {
            return Err("`anchors` goes with `edit`");
        }
        let actions = [
            wire.read
                .map(WireRead::window)
                .transpose()?
                .map(Action::Read),
            wire.drift.map(Action::Drift),
            wire.edit.map(|edits| Action::Edit(edits, wire.anchors)),
            wire.call.map(Action::Call),
            wire.raw_call.map(Action::RawCall),
            wire.write.map(Action::Write),
            wire.undo.then_some(Action::Undo),
            wire.turns.map(Action::Turns),
            wire.amend.map(Action::Amend),
            wire.write_back.then_some(Action::WriteBack),
            wire.write_without_content
                .then_some(Action::WriteWithoutContent),
            wire.search.map(Action::Search),
            wire.restart.then_some(Action::Restart),
            wire.rename.map(Action::Rename),
            wire.duplicate.map(Action::Duplicate),
            wire.chmod.map(Action::Chmod),
            wire.swap.map(Action::Swap),
        ];
        let given: Vec<_> = actions.into_iter().flatten().collect();
        let Ok([action]) = <[Action; 1]>::try_from(given) else {
            return Err(
                "a step has exactly one of `read`, `search`, `edit`, `amend`, `call`, `raw_call`, `write`, \
                        `write_back`, `write_without_content`, `undo`, `drift`, `rename`, `duplicate`, `chmod`, `swap`, `restart` and `turns`",
            );
        };
        Ok(Self {
            action,
            path: wire.path,
            spelling: wire.spelling,
            expect: Expect {
                accept: wire.accept,
                as_sent: wire.as_sent,
                sound: wire.sound,
                unsure: wire.unsure,
                repeat: wire.repeat,
                escalation: wire.escalation,
            },
            label: wire.label,
            from: wire.from,
            pasted: wire.pasted,
            slip: wire.slip,
            client: wire.client,
            together: wire.together,
            optional: wire.optional,
            preview: wire.preview,
            disk_full: wire.disk_full,
            keeps_time: wire.keeps_time,
            argument: wire.argument,
        })
    }
}

impl From<Step> for WireStep {
    fn from(step: Step) -> Self {
        let mut wire = Self {
            path: step.path,
            spelling: step.spelling,
            accept: step.expect.accept,
            as_sent: step.expect.as_sent,
            sound: step.expect.sound,
            unsure: step.expect.unsure,
            repeat: step.expect.repeat,
            escalation: step.expect.escalation,
            label: step.label,
            from: step.from,
            pasted: step.pasted,
            slip: step.slip,
            client: step.client,
            together: step.together,
            optional: step.optional,
            preview: step.preview,
            disk_full: step.disk_full,
            keeps_time: step.keeps_time,
            argument: step.argument,
            ..Self::default()
        };
        match step.action {
            Action::Read(span) => {
                wire.read = Some(WireRead {
                    from: span.map(|at| at.from),
                    to: span.map(|at| at.to),
                })
            }
            Action::Drift(changes) => wire.drift = Some(changes),
            Action::Edit(edits, anchors) => {
                wire.edit = Some(edits);
                wire.anchors = anchors;
            }
            Action::Call(arguments) => wire.call = Some(arguments),
            Action::RawCall(text) => wire.raw_call = Some(text),
            Action::Write(text) => wire.write = Some(text),
            Action::Undo => wire.undo = true,
            Action::Turns(turns) => wire.turns = Some(turns),
            Action::Amend(amendment) => wire.amend = Some(amendment),
            Action::WriteBack => wire.write_back = true,
            Action::WriteWithoutContent => wire.write_without_content = true,
            Action::Search(text) => wire.search = Some(text),
            Action::Restart => wire.restart = true,
            Action::Rename(path) => wire.rename = Some(path),
            Action::Duplicate(path) => wire.duplicate = Some(path),
            Action::Chmod(mode) => wire.chmod = Some(mode),
            Action::Swap(swap) => wire.swap = Some(swap),
        }
        wire
    }
}
