//! What a repair rule is, and what it is given at each hook.

use std::ops::Range;

use hashlab_formats::{Format, Lines};
use serde_json::{Map, Value};

use crate::dialect::Shape;
use crate::refusal::Problem;
use crate::reply::Warning;
use crate::request::{Edit, Op};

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
    /// Whether the line at an index has a hash in some text of which the caller may hold anchors.
    /// Such an anchor is no mistake, and must be left for the locator to follow.
    pub(crate) fits_a_view: &'a (dyn Fn(usize, &str) -> bool + Send + Sync),
    /// Whether the design can read a string as an anchor.
    pub(crate) is_anchor: &'a (dyn Fn(&str) -> bool + Send + Sync),
}

/// The new lines of one edit.
#[non_exhaustive]
pub struct Payload<'a> {
    /// The profile's format.
    pub format: &'a Format,
    /// The lines.
    pub lines: &'a mut Vec<String>,
    /// An earlier rule has changed the lines.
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
    /// The edit named two lines, even if they are the same one.
    pub is_range: bool,
    /// The indexes of the lines that are replaced, or the gap that is filled.
    pub at: Range<usize>,
    /// How many lines the file has.
    pub total: usize,
    /// The lines that are replaced.
    pub old: Vec<String>,
    /// The line above the new ones.
    pub before: Option<String>,
    /// The line below the new ones.
    pub after: Option<String>,
    /// The new lines.
    pub lines: Vec<String>,
    /// The new lines came as one string, where the dialect also takes a list.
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
pub(super) enum Hook {
    Arguments(fn(&mut Map<String, Value>, &Call) -> bool),
    Edit(fn(&mut Edit, &EditContext) -> bool),
    Payload(fn(&mut Payload) -> bool),
    Splice(fn(&mut Seam) -> Result<bool, Problem>),
}

/// A rule that ships with the engine. Each file of this folder lists its own in `RULES`.
#[derive(Clone, Copy)]
pub(super) struct Builtin {
    pub(super) name: &'static str,
    pub(super) about: &'static str,
    pub(super) hook: Hook,
}

impl Rule for Builtin {
    fn name(&self) -> &'static str {
        self.name
    }

    fn about(&self) -> &'static str {
        self.about
    }

    fn arguments(&self, arguments: &mut Map<String, Value>, call: &Call) -> bool {
        matches!(self.hook, Hook::Arguments(repair) if repair(arguments, call))
    }

    fn edit(&self, edit: &mut Edit, context: &EditContext) -> bool {
        matches!(self.hook, Hook::Edit(repair) if repair(edit, context))
    }

    fn payload(&self, payload: &mut Payload) -> bool {
        matches!(self.hook, Hook::Payload(repair) if repair(payload))
    }

    fn splice(&self, seam: &mut Seam) -> Result<bool, Problem> {
        if let Hook::Splice(repair) = self.hook {
            repair(seam)
        } else {
            Ok(false)
        }
    }
}
