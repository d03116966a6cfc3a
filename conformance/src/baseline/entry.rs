//! The known verdict of one subject on one case.

use hashlab_corpus::Verdict;
use hashlab_yaml::{is_default, quoted};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::results::{Record, Standing, is_failure};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Entry {
    /// The known verdict.
    pub(super) verdict: Verdict,
    /// The case's digest. If the case has changed, it counts as unknown.
    pub(super) digest: String,
    /// The subject is known not to give an escalation level that the case states.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) unmet_escalation: bool,
    /// Why the verdict is accepted.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) reason: Option<String>,
}

impl Entry {
    pub(super) fn standing_of(&self, record: &Record) -> Standing {
        if record.unmet_escalation && !self.unmet_escalation {
            return Standing::Failed;
        }
        let escalation_is_mended = self.unmet_escalation && !record.unmet_escalation;
        // A lower rank is better, and a case that cannot be asked has none.
        match (self.verdict.rank(), record.verdict.rank()) {
            (was, now) if was == now && escalation_is_mended => Standing::Improved,
            (was, now) if was == now => Standing::Expected,
            (None, _) if is_failure(record.verdict) => Standing::Failed,
            (None, _) => Standing::Improved,
            (Some(was), Some(now)) if now < was => Standing::Improved,
            (Some(_), _) => Standing::Failed,
        }
    }

    pub(super) fn to_yaml(&self) -> String {
        let mut fields = format!(
            "verdict: {}, digest: {}",
            self.verdict,
            quoted(&self.digest)
        );
        if self.unmet_escalation {
            fields += ", unmet_escalation: true";
        }
        if let Some(reason) = &self.reason {
            fields += &format!(", reason: {}", quoted(reason));
        }
        format!("{{{fields}}}")
    }
}
