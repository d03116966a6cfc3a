//! Says which subjects no other beats on wrong results, refusals and cost together, and why each of the rest lost.

use serde::Serialize;

use super::cost;
use super::index::Index;
use super::table::point;
use crate::compare::{Figure, Measure, MistakeOutcome, MistakeScope, Outcome, Scope};

/// Nobody would choose a design that writes wrongly or refuses more often than this, however cheap it is.
const MOST_WRONG: f64 = 0.01;
const MOST_REFUSED: f64 = 0.1;
const MOST_MISTAKES_WRONG: f64 = 0.05;
const MOST_UNFINISHED: f64 = 0.02;
const NO_LIMIT: f64 = f64::INFINITY;
/// One or two events can put a short run over a limit by chance.
const FEWEST_OVER_A_LIMIT: u64 = 3;
/// Smaller gaps in cost and in refusals decide nothing.
const LEAST_GAP_IN_COST: f64 = 0.02;
const LEAST_GAP_IN_REFUSALS: f64 = 0.01;
const LEAST_GAP_IN_MISTAKES: u64 = 5;
const MOST_REASONS: usize = 2;

#[derive(Serialize)]
pub(super) struct Advice {
    pub(super) heading: String,
    /// Each subject with a sentence, the cheapest first.
    pub(super) kept: Vec<(String, String)>,
    pub(super) lost: Vec<(String, String)>,
}

/// A figure in which lower is better.
struct Criterion {
    measure: Measure,
    scope: Scope,
    limit: f64,
    /// What a subject does, with `{}` for the figure.
    words: &'static str,
}

/// In the order in which they are given as reasons.
/// Refusals after hard drift do not count, since refusing is the safe answer there. Nor do the schemas, which are paid for once.
fn criteria(work: &Scope) -> Vec<Criterion> {
    let wrong = || Measure::WrongWrite;
    let unknowable = || Measure::Outcome(Outcome::Unknowable);
    let refused = || Measure::NeedlessRefusal;
    let mistake = || Measure::Mistake(MistakeOutcome::Wrong);
    let all = [
        (
            wrong(),
            Scope::HISTORY,
            MOST_WRONG,
            "writes {} of edits wrongly on history",
        ),
        (
            wrong(),
            Scope::SESSIONS,
            MOST_WRONG,
            "writes {} of edits wrongly in sessions",
        ),
        (
            unknowable(),
            Scope::SESSIONS,
            MOST_WRONG,
            "cannot tell what {} of edits mean in sessions, and writes them wrongly",
        ),
        (
            wrong(),
            Scope::PLAIN,
            MOST_WRONG,
            "writes {} of edits wrongly after plain drift",
        ),
        (
            wrong(),
            work.clone(),
            MOST_WRONG,
            "ends {} of whole edits with the wrong text",
        ),
        (
            mistake(),
            Scope::Mistakes(MistakeScope::All),
            MOST_MISTAKES_WRONG,
            "miswrites {} real mistakes made with a hashline tool",
        ),
        (
            refused(),
            Scope::HISTORY,
            MOST_REFUSED,
            "refuses {} of intact edits on history",
        ),
        (
            refused(),
            Scope::SESSIONS,
            MOST_REFUSED,
            "refuses {} of intact edits in sessions",
        ),
        (
            Measure::NeverFinished,
            work.clone(),
            MOST_UNFINISHED,
            "never finishes {} of whole edits",
        ),
        (
            wrong(),
            Scope::HARD,
            NO_LIMIT,
            "writes {} of edits wrongly after hard drift",
        ),
        (
            mistake(),
            Scope::Mistakes(MistakeScope::Searches),
            NO_LIMIT,
            "miswrites {} real mistakes made with a search tool",
        ),
        (
            mistake(),
            Scope::Mistakes(MistakeScope::Assumed),
            NO_LIMIT,
            "miswrites {} assumed mistakes",
        ),
        (
            refused(),
            Scope::PLAIN,
            NO_LIMIT,
            "refuses {} of intact edits after plain drift",
        ),
        (Measure::TokensToFinish, work.clone(), NO_LIMIT, "costs {}"),
    ];
    let criterion = |(measure, scope, limit, words)| Criterion {
        measure,
        scope,
        limit,
        words,
    };
    all.map(criterion).into()
}

