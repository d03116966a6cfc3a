//! The cause of a failure: what went wrong, and the conditions without which it did not.

mod condition;
mod group;
mod symptom;

use std::fmt;
use std::str::FromStr;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::requirement::{Charge, charges};
use crate::{Harm, Level, Requirement, Verdict};
pub use condition::{Condition, Conditions, in_words, oddness};
use condition::{Rarity, marks};
pub use group::grouped;
use symptom::Gravity;
pub use symptom::{Damage, Symptom};

/// What is common to failures that are taken for one bug. Its name is its harm and its conditions, such as
/// `lost-update/edit+drift+changed`.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
pub struct Cause {
    /// What went wrong.
    #[serde(flatten)]
    pub symptom: Symptom,
    /// What it needed.
    pub conditions: Conditions,
}

impl Cause {
    /// The requirement that it breaks.
    pub fn requirement(&self) -> &'static Requirement {
        Requirement::named(&self.charge().requirement).expect("a test checks the table's ids")
    }

    /// The first row of the table that fits it.
    fn charge(&self) -> &'static Charge {
        let Symptom {
            verdict,
            harm,
            damage,
        } = self.symptom;
        let holds = |condition: &Condition| self.conditions.contains(condition);
        let fits = |row: &&Charge| {
            row.verdict.is_none_or(|wanted| wanted == verdict)
                && row.harm.is_none_or(|wanted| Some(wanted) == harm)
                && row.damage.is_none_or(|wanted| Some(wanted) == damage)
                && row.all.iter().all(holds)
                && (row.any.is_empty() || row.any.iter().any(holds))
        };
        let row = charges().iter().find(fits);
        row.expect("the last row fits every cause")
    }

    /// What it needs to happen, in words.
    pub fn needs(&self) -> String {
        in_words(&self.conditions)
    }

    fn marks(&self) -> impl Iterator<Item = Condition> {
        marks(&self.conditions)
    }

    /// The least is the worst. Lost text after a valid call on a plain file comes first, and what only costs turns last.
    /// Lost or wrong text comes before changed endings, false rows and crashes, and those before a lost mode or link.
    /// Rarer conditions move a cause down, and so does being a guard. The number of cases plays no part.
    pub fn rank(&self) -> impl Ord + use<> {
        let gravity = self.symptom.gravity();
        let level = self.requirement().level;
        let rarest = self.marks().map(Condition::rarity).max();
        // A step down in gravity weighs as much as two in rarity.
        let score = 2 * gravity as usize
            + rarest.unwrap_or(Rarity::Everyday) as usize
            + usize::from(level == Level::Guard);
        let only_costs_turns = gravity == Gravity::Turns;
        let oddness = oddness(&self.conditions);
        let only_writes_wrongly = self.symptom.harm != Some(Harm::LostUpdate);
        (
            only_costs_turns,
            score,
            level,
            gravity,
            oddness,
            only_writes_wrongly,
        )
    }

    /// Whether a name that somebody typed stands for this cause: it has that harm, and all those conditions.
    pub fn is_named_by(&self, name: &Self) -> bool {
        (self.symptom.verdict, self.symptom.harm) == (name.symptom.verdict, name.symptom.harm)
            && name.conditions.is_subset(&self.conditions)
    }
}

impl fmt::Display for Cause {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self.symptom.harm {
            Some(harm) => write!(formatter, "{harm}")?,
            None => write!(formatter, "{}", self.symptom.verdict)?,
        }
        for (position, condition) in self.conditions.iter().enumerate() {
            let joiner = if position == 0 { '/' } else { '+' };
            write!(formatter, "{joiner}{}", condition.name())?;
        }
        Ok(())
    }
}

impl FromStr for Cause {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (harm, names) = text.trim().split_once('/').unwrap_or((text.trim(), ""));
        let (verdict, harm) = match harm {
            "crashed" => (Verdict::Crashed, None),
            "missed" => (Verdict::Missed, None),
            _ => {
                let known = serde_json::from_value(harm.into());
                let harm: Harm =
                    known.map_err(|error| format!("{error}, or `crashed` or `missed`"))?;
                (harm.verdict(), Some(harm))
            }
        };
        let mut conditions = Conditions::new();
        for name in names.split('+').filter(|name| !name.is_empty()) {
            let all = || Condition::ALL.iter().copied();
            let unknown = || hashlab_yaml::unknown("condition", name, all().map(Condition::name));
            conditions.insert(all().find(|each| each.name() == name).ok_or_else(unknown)?);
        }
        let symptom = Symptom {
            verdict,
            harm,
            damage: None,
        };
        Ok(Self {
            symptom,
            conditions,
        })
    }
}
