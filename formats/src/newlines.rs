//! Finds newlines by bit masks. Lines are short, so a search for each would be mostly set-up.

use wide::u8x16;

const WINDOW: usize = 64;
const AT_ONCE: usize = 4;

/// A bit for each newline in the window that starts at `start`.
#[inline]
fn mask_at(bytes: &[u8], start: usize) -> u64 {
    bytes[start..]
        .first_chunk()
        .map_or_else(|| last_mask(&bytes[start..]), mask)
}

#[cold]
fn last_mask(rest: &[u8]) -> u64 {
    let mut padded = [0; WINDOW];
    padded[..rest.len()].copy_from_slice(rest);
    mask(&padded)
}

#[inline]
fn mask(window: &[u8; WINDOW]) -> u64 {
    let quarters = window.as_chunks::<16>().0.iter().rev();
    let mut mask = 0;
    for &quarter in quarters {
        let matches = u8x16::from_array(quarter).simd_eq(u8x16::splat(b'\n'));
        mask = mask << 16 | u64::from(matches.to_bitmask());
    }
    mask
}

/// Where each newline is, given that there are no more than `most`.
pub(crate) fn newlines(bytes: &[u8], most: usize) -> Vec<usize> {
    let mut newlines = vec![0; most + AT_ONCE];
    let mut count = 0;
    for start in (0..bytes.len()).step_by(WINDOW) {
        let mut mask = mask_at(bytes, start);
        // Several are noted whether they are there or not, which is cheaper than a mispredicted branch.
        loop {
            let mut found = 0;
            for slot in &mut newlines[count..count + AT_ONCE] {
                *slot = start + mask.trailing_zeros() as usize;
                found += usize::from(mask != 0);
                mask &= mask.wrapping_sub(1);
            }
            count += found;
            if mask == 0 {
                break;
            }
        }
    }
    newlines.truncate(count);
    newlines
}

/// Where the newline is that has `skipped` others before it.
pub(crate) fn nth_newline(bytes: &[u8], mut skipped: usize) -> Option<usize> {
    for start in (0..bytes.len()).step_by(WINDOW) {
        let mut mask = mask_at(bytes, start);
        let in_window = mask.count_ones() as usize;
        if skipped < in_window {
            for _ in 0..skipped {
                // Clears the lowest bit.
                mask &= mask - 1;
            }
            return Some(start + mask.trailing_zeros() as usize);
        }
        skipped -= in_window;
    }
    None
}

/// Where each newline is, from some place on.
pub(crate) struct Newlines<'a> {
    bytes: &'a [u8],
    window_start: usize,
    /// The newlines of that window that are still to come.
    mask: u64,
}

impl<'a> Newlines<'a> {
    #[inline]
    pub(crate) fn new(bytes: &'a [u8], from: usize) -> Self {
        Self {
            bytes,
            window_start: from,
            mask: mask_at(bytes, from),
        }
    }
}

impl Iterator for Newlines<'_> {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        while self.mask == 0 {
            if self.window_start + WINDOW >= self.bytes.len() {
                return None;
            }
            self.window_start += WINDOW;
            self.mask = mask_at(self.bytes, self.window_start);
        }
        let newline = self.window_start + self.mask.trailing_zeros() as usize;
        self.mask &= self.mask - 1;
        Some(newline)
    }
}
