//! The habits of one session's agent, and what goes on around it.

use fastrand::Rng;

use super::text::chance;

/// What the agent does after each of its edits.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum AfterEdit {
    /// It goes on from what it has.
    Nothing,
    /// It reads the whole file again.
    ReadsAll,
    /// It looks at the lines around the edit.
    LooksAround,
}

/// One thing that may happen next.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Move {
    Edit,
    Batch,
    EditsInFlight,
    /// An edit by the rows in the reply to the last one, whether that was applied or refused.
    EditFromReply,
    EditFromSearch,
    /// Two pages are read, and a range from one to the other is replaced.
    EditAcrossPages,
    /// The agent plans to replace a range, somebody changes a line inside it, and something else happens before the edit.
    InterruptedEdit,
    /// The agent adds a function, looks at it, and edits the next one by the anchors of its full read.
    EditBelowNewFunction,
    /// Two similar functions appear and are read. They drift, and a line that both have is edited.
    EditALookAlike,
    Amend,
    Paste,
    Write,
    WriteBack,
    Undo,
    ReadAll,
    ReadPage,
    Drift,
    Recreate,
    Rename,
    Restart,
    SwitchClient,
}

/// Each move beyond a plain edit: in what percentage of sessions it can happen, and its weight in those.
const MOVES: [(Move, u8, usize); 19] = [
    (Move::EditALookAlike, 10, 2),
    (Move::InterruptedEdit, 15, 3),
    (Move::Batch, 30, 3),
    (Move::EditsInFlight, 10, 2),
    (Move::EditFromReply, 25, 4),
    (Move::EditFromSearch, 10, 2),
    (Move::EditAcrossPages, 20, 3),
    (Move::Amend, 20, 2),
    (Move::Paste, 4, 1),
    (Move::Write, 15, 2),
    (Move::WriteBack, 2, 1),
    (Move::Undo, 4, 1),
    (Move::ReadAll, 60, 2),
    (Move::ReadPage, 35, 3),
    (Move::Drift, 55, 4),
    (Move::Recreate, 3, 1),
    (Move::Rename, 6, 2),
    // Each of these two costs a process.
    (Move::Restart, 4, 1),
    (Move::SwitchClient, 6, 3),
];
const WEIGHT_OF_AN_EDIT: usize = 8;

/// Each session has only a few of the habits, so that a fault that one brings out does not hide the others.
pub(super) struct Habits {
    pub(super) after_edit: AfterEdit,
    /// It takes its anchors from an earlier read of the whole file, whatever it has looked at since.
    pub(super) keeps_old_anchors: bool,
    /// Each move, as many times as its weight.
    moves: Vec<Move>,
}

impl Habits {
    pub(super) fn new(rng: &mut Rng) -> Self {
        let mut moves = vec![Move::Edit; WEIGHT_OF_AN_EDIT];
        for (kind, percent, weight) in MOVES {
            if chance(rng, percent) {
                moves.extend(std::iter::repeat_n(kind, weight));
            }
        }
        let after_edit = [
            AfterEdit::Nothing,
            AfterEdit::ReadsAll,
            AfterEdit::LooksAround,
        ][rng.usize(..3)];
        let keeps_old_anchors = chance(
            rng,
            if after_edit == AfterEdit::LooksAround {
                80
            } else {
                25
            },
        );
        Self {
            after_edit,
            keeps_old_anchors,
            moves,
        }
    }

    /// Only what every tool can be asked.
    pub(super) fn plain(rng: &mut Rng) -> Self {
        Self {
            after_edit: if rng.bool() {
                AfterEdit::ReadsAll
            } else {
                AfterEdit::Nothing
            },
            keeps_old_anchors: false,
            moves: vec![
                Move::Edit,
                Move::Edit,
                Move::Edit,
                Move::Edit,
                Move::Batch,
                Move::Drift,
                Move::Drift,
            ],
        }
    }

    pub(super) fn also(&mut self, kind: Move) {
        self.moves.extend([kind; 3]);
    }

    pub(super) fn next_move(&self, rng: &mut Rng) -> Move {
        self.moves[rng.usize(..self.moves.len())]
    }
}
