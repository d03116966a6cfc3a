//! One way of carrying out all the edits of a call, and whether some bytes are its result.

use std::ops::Range;

use super::places::Place;
use crate::Document;

/// Places in the order of the file, none inside another.
#[derive(Debug, Clone)]
pub(super) struct Outcome(Vec<Place>);

/// Some text, and the endings that may follow it.
struct Piece<'a> {
    text: &'a [u8],
    endings: Vec<&'a [u8]>,
}

/// Ties multiply in a batch. No more ways of combining them than this are tried.
const MOST_COMBINATIONS: usize = 4096;

impl Outcome {
    /// A way of taking one of the places of each edit, whose result is `written`.
    pub(super) fn with_result(
        mut choices: Vec<Vec<Place>>,
        now: &Document,
        written: &[u8],
    ) -> Option<Self> {
        let ways = choices.iter().map(Vec::len).fold(1, usize::saturating_mul);
        if ways > MOST_COMBINATIONS {
            keep_the_visible(&mut choices, now, &Document::new(written.to_vec()));
        }
        let mut outcomes = Self::combinations(choices).into_iter();
        outcomes.find(|outcome| outcome.matches(now, written))
    }

    /// Every way of taking one of the places of each edit.
    pub(super) fn combinations(choices: Vec<Vec<Place>>) -> Vec<Self> {
        let mut combinations: Vec<Vec<Place>> = vec![Vec::new()];
        for places in choices {
            let extended = combinations.iter().flat_map(|earlier| {
                places
                    .iter()
                    .map(move |place| [&earlier[..], std::slice::from_ref(place)].concat())
            });
            combinations = extended.take(MOST_COMBINATIONS).collect();
        }
        combinations.into_iter().flat_map(Self::readings).collect()
    }

    /// The readings of these places. Two inserts in one gap keep their order in the call, or go by the side that they
    /// name; identical edits count once, and identical inserts may also count twice.
    fn readings(places: Vec<Place>) -> Vec<Self> {
        if places.len() < 2 {
            return vec![Self(places)];
        }
        let mut without_repeats: Vec<Place> = Vec::new();
        for place in &places {
            let is_repeat = without_repeats
                .iter()
                .any(|earlier| earlier.at == place.at && earlier.lines == place.lines);
            if !is_repeat {
                without_repeats.push(place.clone());
            }
        }
        let mut readings = Vec::new();
        for mut places in [without_repeats, places] {
            places.sort_by_key(|place| (place.at.start, place.at.end));
            let overlap = places
                .windows(2)
                .any(|pair| pair[0].at.end > pair[1].at.start);
            if !overlap {
                readings.push(Self(places.clone()));
                places.sort_by_key(|place| (place.at.start, place.at.end, !place.follows));
                readings.push(Self(places));
            }
        }
        readings
    }

    pub(super) fn is_tie(&self) -> bool {
        self.0.iter().any(|place| place.tie)
    }

    pub(super) fn matches(&self, now: &Document, bytes: &[u8]) -> bool {
        let pieces = self.pieces(now);
        let mut rest = bytes;
        for (index, piece) in pieces.iter().enumerate() {
            let Some(after) = rest.strip_prefix(piece.text) else {
                return false;
            };
            let may_stop = index + 1 == pieces.len() && !now.is_terminated();
            rest = match piece
                .endings
                .iter()
                .find_map(|ending| after.strip_prefix(*ending))
            {
                Some(rest) => rest,
                None if may_stop || piece.endings.is_empty() => after,
                None => return false,
            };
        }
        rest.is_empty()
    }

    /// The result that keeps closest to the file's own endings.
    pub(super) fn bytes(&self, now: &Document) -> Vec<u8> {
        let pieces = self.pieces(now);
        let mut bytes = Vec::with_capacity(now.bytes().len());
        for (index, piece) in pieces.iter().enumerate() {
            bytes.extend_from_slice(piece.text);
            let stays_unterminated = index + 1 == pieces.len() && !now.is_terminated();
            if let Some(ending) = piece.endings.first()
                && !stays_unterminated
            {
                bytes.extend_from_slice(ending);
            }
        }
        bytes
    }

