//! Every staged slip, written as a log in each format, imports to its own class.

use hashlab_corpus::{Case, Mistake, Slip, embedded};
use hashlab_runner::{Exchange, run};
use hashlab_transcripts::import_transcript;
use serde_json::{Value, json};

use crate::Subject;

struct Turn {
    tool: String,
    arguments: Value,
    reply: String,
    failed: bool,
}

type Writer = fn(&[Turn]) -> String;

const WRITERS: [(&str, Writer); 9] = [
    ("pi", pi),
    ("plugsuits", plugsuits),
    ("plugsuits steps", plugsuits_steps),
    ("ATIF", atif),
    ("benchmark", benchmark),
    ("Claude Code", claude_code),
    ("Codex", codex),
    ("opencode JSON", opencode_json),
    ("opencode Markdown", opencode_markdown),
];

/// The records that `write` gives for each turn and its id.
fn records(turns: &[Turn], write: impl Fn(&Turn, &str) -> Vec<Value>) -> Vec<Value> {
    let mut records = Vec::new();
    for (number, turn) in turns.iter().enumerate() {
        records.extend(write(turn, &format!("c{number}")));
    }
    records
}

fn json_lines(first: Value, records: Vec<Value>) -> String {
    let all = std::iter::once(first).chain(records);
    all.map(|record| format!("{record}\n")).collect()
}

/// For the formats that have no flag for an error.
fn marked_reply(turn: &Turn) -> String {
    let mark = if turn.failed { "Error: " } else { "" };
    format!("{mark}{}", turn.reply)
}

fn pi(turns: &[Turn]) -> String {
    let records = records(turns, |turn, id| {
        let call =
            json!({"type": "toolCall", "id": id, "name": turn.tool, "arguments": turn.arguments});
        let text = json!({"type": "text", "text": turn.reply});
        vec![
            json!({"type": "message", "message": {"role": "assistant", "model": "m", "content": [call]}}),
            json!({"type": "message", "message": {"role": "toolResult", "toolCallId": id, "content": [text], "isError": turn.failed}}),
        ]
    });
    json_lines(json!({"type": "session", "id": "s"}), records)
}

fn plugsuits(turns: &[Turn]) -> String {
    let records = records(turns, |turn, id| {
        let mut result = json!({"type": "tool_result", "sessionId": "s", "tool_call_id": id, "output": turn.reply});
        if turn.failed {
            result["error"] = json!(turn.reply);
        }
        let call = json!({"type": "tool_call", "sessionId": "s", "tool_call_id": id, "tool_name": turn.tool, "tool_input": turn.arguments, "model": "m"});
        vec![call, result]
    });
    records.iter().map(|record| format!("{record}\n")).collect()
}

fn atif_steps(turns: &[Turn]) -> Vec<Value> {
    records(turns, |turn, id| {
        let call =
            json!({"tool_call_id": id, "function_name": turn.tool, "arguments": turn.arguments});
        let result = json!({"source_call_id": id, "content": marked_reply(turn)});
        vec![
            json!({"type": "step", "step_id": 1, "source": "agent", "tool_calls": [call], "observation": {"results": [result]}}),
        ]
    })
}

fn plugsuits_steps(turns: &[Turn]) -> String {
    let first = json!({"type": "metadata", "session_id": "s", "agent": {"model_name": "m"}});
    json_lines(first, atif_steps(turns))
}

fn atif(turns: &[Turn]) -> String {
    let document = json!({"agent": {"model_name": "m"}, "steps": atif_steps(turns)});
    format!("{document:#}")
}

fn benchmark(turns: &[Turn]) -> String {
    let messages = records(turns, |turn, id| {
        let call = json!({"id": id, "name": turn.tool, "arguments": turn.arguments.to_string()});
        vec![
            json!({"role": "assistant", "toolCalls": [call]}),
            json!({"role": "tool", "toolCallId": id, "content": marked_reply(turn)}),
        ]
    });
    json!({"modelId": "m", "contenderId": "x", "messages": messages}).to_string()
}

fn claude_code(turns: &[Turn]) -> String {
    let records = records(turns, |turn, id| {
        let name = format!("mcp__editor__{}", turn.tool);
        let call = json!({"type": "tool_use", "id": id, "name": name, "input": turn.arguments});
        let result = json!({"type": "tool_result", "tool_use_id": id, "content": turn.reply, "is_error": turn.failed});
        vec![
            json!({"type": "assistant", "sessionId": "s", "message": {"model": "m", "content": [call]}}),
            json!({"type": "user", "sessionId": "s", "message": {"content": [result]}}),
        ]
    });
    json_lines(json!({"type": "summary"}), records)
}

fn codex(turns: &[Turn]) -> String {
    let records = records(turns, |turn, id| {
        let blocks = json!([{"type": "text", "text": turn.reply}]);
        let result = json!({"Ok": {"content": blocks, "isError": turn.failed}});
        vec![
            json!({"type": "response_item", "payload": {"type": "function_call", "call_id": id, "name": turn.tool, "arguments": turn.arguments.to_string()}}),
            json!({"type": "event_msg", "payload": {"type": "mcp_tool_call_end", "call_id": id, "result": result}}),
            json!({"type": "response_item", "payload": {"type": "function_call_output", "call_id": id, "output": blocks.to_string()}}),
        ]
    });
    json_lines(
        json!({"type": "turn_context", "payload": {"model": "m"}}),
        records,
    )
}

