//! Tags 10,000 lines in each original format, beside a plain copy of the same bytes.

use std::hint::black_box;

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use hashlab_formats::Format;

const LINES: usize = 10_000;

fn tagging(criterion: &mut Criterion) {
    let lines: Vec<_> = hashlab_corpus::fixtures().flat_map(|(_, text)| text.lines()).collect();
    let text: String = lines.iter().cycle().take(LINES).flat_map(|line| [line, "\n"]).collect();
    let mut group = criterion.benchmark_group("tagging");
    group.throughput(Throughput::Bytes(text.len() as u64));
    group.bench_function("copy", |bencher| bencher.iter(|| black_box(&text).clone()));
    for name in ["hash", "hex", "letter"] {
        let format = Format::builtin(name).expect("a built-in format");
        let tag = || format.rows(&format.split(black_box(text.as_bytes())), 0..LINES);
        let rows = tag();
        let shown = rows.lines().map(|row| format.parse_exact(row.trim_start()).and_then(|anchor| anchor.text));
        assert!(shown.eq(text.lines().map(|line| Some(line.to_owned()))), "{name} shows other text");
        group.bench_function(name, |bencher| bencher.iter(tag));
    }
}

criterion_group!(benches, tagging);
criterion_main!(benches);
