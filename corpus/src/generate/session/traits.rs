//! What sets one session apart: the moves that its agent may make, and the oddities of its file.

use std::collections::BTreeSet;

use fastrand::Rng;

/// One thing that may happen next.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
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
pub(super) const MOVES: [(Move, u8, usize); 19] = [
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

/// Something about a file that bugs hide behind.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Oddity {
    AwkwardLines,
    TwinBlocks,
    LoneCr,
    LongLine,
    Latin1,
    ManyLines,
    Bom,
    Crlf,
    MixedEndings,
    Unterminated,
    Executable,
}

const ODDITIES: [Oddity; 11] = [
    Oddity::AwkwardLines,
    Oddity::TwinBlocks,
    Oddity::LoneCr,
    Oddity::LongLine,
    Oddity::Latin1,
    Oddity::ManyLines,
    Oddity::Bom,
    Oddity::Crlf,
    Oddity::MixedEndings,
    Oddity::Unterminated,
    Oddity::Executable,
];

/// A set of moves and oddities. A session has those that it is given, and others by chance.
#[derive(Debug, Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Traits {
    moves: BTreeSet<Move>,
    oddities: BTreeSet<Oddity>,
}

impl Traits {
    /// About half of these, with one more move and one more oddity. A rare one is as likely to come as a common one.
    pub fn mutated(&self, rng: &mut Rng) -> Self {
        let mut mutant = self.clone();
        mutant.moves.retain(|_| rng.bool());
        mutant.oddities.retain(|_| rng.bool());
        mutant
            .moves
            .extend(rng.choice(MOVES).map(|(kind, ..)| kind));
        mutant.oddities.extend(rng.choice(ODDITIES));
        mutant
    }

    pub(super) fn has_move(&mut self, kind: Move, by_chance: bool) -> bool {
        if by_chance {
            self.moves.insert(kind);
        }
        self.moves.contains(&kind)
    }

    pub(super) fn has(&mut self, oddity: Oddity, by_chance: bool) -> bool {
        if by_chance {
            self.oddities.insert(oddity);
        }
        self.oddities.contains(&oddity)
    }
}
