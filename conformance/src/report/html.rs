//! Pages that stand alone: no script, and nothing fetched. The templates escape every value.

use anyhow::Result;
use hashlab_text::safe_lines;
use minijinja::Environment;
use minijinja::value::Serde;
use serde_json::{Value, json};

use super::tally::{Tally, differences, findings, headline, show_command};
use crate::Results;

const TEMPLATES: [(&str, &str); 7] = [
    ("page.html", include_str!("../../templates/page.html")),
    ("check.html", include_str!("../../templates/check.html")),
    ("grid.html", include_str!("../../templates/grid.html")),
    ("badge.xml", include_str!("../../templates/badge.xml")),
    ("plots.html", include_str!("../../templates/plots.html")),
    (
        "scoreboard.html",
        include_str!("../../templates/scoreboard.html"),
    ),
    ("compare.html", include_str!("../../templates/compare.html")),
];

pub(super) fn page(name: &str, context: &Value) -> Result<String> {
    let mut environment = Environment::new();
    for (name, source) in TEMPLATES {
        environment.add_template(name, source)?;
    }
    let Ok(context) = hashlab_corpus::map_strings(context, &mut |text| {
        Ok::<_, std::convert::Infallible>(safe_lines(text))
    });
    Ok(environment.get_template(name)?.render(Serde(context))? + "\n")
}

pub(super) fn grid(results: &Results) -> Result<String> {
    let found = findings(results);
    let mut subjects = Vec::new();
    for info in &results.subjects {
        let mut own = Vec::new();
        for record in found.iter().filter(|record| record.subject == info.name) {
            own.push(json!({
                "record": record,
                "headline": headline(record),
                "command": show_command(results, record),
            }));
        }
        subjects.push(json!({"name": info.name, "findings": own}));
    }
    let context = json!({
        "tally": Tally::new(results),
        "passed": results.passed(),
        "subjects": subjects,
        "differences": differences(results),
        "footer": format!("hashlab {}", results.hashlab),
    });
    page("grid.html", &context)
}
