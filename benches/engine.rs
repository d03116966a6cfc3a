//! Every piece of work at every size and in every variant, beside the `hashline` crate and a plain copy.

use std::time::Duration;

use criterion::measurement::WallTime;
use criterion::{BenchmarkGroup, Criterion, SamplingMode, Throughput};
use hashlab_benches::{Text, Variant, Work, editing, is_smoke_test, tagging, use_one_core};

fn measure<'a>(mut group: BenchmarkGroup<WallTime>, works: impl IntoIterator<Item = Work<'a>>) {
    group.sampling_mode(SamplingMode::Flat);
    for work in works {
        group.bench_function(&work.name, |bencher| {
            bencher.iter_custom(|runs| (0..runs).map(|_| work.time()).sum())
        });
    }
    group.finish();
}

fn main() {
    use_one_core();
    let brief = Criterion::default()
        .sample_size(10)
        .warm_up_time(Duration::from_millis(100));
    let mut criterion = brief
        .measurement_time(Duration::from_millis(400))
        .configure_from_args();
    let sizes: &[usize] = if is_smoke_test() {
        &[1000]
    } else {
        &[1000, 10_000, 100_000, 1_000_000]
    };
    for variant in [Variant::Lf, Variant::Crlf, Variant::NonAscii] {
        for &lines in sizes {
            let text = Text::new(lines, variant);
            let mut works = vec![
                tagging::memcpy(&text),
                tagging::md5_alone(&text),
                tagging::peer(&text),
            ];
            works.extend(
                [tagging::PEER_FORMAT, "hash", "hex", "letter"]
                    .map(|format| tagging::ours(format, &text)),
            );
            works.extend(
                [1, 100]
                    .map(|count| editing::peer(count, &text))
                    .into_iter()
                    .chain(editing::all(&text)),
            );
            let mut group =
                criterion.benchmark_group(format!("{variant:?}/{lines}").to_lowercase());
            group.throughput(Throughput::Bytes(text.bytes.len() as u64));
            measure(group, works);
        }
    }
    criterion.final_summary();
}
