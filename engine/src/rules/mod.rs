//! Repair rules. Each hooks in on the call, on a payload or at the splice, and a policy lists those that it wants.

mod anchor_choice;
mod anchor_lookup;
mod anchor_spelling;
mod anchor_tail;
mod echo;
mod envelope;
mod indent;
mod lenient_json;
mod payload_shape;
mod prefixes;
mod rewrap;
mod rule;
mod shown_tags;

use std::sync::Arc;

use rule::Builtin;
pub use rule::Call;
pub use rule::EditContext;
use rule::Hook;
pub use rule::Payload;
pub use rule::Rule;
pub use rule::Seam;

pub(crate) fn builtin() -> impl Iterator<Item = Arc<dyn Rule>> {
    let on_call = [
        envelope::RULES,
        anchor_spelling::RULES,
        anchor_lookup::RULES,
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
