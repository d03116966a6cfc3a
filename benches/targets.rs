//! The ratios of docs/performance.md, from interleaved rounds on one core. An argument picks the tables to make.

use hashlab_benches::editing::{self, LIKE_PEER, Situation};
use hashlab_benches::{Text, Variant, Work, is_smoke_test, tagging, trials, use_one_core};

/// The lower quartile, the median and the upper quartile.
fn quartiles(mut values: Vec<f64>) -> [f64; 3] {
    values.sort_by(f64::total_cmp);
    [1, 2, 3].map(|quarter| values[(values.len() - 1) * quarter / 4])
}

/// For each round, the seconds of the two. They take turns to go first.
fn interleave(pair: [&Work; 2], rounds: usize) -> Vec<[f64; 2]> {
    let round = |number: usize| {
        let mut seconds = [0.0; 2];
        [number % 2, 1 - number % 2]
            .into_iter()
            .for_each(|side| seconds[side] = pair[side].time().as_secs_f64());
        seconds
    };
    (0..if is_smoke_test() { 1 } else { rounds })
        .map(round)
        .collect()
}

fn ratio(rounds: &[[f64; 2]]) -> String {
    let [low, median, high] =
        quartiles(rounds.iter().map(|[above, below]| above / below).collect());
    format!("{median:.2} [{low:.2}-{high:.2}]")
}

fn row(cells: &[&str]) {
    println!(
        "| {} |",
        if is_smoke_test() {
            cells[0].to_owned()
        } else {
            cells.join(" | ")
        }
    );
}

fn speed(lines: usize) {
    let texts =
        [Variant::Lf, Variant::Crlf, Variant::NonAscii].map(|variant| Text::new(lines, variant));
    row(&[
        "Times as fast, in 51 rounds",
        "LF",
        "CRLF",
        "Non-ASCII",
        "ms, LF",
    ]);
    let pairs = texts.each_ref().map(|text| {
        let formats = [tagging::PEER_FORMAT, "letter", "hash", "hex"];
        let mut pairs =
            Vec::from(formats.map(|format| [tagging::peer(text), tagging::ours(format, text)]));
        pairs.push([tagging::md5_alone(text), tagging::ours("hex", text)]);
        for (profile, count) in [
            (LIKE_PEER, 1),
            (LIKE_PEER, 100),
            ("hash-guarded", 1),
            ("hash-guarded", 100),
        ] {
            pairs.push([
                editing::peer(count, text),
                editing::ours(profile, Situation::Sound(count), text),
            ]);
        }
        pairs.push([
            tagging::memcpy(text),
            editing::ours(LIKE_PEER, Situation::Sound(1), text),
        ]);
        pairs
    });
    for (position, [theirs, ours]) in pairs[0].iter().enumerate() {
        let rounds = pairs
            .each_ref()
            .map(|pairs| interleave(pairs[position].each_ref(), 51));
        let [lf, crlf, other] = rounds.each_ref().map(|rounds| ratio(rounds));
        let median = |side: usize| {
            1000.0 * quartiles(rounds[0].iter().map(|round| round[side]).collect())[1]
        };
        row(&[
            &format!("{} against {}", ours.name, theirs.name),
            &lf,
            &crlf,
            &other,
            &format!("{:.2} / {:.2}", median(1), median(0)),
        ]);
    }
}

fn growth(sizes: &[usize]) {
    let texts: Vec<_> = sizes
        .iter()
        .map(|&lines| Text::new(lines, Variant::Lf))
        .collect();
    let works = texts.iter().map(|text| {
        let tags = ["hash", "hex", "letter"].map(|format| tagging::ours(format, text));
        [tagging::memcpy(text), tagging::peer(text)]
            .into_iter()
            .chain(tags)
            .chain(editing::all(text))
            .collect()
    });
    let works: Vec<Vec<_>> = works.collect();
    let steps = texts
        .windows(2)
        .map(|pair| format!("{} to {} bytes", pair[0].bytes.len(), pair[1].bytes.len()));
    row(&[
        "Times as long, in 25 rounds",
        &steps.collect::<Vec<_>>().join(" | "),
    ]);
    for (position, work) in works[0].iter().enumerate() {
        let steps = works
            .windows(2)
            .map(|pair| ratio(&interleave([&pair[1][position], &pair[0][position]], 25)));
        row(&[&work.name, &steps.collect::<Vec<_>>().join(" | ")]);
    }
}

/// The difference between a long run and a short one leaves out what the command costs to start.
fn trial_rates([long, short]: [usize; 2]) {
    row(&["Profile", "Trials a second, in 5 rounds"]);
    for profile in trials::PROFILES {
        let rounds = interleave(
            [
                &trials::compare(profile, long),
                &trials::compare(profile, short),
            ],
            5,
        );
        let [low, median, high] = quartiles(
            rounds
                .iter()
                .map(|round| (long - short) as f64 / (round[0] - round[1]))
                .collect(),
        );
        row(&[profile, &format!("{median:.0} [{low:.0}-{high:.0}]")]);
    }
}

fn main() {
    trials::act_as_hashlab_if_asked();
    use_one_core();
    let chosen: Vec<_> = std::env::args()
        .skip(1)
        .filter(|argument| !argument.starts_with('-'))
        .collect();
    let wants = |table: &str| chosen.is_empty() || chosen.iter().any(|name| name == table);
    let smoke = is_smoke_test();
    if wants("speed") {
        speed(if smoke { 1000 } else { 100_000 });
    }
    if wants("growth") {
        growth(if smoke {
            &[1000, 2000]
        } else {
            &[1000, 10_000, 100_000, 1_000_000]
        });
    }
    if wants("trials") {
        trial_rates(if smoke { [24, 12] } else { [14_400, 2400] });
    }
}
