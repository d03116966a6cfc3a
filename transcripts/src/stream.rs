//! Streams the records out of a transcript, whether it is JSON lines, one JSON document or Markdown.

use std::fmt;
use std::io::{BufRead, BufReader, Read, Seek, SeekFrom};

use anyhow::Result;
use serde::de::{DeserializeSeed, Deserializer, Error, MapAccess, SeqAccess, Visitor};
use serde_json::{Value, json};

use super::formats::{Context, Event, opencode_markdown};
use super::lossy_json;
use super::skipped::Reason;

const MAX_RECORD_BYTES: u64 = 32 << 20;
const BOM: &[u8] = b"\xef\xbb\xbf";
/// The keys under which a document has its records.
const LISTS: [&str; 2] = ["messages", "steps"];

type Sink<'a> = &'a mut dyn FnMut(Event) -> Result<()>;

struct Stream<'a> {
    name: &'a str,
    sink: Sink<'a>,
    context: Context,
    /// Some record has had the form of a known transcript.
    is_known: bool,
}

/// Says whether the input is a transcript.
pub(super) fn read<'a>(
    name: &'a str,
    mut input: impl BufRead + Seek,
    sink: Sink<'a>,
) -> Result<bool> {
    let opening = input.fill_buf()?;
    let start = if opening.starts_with(BOM) {
        BOM.len()
    } else {
        0
    };
    let is_markdown = opening[start..].trim_ascii_start().starts_with(b"#");
    let start = SeekFrom::Start(start as u64);
    let mut stream = Stream {
        name,
        sink,
        context: Context::default(),
        is_known: false,
    };
    // The first pass reads one JSON value. If that has a list of records, it is the whole transcript.
    input.seek(start)?;
    let mut header = json!({});
    let first_value = walk_document(&mut input, &mut header, &mut |_| true);
    input.seek(start)?;
    if is_markdown {
        stream.read_markdown(input)?;
    } else if LISTS.iter().any(|key| header.get(key).is_some()) {
        stream.read_document(input, &header)?;
    } else {
        stream.read_lines(input)?;
    }
    match first_value {
        _ if stream.is_known => {}
        Err(error) if !error.is_data() && !is_markdown => {
            stream.skip(Reason::FileNotJson, error.line())?
        }
        _ => (stream.sink)(Event::Skipped {
            reason: Reason::FileInUnknownFormat,
            place: name.into(),
        })?,
    }
    Ok(stream.is_known)
}

impl Stream<'_> {
    fn skip(&mut self, reason: Reason, line: usize) -> Result<()> {
        let place = format!("{}:{line}", self.name);
        (self.sink)(Event::Skipped { reason, place })
    }

    fn pass_on_events(&mut self) -> Result<()> {
        self.context.events.drain(..).try_for_each(&mut *self.sink)
    }

    /// Calls `each` with every line that is within the limit, and its number.
    fn each_line(
        &mut self,
        mut input: impl BufRead,
        mut each: impl FnMut(&mut Self, &[u8], usize) -> Result<()>,
    ) -> Result<()> {
        let mut line = Vec::new();
        for number in 1.. {
            line.clear();
            if (&mut input)
                .take(MAX_RECORD_BYTES)
                .read_until(b'\n', &mut line)?
                == 0
            {
                break;
            }
            if !line.ends_with(b"\n") && input.skip_until(b'\n')? > 0 {
                self.skip(Reason::LineTooLong, number)?;
                continue;
            }
            self.context.place = format!("{}:{number}", self.name);
            each(self, &line, number)?;
            self.pass_on_events()?;
        }
        Ok(())
    }

    fn read_lines(&mut self, input: impl BufRead) -> Result<()> {
        self.each_line(input, |stream, line, number| {
            match lossy_json::parse(line) {
                Ok(record) => {
                    stream.is_known |= stream.context.read(&record);
                    Ok(())
                }
                Err(_) if line.trim_ascii().is_empty() => Ok(()),
                Err(_) if line.ends_with(b"\n") => stream.skip(Reason::LineNotJson, number),
                Err(_) => stream.skip(Reason::LastLineCutOff, number),
            }
        })
    }

    fn read_markdown(&mut self, input: impl BufRead) -> Result<()> {
        let mut reader = opencode_markdown::Reader::default();
        self.each_line(input, |stream, line, _| {
            let line = String::from_utf8_lossy(line);
            stream.is_known |=
                reader.read(line.trim_end_matches(['\r', '\n']), &mut stream.context);
            Ok(())
        })
    }

    fn read_document(&mut self, input: impl BufRead, header: &Value) -> Result<()> {
        let last_event = self.context.read_header(header);
        let mut number = 0;
        // The parser cannot carry the sink's error, so that waits here.
        let mut stopped = Ok(());
        let parsed = walk_document(input, &mut json!({}), &mut |record| {
            number += 1;
            self.context.place = format!("{}, message {number}", self.name);
            self.is_known |= self.context.read(&record);
            stopped = self.pass_on_events();
            stopped.is_ok()
        });
        stopped?;
        match parsed {
            Ok(()) => last_event.map_or(Ok(()), &mut *self.sink),
            Err(error) => self.skip(Reason::TraceCutOff, error.line()),
        }
    }
}

/// Hands the records of one JSON object to `each`, until that says no, and puts its other fields in `header`.
fn walk_document(
    input: impl BufRead,
    header: &mut Value,
    each: &mut dyn FnMut(Value) -> bool,
) -> serde_json::Result<()> {
    let input = BufReader::new(lossy_json::Reader::new(input));
    serde_json::Deserializer::from_reader(input).deserialize_map(Document { header, each })
}

struct Document<'a> {
    header: &'a mut Value,
    each: &'a mut dyn FnMut(Value) -> bool,
}

impl<'de> Visitor<'de> for Document<'_> {
    type Value = ();

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a trace")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<(), A::Error> {
        while let Some(key) = fields.next_key::<String>()? {
            if LISTS.contains(&key.as_str()) {
                self.header[key] = Value::Null;
                fields.next_value_seed(Records(self.each))?;
            } else {
                self.header[key] = fields.next_value()?;
            }
        }
        Ok(())
    }
}

struct Records<'a>(&'a mut dyn FnMut(Value) -> bool);

impl<'de> DeserializeSeed<'de> for Records<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_seq(self)
    }
}

impl<'de> Visitor<'de> for Records<'_> {
    type Value = ();

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a list of messages")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut records: A) -> Result<(), A::Error> {
        while let Some(record) = records.next_element()? {
            if !self.0(record) {
                return Err(A::Error::custom("stopped"));
            }
        }
        Ok(())
    }
}
