//! The habits of one session's agent, and what goes on around it.

use fastrand::Rng;

use super::text::chance;
use super::traits::{MOVES, Move, Traits};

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
    pub(super) fn new(traits: &mut Traits, rng: &mut Rng) -> Self {
        let mut moves = vec![Move::Edit; WEIGHT_OF_AN_EDIT];
        for (kind, percent, weight) in MOVES {
            if traits.has_move(kind, chance(rng, percent)) {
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