fn opencode_json(turns: &[Turn]) -> String {
    let messages = records(turns, |turn, id| {
        let state = if turn.failed {
            json!({"status": "error", "input": turn.arguments, "error": turn.reply})
        } else {
            json!({"status": "completed", "input": turn.arguments, "output": turn.reply})
        };
        let part = json!({"type": "tool", "callID": id, "tool": turn.tool, "state": state});
        vec![json!({"info": {"role": "assistant", "modelID": "m"}, "parts": [part]})]
    });
    format!("{:#}", json!({"info": {"id": "s"}, "messages": messages}))
}

fn opencode_markdown(turns: &[Turn]) -> String {
    let mut text = String::from("# A session\n\n## Assistant (Build · m · 1.0s)\n");
    for turn in turns {
        let heading = if turn.failed { "Error" } else { "Output" };
        text += &format!(
            "\n**Tool: {}**\n\n**Input:**\n```json\n{:#}\n```\n\n**{heading}:**\n```\n{}\n```\n",
            turn.tool, turn.arguments, turn.reply
        );
    }
    text
}

fn turn(exchange: &Exchange) -> Turn {
    Turn {
        tool: exchange.call.tool.clone(),
        arguments: exchange.call.arguments.clone(),
        reply: exchange.response.text.clone(),
        failed: false,
    }
}

/// A reply of the kind that tools give. One that is about something else would be no evidence of the slip.
fn complaint_about(class: Mistake) -> &'static str {
    match class {
        Mistake::NoOp | Mistake::SpacingOnly => "No changes made.",
        Mistake::SearchMissed => "The text was not found.",
        Mistake::StaleAfterOwnEdit => "A line has changed since it was read.",
        Mistake::WrongPath => "No such file.",
        _ => "The call is not valid.",
    }
}

/// The session in which a tool refuses the slip and, if it is known what was meant, the model sends that next.
fn session_with(subject: &Subject, case: &Case) -> Option<Vec<Turn>> {
    let slipped = run(subject, case).unwrap();
    let looks_sound = slipped
        .attempts()
        .any(|(_, attempt)| attempt.wording().is_sound_for_another_edit);
    if slipped.why_cut_short().is_some() || looks_sound {
        return None;
    }
    let slip = case.steps.last()?.slip.as_ref()?;
    if (subject.name() == "search-replace") != (slip.class == Mistake::SearchMissed) {
        return None;
    }
    let mut turns: Vec<_> = slipped.exchanges.iter().map(turn).collect();
    if subject.name() == "search-replace" {
        // The recorded searches were sent to a tool whose reads have rows.
        let with_rows = run(&Subject::named("hash").unwrap(), case).unwrap();
        turns[0] = turn(&with_rows.exchanges[0]);
    }
    let last = turns.last_mut()?;
    last.reply = complaint_about(slip.class).into();
    last.failed = true;

    let mut mended = case.clone();
    let slip = mended.steps.last_mut()?.slip.take()?;
    if !slip.unsure && !slip.class.lies_in_the_intent() {
        turns.push(turn(run(subject, &mended).unwrap().exchanges.last()?));
    }
    Some(turns)
}

/// The slip's class, and those of any other mistakes in the same call. The importer names the one that no tool could
/// have let pass, and the data the one of which its tool complained.
fn classes_of(slip: &Slip) -> Vec<Value> {
    let mut classes = vec![json!(slip.class)];
    if slip.hash.is_some() {
        classes.push(json!(Mistake::InventedHash));
    } else if slip.hash_from != slip.number_from {
        classes.push(json!(Mistake::NeighbourHash));
    }
    if slip.leaked_tag {
        classes.push(json!("prefix-leak"));
    }
    match slip.spelling.as_deref() {
        Some("{text}") => classes.push(json!(Mistake::TextAsAnchor)),
        Some("{number}{sep}{hash}{bar}{text}") => classes.push(json!(Mistake::RowAsAnchor)),
        _ => {}
    }
    classes
}

/// The formats share the slips out between them. With `HASHLAB_TEST_SCALE`, each has them all.
#[test]
fn every_staged_slip_imports_to_its_own_class_from_every_format() {
    let has_time = std::env::var_os("HASHLAB_TEST_SCALE").is_some();
    let subjects = ["hash", "letter", "search-replace"].map(|name| Subject::named(name).unwrap());
    // The mistakes of searches have a test of their own, on logs with the words of such a tool.
    let of_hashline_tools = Some(&hashlab_corpus::mistakes::recorded().source);
    let cases = embedded().iter().filter(|case| {
        case.id.starts_with("slip/") && case.origin.source.as_ref() == of_hashline_tools
    });
    let mut not_sent = Vec::new();
    let mut faults = Vec::new();
    for (position, case) in cases.enumerate() {
        let slip = case.steps.last().unwrap().slip.as_ref().unwrap();
        let mut sessions = subjects.iter().map(|subject| session_with(subject, case));
        let Some(turns) = sessions.find_map(|turns| turns) else {
            not_sent.push(case.id.as_str());
            continue;
        };
        let own_turn = position % WRITERS.len();
        let writers = if has_time {
            &WRITERS[..]
        } else {
            &WRITERS[own_turn..=own_turn]
        };
        for (format, write) in writers {
            let imported = import_transcript(write(&turns).as_bytes()).unwrap();
            let is_right = |found: &Case| {
                classes_of(slip).contains(&json!(found.class))
                    && found.origin.model.as_deref() == Some("m")
            };
            if imported.len() != 1 || !is_right(&imported[0]) {
                let classes: Vec<_> = imported.iter().map(|case| &case.class).collect();
                faults.push(format!("{} in {format}: {classes:?}", case.id));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
    // No built-in dialect has room for these, or they are sound calls for another edit.
    assert!(not_sent.len() <= 5, "{not_sent:?}");
}
