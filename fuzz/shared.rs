//! What the fuzz targets and the maker of their seeds have in common.

use std::convert::Infallible;
use std::sync::{Arc, LazyLock};

use hashlab::Source;
use hashlab::corpus::{Case, Placeholder, fill_placeholders};
use hashlab::engine::{Engine, Profile};

/// Every built-in profile. An input picks one by its first byte.
pub static ENGINES: LazyLock<Vec<Arc<Engine>>> = LazyLock::new(|| {
    let engine =
        |name| Engine::new(Profile::builtin(name).expect("it is built in")).expect("it is valid");
    Profile::builtin_names().map(engine).collect()
});

/// The first byte of an input, the text of a file up to a NUL, and the rest.
pub fn parts(data: &[u8]) -> Option<(usize, &[u8], &[u8])> {
    let (&choice, rest) = data.split_first()?;
    let end = rest.iter().position(|&byte| byte == 0)?;
    Some((choice.into(), &rest[..end], &rest[end + 1..]))
}

/// The text of a call, with true anchors of `file` for its placeholders. A fuzzer would seldom guess one.
pub fn with_anchors(call: &str, engine: &Engine, file: &[u8]) -> String {
    let (format, lines) = (engine.format(), engine.format().split(file));
    let Ok(call) = fill_placeholders(call, &mut |placeholder| {
        let index = placeholder
            .number()
            .unwrap_or(1)
            .saturating_sub(1)
            .min(lines.len());
        let text = match placeholder {
            Placeholder::Anchor(number) => format.anchor(number, &format.hash(&lines, index)),
            Placeholder::Line(_) => format
                .rows(&lines, index..index + 1)
                .trim_end_matches('\n')
                .to_owned(),
            Placeholder::FileHash => format.file_hash(file).unwrap_or_default(),
            _ => format.hash(&lines, index),
        };
        let quoted = serde_json::Value::from(text).to_string();
        Ok::<_, Infallible>(quoted[1..quoted.len() - 1].to_owned())
    });
    call
}

/// Panics unless the case is the same after a write and a read.
pub fn assert_survives(case: &Case) {
    let mut read = hashlab::corpus::parse(&Source::new("again.yaml", &case.to_yaml()))
        .expect("a written case loads");
    read[0].location.clone_from(&case.location);
    assert_eq!(read, std::slice::from_ref(case));
}
