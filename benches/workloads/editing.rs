//! Edit calls on a file in memory, from the arguments to the new bytes and the reply.

use std::hint::black_box;
use std::path::Path;
use std::sync::Arc;

use hashlab::engine::{Bytes, Engine, MemoryStore, Outcome, Profile, Session};
use hashlab_formats::Format;
use serde_json::{Value, json};

use crate::tagging::PEER_FORMAT;
use crate::{Text, Work};

const PATH: &str = "f.txt";
/// What each dialect's example call writes.
const NEW_LINE: &str = "the new line";
/// The crate's own rows under the policy `strict`: planned, with no repair, memory or whole-file hash.
pub const LIKE_PEER: &str = "strict";

/// What the call meets.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Situation {
    /// Nothing amiss, in a call of this many edits.
    Sound(usize),
    /// The file has gained a line at each end since the read.
    Drift,
    /// The anchor has its row's text after it.
    Repair,
    /// The target has changed since the read.
    Refusal,
}

/// A built-in profile, with the originals' limits on size and on edits lifted.
fn engine(name: &str) -> Arc<Engine> {
    let mut profile = Profile::builtin(if name == LIKE_PEER {
        "line-number"
    } else {
        name
    })
    .expect("a built-in profile");
    if name == LIKE_PEER {
        profile.format = Format::builtin(PEER_FORMAT)
            .expect("a built-in format")
            .definition()
            .clone();
    }
    profile.policy.limits = Default::default();
    Engine::new(profile).expect("the profile is valid")
}

fn call(engine: &Engine, text: &Text, targets: &[usize], situation: Situation) -> Value {
    let format = engine.format();
    let lines = format.split(&text.bytes);
    let calls = targets.iter().map(|&index| {
        let row = format.rows(&lines, index..index + 1);
        let anchor = format.anchor(index + 1, &format.hash(&lines, index));
        let sent_as_anchor = if situation == Situation::Repair {
            row.trim()
        } else {
            &anchor
        };
        engine.example(PATH, sent_as_anchor, row.trim())
    });
    let join = |mut call: Value, other: Value| {
        call["edits"]
            .as_array_mut()
            .expect("the dialect has batches")
            .push(other["edits"][0].clone());
        call
    };
    calls.reduce(join).expect("there is a target")
}

/// A profile's answer to one call.
pub fn ours<'a>(profile: &str, situation: Situation, text: &'a Text) -> Work<'a> {
    let name = match situation {
        Situation::Sound(1) => "1 edit".into(),
        Situation::Sound(count) => format!("{count} edits"),
        _ => format!("{situation:?}").to_lowercase(),
    };
    let targets = match situation {
        Situation::Sound(count) => text.targets(count),
        _ => text.targets(1),
    };
    let changed_by_others = || text.with(targets, "theirs();");
    let now = match situation {
        Situation::Drift => Bytes::new(text.drifted(text.as_str()).into()),
        Situation::Refusal => Bytes::new(changed_by_others().into()),
        _ => text.bytes.clone(),
    };
    let expected = match situation {
        Situation::Drift => text.drifted(&text.with(targets, NEW_LINE)),
        Situation::Refusal => changed_by_others(),
        _ => text.with(targets, NEW_LINE),
    };
    let engine = engine(profile);
    let shape = engine.shape();
    let arguments = call(&engine, text, targets, situation);
    let needs_file_tag = engine.profile().policy.require_file_hash;
    let file_tag_key = shape.file_hash.filter(|_| needs_file_tag);
    let ready = move || {
        let mut session = Session::new(engine.clone(), MemoryStore::default());
        session.store_mut().put(PATH, text.bytes.clone());
        // The guarded policy replaces only lines that it has shown.
        let mut file_hash = None;
        for target in targets {
            let page = json!({shape.path: PATH, "offset": target, "limit": 2});
            file_hash = session.call(engine.tools()[0].name, page).file_hash;
        }
        session.store_mut().put(PATH, now.clone());
        let mut arguments = arguments.clone();
        if let Some(key) = file_tag_key {
            arguments[key] = json!(file_hash);
        }
        (session, arguments)
    };

    let (mut session, arguments) = ready();
    let reply = session.call(shape.tool, arguments);
    assert_eq!(
        reply.outcome == Outcome::Refused,
        situation == Situation::Refusal,
        "{profile}: {}",
        reply.text
    );
    assert_eq!(
        reply.rules.is_empty(),
        situation != Situation::Repair,
        "{profile}: {}",
        reply.text
    );
    // One design writes every ending as LF, which `check` reports. Its time is still the time of the right lines.
    let written =
        str::from_utf8(session.store().get(PATH).expect("the file is there")).expect("it is text");
    assert!(
        written == expected || (profile == "hex" && written.lines().eq(expected.lines())),
        "{profile} wrote other bytes"
    );

    Work::new(format!("{name}/{profile}"), move || {
        let (mut session, arguments) = ready();
        Box::new(move || drop(black_box(session.call(shape.tool, arguments))))
    })
}

/// The `hashline` crate: parse, resolve each anchor, replace and render.
pub fn peer(count: usize, text: &Text) -> Work<'_> {
    let targets = text.targets(count);
    let source = text.as_str();
    let call = call(&engine(LIKE_PEER), text, targets, Situation::Sound(count));
    let edit = move || {
        let mut document =
            hashline::document::Document::from_str(Path::new(PATH), black_box(source))
                .expect("it parses");
        for edit in call["edits"].as_array().into_iter().flatten() {
            let anchor = hashline::anchor::parse_anchor(edit["pos"].as_str().unwrap_or_default())
                .expect("it is an anchor");
            let line =
                hashline::anchor::resolve_without_index(&anchor, &document).expect("it fits");
            hashline::mutation::replace_line(&mut document, line.index, NEW_LINE)
                .expect("it is one line");
        }
        document.render()
    };
    assert!(
        edit() == text.with(targets, NEW_LINE).as_bytes(),
        "the crate wrote other bytes"
    );
    Work::of(
        if count == 1 {
            "1 edit/the crate".into()
        } else {
            format!("{count} edits/the crate")
        },
        edit,
    )
}

/// One edit under every built-in profile, and what else each kind of design can be asked.
pub fn all(text: &Text) -> Vec<Work<'_>> {
    let one = Profile::builtin_names()
        .chain([LIKE_PEER])
        .map(|profile| (profile, Situation::Sound(1)));
    let hundred = [LIKE_PEER, "hash", "letter", "hash-guarded"]
        .map(|profile| (profile, Situation::Sound(100)));
    let others = [
        ("letter", Situation::Drift),
        ("hash-guarded", Situation::Drift),
        ("hex-guarded", Situation::Drift),
        ("letter-guarded", Situation::Drift),
        ("hash", Situation::Repair),
        ("hash-guarded", Situation::Repair),
        (LIKE_PEER, Situation::Refusal),
        ("hash-guarded", Situation::Refusal),
    ];
    one.chain(hundred)
        .chain(others)
        .map(|(profile, situation)| ours(profile, situation, text))
        .collect()
}
