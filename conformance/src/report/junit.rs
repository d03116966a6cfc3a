//! The results as JUnit XML: a suite for each subject, and a failure for whatever fails the gate.

use anyhow::Result;
use hashlab_corpus::Verdict;
use quick_junit::{NonSuccessKind, Report, TestCase, TestCaseStatus, TestSuite};

use super::tally::{headline, show_command};
use crate::text::{safe, safe_lines};
use crate::{Record, Results, Standing};

pub(super) fn render(results: &Results) -> Result<String> {
    let mut report = Report::new("hashlab");
    for info in &results.subjects {
        let mut suite = TestSuite::new(safe(&info.name));
        for record in &results.records {
            if record.subject == info.name {
                suite.add_test_case(test_case(results, record));
            }
        }
        for (subject, case) in &results.stale {
            if results.strict && *subject == info.name {
                let mut status = TestCaseStatus::non_success(NonSuccessKind::Failure);
                status.set_message(
                    "the baseline has an entry for this case, and the corpus does not",
                );
                suite.add_test_case(TestCase::new(safe(case), status));
            }
        }
        report.add_test_suite(suite);
    }
    Ok(report.to_string()?)
}

fn test_case(results: &Results, record: &Record) -> TestCase {
    let details = [
        &record.about,
        &record.location,
        record.note.as_deref().unwrap_or_default(),
        &show_command(results, record),
    ];
    let mut status = match record.verdict {
        _ if record.fails(results.strict) => TestCaseStatus::non_success(NonSuccessKind::Failure),
        Verdict::Unsupported => TestCaseStatus::skipped(),
        _ => TestCaseStatus::success(),
    };
    let standing = match record.standing {
        Standing::Improved => "improved, so bless it: ",
        Standing::Unknown => "not in the baseline, so bless it: ",
        _ => "",
    };
    status.set_message(safe(&format!("{standing}{}", headline(record))));
    if record.fails(results.strict) {
        status
            .set_type(record.verdict.to_string())
            .set_description(safe_lines(&details.join("\n")));
    }
    let mut case = TestCase::new(safe(&record.case), status);
    case.set_classname(safe(&format!("{}.{}", record.subject, record.class)))
        .add_property(("verdict", &*record.verdict.to_string()));
    case
}