    /// For each line of the result, its index in the file before, unless it is new.
    pub(super) fn origins(&self, now: &Document) -> Vec<Option<usize>> {
        let mut origins = Vec::new();
        let mut done = 0;
        for place in &self.0 {
            origins.extend((done..place.at.start).map(Some));
            origins.extend(place.lines.iter().map(|_| None));
            done = place.at.end;
        }
        origins.extend((done..now.len()).map(Some));
        origins
    }

    fn pieces<'b>(&'b self, now: &'b Document) -> Vec<Piece<'b>> {
        let mut pieces = vec![Piece {
            text: &now.bytes()[..now.offset(0)],
            endings: Vec::new(),
        }];
        let mut done = 0;
        for place in &self.0 {
            pieces.extend(untouched(now, done..place.at.start, true));
            let endings = endings_near(now, &place.at);
            pieces.extend(place.lines.iter().map(|line| Piece {
                text: line,
                endings: endings.clone(),
            }));
            done = place.at.end;
        }
        pieces.extend(untouched(now, done..now.len(), false));
        // With nothing after it, an unterminated last line must stay that way.
        let adds_nothing_at_end = self
            .0
            .last()
            .is_some_and(|place| place.at.start == now.len() && place.lines.is_empty());
        if adds_nothing_at_end
            && !now.is_terminated()
            && let Some(last) = pieces.last_mut()
        {
            last.endings.clear();
        }
        pieces
    }
}

/// Lines that must not change, except that an unterminated one gains an ending if `more_follows`.
fn untouched(now: &Document, lines: Range<usize>, more_follows: bool) -> Option<Piece<'_>> {
    let last = lines.clone().next_back()?;
    let bytes = &now.bytes()[now.offset(lines.start)..now.offset(lines.end)];
    let ending = now.ending(last)?;
    let endings = match ending {
        b"" if more_follows => endings_near(now, &(last..last + 1)),
        b"" => Vec::new(),
        own => vec![own],
    };
    Some(Piece {
        text: &bytes[..bytes.len() - ending.len()],
        endings,
    })
}

/// A new line may take the ending of a line that it replaces, or of a neighbour.
fn endings_near<'a>(now: &'a Document, at: &Range<usize>) -> Vec<&'a [u8]> {
    let above = at.start.checked_sub(1);
    // An unterminated line above has no ending to lend, so the one above that lends its own.
    let two_above = match above {
        Some(line) if now.ending(line) == Some(b"") => line.checked_sub(1),
        _ => None,
    };
    let lenders = at.clone().chain(above).chain([at.end]).chain(two_above);
    let mut endings: Vec<&[u8]> = Vec::new();
    for ending in lenders.filter_map(|index| now.ending(index)) {
        if !ending.is_empty() && !endings.contains(&ending) {
            endings.push(ending);
        }
    }
    if endings.is_empty() {
        endings.push(b"\n");
    }
    endings
}

/// Two edits of lines with 100 twins each have too many combinations to try, and the right one must not be left out. So
/// an edit keeps only the places where the result has its new lines between their neighbours, if there are any.
fn keep_the_visible(choices: &mut [Vec<Place>], now: &Document, written: &Document) {
    let growth = |place: &Place| place.lines.len().abs_diff(place.at.len());
    let growths = choices
        .iter()
        .filter_map(|places| places.iter().map(growth).max());
    // No line is moved further than this by the other edits.
    let reach: usize = growths.sum();
    let is_visible = |place: &Place| {
        let Range { start, end } = place.at;
        (start.saturating_sub(reach)..=start + reach).any(|moved| {
            let mut new_lines = place.lines.iter().zip(moved..);
            written.text(moved.wrapping_sub(1)) == now.text(start.wrapping_sub(1))
                && new_lines.all(|(line, index)| written.text(index) == Some(line))
                && written.text(moved + place.lines.len()) == now.text(end)
        })
    };
    for places in choices.iter_mut().filter(|places| places.len() > 1) {
        if places.iter().any(is_visible) {
            places.retain(is_visible);
        }
    }
}
