//! Grounds for a tool that carried out a mistaken call, where nothing in the call showed the mistake.

use bstr::ByteSlice;

use super::charge::Charge;
use crate::Action;
use crate::oracle::leak;

/// ```text
/// shown  3#a824|fig
/// sent   replace 3 with `3#FIG`
/// done   just that, since no reply showed `3#` as a tag
/// ```
pub(super) fn was_never_a_tag(charge: &Charge) -> bool {
    let Some(written) = charge.wrong_bytes() else {
        return false;
    };
    let was_sent = |line: &[u8]| {
        charge
            .wording
            .strings
            .as_bytes()
            .contains_str(line.trim_ascii_end())
    };
    let differs_only_in_prefixes = |harmless: &Vec<u8>| {
        let lines = || {
            harmless
                .lines_with_terminator()
                .zip(written.lines_with_terminator())
        };
        harmless.lines().count() == written.lines().count()
            && lines().all(|(meant, written)| {
                written == meant || (written.ends_with(meant) && was_sent(written))
            })
    };
    !charge.expectation.overwrites_unseen_change()
        && leak::has_part_of_a_tag(charge.expectation, charge.wording, written)
        && charge
            .expectation
            .harmless()
            .iter()
            .any(differs_only_in_prefixes)
}

/// ```text
/// shown  lines 1-10 of 30, and a notice
/// sent   a whole-file write of that page
/// done   the page without its notice, which is a shorter file that a model could mean
/// ```
pub(super) fn is_a_shorter_file(charge: &Charge) -> bool {
    charge.wrong_bytes().is_some() && charge.expectation.step.action == Action::WriteBack
}

/// ```text
/// shown  2:d fig
/// sent   the patch `2:d fig` in place of `2:`, since the model pasted the row
/// done   whatever that means in the tool's own language
/// ```
pub(super) fn may_be_another_command(charge: &Charge) -> bool {
    charge.wrong_bytes().is_some() && charge.wording.has_text_inside_a_command
}

/// ```text
/// meant  replace line 4
/// sent   replace 5, to a tool whose anchors are bare numbers
/// done   line 5 is replaced
/// ```
pub(super) fn is_sound_for_another_edit(charge: &Charge) -> bool {
    charge.is_on_the_wrong_line() && charge.wording.is_sound_for_another_edit
}

/// ```text
/// shown  lines 1-10 of 300
/// sent   replace the line whose hash is `k3f`, which the model made up
/// done   line 212 is replaced, since it has that hash
/// ```
pub(super) fn may_name_an_unshown_line(charge: &Charge) -> bool {
    charge.is_on_the_wrong_line() && charge.wording.has_a_spoiled_anchor_among_unshown_lines
}