/// None unless there are several subjects, and their whole cost was measured.
pub(super) fn advice(index: &Index) -> Option<Advice> {
    let work = cost::work(index);
    let cost_of = |subject| index.get(subject, &Measure::TokensToFinish, &work);
    let mut costs: Vec<_> = index.subjects().filter_map(cost_of).collect();
    if costs.len() < 2 || index.comparison.shard.is_some() {
        return None;
    }
    costs.sort_by(|a, b| a.value.total_cmp(&b.value));
    let judge = Judge {
        index,
        criteria: criteria(&work),
    };
    let all: Vec<&str> = costs.iter().map(|cost| cost.subject.as_str()).collect();
    let mut kept = all.clone();
    if all
        .iter()
        .any(|subject| judge.over_a_limit(subject).is_none())
    {
        kept.retain(|subject| judge.over_a_limit(subject).is_none());
    }
    let mut lost = Vec::new();
    for &subject in all.iter().rev() {
        let reason = if kept.contains(&subject) {
            kept.iter()
                .find_map(|rival| judge.how_it_is_beaten(subject, rival))
        } else {
            judge.over_a_limit(subject)
        };
        if let Some(reason) = reason {
            kept.retain(|other| *other != subject);
            lost.insert(0, (subject.to_owned(), reason));
        }
    }
    let mut sentences = Vec::new();
    for &subject in &kept {
        let cost = point(cost_of(subject)?);
        let mut sentence = match judge.advantages(subject, kept[0]) {
            _ if subject == kept[0] => {
                format!("It costs {cost}, the least of those that did not lose.")
            }
            none if none.is_empty() => format!("It costs {cost}."),
            some => format!(
                "It costs {cost}. Against {}, it {}.",
                kept[0],
                some.join("; and ")
            ),
        };
        sentence.extend(judge.over_a_limit(subject).map(|fault| format!(" {fault}")));
        sentences.push((subject.to_owned(), sentence));
    }
    Some(Advice {
        heading: format!(
            "No other beats these on wrong results, refusals and cost together. {}",
            cost::unit(index)
        ),
        kept: sentences,
        lost,
    })
}

struct Judge<'a> {
    index: &'a Index<'a>,
    criteria: Vec<Criterion>,
}

impl Judge<'_> {
    fn figure(&self, subject: &str, criterion: &Criterion) -> Option<&Figure> {
        self.index
            .get(subject, &criterion.measure, &criterion.scope)
    }

    fn over_a_limit(&self, subject: &str) -> Option<String> {
        self.criteria.iter().find_map(|criterion| {
            let figure = self.figure(subject, criterion)?;
            let is_over = figure.value > criterion.limit && figure.count >= FEWEST_OVER_A_LIMIT;
            is_over.then(|| format!("It {}.", criterion.words.replace("{}", &amount(figure))))
        })
    }

    /// A rival beats a subject if it is plainly better at something, and plainly worse at nothing.
    fn how_it_is_beaten(&self, subject: &str, rival: &str) -> Option<String> {
        let reasons = self.advantages(rival, subject);
        let is_beaten = !reasons.is_empty() && self.advantages(subject, rival).is_empty();
        is_beaten.then(|| {
            format!(
                "It loses to {rival}, which is no worse and {}.",
                reasons.join("; and ")
            )
        })
    }

    fn advantages(&self, subject: &str, rival: &str) -> Vec<String> {
        let advantage = |criterion: &Criterion| {
            let (own, theirs) = (
                self.figure(subject, criterion)?,
                self.figure(rival, criterion)?,
            );
            let words = criterion.words.replace("{}", &amount(own));
            self.is_plainly_lower(own, theirs)
                .then(|| format!("{words}, not {}", amount(theirs)))
        };
        self.criteria
            .iter()
            .filter_map(advantage)
            .take(MOST_REASONS)
            .collect()
    }

    fn is_plainly_lower(&self, own: &Figure, theirs: &Figure) -> bool {
        // With few files a paired test finds nothing, though the intervals lie apart.
        let is_real = own.high < theirs.low
            || self
                .index
                .better_than(theirs)
                .contains(&own.subject.as_str());
        match own.measure {
            Measure::TokensToFinish => own.value * (1.0 + LEAST_GAP_IN_COST) < theirs.value,
            // Every subject gets the same fixed list, so these are counts and no sample.
            Measure::Mistake(_) => 2 * own.count + LEAST_GAP_IN_MISTAKES <= theirs.count,
            Measure::NeedlessRefusal => {
                is_real && own.value + LEAST_GAP_IN_REFUSALS <= theirs.value
            }
            _ => is_real,
        }
    }
}

fn amount(figure: &Figure) -> String {
    match figure.measure {
        Measure::Mistake(_) => figure.count.to_string(),
        _ if figure.count == 0 => "0%".into(),
        _ => point(figure),
    }
}
