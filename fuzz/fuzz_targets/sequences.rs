//! Any sequence of reads, drift and edits, judged by the oracle. Nothing crashes, and `guarded` is never wrong where
//! it can be sure: when nobody else changes the file, or when no line has a twin.

#![no_main]

use std::sync::LazyLock;

use arbitrary::{Arbitrary, Unstructured};
use hashlab::corpus::{Action, Anchors, Case, Change, Edit, Ending, Span, Step, validate};
use hashlab::{Check, Subject, Verdict};
use hashlab_fuzz::{ENGINES, parts};
use libfuzzer_sys::fuzz_target;

const MOST_STEPS: usize = 10;
const MOST_LINES: usize = 40;
const TWINS: [&str; 4] = ["", "}", "  x = 1;", "\t+ é "];

static SUBJECTS: LazyLock<Vec<Subject>> = LazyLock::new(|| {
    rayon::ThreadPoolBuilder::new()
        .num_threads(1)
        .use_current_thread()
        .build_global()
        .expect("no pool has started");
    ENGINES
        .iter()
        .map(|engine| Subject::on_engine(engine.clone()).expect("it is built in"))
        .collect()
});

#[derive(Arbitrary)]
struct Place(u8, u8);

#[derive(Arbitrary)]
enum Move {
    Read(Option<Place>),
    Edit(Place, u8, Option<(Place, u8)>),
    EditFromReply(Place, u8),
    Undo,
    Theirs(Place, u8),
    Reword(Place),
    Indent(Place),
    Shift(Place, u8),
    Endings(bool),
}

struct Writer {
    total: usize,
    has_twins: bool,
    written: usize,
}

impl Writer {
    fn span(&self, Place(start, length): Place) -> Span {
        let from = 1 + usize::from(start) % self.total;
        Span {
            from,
            to: self.total.min(from + usize::from(length % 4)),
        }
    }

    fn line(&mut self, choice: u8) -> String {
        self.written += 1;
        if self.has_twins {
            TWINS[(usize::from(choice) + self.written) % TWINS.len()].into()
        } else {
            format!("new {}", self.written)
        }
    }

    fn edit(&mut self, place: Place, choice: u8) -> Edit {
        let (span, count) = (self.span(place), choice / 4 % 3);
        let mut lines = |count| (0..count).map(|_| self.line(choice / 16)).collect();
        match choice % 4 {
            0 => Edit::After(span.from, lines(count + 1)),
            1 => Edit::Before(span.from, lines(count + 1)),
            _ => Edit::Replace(span, lines(count)),
        }
    }

    fn action(&mut self, step: Move) -> Action {
        let change = match step {
            Move::Read(place) => return Action::Read(place.map(|place| self.span(place))),
            Move::Edit(place, choice, second) => {
                let edits = [(place, choice)]
                    .into_iter()
                    .chain(second)
                    .map(|(place, choice)| self.edit(place, choice));
                return Action::Edit(edits.collect(), Anchors::Read);
            }
            Move::EditFromReply(place, choice) => {
                return Action::Edit(vec![self.edit(place, choice)], Anchors::Reply);
            }
            Move::Undo => return Action::Undo,
            Move::Theirs(place, choice) => Change::Edit(self.edit(place, choice)),
            Move::Reword(place) => Change::Reword(self.span(place).from, vec![self.line(0)]),
            Move::Indent(place) => Change::Indent(self.span(place), "  ".into()),
            Move::Shift(place, after) => {
                Change::Move(self.span(place), usize::from(after) % self.total)
            }
            Move::Endings(crlf) => Change::Endings(if crlf { Ending::Crlf } else { Ending::Lf }),
        };
        Action::Drift(vec![change])
    }
}

fuzz_target!(|data: &[u8]| {
    let Some((choice, file, moves)) = parts(data) else {
        return;
    };
    let (position, has_twins) = (choice / 2 % SUBJECTS.len(), choice % 2 == 1);
    // Lines end only where the oracle ends them, and hold nothing that is rightly refused.
    let file = String::from_utf8_lossy(file).replace(
        |each: char| each != '\n' && !(' '..='\u{7e}').contains(&each),
        "é",
    );
    let label = |(index, line): (usize, &str)| {
        if has_twins {
            format!("_{line}\n")
        } else {
            format!("old {index} {line}\n")
        }
    };
    let text: String = file
        .lines()
        .take(MOST_LINES)
        .enumerate()
        .map(label)
        .collect();
    let mut writer = Writer {
        total: text.lines().count().max(1),
        has_twins,
        written: 0,
    };
    let moves = Unstructured::new(moves)
        .arbitrary_take_rest_iter::<Move>()
        .into_iter()
        .flatten()
        .flatten();
    let steps: Vec<Step> = moves
        .take(MOST_STEPS)
        .map(|step| writer.action(step).into())
        .collect();
    let drifts = steps
        .iter()
        .any(|step| matches!(step.action, Action::Drift(_)));
    let case = Case::new("fuzz", "fuzz", text.into(), steps);
    if validate(&case).is_err() {
        return;
    }
    let results = Check::new(std::slice::from_ref(&case))
        .run(&SUBJECTS[position..=position])
        .expect("the harness runs");
    let verdict = results.records[0].verdict;
    assert_ne!(verdict, Verdict::Crashed, "{}", case.to_yaml());
    if SUBJECTS[position].name().ends_with("-guarded") && !(drifts && has_twins) {
        assert_ne!(
            verdict,
            Verdict::Corrupted,
            "{}\n{}",
            SUBJECTS[position].name(),
            case.to_yaml()
        );
    }
});
