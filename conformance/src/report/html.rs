//! Pages that stand alone: no script, and nothing fetched. The templates escape every value.

use anyhow::Result;
use minijinja::Environment;
use minijinja::value::Serde;
use serde_json::{Value, json};

use super::tally::{Tally, differences, findings, headline, show_command};
use crate::Results;
use crate::text::safe_lines;

const TEMPLATES: [(&str, &str); 3] = [
    ("page.html", include_str!("../../templates/page.html")),
    ("check.html", include_str!("../../templates/check.html")),
    ("compare.html", include_str!("../../templates/compare.html")),
];

pub(super) fn page(name: &str, context: &Value) -> Result<String> {
    let mut environment = Environment::new();
    TEMPLATES
        .iter()
        .try_for_each(|(name, source)| environment.add_template(name, source))?;
    let Ok(context) = hashlab_corpus::map_strings(context, &mut |text| {
        Ok::<_, std::convert::Infallible>(safe_lines(text))
    });
    Ok(environment.get_template(name)?.render(Serde(context))? + "\n")
}

pub(super) fn scoreboard(results: &Results) -> Result<String> {
    let found = findings(results);
    let subjects = results.subjects.iter().map(|info| {
        let own = found.iter().filter(|record| record.subject == info.name);
        let own = own.map(
            |record| json!({"record": record, "headline": headline(record), "command": show_command(results, record)}),
        );
        json!({"name": info.name, "findings": own.collect::<Vec<_>>()})
    });
    let context = json!({
        "tally": Tally::new(results),
        "passed": results.passed(),
        "subjects": subjects.collect::<Vec<_>>(),
        "differences": differences(results),
        "footer": format!("hashlab {}", results.hashlab),
    });
    page("check.html", &context)
}
