//! Any text as a case file, a profile, a manifest or a baseline: an error names the file, a byte order mark changes
//! nothing, and whatever loads is the same after a write and a read.

#![no_main]

use std::path::{Component, Path};

use hashlab::engine::{Engine, Profile, Registry};
use hashlab::{Baseline, Manifest, Source};
use hashlab_fuzz::assert_survives;
use libfuzzer_sys::fuzz_target;

const NAME: &str = "input.yaml";

fn load<T>(text: &str, parse: impl Fn(&Source) -> Result<T, hashlab_yaml::Error>) -> Option<T> {
    let text = text.trim_start_matches('\u{feff}');
    parse(&Source::new(NAME, &format!("\u{feff}{text}")))
        .inspect_err(|error| {
            assert!(
                error.to_string().starts_with(NAME),
                "the error names no file: {error}"
            );
            assert!(
                parse(&Source::new(NAME, text)).is_err(),
                "it loads only without a byte order mark"
            );
        })
        .ok()
}

fuzz_target!(|data: &[u8]| {
    let Some((choice, Ok(text))) = data
        .split_first()
        .map(|(choice, text)| (choice, str::from_utf8(text)))
    else {
        return;
    };
    let profile = |source: &Source| Profile::parse(source.clone(), &Registry::default());
    let manifest = |source: &Source| Manifest::parse(source, Path::new("absent"));
    match choice % 4 {
        0 => {
            for case in load(text, hashlab::corpus::parse).into_iter().flatten() {
                assert_survives(&case);
                let paths = case
                    .files
                    .keys()
                    .map(String::as_str)
                    .chain(case.steps.iter().map(|step| step.path()));
                let mut parts = paths.flat_map(|path| Path::new(path).components());
                assert!(
                    parts.all(|part| matches!(part, Component::Normal(_))),
                    "a path can leave the scratch folder"
                );
            }
        }
        1 => {
            let Some(loaded) = load(text, profile) else {
                return;
            };
            assert_eq!(load(&loaded.to_yaml(), profile).as_ref(), Some(&loaded));
            let engine = Engine::new(loaded).expect("a profile that loads compiles");
            let (format, file) = (engine.format(), "a\n\n  é b\r\n".repeat(40));
            let lines = format.split(file.as_bytes());
            format.each_hash(&lines, 0..lines.len(), |index, hash| {
                assert_eq!(hash, format.hash(&lines, index))
            });
        }
        2 => {
            let Some(loaded) = load(text, manifest) else {
                return;
            };
            assert_eq!(
                load(&hashlab_yaml::to_string(&loaded), manifest),
                Some(loaded)
            );
        }
        _ => {
            let Some(loaded) = load(text, Baseline::parse) else {
                return;
            };
            assert_eq!(load(&loaded.to_yaml(), Baseline::parse), Some(loaded));
        }
    }
});
