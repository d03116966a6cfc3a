//! Finds line feeds by bit masks. Lines are short, so a search for each would be mostly set-up.

use wide::u8x16;

const WINDOW: usize = 64;
const AT_ONCE: usize = 4;

/// A bit for each line feed in the window that starts at `start`.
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
    quarters.fold(0, |mask, &quarter| {
        mask << 16
            | u64::from(
                u8x16::from_array(quarter)
                    .simd_eq(u8x16::splat(b'\n'))
                    .to_bitmask(),
            )
    })
}

/// Where each line feed is, given that there are no more than `most`.
pub(crate) fn feeds(bytes: &[u8], most: usize) -> Vec<usize> {
    let (mut feeds, mut count) = (vec![0; most + AT_ONCE], 0);
    for start in (0..bytes.len()).step_by(WINDOW) {
        let mut mask = mask_at(bytes, start);
        // Several are noted whether they are there or not, which is cheaper than a mispredicted branch.
        loop {
            let mut found = 0;
            for slot in &mut feeds[count..count + AT_ONCE] {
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
    feeds.truncate(count);
    feeds
}

/// Where the line feed is that has `skipped` others before it.
pub(crate) fn nth_feed(bytes: &[u8], mut skipped: usize) -> Option<usize> {
    (0..bytes.len()).step_by(WINDOW).find_map(|start| {
        let mask = mask_at(bytes, start);
        let Some(left) = skipped.checked_sub(mask.count_ones() as usize) else {
            let later = (0..skipped).fold(mask, |mask, _| mask & (mask - 1));
            return Some(start + later.trailing_zeros() as usize);
        };
        skipped = left;
        None
    })
}
