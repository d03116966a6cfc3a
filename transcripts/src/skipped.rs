//! What an import left out, and why.

use std::collections::HashMap;
use std::fmt;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Reason {
    FolderUnreadable,
    FileOfAnotherName,
    FileUnreadable,
    FileBadlyCompressed,
    FileTooLarge,
    FileNotJson,
    FileInUnknownFormat,
    LineNotJson,
    LineTooLong,
    LastLineCutOff,
    TraceCutOff,
    NoEditCall,
    EditWithNoResult,
    Declined,
    Cancelled,
    HostRule,
    InAScript,
    NeverRead,
    FileNotShown,
    OlderAnchors,
    CallNotUnderstood,
    CauseNotShown,
    AlteredByTool,
    InAnotherLog,
    PastLimit,
}

impl Reason {
    /// Whether it counts edit calls, and not files or lines.
    pub fn counts_calls(self) -> bool {
        matches!(
            self,
            Self::EditWithNoResult
                | Self::Declined
                | Self::Cancelled
                | Self::HostRule
                | Self::InAScript
                | Self::NeverRead
                | Self::FileNotShown
                | Self::OlderAnchors
                | Self::CallNotUnderstood
                | Self::CauseNotShown
                | Self::AlteredByTool
                | Self::InAnotherLog
                | Self::PastLimit
        )
    }

    pub fn is_no_transcript(self) -> bool {
        matches!(
            self,
            Self::FileUnreadable
                | Self::FileBadlyCompressed
                | Self::FileTooLarge
                | Self::FileNotJson
                | Self::FileInUnknownFormat
        )
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            Self::FileUnreadable => "files that cannot be opened",
            Self::FolderUnreadable => "folders that cannot be listed",
            Self::FileOfAnotherName => "files that are not named as logs are",
            Self::FileBadlyCompressed => "files that cannot be decompressed",
            Self::FileTooLarge => "files that decompress to over the limit of 1 GiB",
            Self::FileNotJson => "files that are not JSON in UTF-8",
            Self::FileInUnknownFormat => "files in no known transcript format",
            Self::LineNotJson => "lines that are not JSON",
            Self::LineTooLong => "lines over the limit of 32 MiB",
            Self::LastLineCutOff => "cut-off last lines",
            Self::TraceCutOff => "traces that break off",
            Self::EditWithNoResult => "edits with no result",
            Self::NoEditCall => "logs with no edit call",
            Self::Declined => "edits that the user declined",
            Self::Cancelled => "edits that were cancelled",
            Self::HostRule => "edits that a rule of the host stopped",
            Self::InAScript => "patches inside a shell command or a script",
            Self::NeverRead => "failures on a file that was never read",
            Self::FileNotShown => "failures where the log does not show the lines as they then were",
            Self::OlderAnchors => "failures with older anchors, where the log does not show all that changed",
            Self::CallNotUnderstood => "failures whose call cannot be made out, or names lines that were never shown",
            Self::CauseNotShown => "failures that the call and the file in the log do not explain",
            Self::AlteredByTool => "edits that were not found as sent, where the log does not say whether that was wanted",
            Self::InAnotherLog => "edits that an earlier log has too",
            Self::PastLimit => "failures whose case would be past a limit",
        })
    }
}

/// All that was left out for one reason.
#[derive(Debug)]
pub struct Skip {
    pub reason: Reason,
    pub count: usize,
    pub first_place: String,
}

#[derive(Debug, Default)]
pub struct Skipped {
    by_reason: HashMap<Reason, Skip>,
}

impl Skipped {
    pub fn add(&mut self, reason: Reason, place: &str, count: usize) {
        let first = || Skip {
            reason,
            count: 0,
            first_place: place.into(),
        };
        self.by_reason.entry(reason).or_insert_with(first).count += count;
    }

    /// In the alphabetical order of the reasons.
    pub fn in_order(&self) -> Vec<&Skip> {
        let mut skips: Vec<_> = self.by_reason.values().collect();
        skips.sort_by_key(|skip| skip.reason.to_string());
        skips
    }
}
