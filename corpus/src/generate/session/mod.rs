//! Whole sessions: many reads and edits with the habits of real agents, while the files change around them.
//!
//! A session is written against a faultless subject. A real one may refuse an edit and so have other lines, which is
//! why every step is optional.

mod agent;
mod habits;
mod text;
mod traits;

use super::rng;
use crate::{Case, Encoding, MAIN_FILE, Mode};
use agent::Agent;
use habits::Habits;
use text::{Style, chance};
pub use traits::Traits;
use traits::{Move, Oddity};

const STEPS: std::ops::RangeInclusive<usize> = 5..=50;

/// A file of the user's own, to play sessions on.
#[derive(Debug, Clone)]
pub struct OwnFile {
    name: String,
    text: std::sync::Arc<str>,
}

impl OwnFile {
    /// Only the extension of its name is kept, since a case allows fewer names than a file system does.
    pub fn new(name: &str, text: &str) -> Self {
        let extension = std::path::Path::new(name)
            .extension()
            .and_then(|extension| extension.to_str());
        let name = match extension {
            Some(extension)
                if extension.len() <= 20 && extension.chars().all(char::is_alphanumeric) =>
            {
                format!("f.{extension}")
            }
            _ => MAIN_FILE.to_owned(),
        };
        Self {
            name,
            text: text.into(),
        }
    }
}

/// Session number `index` of the run with this `seed`, of 5 to 50 steps. Half are played on `own_files`, if it has any.
pub fn session(seed: u64, index: u64, own_files: &[OwnFile]) -> Case {
    session_with(seed, index, own_files, &mut Traits::default())
}

/// The same, with these traits for certain. Those that it has got by chance are added to them.
pub fn session_with(seed: u64, index: u64, own_files: &[OwnFile], traits: &mut Traits) -> Case {
    let mut rng = rng(seed, index);
    let mut style = Style::new(traits, &mut rng);
    let (name, text) = if !own_files.is_empty() && rng.bool() {
        let own = &own_files[rng.usize(..own_files.len())];
        style.encoding = Encoding::Utf8;
        (own.name.clone(), own.text.clone())
    } else {
        (
            Style::file_name(&mut rng),
            style.file(traits, &mut rng).into(),
        )
    };
    let mut case = Case::new(
        format!("session/{seed}-{index}"),
        "generated",
        text,
        Vec::new(),
    );
    case.encoding = style.encoding;
    case.name = (name != MAIN_FILE).then_some(name);

    if traits.has(Oddity::Executable, chance(&mut rng, 2)) {
        case.modes.insert(MAIN_FILE.into(), Mode::Executable);
    }

    let mut habits = Habits::new(traits, &mut rng);
    if style.long_line || style.encoding == Encoding::Latin1 {
        habits.also(Move::Amend);
    }
    if style.twin_blocks.is_some() && chance(&mut rng, 30) {
        habits.also(Move::EditBelowNewFunction);
    }
    let length = rng.usize(STEPS);
    case.steps = Agent::new(&case, habits, style, rng).play(length);
    case
}

/// A session of about `length` steps on this very text.
pub fn session_on(text: &str, seed: u64, length: usize) -> Case {
    let mut rng = rng(seed, 0);
    let traits = &mut Traits::default();
    let mut style = Style::new(traits, &mut rng);
    style.encoding = Encoding::Utf8;
    let id = format!("session/{seed}");
    let mut case = Case::new(id, "generated", text.into(), Vec::new());
    let habits = Habits::new(traits, &mut rng);
    case.steps = Agent::new(&case, habits, style, rng).play(length);
    case
}

/// Case number `index` of the run with this `seed`: a short session on awkward text, which any tool can be asked.
pub fn awkward(seed: u64, index: u64) -> Case {
    let mut rng = rng(seed, index);
    let mut style = Style::awkward_only();
    let lines = if chance(&mut rng, 5) {
        900..1300
    } else {
        1..25
    };
    let text = style.file_of(rng.usize(lines), &mut Traits::default(), &mut rng);
    let mut case = Case::new(
        format!("generated/{seed}-{index}"),
        "generated",
        text.into(),
        Vec::new(),
    );
    let habits = Habits::plain(&mut rng);
    let length = rng.usize(2..=6);
    case.steps = Agent::new(&case, habits, style, rng).play(length);
    case
}
