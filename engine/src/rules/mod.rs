//! Repair rules. Each hooks in on the call, on a payload or at the splice, and a policy lists those that it wants.

mod anchor_choice;
mod anchor_spelling;
mod anchor_tail;
mod echo;
mod envelope;
mod indent;
mod lenient_json;
mod payload_shape;
mod prefixes;
mod rewrap;
mod shown_tags;

use std::ops::Range;
use std::sync::Arc;

use hashlab_formats::{Format, Lines, Whitespace};
use regex::Regex;
use serde_json::{Map, Value};

use crate::dialect::Shape;
use crate::reply::Notes;
use crate::request::{Edit, Op};
use crate::{Engine, Problem, Warning};

const SPACE: Whitespace = Whitespace::Javascript;

/// One repair. Each hook says whether it changed anything, and by default it does not.
pub trait Rule: Send + Sync {
    /// The name that policies use.
    fn name(&self) -> &'static str;

    /// What it does, as a sentence that a reply can carry.
    fn about(&self) -> &'static str;

    /// Repairs the raw arguments, before the dialect decodes them.
    fn arguments(&self, _arguments: &mut Map<String, Value>, _call: &Call) -> bool {
        false
    }

    /// Repairs one edit, while its anchors are still strings.
    fn edit(&self, _edit: &mut Edit, _context: &EditContext) -> bool {
        false
    }

    /// Repairs the new lines, knowing nothing else.
    fn payload(&self, _payload: &mut Payload) -> bool {
        false
    }

    /// Repairs the new lines beside the old ones, or refuses them.
    fn splice(&self, _seam: &mut Seam) -> Result<bool, Problem> {
        Ok(false)
    }
}

/// What a rule on the raw arguments may know.
#[non_exhaustive]
pub struct Call<'a> {
    /// The profile's format.
    pub format: &'a Format,
    /// Where the dialect keeps things.
    pub shape: &'a Shape,
    /// The call is to the edit tool.
    pub editing: bool,
    /// Whether something is at a path.
    pub exists: &'a dyn Fn(&str) -> bool,
}

/// What a rule on one edit may know.
#[non_exhaustive]
pub struct EditContext<'a> {
    /// The profile's format.
    pub format: &'a Format,
    /// Where the dialect keeps things.
    pub shape: &'a Shape,
    /// The text that was last shown, if the policy remembers it.
    pub last_shown: Option<&'a [u8]>,
    engine: &'a Engine,
}

/// The new lines of one edit.
#[non_exhaustive]
pub struct Payload<'a> {
    /// The profile's format.
    pub format: &'a Format,
    /// The lines.
    pub lines: &'a mut Vec<String>,
    /// An earlier rule has changed them.
    pub repaired: bool,
}

/// Where new lines meet old ones.
#[non_exhaustive]
pub struct Seam<'a> {
    /// The profile's format.
    pub format: &'a Format,
    /// What the edit does.
    pub op: Op,
    /// The edit named a line, and not just an end of the file.
    pub anchored: bool,
    /// It named two lines, even if they are the same one.
    pub is_range: bool,
    /// The indexes of the lines that go, or the gap that is filled.
    pub at: Range<usize>,
    /// How many lines there are.
    pub total: usize,
    /// The lines that go.
    pub old: Vec<String>,
    /// The line above.
    pub before: Option<String>,
    /// The line below.
    pub after: Option<String>,
    /// The new lines.
    pub lines: Vec<String>,
    /// They came as one string, where the dialect also takes a list.
    pub lines_were_string: bool,
    /// The file as it was at the start of the call.
    pub file: &'a Lines<'a>,
    /// The text that the anchors were taken from.
    pub shown: &'a Lines<'a>,
    /// The indexes in `shown` of the lines that the anchors named.
    pub named: Range<usize>,
    /// What the reply should say.
    pub warnings: Vec<Warning>,
}

