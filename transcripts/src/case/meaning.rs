//! Lists the results of a step that sends a mistaken call as it is.

use hashlab_corpus::Step;

use crate::finding::Finding;
use crate::model_call::{readings, readings_as_sent};

/// None if what was meant cannot be done to the case's file.
pub(super) fn state(step: &mut Step, finding: &Finding) -> Option<()> {
    let Finding { call, view, .. } = finding;
    let result_of = |edits: Vec<_>| view.text.result_of(&edits);
    let Some((meant, _)) = &finding.meant else {
        step.expect.unsure = true;
        // If the call may ask for no change, a success without a write is true.
        let unchanged = view.text.text();
        let mut results = readings(&call.arguments, view)
            .into_iter()
            .filter_map(result_of);
        step.expect
            .as_sent
            .extend(results.find(|result| *result == unchanged));
        return Some(());
    };
    let mut accept = vec![view.text.result_of(meant)?];
    // An empty file has no final newline to keep or to lack.
    if view.text.len() == 0 {
        accept.push(accept[0].trim_end_matches('\n').to_owned());
    }
    for result in readings_as_sent(&call.arguments, view)
        .into_iter()
        .filter_map(result_of)
    {
        if !accept.contains(&result) && !step.expect.as_sent.contains(&result) {
            step.expect.as_sent.push(result);
        }
    }
    step.expect.accept = Some(accept);
    Some(())
}
