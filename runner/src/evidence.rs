//! What a failure is proved by: the calls, the replies and the bytes. It is saved with the results.

use std::borrow::Cow;

use bstr::{ByteSlice, ByteVec};
use hashlab_text::common_ends;
use hashlab_yaml::is_default;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// Larger files are cut down to the lines that differ.
const WHOLE_FILE_BYTES: usize = 4 << 10;
const CONTEXT_LINES: usize = 3;
const MOST_LINES: usize = 40;

/// All that it takes to audit a verdict.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Evidence {
    /// If a new process did not repeat the damage: the last calls that the old one was sent before this case.
    #[serde(default, skip_serializing_if = "is_default")]
    pub earlier_calls: Vec<String>,
    /// What happened, in order.
    pub steps: Vec<PlayedStep>,
    /// The file of the call that decided the verdict, unless no one call did.
    #[serde(default, skip_serializing_if = "is_default")]
    pub file: Option<FileEvidence>,
}

/// One step of a case, as it was played.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct PlayedStep {
    /// What the step is, in words.
    pub step: String,
    /// The calls that it made.
    #[serde(default, skip_serializing_if = "is_default")]
    pub calls: Vec<PlayedCall>,
}

/// One call and its reply. Paths are given without the scratch folder.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct PlayedCall {
    /// The tool's name and the arguments.
    pub call: String,
    /// What the model would have seen. The middle of a long reply is left out.
    pub reply: String,
    /// The reply was a refusal.
    #[serde(default, skip_serializing_if = "is_default")]
    pub refused: bool,
    /// This call decided the verdict.
    #[serde(default, skip_serializing_if = "is_default")]
    pub decided: bool,
}

/// A file before and after one call. An absent file is empty.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct FileEvidence {
    /// Its path.
    pub path: String,
    /// Of a large file, only some lines are kept. This is the number of the first.
    #[serde(default, skip_serializing_if = "is_default")]
    pub excerpt_from: Option<usize>,
    /// If the file had changed since the anchors were shown: the lines that were named and their neighbours, as they
    /// were then, with the number of the first.
    #[serde(default, skip_serializing_if = "is_default")]
    pub shown: Option<(usize, Text)>,
    /// Before the call.
    pub before: Text,
    /// An acceptable result, unless only a refusal was safe or the call was harmlessly refused.
    #[serde(default, skip_serializing_if = "is_default")]
    pub meant: Option<Text>,
    /// A refusal would have done too.
    #[serde(default, skip_serializing_if = "is_default")]
    pub may_refuse: bool,
    /// After the call.
    pub written: Text,
}

/// Bytes in JSON.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(untagged)]
pub enum Text {
    /// They are UTF-8.
    Plain(String),
    /// They are not.
    Escaped {
        /// The bytes, with escapes such as `\xE9`, `\n` and `\\`.
        escaped: String,
    },
}

impl Text {
    pub(crate) fn new(bytes: &[u8]) -> Self {
        match bytes.to_str() {
            Ok(text) => Self::Plain(text.to_owned()),
            Err(_) => Self::Escaped {
                escaped: bytes.escape_bytes().to_string(),
            },
        }
    }

    /// The bytes themselves.
    pub fn bytes(&self) -> Cow<'_, [u8]> {
        match self {
            Self::Plain(text) => text.as_bytes().into(),
            Self::Escaped { escaped } => Vec::unescape_bytes(escaped).into(),
        }
    }
}

impl FileEvidence {
    pub fn new(
        path: &str,
        [before, written]: [&[u8]; 2],
        meant: Option<&[u8]>,
        may_refuse: bool,
    ) -> Self {
        let texts = [before, meant.unwrap_or(before), written];
        let is_small = texts.iter().all(|text| text.len() <= WHOLE_FILE_BYTES);
        let (excerpt_from, [before, right, written]) = if is_small {
            (None, texts.map(Text::new))
        } else {
            let (first_line, excerpts) = excerpts(texts);
            (Some(first_line), excerpts)
        };
        Self {
            path: path.to_owned(),
            excerpt_from,
            shown: None,
            before,
            meant: meant.map(|_| right),
            may_refuse,
            written,
        }
    }

    /// What the file should hold: what was meant, or else what it held before.
    pub fn right(&self) -> Cow<'_, [u8]> {
        self.meant.as_ref().unwrap_or(&self.before).bytes()
    }
}

/// The same stretch of the text before, the right text and the written one, and the number of its first line.
fn excerpts(texts: [&[u8]; 3]) -> (usize, [Text; 3]) {
    let lines = texts.map(|text| text.lines_with_terminator().collect::<Vec<_>>());
    let [_, right, written] = &lines;
    let (head, tail) = common_ends(right, written);
    let start = head.saturating_sub(CONTEXT_LINES);
    let left_off = tail.saturating_sub(CONTEXT_LINES);
    let excerpts = lines.each_ref().map(|lines| {
        let end = lines.len().saturating_sub(left_off).min(start + MOST_LINES);
        Text::new(&lines.get(start..end).unwrap_or_default().concat())
    });
    (start + 1, excerpts)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_bytes_come_back_from_json() {
        for bytes in [&b"a\\xE9\r\n"[..], b"caf\xE9 \\n \\xE9\r\n\0"] {
            let json = serde_json::to_string(&Text::new(bytes)).unwrap();
            let read_back: Text = serde_json::from_str(&json).unwrap();
            assert_eq!(read_back.bytes(), bytes);
        }
    }

    #[test]
    fn a_large_file_is_cut_down_to_where_it_is_wrong() {
        let before: String = (1..=2000).map(|number| format!("{number}\n")).collect();
        let written = before.replace("\n1500\n", "\n");
        let file = FileEvidence::new("f", [before.as_bytes(), written.as_bytes()], None, true);
        assert_eq!(file.excerpt_from, Some(1497));
        assert_eq!(
            *file.right(),
            *b"1497\n1498\n1499\n1500\n1501\n1502\n1503\n"
        );
        assert_eq!(
            *file.written.bytes(),
            *b"1497\n1498\n1499\n1501\n1502\n1503\n"
        );
    }
}