#[derive(Clone, Copy)]
enum Hook {
    Arguments(fn(&mut Map<String, Value>, &Call) -> bool),
    Edit(fn(&mut Edit, &EditContext) -> bool),
    Payload(fn(&mut Payload) -> bool),
    Splice(fn(&mut Seam) -> Result<bool, Problem>),
}

/// A name, a description and a hook.
#[derive(Clone, Copy)]
struct Builtin(&'static str, &'static str, Hook);

impl Rule for Builtin {
    fn name(&self) -> &'static str {
        self.0
    }

    fn about(&self) -> &'static str {
        self.1
    }

    fn arguments(&self, arguments: &mut Map<String, Value>, call: &Call) -> bool {
        matches!(self.2, Hook::Arguments(repair) if repair(arguments, call))
    }

    fn edit(&self, edit: &mut Edit, context: &EditContext) -> bool {
        matches!(self.2, Hook::Edit(repair) if repair(edit, context))
    }

    fn payload(&self, payload: &mut Payload) -> bool {
        matches!(self.2, Hook::Payload(repair) if repair(payload))
    }

    fn splice(&self, seam: &mut Seam) -> Result<bool, Problem> {
        if let Hook::Splice(repair) = self.2 {
            repair(seam)
        } else {
            Ok(false)
        }
    }
}

pub(crate) fn builtin() -> impl Iterator<Item = Arc<dyn Rule>> {
    let on_call = [
        envelope::RULES,
        anchor_spelling::RULES,
        anchor_tail::RULES,
        anchor_choice::RULES,
    ];
    let on_lines = [
        prefixes::RULES,
        payload_shape::RULES,
        shown_tags::RULES,
        echo::RULES,
        rewrap::RULES,
        indent::RULES,
    ];
    on_call
        .into_iter()
        .chain(on_lines)
        .flatten()
        .map(|&rule| Arc::new(rule) as _)
}

pub(crate) fn repair_arguments(
    engine: &Engine,
    arguments: &mut Map<String, Value>,
    call: &Call,
    notes: &mut Notes,
) {
    for rule in engine
        .rules
        .iter()
        .filter(|rule| rule.arguments(arguments, call))
    {
        notes.rule(rule.name());
        notes.warnings.push(announce(&**rule));
    }
}

pub(crate) fn repair_edits(
    engine: &Engine,
    edits: &mut [Edit],
    last_shown: Option<&[u8]>,
    notes: &mut Notes,
) {
    let context = EditContext {
        format: &engine.format,
        shape: engine.dialect.shape(),
        last_shown,
        engine,
    };
    for edit in edits {
        for rule in engine.rules.iter().filter(|rule| rule.edit(edit, &context)) {
            notes.rule(rule.name());
            notes.warnings.push(announce(&**rule));
        }
        let Some(lines) = &mut edit.lines else {
            continue;
        };
        let mut payload = Payload {
            format: &engine.format,
            lines,
            repaired: false,
        };
        for rule in &engine.rules {
            if rule.payload(&mut payload) {
                payload.repaired = true;
                notes.rule(rule.name());
                notes
                    .warnings
                    .extend(engine.policy().name_every_repair.then(|| announce(&**rule)));
            }
        }
    }
}

pub(crate) fn announce(rule: &dyn Rule) -> Warning {
    Warning::new(format!(
        "The call was repaired by `{}`. {}",
        rule.name(),
        rule.about()
    ))
}

/// Compiles a fixed pattern, in which `\s` means JavaScript's whitespace.
pub(crate) fn pattern(source: &str) -> Regex {
    Regex::new(&source.replace(r"\s", SPACE.pattern())).expect("a built-in pattern is valid")
}

fn is_blank(text: &str) -> bool {
    SPACE.trim_start(text).is_empty()
}

/// Equal but for whitespace.
fn alike(a: &str, b: &str) -> bool {
    let visible = |character: &char| !SPACE.contains(*character);
    a.chars().filter(visible).eq(b.chars().filter(visible))
}
