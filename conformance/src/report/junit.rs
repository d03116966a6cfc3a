//! The results as JUnit XML, in the form that Jenkins's `junit-10.xsd` allows: a suite for each subject.

use hashlab_corpus::{Requirement, Verdict};
use hashlab_text::{safe, safe_lines};

use super::example;
use super::tally::{headline, show_command};
use crate::{Record, Results, Standing};

#[derive(Default)]
struct Suite {
    cases: String,
    tests: usize,
    failures: usize,
    skipped: usize,
}

pub(super) fn render(results: &Results) -> String {
    let mut suites = String::new();
    let mut all = Suite::default();
    for info in &results.subjects {
        let mut suite = Suite::default();
        let mut records: Vec<_> = results.records.iter().collect();
        records.retain(|record| record.subject == info.name);
        records.sort_by_key(|record| results.has_baseline && !record.fails(results.strict));
        for record in records {
            suite.add_record(results, record);
        }
        for (subject, case) in &results.stale {
            if results.strict && *subject == info.name {
                suite.failures += 1;
                let failure = r#"<failure message="the baseline has an entry for this case, and the corpus does not"/>"#;
                suite.add(case, subject, failure);
            }
        }
        let Suite {
            cases,
            tests,
            failures,
            skipped,
        } = suite;
        let name = attribute(&info.name);
        suites += &format!(
            "  <testsuite name=\"{name}\" tests=\"{tests}\" skipped=\"{skipped}\" errors=\"0\" failures=\"{failures}\">\n{cases}  </testsuite>\n"
        );
        all.tests += tests;
        all.failures += failures;
    }
    format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"hashlab\" tests=\"{}\" failures=\"{}\" errors=\"0\">\n{suites}</testsuites>\n",
        all.tests, all.failures
    )
}

impl Suite {
    fn add_record(&mut self, results: &Results, record: &Record) {
        let standing = match record.standing {
            Standing::Improved => "improved, so bless it: ",
            Standing::Unknown => "not in the baseline, so bless it: ",
            Standing::Expected if record.is_fault() => "known to fail: ",
            Standing::Declared => "declared in the manifest: ",
            _ => "",
        };
        let broken = record.requirement.as_deref().and_then(Requirement::named);
        let broken = broken.map(|broken| format!("; breaks {} ({})", broken.id, broken.level));
        let message = attribute(&format!(
            "{standing}{}{}",
            headline(record),
            broken.unwrap_or_default()
        ));
        let outcome = if record.fails(results.strict) {
            self.failures += 1;
            let details = escape(&safe_lines(&details(results, record)));
            format!(
                "<failure message=\"{message}\" type=\"{}\">{details}</failure>",
                record.verdict
            )
        } else if record.is_fault()
            || record.verdict == Verdict::Unsupported
            || record.standing == Standing::Declared
        {
            // A failure that the baseline expects must not be counted as a pass.
            self.skipped += 1;
            format!("<skipped message=\"{message}\"/>")
        } else {
            format!("<system-out>{}</system-out>", record.verdict)
        };
        self.add(
            &record.case,
            &format!("{}.{}", record.subject, record.class),
            &outcome,
        );
    }

    fn add(&mut self, name: &str, class: &str, outcome: &str) {
        self.tests += 1;
        let [name, class] = [name, class].map(attribute);
        self.cases +=
            &format!("    <testcase name=\"{name}\" classname=\"{class}\">{outcome}</testcase>\n");
    }
}

fn details(results: &Results, record: &Record) -> String {
    let mut lines = vec![record.about.clone()];
    match record.evidence {
        Some(_) => lines.extend(example::brief(record)),
        None => lines.extend(record.note.clone()),
    }
    lines.extend([record.location.clone(), show_command(results, record)]);
    lines.join("\n")
}

fn attribute(text: &str) -> String {
    escape(&safe(text))
}

fn escape(text: &str) -> String {
    text.replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;")
}
