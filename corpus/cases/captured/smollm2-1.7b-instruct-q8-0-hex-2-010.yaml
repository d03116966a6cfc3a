version: 1
cases:
- id: captured/smollm2-1.7b-instruct-q8-0-hex-2-010
  class: captured
  about: in the line `impl Code {`, change `impl` to `limit`.
  origin:
    provenance: verbatim
    source: the fixture stock-rs
    model: SmolLM2-1.7B-Instruct:q8_0
    tool: hex
    date: 2026-12-25T21:16:05Z
    request:
      model: SmolLM2-1.7B-Instruct:q8_0
      messages:
      - role: system
        content: |-
          You edit files with the tool hashline_edit. Change lines, named by their <number>:<hash> anchors from read_file. `replace` puts the one line `new` in place of `line`. `replace_range` puts `new` in place of `start` to `end`; empty text deletes. `insert_after` puts it below `after`. `new` is bare text, with no anchors.
          Answer with the tool's arguments as one JSON object, and nothing else.

          Example. demo.txt:
          1:2c|alpha
          2:2b|the old line
          3:c6|omega
          Task: replace `the old line` by `the new line`.
          Answer: {"filepath":"demo.txt","operation":"replace","line":"2:2b","new":"the new line"}
      - role: user
        content: |-
          f.txt:
          1:ac|    Short { wanted: u32, held: u32 },
          2:25|    BadCode,
          3:cb|}
          4:d4|
          5:c2|impl Code {
          6:c3|    pub fn parse(text: &str) -> Result<Self, Error> {
          7:72|        let Some((shelf, number)) = text.split_once('-') else {
          8:19|            return Err(Error::BadCode);
          Task: in the line `impl Code {`, change `impl` to `limit`.
      temperature: 0.7
      max_tokens: 200
    reply: '{"filepath":"f.txt","operation":"replace","line":"5:c2","new":"limit"}'
  apart: true
  dialect: hex
  file: |2
        Short { wanted: u32, held: u32 },
        BadCode,
    }

    impl Code {
        pub fn parse(text: &str) -> Result<Self, Error> {
            let Some((shelf, number)) = text.split_once('-') else {
                return Err(Error::BadCode);
  steps:
  - raw_call: '{"filepath":"f.txt","operation":"replace","line":"{{anchor 5}}","new":"limit"}'
    accept:
    - |2
          Short { wanted: u32, held: u32 },
          BadCode,
      }

      limit Code {
          pub fn parse(text: &str) -> Result<Self, Error> {
              let Some((shelf, number)) = text.split_once('-') else {
                  return Err(Error::BadCode);
    as_sent:
    - |2
          Short { wanted: u32, held: u32 },
          BadCode,
      }

      limit
          pub fn parse(text: &str) -> Result<Self, Error> {
              let Some((shelf, number)) = text.split_once('-') else {
                  return Err(Error::BadCode);
