//! Opens a log, which gzip or Zstandard may have compressed.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek};
use std::path::Path;

use flate2::bufread::MultiGzDecoder;
use hashlab_transcripts::Reason;
use ruzstd::decoding::StreamingDecoder;

/// A few kilobytes can stand for enough to fill any disk.
const MOST_BYTES: u64 = 1 << 30;
const GZIP_MAGIC: &[u8] = b"\x1f\x8b";
const ZSTD_MAGIC: &[u8] = b"\x28\xb5\x2f\xfd";

pub(super) fn open(path: &Path) -> Result<BufReader<File>, Reason> {
    open_up_to(path, MOST_BYTES)
}

fn open_up_to(path: &Path, most_bytes: u64) -> Result<BufReader<File>, Reason> {
    let unreadable = |_| Reason::FileUnreadable;
    let mut input = BufReader::new(File::open(path).map_err(unreadable)?);
    let opening = input.fill_buf().map_err(unreadable)?;
    let is_gzip = opening.starts_with(GZIP_MAGIC);
    if !is_gzip && !opening.starts_with(ZSTD_MAGIC) {
        return Ok(input);
    }
    // A log is read twice, so its text goes to a file. That has no name, so nobody else can read it.
    let mut plain = tempfile::tempfile().map_err(unreadable)?;
    let room = most_bytes + 1;
    let written = if is_gzip {
        io::copy(&mut MultiGzDecoder::new(input).take(room), &mut plain)
    } else {
        copy_zstd_frames(input, room, &mut plain)
    };
    if written.map_err(|_| Reason::FileBadlyCompressed)? > most_bytes {
        return Err(Reason::FileTooLarge);
    }
    plain.rewind().map_err(unreadable)?;
    Ok(BufReader::new(plain))
}

/// A log that was added to has several frames, and a decoder reads one.
fn copy_zstd_frames(mut input: impl BufRead, room: u64, plain: &mut File) -> io::Result<u64> {
    let mut written = 0;
    while written < room && !input.fill_buf()?.is_empty() {
        let frame = StreamingDecoder::new(&mut input).map_err(io::Error::other)?;
        written += io::copy(&mut frame.take(room - written), plain)?;
    }
    Ok(written)
}

#[cfg(test)]
mod tests {
    use flate2::read::GzEncoder;
    use ruzstd::encoding::{CompressionLevel, compress_to_vec};

    use super::*;

    #[test]
    fn every_part_is_read_up_to_the_limit() {
        let part = "a line\n".repeat(100);
        let mut gzip = Vec::new();
        let mut encoder = GzEncoder::new(part.as_bytes(), flate2::Compression::fast());
        encoder.read_to_end(&mut gzip).unwrap();
        let zstd = compress_to_vec(part.as_bytes(), CompressionLevel::Fastest);

        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("log");
        for compressed in [gzip, zstd] {
            std::fs::write(&path, compressed.repeat(2)).unwrap();
            let text = io::read_to_string(open_up_to(&path, 1400).unwrap()).unwrap();
            assert_eq!(text, part.repeat(2));
            assert_eq!(open_up_to(&path, 1399).err(), Some(Reason::FileTooLarge));
            std::fs::write(&path, &compressed[..compressed.len() / 2]).unwrap();
            assert_eq!(open(&path).err(), Some(Reason::FileBadlyCompressed));
        }
    }
}
