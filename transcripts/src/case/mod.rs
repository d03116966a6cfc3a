//! Makes the case for a finding: the call itself if it is a search or in a built-in dialect, and otherwise an intent with its slip.

mod intent;
mod literal;
mod meaning;
mod redact;
mod search;
mod shape;

use hashlab_corpus::{Action, Case, Provenance, Span};
use hashlab_text::cut;
use hashlab_text::secrets::is_a_file_of_secrets;

use super::finding::Finding;
use crate::model_call::{dialect_of, patch_text, paths_in_patch};

pub const ID_PREFIX: &str = "imported/";
/// The case of a longer file reads only the rows that the model saw, since a tool may not show it whole.
const MOST_LINES_READ_WHOLE: usize = 1000;
const LONGEST_REPLY: usize = 200;

/// How much of a log its cases may hold.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Disclosure {
    Everything,
    ShapesOnly,
}

/// None if too little of the call can be made out.
pub fn case_of(mut finding: Finding, path: &str, disclosure: Disclosure) -> Option<Case> {
    // The case keeps the whole call, which may have lines of other files.
    let other_paths = patch_text(&finding.call.arguments)
        .map(paths_in_patch)
        .unwrap_or_default();
    let mut paths = other_paths.iter().map(String::as_str).chain([path]);
    let disclosure = if paths.any(is_a_file_of_secrets) {
        Disclosure::ShapesOnly
    } else {
        disclosure
    };
    // Made-up lines keep no likeness, from which a tool could work out what a search meant.
    if disclosure == Disclosure::ShapesOnly && finding.quotation.is_some() {
        finding.meant = None;
    }
    let finding = &finding;
    let Finding { call, view, .. } = finding;
    let mut case = Case::new(
        "",
        finding.fault.to_string(),
        view.text.text().into(),
        Vec::new(),
    );
    case.about = finding.about();
    case.origin.provenance = Provenance::Restaged;
    case.origin.evidence = Some("transcript".into());
    case.origin.count = Some(finding.count);

    if let Some(quotation) = &finding.quotation {
        let mut step = search::step(quotation);
        meaning::state(&mut step, finding)?;
        case.dialect = Some(search::DIALECT.into());
        case.origin.ported = true;
        case.steps.push(step);
    } else {
        add_anchored_steps(finding, path, disclosure, &mut case)?;
    }

    let matches = search::matches(&case);
    match disclosure {
        Disclosure::ShapesOnly => shape::replace_all_text(&mut case),
        Disclosure::Everything => {
            let mut reply = finding.reply.clone();
            case.origin.call = Some(call.arguments.clone());
            case = redact::without_credentials(case, &mut reply)?;
            let reply_start: Vec<_> = reply.trim().lines().take(2).collect();
            case.origin.source = Some(call.place.clone());
            case.origin.tool = Some(call.tool.clone());
            case.origin.happened = Some(cut(&reply_start.join(" "), LONGEST_REPLY));
        }
    }
    // This comes last, since a name with a date in it has the shape of a key.
    case.origin.model = Some(call.model.clone());
    case.id = format!("{ID_PREFIX}{}-{}", case.class, case.digest());
    // With other words in place of the user's, a search may no longer fail as it did.
    (search::matches(&case) == matches).then_some(case)
}

fn add_anchored_steps(
    finding: &Finding,
    path: &str,
    disclosure: Disclosure,
    case: &mut Case,
) -> Option<()> {
    let Finding { call, view, .. } = finding;
    if view.text.len() > MOST_LINES_READ_WHOLE
        && let (Some(&from), Some(&to)) = (view.rows.keys().next(), view.rows.keys().next_back())
    {
        case.steps
            .push(Action::Read(Some(Span { from, to })).into());
    }
    // An intent lets the oracle follow a change exactly, which a listed result does not.
    let may_be_literal = disclosure == Disclosure::Everything && finding.change.is_none();
    let Some(dialect) = dialect_of(&call.arguments, view.pattern.native).filter(|_| may_be_literal)
    else {
        case.origin.ported = true;
        return intent::add_steps(finding, case);
    };
    let mut step = literal::step(finding, dialect, path);
    meaning::state(&mut step, finding)?;
    case.dialect = Some(dialect.into());
    case.steps.push(step);
    if view.pattern.native == Some(dialect) {
        case.origin.provenance = Provenance::Verbatim;
    }
    Some(())
}
