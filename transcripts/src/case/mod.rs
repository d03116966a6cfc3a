//! Makes the case for a finding: the call itself if it is in a built-in dialect, and otherwise an intent with its slip.

mod intent;
mod literal;
mod redact;
mod shape;

use hashlab_corpus::{Action, Case, Provenance, Span};
use hashlab_text::cut;
use hashlab_text::secrets::is_a_file_of_secrets;

use super::finding::Finding;
use crate::model_call::dialect_of;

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
pub fn case_of(finding: &Finding, path: &str, disclosure: Disclosure) -> Option<Case> {
    let Finding { call, view, .. } = finding;
    let disclosure = if is_a_file_of_secrets(path) {
        Disclosure::ShapesOnly
    } else {
        disclosure
    };
    let mut case = Case::new(
        "",
        finding.fault.to_string(),
        view.text.text().into(),
        Vec::new(),
    );
    case.about = finding.about().into();
    case.origin.provenance = Provenance::Restaged;
    case.origin.model = Some(call.model.clone());
    case.origin.evidence = Some("transcript".into());
    case.origin.count = Some(finding.count);

    if view.text.len() > MOST_LINES_READ_WHOLE {
        let from = *view.rows.keys().next()?;
        let to = *view.rows.keys().next_back()?;
        case.steps
            .push(Action::Read(Some(Span { from, to })).into());
    }
    // An intent lets the oracle follow a change exactly, which a listed result does not.
    let may_be_literal = disclosure == Disclosure::Everything && finding.now.is_none();
    match dialect_of(&call.arguments, view.pattern.native).filter(|_| may_be_literal) {
        Some(dialect) => {
            case.dialect = Some(dialect.into());
            case.steps.push(literal::step(finding, dialect, path));
            if view.pattern.native == Some(dialect) {
                case.origin.provenance = Provenance::Verbatim;
            }
        }
        None => {
            case.origin.ported = true;
            intent::add_steps(finding, &mut case)?;
        }
    }

    match disclosure {
        Disclosure::ShapesOnly => shape::replace_all_text(&mut case),
        Disclosure::Everything => {
            let mut reply = finding.reply.clone();
            case = redact::without_credentials(case, &mut reply)?;
            let reply_start: Vec<_> = reply.trim().lines().take(2).collect();
            case.origin.source = Some(call.place.clone());
            case.origin.tool = Some(call.tool.clone());
            case.origin.happened = Some(cut(&reply_start.join(" "), LONGEST_REPLY));
        }
    }
    case.id = format!("{ID_PREFIX}{}-{}", case.class, case.digest());
    Some(case)
}
