//! Finds settings that have no effect, so that nobody concludes from equal figures that they are useless.

use super::{Check, Counts, ForeignRows, Limits, Policy, Thresholds, Unseen};

/// The built-in policies all have this radius, whether or not they use it.
const USUAL_RADIUS: usize = 40;

impl Policy {
    /// A sentence for each setting that has been given a value, and that nothing in this policy reads.
    pub(crate) fn idle_settings(&self) -> Vec<String> {
        let mut sentences = Vec::new();
        let usual = Limits::default();
        let mut needs_check = |setting: &str, is_set: bool, check: Check| {
            if is_set && !self.has_check(check) {
                let check = crate::text::name_of(&check);
                sentences.push(format!(
                    "`{setting}` has no effect without the check `{check}`"
                ));
            }
        };
        needs_check(
            "unseen",
            self.unseen == Some(Unseen::Refuse),
            Check::ShownText,
        );
        needs_check("follow_file_hash", self.follow_file_hash, Check::ShownText);
        needs_check("recovery", !self.recovery.is_empty(), Check::Anchors);
        needs_check(
            "foreign_rows",
            self.foreign_rows != ForeignRows::default(),
            Check::NoRowsInPayload,
        );
        needs_check(
            "limits.edits",
            self.limits.edits != usual.edits,
            Check::EditCount,
        );
        needs_check(
            "limits.emptied_lines",
            self.limits.emptied_lines != usual.emptied_lines,
            Check::NotEmptied,
        );
        needs_check(
            "limits.memory_bytes",
            self.limits.memory_bytes != usual.memory_bytes,
            Check::ShownText,
        );

        let uses_radius = self.recovery.iter().any(|layer| layer.uses_radius());
        if !uses_radius && self.radius != 0 && self.radius != USUAL_RADIUS {
            sentences.push("`radius` has no effect without a `nearby-` layer in `recovery`".into());
        }
        if self.escalation.counts == Counts::Nothing && self.escalation != Thresholds::default() {
            sentences.push(
                "the thresholds of `escalation` have no effect while it counts `nothing`".into(),
            );
        }
        sentences
    }
}
